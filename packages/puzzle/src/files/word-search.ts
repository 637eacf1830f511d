import { InputError, LIMITS, someOf } from "@gridwright/lexicon";
import {
  cellsOf,
  type FoundWord,
  findWords,
  formatPuzzle,
  type Grid,
  OUTSIDE,
  type Place,
  parsePuzzle,
  type WordSearch,
} from "@gridwright/wordsearch";
import { defined, fromWordSearch } from "../make.js";
import type { WordSearchPuzzle } from "../puzzle.js";
import * as json from "./record.js";

const OBJECTS = json.listOf(json.OBJECT, "a list of objects");

function withLeftover({ grid, words }: WordSearchPuzzle): WordSearch {
  const left = grid.map((cells) => cells.map((cell) => (cell === OUTSIDE ? "" : cell)));
  for (const place of words.flatMap(({ found }) => found)) for (const [row, col] of cellsOf(place)) left[row][col] = "";
  return { grid, words, leftover: left.map((cells) => cells.join("")).join("") };
}

export function wordSearchRecord(puzzle: WordSearchPuzzle): json.Fields {
  return { ...puzzle, ...withLeftover(puzzle) };
}

export function wordSearchText(puzzle: WordSearchPuzzle): string {
  return formatPuzzle(withLeftover(puzzle));
}

export function readWordSearch(record: json.Fields): WordSearchPuzzle {
  json.checkVersion(record);
  const grid = readGrid(record);
  const fields = {
    grid,
    words: json.required(record, "words", OBJECTS).map((word) => readWord(word, grid)),
    listing: json.optional(record, "listing", json.oneOf(["words", "clues"])),
    message: json.optional(record, "message", json.TEXT),
    filler: json.optional(record, "filler", json.FLAG),
  };
  return fromWordSearch(fields, json.detailsOf(record));
}

function readGrid(record: json.Fields): Grid {
  const grid = json.required(record, "grid", json.ROWS);
  const [width, most] = [grid[0]?.length ?? 0, LIMITS.wordSearchSide];
  if (width === 0 || Math.max(width, grid.length) > most) {
    throw new InputError(`the grid is ${width}x${grid.length}, but grids run from 1x1 to ${most}x${most}`);
  }
  const odd = grid.findIndex((row) => row.length !== width);
  if (odd >= 0) throw new InputError(`row ${odd + 1} has ${grid[odd].length} cells, but row 1 has ${width}`);
  return grid;
}

function readWord(fields: json.Fields, grid: Grid): FoundWord {
  const word = json.required(fields, "word", json.TEXT);
  const readPlace = (place: json.Fields): Place => {
    const [start, end] = ["start", "end"].map((name) => json.required(place, name, json.POSITION));
    const [down, across] = [0, 1].map((axis) => Math.abs(end[axis] - start[axis]));
    const isStraight = down === 0 || across === 0 || down === across;
    if (isStraight && [start, end].every(([row, col]) => grid[row]?.[col] !== undefined)) return { start, end };
    throw new InputError(`"${word}" is said to run from [${start}] to [${end}], which is no line in the grid`);
  };
  return defined({
    word,
    found: json.required(fields, "found", OBJECTS).map(readPlace),
    label: json.optional(fields, "label", json.TEXT),
    clue: json.optional(fields, "clue", json.TEXT),
    secret: json.optional(fields, "secret", json.FLAG) || undefined,
  });
}

/** Reads a grid above a list of words, and finds the words. Case counts only if that finds them all. */
export function readWordSearchText(input: Uint8Array, { warn }: json.Reading): WordSearchPuzzle {
  const { grid, words, notes } = parsePuzzle(input);
  const missing = (solved: WordSearch): string[] => solved.words.flatMap(({ word, found }) => (found[0] ? [] : word));
  const exact = findWords(grid, words);
  const solved = missing(exact).length === 0 ? exact : findWords(grid, words, { ignoreCase: true });
  notes.forEach(warn);
  if (missing(solved).length > 0) warn(`not in the grid: ${someOf(missing(solved))}`);
  return fromWordSearch(solved);
}
