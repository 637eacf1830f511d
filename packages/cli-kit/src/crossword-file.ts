import { CROSSWORD_FORMATS, type Crossword, isPlainGrid, parseGrid } from "@gridwright/crossword";
import type { WriteOptions } from "@gridwright/crossword/formats";
import { InputError, LIMITS, withFile } from "@gridwright/lexicon";
import { inputName, readBytes } from "./input-file.js";
import { prepareToLoad } from "./lazy.js";
import { numberedPath, type OutputFile, outputFile, saveFile } from "./output-file.js";
import { note, warn } from "./streams.js";

/** Reads a crossword in any grid form or file format, from a path or "-", and passes on the reader's warnings. */
export async function readCrossword(
  path: string,
  options: { readonly foldAccents?: boolean | undefined } = {},
): Promise<Crossword> {
  const bytes = readBytes(path);
  const reading = { file: inputName(path), foldAccents: options.foldAccents };
  const passOn = (warning: string): void => warn(`${reading.file}: ${warning}`);
  if (isPlainGrid(bytes, path)) return parseGrid(bytes, { ...reading, onDoubt: passOn });
  prepareToLoad();
  const { decodeCrossword } = await import("@gridwright/crossword/formats");
  const { crossword, warnings } = decodeCrossword(bytes, reading);
  checkFillable(crossword, reading.file);
  warnings.forEach(passOn);
  return crossword;
}

/** A finished free-form layout may be larger than any grid that is still to be filled. */
function checkFillable({ width, height, cells }: Crossword, file: string): void {
  const most = LIMITS.gridSide;
  if (Math.max(width, height) <= most || cells.every((cell) => cell.kind !== "letter" || cell.value)) return;
  throw new InputError(`the grid is ${width}x${height}, but grids with open cells run to ${most}x${most}`, { file });
}

/**
 * Saves crosswords in one of `CROSSWORD_FORMATS`, and warns of what it cannot hold. Each format holds one puzzle, so
 * several go to numbered files, which are named on standard error.
 */
export async function writeCrosswords(
  output: OutputFile,
  crosswords: readonly Crossword[],
  options: WriteOptions = {},
): Promise<void> {
  const { path } = output;
  const format = CROSSWORD_FORMATS.find((name) => name === output.format);
  if (format === undefined) throw new RangeError(`.${output.format} is not a crossword format`);
  prepareToLoad();
  const { encodeCrossword } = await import("@gridwright/crossword/formats");
  const files = crosswords.map((crossword, index) => ({
    ...outputFile(numberedPath(path, index, crosswords.length)),
    ...withFile(path, () => encodeCrossword(crossword, format, options)),
  }));
  for (const warning of new Set(files.flatMap((file) => file.warnings))) warn(warning);
  for (const file of files) saveFile(file.path, file.bytes);
  if (files.length > 1 && files[0].path !== path) note(`Saved ${files[0].path} to ${files[files.length - 1].path}`);
}
