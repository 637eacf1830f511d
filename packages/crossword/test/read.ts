import { decodeCrossword } from "../src/formats/index.js";
import { clueLines, formatGrid } from "../src/index.js";

/** A file's crossword, with its grid and clues as short texts. */
export function read(input, file) {
  const { crossword, warnings } = decodeCrossword(input, { file });
  const clues = clueLines(crossword).map(({ label, text }) => `${label}: ${text}`);
  return { ...crossword, grid: formatGrid(crossword).trim().replaceAll("\n", "/"), clues, warnings };
}
