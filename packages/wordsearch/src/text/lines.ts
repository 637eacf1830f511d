import { decodeText, graphemes, splitLines } from "@gridwright/lexicon";

/** A line of a puzzle file that is not blank. */
export interface Line {
  readonly number: number;
  readonly text: string;
  readonly afterBlank: boolean;
  /** Its cells, were it a row of the grid. */
  readonly cells: string[];
  /** Whether every cell stands apart from the next, as in "C A T". */
  readonly isSpaced: boolean;
}

/** Characters that take no room, and come along when text is copied from a web page. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060]/g;
/** A row saved by a spreadsheet. */
const DELIMITED = /^(?:[^,;]{0,8}[,;])+[^,;]{0,8}$/;
/** No row is this long, so such a line is not cut into cells. */
const LONGEST_ROW = 100_000;

export function readLines(input: Uint8Array | string, onDoubt: (remark: string) => void): Line[] {
  const texts = splitLines(decodeText(input, { onDoubt }).replace(INVISIBLE, "")).map((text) => text.trim());
  const isBlank = (text: string): boolean => /^[\s,;]*$/.test(text);
  const lines: Line[] = [];
  texts.forEach((text, index) => {
    if (isBlank(text)) return;
    const afterBlank = lines.length > 0 && isBlank(texts[index - 1]);
    lines.push({ number: index + 1, text, afterBlank, ...asRow(text) });
  });
  return lines;
}

function asRow(text: string): Pick<Line, "cells" | "isSpaced"> {
  if (text.length > LONGEST_ROW) return { cells: text.slice(0, LONGEST_ROW).split(""), isSpaced: false };
  if (DELIMITED.test(text)) {
    const fields = text.split(/[,;]/).map((field) => field.trim().replace(/^"(.+)"$/, "$1"));
    const cells = fields.filter((field) => field !== "");
    if (cells.length > 1 && cells.every((cell) => graphemes(cell).length === 1)) return { cells, isSpaced: true };
  }
  const tokens = text.split(/\s+/);
  // The common case, and the one that large grids depend on for speed.
  if (tokens.every((token) => token.length === 1)) return { cells: tokens, isSpaced: tokens.length > 1 };
  const cells = tokens.length === 1 ? graphemes(text) : tokens.flatMap((token) => graphemes(token));
  return { cells, isSpaced: tokens.length > 1 && cells.length === tokens.length };
}
