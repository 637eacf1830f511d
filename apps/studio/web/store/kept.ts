// The settings that all puzzles share are kept in localStorage.
import { type Signal, signal } from "@preact/signals";
import { type Fault, readRecord, writeRecord } from "./record.js";
import type { Saved } from "./schemas.js";

export type Setting = "words" | "print";

/** Why a part is not being saved. What is stored stays untouched until the user says to replace it. */
export type Trouble =
  { readonly fault: "refused" } | { readonly fault: Fault; readonly stored: string; readonly replace: () => void };

export const troubles = signal<Readonly<Partial<Record<Setting, Trouble>>>>({});

function setTrouble(part: Setting, trouble: Trouble | undefined): void {
  if (troubles.peek()[part] !== trouble) troubles.value = { ...troubles.peek(), [part]: trouble };
}

/** A signal that survives a reload, and follows the studio's other tabs so that none saves over another's work. */
export function kept<P extends Setting>(part: P, initial: Saved<P>): Signal<Saved<P>> {
  const key = `gridwright.${part}`;
  const state = signal(initial);
  /** The value that needs no saving, as it was just read or is the default. */
  let settled = initial;

  const save = (): void => {
    try {
      localStorage.setItem(key, writeRecord<P>(state.peek()));
      setTrouble(part, undefined);
    } catch {
      setTrouble(part, { fault: "refused" });
    }
  };
  const load = (stored: string | null): void => {
    if (stored === null) return;
    const reading = readRecord(part, stored);
    setTrouble(part, "fault" in reading ? { ...reading, stored, replace: save } : undefined);
    if ("fault" in reading) return;
    settled = reading.value;
    state.value = settled;
  };

  try {
    load(localStorage.getItem(key));
  } catch {
    setTrouble(part, { fault: "refused" });
  }
  addEventListener("storage", (event) => event.key === key && load(event.newValue));
  state.subscribe((value) => {
    if (value === settled) return;
    settled = value;
    const trouble = troubles.peek()[part];
    if (trouble === undefined || trouble.fault === "refused") save();
  });
  return state;
}

/** Returns the function that changes some fields of a signal's value. */
export function changer<T extends object>(state: Signal<T>): (changes: Partial<T>) => void {
  return (changes) => {
    state.value = { ...state.peek(), ...changes };
  };
}
