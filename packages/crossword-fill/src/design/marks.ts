// What a designed puzzle says about its answers, besides their letters.

import { type Crossword, entriesOf, slotsOf, withClues } from "@gridwright/crossword";
import { lengthsOf, type Phrases } from "../advice/repeats.js";
import { isAcross } from "./frame.js";
import type { Placed } from "./theme.js";

/** Marks the constructor's answers as the theme, with the word breaks that were typed. */
export function withTheme(pattern: Crossword, placed: readonly Placed[]): Crossword {
  const clues = placed.map((run) => ({
    direction: isAcross(run) ? ("across" as const) : ("down" as const),
    row: Math.floor(run.start / pattern.width),
    col: run.start % pattern.width,
    text: "",
    enumeration: run.answer.enumeration,
    theme: true,
  }));
  return withClues(pattern, clues);
}

/** Gives an enumeration to each phrase, or to `every` entry. */
export function withEnumerations(filled: Crossword, every: boolean, phrases: Phrases | undefined): Crossword {
  const slots = slotsOf(filled);
  const clues = entriesOf(filled).map((entry, index) => ({
    ...entry,
    text: entry.clue,
    enumeration: lengthsOf(entry, phrases) ?? (every ? `${slots[index].cells.length}` : undefined),
  }));
  return withClues(filled, clues);
}
