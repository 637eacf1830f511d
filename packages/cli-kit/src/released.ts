// Earlier ways to save puzzles, for the programs that use them. New code calls `savePuzzles`.
import { CROSSWORD_FORMATS, type Crossword } from "@gridwright/crossword";
import type { WriteOptions } from "@gridwright/crossword/formats";
import type { Printable } from "@gridwright/print";
import { fromCrossword } from "@gridwright/puzzle";
import type { OutputFile } from "./output-file.js";
import { drawPages } from "./puzzles/print-file.js";
import type { PrintFlags } from "./puzzles/print-options.js";
import { savePuzzles, saveRendered } from "./puzzles/save.js";

/** Saves crosswords in one of `CROSSWORD_FORMATS`. */
export async function writeCrosswords(
  output: OutputFile,
  crosswords: readonly Crossword[],
  options: WriteOptions = {},
): Promise<void> {
  const isOffered = CROSSWORD_FORMATS.some((format) => format === output.format);
  if (!isOffered) throw new RangeError(`.${output.format} is not a crossword format`);
  const puzzles = crosswords.map((crossword) => fromCrossword(crossword));
  await savePuzzles(puzzles, { output }, options);
}

/** Saves puzzles as one PDF or SVG file. */
export async function writePrint(output: OutputFile, puzzles: readonly Printable[], flags: PrintFlags): Promise<void> {
  saveRendered(output.path, await drawPages(puzzles, output.format, flags));
}
