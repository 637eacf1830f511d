import type { CellSizes } from "./content.js";

/** The cells of each kind of puzzle. */
export const PUZZLE_SIZES = {
  crossword: { least: 12, good: 19, most: 36, typeShare: 0.51 },
  "fill-in": { least: 12, good: 19, most: 36, typeShare: 0.7 },
  codeword: { least: 12, good: 21, most: 36, typeShare: 0.57 },
  wordsearch: { least: 9.5, good: 16, most: 38, typeShare: 0.76 },
  kakuro: { least: 13, good: 22, most: 50, typeShare: 0.43 },
} as const satisfies Record<string, CellSizes>;

/** Nobody writes in an answer, so its cells can be little larger than its letters. */
export const ANSWER_SIZES: CellSizes = { least: 7.5, good: 8.6, most: 38, typeShare: 0.86 };

/** Smaller numbers than this, in points, would be specks, so an answer grid goes without them. */
export const LEAST_NUMBER = 4.5;
