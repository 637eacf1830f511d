import type { Crossword, SlotPlace } from "./crossword.js";
import type { Mention } from "./mentions.js";
import { answerOf, placeKey, type Slot, slotsOf } from "./slots.js";

/** An entry as it stood when a clue was written. */
export interface Anchor extends SlotPlace {
  /** With "." for each empty cell. */
  readonly answer: string;
}

export type Answered = Slot & Anchor;

export const isFinished = ({ answer }: Anchor): boolean => !answer.includes(".");

export const placeOf = ({ direction, row, col }: SlotPlace): SlotPlace => ({ direction, row, col });

export const anchorOf = (slot: Answered): Anchor => ({ ...placeOf(slot), answer: slot.answer });

/** A grid's entries, for finding what has become of an anchor. */
export class EntryIndex {
  private readonly byPlace = new Map<string, Answered>();
  private readonly byAnswer = new Map<string, Answered[]>();
  private readonly byNumber = new Map<string, Answered>();

  constructor(crossword: Crossword) {
    for (const slot of slotsOf(crossword)) {
      const entry = { ...slot, answer: answerOf(crossword, slot) };
      this.byPlace.set(placeKey(entry), entry);
      this.byNumber.set(`${entry.number} ${entry.direction}`, entry);
      if (isFinished(entry)) this.byAnswer.set(entry.answer, [...(this.byAnswer.get(entry.answer) ?? []), entry]);
    }
  }

  at(place: SlotPlace): Answered | undefined {
    return this.byPlace.get(placeKey(place));
  }

  /** The entries that have an anchor's answer, with the one in its place first. */
  matching(anchor: Anchor): Answered[] {
    const own = this.at(anchor);
    return own?.answer === anchor.answer ? [own] : (this.byAnswer.get(anchor.answer) ?? []);
  }

  /** The entry with an anchor's answer or, failing that, whatever starts in its place. */
  successor(anchor: Anchor): Answered | undefined {
    return this.matching(anchor)[0] ?? this.at(anchor);
  }

  /** The entry that a clue at `from` means. A bare number is taken to run the clue's own way if it can. */
  mentioned({ number, direction }: Mention, from: SlotPlace): Answered | undefined {
    const ways = direction ? [direction] : [from.direction, "across", "down"];
    return ways.map((way) => this.byNumber.get(`${number} ${way}`)).find(Boolean);
  }
}
