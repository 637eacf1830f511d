// What a designed puzzle says about its answers, besides their letters.

import { answerOf, type Crossword, entriesOf, letterOf, type Slot, slotsOf, withClues } from "@gridwright/crossword";
import type { WordList } from "@gridwright/lexicon";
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

/**
 * Gives an enumeration to each phrase, or to `every` entry. An answer that `words` lacks was one of the constructor's
 * preferred words, and so joins the theme.
 */
export function withMarks(filled: Crossword, words: WordList, every: boolean, phrases?: Phrases): Crossword {
  const slots = slotsOf(filled);
  const isListed = (slot: Slot): boolean =>
    words.scoreOf(answerOf(filled, slot)) !== undefined ||
    words.scoreOf(slot.cells.map((cell) => letterOf(filled.cells[cell]) ?? "")) !== undefined;
  const clues = entriesOf(filled).map((entry, index) => ({
    ...entry,
    text: entry.clue,
    enumeration: lengthsOf(entry, phrases) ?? (every ? `${slots[index].cells.length}` : undefined),
    theme: entry.theme || !isListed(slots[index]),
  }));
  return withClues(filled, clues);
}
