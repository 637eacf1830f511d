import { CROSSWORD_FORMATS } from "@gridwright/crossword";
import type { PuzzleKind } from "./puzzle.js";

/** The file formats of each kind, by extension. Only "json" holds everything. */
export const PUZZLE_FORMATS: Readonly<Record<PuzzleKind, readonly string[]>> = Object.freeze({
  crossword: CROSSWORD_FORMATS,
  "fill-in": CROSSWORD_FORMATS,
  codeword: CROSSWORD_FORMATS,
  wordsearch: ["txt", "json"],
  kakuro: ["kakuro", "txt", "url", "json"],
});

export const PUZZLE_KINDS = Object.keys(PUZZLE_FORMATS) as readonly PuzzleKind[];
