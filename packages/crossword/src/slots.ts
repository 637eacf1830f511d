import { InputError } from "@gridwright/lexicon";
import { type Clue, type Crossword, type Direction, letterOf, type SlotPlace } from "./crossword.js";
import { readingsOf } from "./spelling.js";

/** A run of two or more letter cells, between blocks, bars or edges. */
export interface Slot extends SlotPlace {
  readonly number: number;
  /** Indices into `Crossword.cells`, in reading order. */
  readonly cells: readonly number[];
}

/** A slot with its answer and clue, as the commands print it in JSON. */
export interface Entry {
  readonly number: number;
  readonly direction: Direction;
  readonly row: number;
  readonly col: number;
  /** In capitals, with "." for each empty cell. */
  readonly answer: string;
  /** Null when no word list scored the answer. */
  readonly score: number | null;
  /** Empty when there is none. */
  readonly clue: string;
  readonly enumeration?: string;
  readonly continued?: readonly SlotPlace[];
  readonly theme?: boolean;
}

/** Whether an entry can run from the cell at `index` on to the next one. */
export function runsOn({ width, cells }: Crossword, index: number, direction: Direction): boolean {
  const cell = cells[index];
  if (cell?.kind !== "letter") return false;
  if (direction === "down") return !cell.barBelow && cells[index + width]?.kind === "letter";
  return !cell.barAfter && (index + 1) % width !== 0 && cells[index + 1].kind === "letter";
}

/** Every slot, numbered in the standard way: the across slots in order, then the down slots. */
export function slotsOf(crossword: Crossword): Slot[] {
  const { width } = crossword;
  const slots: Record<Direction, Slot[]> = { across: [], down: [] };
  let last = 0;
  for (let start = 0; start < crossword.cells.length; start++) {
    const number = last + 1;
    for (const direction of ["across", "down"] as const) {
      const step = direction === "across" ? 1 : width;
      if (!runsOn(crossword, start, direction) || runsOn(crossword, start - step, direction)) continue;
      const cells = [start];
      for (let at = start; runsOn(crossword, at, direction); at += step) cells.push(at + step);
      slots[direction].push({ number, direction, row: Math.floor(start / width), col: start % width, cells });
      last = number;
    }
  }
  return [...slots.across, ...slots.down];
}

/** The number printed in each cell, or 0. */
export function cellNumbers(crossword: Crossword): number[] {
  const numbers = new Array<number>(crossword.cells.length).fill(0);
  for (const slot of slotsOf(crossword)) numbers[slot.cells[0]] = slot.number;
  return numbers;
}

/** The row and column of each letter that is shown to the solver, as JSON lists them under "givens". */
export function givensOf({ width, cells }: Crossword): [row: number, col: number][] {
  const given = [...cells.keys()].filter((index) => cells[index].kind === "letter" && cells[index].given);
  return given.map((index) => [Math.floor(index / width), index % width]);
}

/** "17-Across". */
export function slotName(slot: { readonly number: number; readonly direction: Direction }): string {
  return `${slot.number}-${slot.direction === "across" ? "Across" : "Down"}`;
}

/**
 * The slot that a user means by "17A", "17-Across", "17 down" or "A17", or by "17" when only one slot has that number.
 * @throws InputError when there is no such slot
 */
export function findSlot(crossword: Crossword, name: string): Slot {
  const match = /^(a|ac|across|d|dn|down)?[-\s]?(\d+)[-\s]?(a|ac|across|d|dn|down)?$/.exec(name.trim().toLowerCase());
  if (!match || (match[1] && match[3])) throw new InputError(`"${name}" is not a slot: write it like 17A or 3D`);
  const initial = (match[1] ?? match[3] ?? "").slice(0, 1);
  const numbered = slotsOf(crossword).filter((slot) => slot.number === Number(match[2]));
  const found = numbered.filter((slot) => slot.direction.startsWith(initial));
  if (found.length === 1) return found[0];
  if (found.length === 2) throw new InputError(`"${name}" could be ${found.map(slotName).join(" or ")}: add A or D`);
  const other = numbered.length > 0 ? `, only ${slotName(numbered[0])}` : "";
  throw new InputError(`the grid has no slot "${name}"${other}`);
}

