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
const LARGEST_GRID_BYTES = 100_000;
const LARGEST_OPEN_GRID = 7;

function answersOf(puzzle: Puzzle): OwnClue[] {
  if (puzzle.kind === "kakuro") return [];
  if (puzzle.kind === "wordsearch") return puzzle.words.map(({ word, clue }) => ({ answer: word, clue }));
  return entriesOf(puzzle.crossword)
    .filter(({ answer }) => !answer.includes("."))
    .map(({ answer, clue, continued }) => ({ answer, clue: continued || CROSS_REFERENCE.test(clue) ? "" : clue }));
}

/** Whether a text is rows of letters and blocks. With no block it is also a list, and only a mini is taken for a grid. */
function isFilledGrid(bytes: Uint8Array): boolean {
  if (bytes.length > LARGEST_GRID_BYTES) return false;
  const text = new TextDecoder().decode(bytes).trim();
  const rows = text.split(/\s*[\r\n]\s*/).map((row) => row.match(/\([^()]+\)|\P{M}\p{M}*/gu) ?? []);
  const isCell = (cell: string): boolean => /^[\p{L}#.(]/u.test(cell);
  const isRectangle = rows.length > 1 && rows.every((row) => row.length === rows[0].length && row.every(isCell));
  return isRectangle && (text.includes("#") || Math.max(rows.length, rows[0].length) <= LARGEST_OPEN_GRID);
}

/** Reads lists, each with `readList`, and the answers of finished puzzles. A folder stands for those in it. */
export async function readEach<List>(
  paths: readonly string[],
  flags: ListFlags,
  readList: (path: string, flags: ListFlags) => Promise<List>,
): Promise<{ lists: List[]; answers: OwnClue[] }> {
  // --columns and --header speak of the command's main list.
  const options = { ...flags, columns: undefined, header: undefined };
  const [lists, answers]: [List[], OwnClue[]] = [[], []];
  for (const path of pathsOf(paths, [...LIST_EXTENSIONS, ...CROSSWORD_FORMATS])) {
    const bytes = path === "-" || /\.xlsx$/i.test(path) ? undefined : readBytes(path);
    if (bytes === undefined || (isPlainGrid(bytes, path) && !isFilledGrid(bytes)))
      lists.push(await readList(path, options));
    else answers.push(...(await readPuzzles(path, { bytes })).flatMap(answersOf));
  }
  return { lists, answers };
}

/** Reads answer lists, finished puzzles and folders of either. */
export async function readOwnAnswers(paths: readonly string[], flags: ListFlags): Promise<OwnClue[]> {
  const { lists, answers } = await readEach(paths, flags, loadAnswerList);
  return [...lists.flatMap(({ entries }) => entries), ...answers];
}
