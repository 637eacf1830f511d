// The answers and clues in a user's lists, finished puzzles and folders of either.
import { CROSSWORD_FORMATS, entriesOf, isPlainGrid } from "@gridwright/crossword";
import type { OwnClue } from "@gridwright/dictionaries";
import type { Puzzle } from "@gridwright/puzzle";
import { readBytes } from "../input-file.js";
import { loadAnswerList } from "../list-file.js";
import type { ListFlags } from "../list-options.js";
import { LIST_EXTENSIONS, pathsOf } from "../puzzles/lists.js";
import { readPuzzles } from "../puzzles/read.js";

/** A clue that points to another entry, as "See 32-Down" does, is wrong in any other grid. */
const CROSS_REFERENCE = /\d-?\s?(across|down)\b|^see \d/i;

function answersOf(puzzle: Puzzle): OwnClue[] {
  if (puzzle.kind === "kakuro") return [];
  if (puzzle.kind === "wordsearch") return puzzle.words.map(({ word, clue }) => ({ answer: word, clue }));
  return entriesOf(puzzle.crossword)
    .filter(({ answer }) => !answer.includes("."))
    .map(({ answer, clue, continued }) => ({ answer, clue: continued || CROSS_REFERENCE.test(clue) ? "" : clue }));
}

/** Reads answer lists, finished puzzles and folders of either. */
export async function readOwnAnswers(paths: readonly string[], flags: ListFlags): Promise<OwnClue[]> {
  // --columns and --header speak of the command's main list.
  const options = { ...flags, columns: undefined, header: undefined };
  const found: (readonly OwnClue[])[] = [];
  for (const path of pathsOf(paths, [...LIST_EXTENSIONS, ...CROSSWORD_FORMATS])) {
    const bytes = path === "-" || /\.xlsx$/i.test(path) ? undefined : readBytes(path);
    if (bytes === undefined || isPlainGrid(bytes, path)) found.push((await loadAnswerList(path, options)).entries);
    else found.push((await readPuzzles(path, { bytes })).flatMap(answersOf));
  }
  return found.flat();
}
