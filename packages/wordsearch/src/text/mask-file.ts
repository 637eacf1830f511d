import { decodeText, graphemes, InputError, LIMITS, numberedLines, withFile } from "@gridwright/lexicon";
import { checkGridSize, tooLarge } from "../find/coded-grid.js";
import type { MaskPicture } from "../generate/masks.js";

const BLANK = /^[\s.·_0□░⬜-]/;
/** A cell may take an emoji and a separator. */
const LONGEST_LINE = 4 * LIMITS.wordSearchSide;

/**
 * Reads a text picture of a shape. Spaces, dots, dashes and zeros are outside it, and anything else is inside. A
 * picture drawn with dots alone is inside where the dots are. Cells may be parted by single spaces, tabs or commas.
 * @throws InputError when nothing is drawn, or too much
 */
export function parseMask(
  input: Uint8Array | string,
  options: { readonly file?: string | undefined } = {},
): MaskPicture {
  return withFile(options.file, () => {
    const lines = pictureLines(decodeText(input));
    if (lines.length === 0) throw new InputError("the mask is empty; draw its shape with # or any letter");
    const rows = toCells(lines);
    const hasInk = rows.some((row) => row.some((cell) => cell !== "" && !BLANK.test(cell)));
    const isInside = (cell: string): boolean => cell.trim() !== "" && !(hasInk && BLANK.test(cell));
    return cropped(rows.map((row) => row.map(isInside)));
  });
}

/** From the first line with something on it to the last. A picture that is plainly too large is not read to its end. */
function pictureLines(text: string): string[] {
  const lines: string[] = [];
  let top: number | undefined;
  for (const { text: typed, number } of numberedLines(text)) {
    const line = typed.trimEnd();
    if (line === "") continue;
    top ??= number;
    if (number - top >= LIMITS.wordSearchSide) throw tooLarge("taller", number);
    if (line.length > LONGEST_LINE) throw tooLarge("wider", number);
    while (lines.length < number - top) lines.push("");
    lines.push(line);
  }
  return lines;
}

function toCells(lines: readonly string[]): string[][] {
  const drawn = lines.filter((line) => line !== "");
  const delimiter = ["\t", ",", ";"].find(
    (mark) => drawn.filter((line) => line.includes(mark)).length * 2 > drawn.length,
  );
  if (
    delimiter !== undefined &&
    drawn.every((line) => line.split(delimiter).every((cell) => cell.trim().length <= 2))
  ) {
    return lines.map((line) => line.split(delimiter).map((cell) => cell.trim()));
  }
  const rows = lines.map((line) => graphemes(line.replaceAll("\t", " ".repeat(8))));
  for (const parity of [0, 1]) {
    const isSpaced = rows.every((row) => row.every((cell, col) => col % 2 === parity || cell === " "));
    if (isSpaced) return rows.map((row) => row.filter((_, col) => col % 2 === parity));
  }
  return rows;
}

function cropped(rows: readonly boolean[][]): MaskPicture {
  const top = rows.findIndex((row) => row.includes(true));
  if (top < 0) throw new InputError("the mask has no cell inside it; draw its shape with # or any letter");
  const kept = rows.slice(top, rows.findLastIndex((row) => row.includes(true)) + 1);
  const left = kept.reduce((least, row) => (row.includes(true) ? Math.min(least, row.indexOf(true)) : least), Infinity);
  const width = kept.reduce((most, row) => Math.max(most, row.lastIndexOf(true)), 0) + 1 - left;
  checkGridSize(width, kept.length);
  return kept.map((row) => Array.from({ length: width }, (_, col) => row[left + col] ?? false));
}