/** A string that is equal for equal places, for use as a map key. */
export function placeKey({ direction, row, col }: SlotPlace): string {
  return `${direction} ${row} ${col}`;
}

/** A slot's letters, with "." for each empty cell. */
export function answerOf(crossword: Crossword, slot: Slot): string {
  return slot.cells.map((index) => letterOf(crossword.cells[index]) ?? ".").join("");
}

/** The answers that a slot spells: one, or more when it has cells such as "C/B", whose readings go together in order. */
export function answersOf(crossword: Crossword, slot: Slot): string[] {
  const cells = slot.cells.map((index) => readingsOf(letterOf(crossword.cells[index]) ?? "."));
  return Array.from({ length: Math.max(...cells.map((readings) => readings.length)) }, (_, nth) =>
    cells.map((readings) => readings[nth] ?? readings[0]).join(""),
  );
}

/** Every slot with its answer and clue, in the order of `slotsOf`. */
export function entriesOf(crossword: Crossword, scoreOf?: (answer: string, slot: Slot) => number | undefined): Entry[] {
  const clues = new Map<string, Clue>(crossword.clues.map((clue) => [placeKey(clue), clue]));
  return slotsOf(crossword).map((slot) => {
    const { number, direction, row, col } = slot;
    const answer = answerOf(crossword, slot);
    const clue = clues.get(placeKey(slot));
    return {
      number,
      direction,
      row,
      col,
      answer,
      score: scoreOf?.(answer, slot) ?? null,
      clue: clue?.text ?? "",
      ...(clue?.enumeration ? { enumeration: clue.enumeration } : {}),
      ...(clue?.continued?.length ? { continued: clue.continued } : {}),
      ...(clue?.theme ? { theme: true } : {}),
    };
  });
}

/** A line of a clue list, ready to show to a solver. */
export interface ClueLine {
  readonly direction: Direction;
  /** "17", or "17, 3 Down" for a linked clue. */
  readonly label: string;
  /** The clue with its enumeration, or "See 17" for a slot that continues another. */
  readonly text: string;
}

/** The clue list as it is printed: a line for each slot, in the order of `slotsOf`. */
export function clueLines(crossword: Crossword): ClueLine[] {
  const entries = entriesOf(crossword);
  const byPlace = new Map(entries.map((entry) => [placeKey(entry), entry]));
  const heads = new Map(entries.flatMap((entry) => (entry.continued ?? []).map((place) => [placeKey(place), entry])));
  const mention = (other: Entry, from?: Entry): string =>
    other.direction === from?.direction ? `${other.number}` : slotName(other).replace("-", " ");
  return entries.map((entry) => {
    const rest = (entry.continued ?? []).flatMap((place) => byPlace.get(placeKey(place)) ?? []);
    const turned = rest.some((part) => part.direction !== entry.direction);
    const head = heads.get(placeKey(entry));
    const text = entry.clue || (head ? `See ${mention(head, entry)}` : "");
    const lengths = entry.enumeration ? `(${entry.enumeration})` : "";
    return {
      direction: entry.direction,
      label: [entry, ...rest].map((part, index) => mention(part, turned && index > 0 ? undefined : entry)).join(", "),
      text: text.endsWith(lengths) ? text : `${text} ${lengths}`.trimStart(),
    };
  });
}

/** Each slot's clue without its enumeration, or "See 17", in the order of `slotsOf`. */
export function clueTexts(crossword: Crossword): string[] {
  const clues = crossword.clues.map((clue) => ({ ...clue, enumeration: "" }));
  return clueLines({ ...crossword, clues }).map((line) => line.text);
}
