// The crossword being made, with all that the editor keeps beside it.
import {
  type Crossword,
  type Entry,
  followAnswers,
  letterOf,
  OPEN,
  type SlotPlace,
  withLetters,
  withScriptDirection,
} from "@gridwright/crossword";
import { LANGUAGES, type Language } from "@gridwright/lexicon";
import type { Saved } from "../store/schemas.js";

export type Draft = Saved<"crossword">;

/** What decides a puzzle's spelling and its built-in clues. */
export type Idiom = Pick<Draft, "lang" | "british" | "clueLevel">;

export const keyOf = ({ direction, row, col }: SlotPlace): string => `${direction} ${row} ${col}`;

export const isFinished = ({ answer }: Pick<Entry, "answer">): boolean => !answer.includes(".");

/** A file may name a region too, or a language that has no puzzle spelling of its own. */
export const languageOfDraft = ({ lang }: Idiom): Language | undefined =>
  LANGUAGES.find((code) => code === lang?.toLowerCase().split("-")[0]);

export const isEnglish = ({ lang = "en" }: Idiom): boolean => languageOfDraft({ lang }) === "en";

/** The entries that take a clue: all but the later parts of linked ones. */
export function ownEntries(entries: readonly Entry[]): Entry[] {
  const later = new Set(entries.flatMap(({ continued = [] }) => continued.map(keyOf)));
  return entries.filter((entry) => !later.has(keyOf(entry)));
}

export const withoutLetters = (grid: Crossword, cells: readonly number[]): Crossword =>
  withLetters(
    grid,
    cells.map((cell) => [cell, undefined]),
  );

/** The cells whose letter or block differs. */
export const changedCells = (before: Crossword, { cells }: Crossword): number[] =>
  [...cells.keys()].filter(
    (at) => cells[at].kind !== before.cells[at].kind || letterOf(cells[at]) !== letterOf(before.cells[at]),
  );

/** Takes a grid's cells, and the clues follow. A block that is removed uncovers the letter that it was put over. */
export function withGrid(draft: Draft, grid: Crossword): Draft {
  const covered = { ...draft.covered };
  const cells = grid.cells.map((cell, at) => {
    const [before, under] = [draft.crossword.cells[at], covered[at]];
    if (cell.kind === before.kind) return cell;
    if (cell.kind === "block") covered[at] = before;
    else delete covered[at];
    return cell === OPEN ? (under ?? cell) : cell;
  });
  const followed = followAnswers({ ...draft, covered }, cells);
  return { ...followed, crossword: withScriptDirection(followed.crossword) };
}
