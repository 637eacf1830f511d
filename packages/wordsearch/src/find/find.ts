import { type Grid, OUTSIDE, type WordSearch } from "../puzzle.js";
import { type FindOptions, type Matches, placesOf, scanGrid } from "./scan.js";

/**
 * Solves a word search: every place of every word, in all eight directions. A palindrome is found once in each place.
 * For millions of places, `scanGrid` needs far less memory.
 * @throws InputError for a grid with rows of different lengths, or past the size limit
 */
export function findWords(grid: Grid, words: readonly string[], options: FindOptions = {}): WordSearch {
  const matches = scanGrid(grid, words, options);
  return {
    grid,
    words: words.map((word, index) => ({ word, found: [...placesOf(matches, index)] })),
    leftover: leftoverOf(grid, matches),
  };
}

/** The letters that no word uses, in reading order. */
export function leftoverOf(grid: Grid, { owners, width }: Matches): string {
  return grid
    .map((cells, row) => cells.filter((cell, col) => owners[row * width + col] < 0 && cell !== OUTSIDE).join(""))
    .join("");
}
