import { type Crossword, isPlainGrid, parseGrid } from "@gridwright/crossword";
import { type CellOptions, InputError, LIMITS } from "@gridwright/lexicon";
import { inputName, readBytes } from "../input-file.js";
import { noteInput } from "../inputs.js";
import { prepareToLoad } from "../lazy.js";
import { warn } from "../streams.js";

/**
 * Reads a crossword in any grid form or file format, from a path or "-", and passes on the reader's warnings. It is read
 * to be worked on, so a crossword may be saved over it.
 */
export async function readCrossword(
  path: string,
  { foldAccents, lang }: Pick<CellOptions, "foldAccents" | "lang"> = {},
): Promise<Crossword> {
  const bytes = readBytes(path);
  noteInput(path, true);
  const reading = { file: inputName(path), foldAccents, lang };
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
