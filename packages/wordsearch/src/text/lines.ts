import {
  answerCells,
  type CellOptions,
  type DecodeOptions,
  decodeText,
  graphemes,
  InputError,
  LIMITS,
  numberedLines,
} from "@gridwright/lexicon";
import { checkGridSize, tooLarge } from "../find/coded-grid.js";

/** A line of a puzzle file that is not blank. */
export interface Line {
  readonly number: number;
  readonly text: string;
  /** Whether a blank line or a rule comes before it. */
  readonly afterBlank: boolean;
  readonly afterRule: boolean;
  /** Its cells, were it a row of the grid. */
  readonly cells: string[];
  /** Whether every cell stands apart from the next, as in "C A T". */
  readonly isSpaced: boolean;
}

/** Characters that take no room, and come along when text is copied from a web page. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060]/g;
/** A row saved by a spreadsheet. */
const DELIMITED = /^(?:[^,;]{0,8}[,;])+[^,;]{0,8}$/;
/** A line drawn under a title or a grid. */
const RULE = /^([-=_*~–—─━═])(?:\s?\1)*$/;
/** No row is this long, so such a line is not cut into cells. */
const LONGEST_ROW = 100_000;
/** Room for a long list of words, one to a line. */
const MOST_LINES = 150_000;

/** @throws InputError as soon as the grid or the list is seen to be too large */
export function readLines(
  input: Uint8Array | string,
  { lang, ...decoding }: DecodeOptions & Pick<CellOptions, "lang">,
): Line[] {
  const lines: Line[] = [];
  let afterRule = false;
  let isOneBlock = true;
  for (const { text: typed, number } of numberedLines(decodeText(input, decoding).replace(INVISIBLE, ""))) {
    if (!/[^\s,;]/.test(typed)) continue;
    const text = typed.trim();
    if (lines.length === 0 && text.length > LONGEST_ROW) throw tooLarge("far wider", number);
    // In a grid whose shape is drawn with that mark, it is a row.
    if (text.length <= LONGEST_ROW && RULE.test(text) && lines.at(-1)?.cells.includes(text[0]) === false) {
      afterRule = true;
      continue;
    }
    const afterBlank = number > (lines.at(-1)?.number ?? number) + 1;
    lines.push({ number, text, afterBlank, afterRule, ...asRow(text, lang) });
    afterRule = false;
    const [first, second] = lines;
    const last = lines[lines.length - 1];
    checkGridSize(first.cells.length, 1, first.number);
    isOneBlock &&= last === first || (last.cells.length === first.cells.length && afterBlank === second.afterBlank);
    // The last line may be the words.
    if (isOneBlock && lines.length > LIMITS.wordSearchSide + 1) throw tooLarge("taller", first.number);
    if (lines.length > MOST_LINES) {
      const most = MOST_LINES.toLocaleString("en");
      throw new InputError(`a puzzle file has at most ${most} lines; keep so long a list in a file of its own`);
    }
  }
  return lines;
}

/** Whether a line is typed as a row of cells set apart, but for a slip or two: "C AA T S". */
export function isNearlySpaced({ text }: Line): boolean {
  const tokens = text.split(/[\s,;]+/, 200).filter((token) => token !== "");
  const single = tokens.filter((token) => token.length < 9 && graphemes(token).length === 1);
  return single.length > 1 && single.length * 2 > tokens.length && tokens.every((token) => token.length < 9);
}

function asRow(text: string, lang: string | undefined): Pick<Line, "cells" | "isSpaced"> {
  const isDigraph = (token: string): boolean =>
    lang !== undefined && /^[a-z]{2}$/i.test(token) && answerCells(token, { lang }).length === 1;
  const cellsOf = (token: string): string[] => (isDigraph(token) ? [token] : graphemes(token));
  if (text.length > LONGEST_ROW) return { cells: text.slice(0, LONGEST_ROW).split(""), isSpaced: false };
  if (DELIMITED.test(text)) {
    const fields = text.split(/[,;]/).map((field) => field.trim().replace(/^"(.+)"$/, "$1"));
    const cells = fields.filter((field) => field !== "");
    if (cells.length > 1 && cells.every((cell) => cellsOf(cell).length === 1)) return { cells, isSpaced: true };
  }
  const tokens = text.split(/\s+/);
  // The common case, and the one that large grids depend on for speed.
  if (tokens.every((token) => token.length === 1)) return { cells: tokens, isSpaced: tokens.length > 1 };
  const cells = tokens.length === 1 ? graphemes(text) : tokens.flatMap(cellsOf);
  return { cells, isSpaced: tokens.length > 1 && cells.length === tokens.length };
}
