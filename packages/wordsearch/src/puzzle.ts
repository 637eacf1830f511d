import { COL_STEPS, DIRECTIONS, type Direction, ROW_STEPS } from "./directions.js";

/** What a cell holds when it lies outside the puzzle's shape. No word passes through it. */
export const OUTSIDE = "·";

/** Rows of cells, each one grapheme cluster or {@link OUTSIDE}. */
export type Grid = readonly (readonly string[])[];

/** A cell, counted from 0. */
export type Position = readonly [row: number, col: number];

/** Where a word reads, from its first letter to its last. */
export interface Place {
  readonly start: Position;
  readonly end: Position;
}

export interface FoundWord {
  readonly word: string;
  /** Empty when the word is not in the grid. */
  readonly found: readonly Place[];
  /** In a generated puzzle, the entry as it was typed, where that differs: "Ice cream" for ICECREAM. */
  readonly label?: string;
  /** A clue or a translation, to be listed in the word's place. */
  readonly clue?: string | undefined;
  /** In a generated puzzle, set on a word that is hidden but not to be listed. */
  readonly secret?: true;
}

/** A word search with its answers. Plain data, ready for JSON or `postMessage`. */
export interface WordSearch {
  readonly grid: Grid;
  readonly words: readonly FoundWord[];
  /** The letters that no word uses, in reading order. */
  readonly leftover: string;
  /** Set when a hidden message is only the start of `leftover`, and the rest means nothing. */
  readonly filler?: boolean;
}

/** The cells of a place, first letter first. */
export function cellsOf({ start, end }: Place): Position[] {
  const rows = end[0] - start[0];
  const cols = end[1] - start[1];
  return Array.from({ length: Math.max(Math.abs(rows), Math.abs(cols)) + 1 }, (_, i) => [
    start[0] + i * Math.sign(rows),
    start[1] + i * Math.sign(cols),
  ]);
}

/** The way that a place runs. A single cell has none. */
export function directionOf({ start, end }: Place): Direction | undefined {
  const down = Math.sign(end[0] - start[0]);
  const right = Math.sign(end[1] - start[1]);
  return DIRECTIONS.find((_, index) => ROW_STEPS[index] === down && COL_STEPS[index] === right);
}

/** The place of `length` cells that starts at a cell and runs in the direction with this index. */
export function placeFrom(row: number, col: number, direction: number, length: number): Place {
  return {
    start: [row, col],
    end: [row + ROW_STEPS[direction] * (length - 1), col + COL_STEPS[direction] * (length - 1)],
  };
}
