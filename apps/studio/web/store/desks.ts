// A desk holds the puzzle that a view has open, and stores each change to it.
import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Card, Version } from "./database.js";
import { KIND_NAMES, KINDS, type Kind } from "./kinds.js";
import { cards, changedElsewhere, recordOf, update } from "./library.js";
import { readRecord, writeRecord } from "./record.js";
import type { Saved } from "./schemas.js";
import { type Undoable, undoable } from "./undoable.js";
import { VERSION_EVERY_MS } from "./versions.js";

export interface Desk<T> extends Undoable<T> {
  /** Changes when another puzzle is opened, which also starts a new undo history. */
  readonly id: ReadonlySignal<string | undefined>;
  readonly state: Signal<T>;
  /** Set while the last change is another tab's. That tab finishes it, or the two would save over each other. */
  readonly isFollowing: ReadonlySignal<boolean>;
  readonly open: (card: Card, value: T) => void;
  /** Commits a sweeping change, such as "Shuffle". What it replaces is always kept as an earlier version. */
  readonly replace: (value: T, action: string) => void;
  /** For work that ends later: returns a function that changes this puzzle, even if another is open by then. */
  readonly hold: () => (change: (value: T) => T) => Promise<void>;
}

function createDesk<K extends Kind>(kind: K): Desk<Saved<K>> {
  const id = signal<string | undefined>();
  const state = signal(KINDS[kind].blank);
  const isFollowing = signal(false);
  const steps = undoable(state);
  /** The card and value that the library had when this desk last read or wrote it. */
  let stored: { readonly card: Card; readonly value: Saved<K> } | undefined;
  let versionDue = 0;

  const isCurrent = ({ id, changed }: Card): boolean => id === stored?.card.id && changed === stored.card.changed;
  const read = async (key: string): Promise<Saved<K> | undefined> => {
    const reading = readRecord(kind, (await recordOf(key)) ?? "");
    return "value" in reading ? reading.value : undefined;
  };
  /** `version` is given when the value that this replaces is to be kept. */
  const store = (value: Saved<K>, version?: Pick<Version, "before">): void => {
    if (!stored || value === stored.value) return;
    if (version) versionDue = Date.now() + VERSION_EVERY_MS;
    // Work goes on being saved even if another tab has emptied the bin of it.
    const card = cards.peek().get(stored.card.id) ?? stored.card;
    const earlier = version && { ...version, record: writeRecord(stored.value) };
    stored = { card: update({ ...card, kind }, value, earlier), value };
    isFollowing.value = false;
  };
  const take = (card: Card, value: Saved<K>): Saved<K> => {
    stored = { card, value };
    versionDue = 0;
    return value;
  };

  state.subscribe((value) => store(value, Date.now() >= versionDue ? {} : undefined));
  changedElsewhere.subscribe(async () => {
    const card = cards.peek().get(id.peek() ?? "");
    if (!card || isCurrent(card)) return;
    const value = await read(card.id);
    if (value !== undefined && stored?.card.id === card.id && stored.card.changed <= card.changed) {
      batch(() => {
        isFollowing.value = true;
        steps.commit(take(card, value));
      });
    }
  });

  return {
    ...steps,
    id,
    state,
    isFollowing,
    open(card, value) {
      // Coming back to a puzzle keeps its undo history.
      batch(() => {
        id.value = card.id;
        isFollowing.value = false;
        if (!isCurrent(card)) steps.reset(take(card, value));
      });
    },
    amend(value) {
      store(value);
      steps.amend(value);
    },
    replace(value, before) {
      store(value, { before });
      steps.commit(value);
    },
    hold() {
      const key = id.peek() ?? "";
      return async (change) => {
        if (key === id.peek()) return steps.commit(change(state.peek()));
        const [value, card] = [await read(key), cards.peek().get(key)];
        if (value !== undefined && card) update({ ...card, kind }, change(value), { record: writeRecord(value) });
      };
    },
  };
}

export const desks = Object.fromEntries(KIND_NAMES.map((kind) => [kind, createDesk(kind)])) as unknown as {
  readonly [K in Kind]: Desk<Saved<K>>;
};
