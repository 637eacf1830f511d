// The crossword being made, and which of its clues were written for answers that have since changed.
import { type Crossword, type Entry, entriesOf, type SlotPlace } from "@gridwright/crossword";
import type { Saved } from "../store/schemas.js";

export type Draft = Saved<"crossword">;

export const keyOf = ({ direction, row, col }: SlotPlace): string => `${direction} ${row} ${col}`;

export const isFinished = ({ answer }: Pick<Entry, "answer">): boolean => !answer.includes(".");

export function withCrossword(draft: Draft, crossword: Crossword): Draft {
  if (crossword === draft.crossword) return draft;
  if (crossword.clues.length === 0) return { ...draft, crossword, writtenFor: {} };
  const before = new Map(entriesOf(draft.crossword).map((entry) => [keyOf(entry), entry]));
  const writtenFor: Record<string, string> = {};
  for (const entry of entriesOf(crossword)) {
    const key = keyOf(entry);
    const old = before.get(key);
    if (entry.clue === "" || entry.clue !== old?.clue) continue;
    const answer = draft.writtenFor[key] ?? (isFinished(old) ? old.answer : entry.answer);
    if (answer !== entry.answer) writtenFor[key] = answer;
  }
  return { ...draft, crossword, writtenFor };
}
