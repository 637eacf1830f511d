import { InputError } from "@gridwright/lexicon";
import { checkSize } from "../board.js";
import { BLANK, blackCell, type Cell, EMPTY, type KakuroGrid, whiteCell } from "../puzzle.js";
import { type Line, type Reading, type RowSyntax, readRows } from "./source.js";

const CLUE = /^(\d{0,6})\\(\d{0,6})$/;

const TOKENS: RowSyntax = {
  // Commas, semicolons and quotes are what a spreadsheet adds.
  split: (text) => text.match(/[^\s,;"]+/g) ?? [],
  cell: readToken,
  expected: "DOWN\\ACROSS for a black cell, _ for a white one, or a digit from 1 to 9",
};

function readToken(token: string): Cell | undefined {
  if (token === "_") return EMPTY;
  if (token === "\\") return BLANK;
  const clue = CLUE.exec(token);
  if (clue !== null) return blackCell(Number(clue[1]), Number(clue[2]));
  if (/^\d$/.test(token)) return whiteCell(Number(token));
  if (/^(_+|[.-])$/.test(token)) return EMPTY;
  return token === "#" ? BLANK : undefined;
}

/** Reads one grid or several. Another starts where a row of down sums alone follows a wider gap than rows have. */
export function readTokenGrids(lines: readonly Line[]): Reading[] {
  const gaps = lines.map((line, at) => (at === 0 ? Infinity : line.number - lines[at - 1].number));
  const spacing = gaps.reduce((least, gap) => Math.min(least, gap));
  const starts = [...lines.keys()].filter((at) => at === 0 || (gaps[at] > spacing && isClueRow(lines[at].text)));
  return starts.map((start, next) => readRows(withEmptyCells(lines.slice(start, starts[next + 1])), TOKENS));
}

/** Gives a token to each cell that a spreadsheet leaves empty: black in the clue row and column, and white elsewhere. */
function withEmptyCells(lines: readonly Line[]): readonly Line[] {
  const separator = /[\t,;]/.exec(lines[0].typed ?? "")?.[0];
  if (separator === undefined) return lines;
  const isUneven = new Set(lines.map(({ text }) => TOKENS.split(text).length)).size > 1;
  if (!isUneven || lines.some(({ text }) => /[_.-]/.test(text))) return lines;
  const rows = lines.map(({ typed = "" }) => typed.split(separator).map((field) => TOKENS.split(field).join(" ")));
  const left = rows.reduce((least, row) => Math.min(least, row.findIndex(Boolean)), Infinity);
  const right = rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean)), 0);
  if (!rows.some((row) => row.slice(left, right + 1).includes(""))) return lines;
  checkSize(right - left + 1, rows.length, lines[0].number);
  return lines.map(({ number }, row) => {
    const token = (col: number): string => rows[row][left + col] || (row === 0 || col === 0 ? "\\" : "_");
    return { number, text: Array.from({ length: right - left + 1 }, (_, col) => token(col)).join(" ") };
  });
}

/** Reads a line of JSON whose `grid` holds rows of tokens, as the commands write it. */
export function readJsonGrid({ text, number }: Line): Reading {
  const place = { line: number };
  let value: { version?: unknown; grid?: unknown };
  try {
    value = JSON.parse(text) ?? {};
  } catch {
    throw new InputError("this is not valid JSON, with one puzzle on each line", place);
  }
  const { version = 1, grid } = value;
  if (version !== 1) throw new InputError("this JSON is of a later version than 1, the one known here", place);
  const isRow = (row: unknown): boolean => Array.isArray(row) && row.every((token) => typeof token === "string");
  if (!Array.isArray(grid) || grid.length === 0 || !grid.every(isRow)) {
    throw new InputError('this JSON has no "grid" with rows of tokens', place);
  }
  return readRows(
    grid.map((row: string[]) => ({ text: row.join(" "), number })),
    TOKENS,
  );
}

function isClueRow(text: string): boolean {
  const cells = TOKENS.split(text).map(readToken);
  return cells.every((cell) => cell?.kind === "black") && cells.some((cell) => cell.down);
}

/** A grid's rows of tokens: `DOWN\ACROSS` for a black cell, and a digit or `_` for a white one. */
export function toTokens({ width, height, cells }: KakuroGrid): string[][] {
  const tokens = cells.map((cell) =>
    cell.kind === "white" ? String(cell.digit ?? "_") : `${cell.down || ""}\\${cell.across || ""}`,
  );
  return Array.from({ length: height }, (_, row) => tokens.slice(row * width, (row + 1) * width));
}

/** The token form of a grid, with its columns lined up. Each line ends with a newline. */
export function formatKakuro(grid: KakuroGrid): string {
  const rows = toTokens(grid);
  const widths = rows[0].map((_, col) => rows.reduce((widest, row) => Math.max(widest, row[col].length), 0));
  return rows
    .map(
      (row) =>
        `${row
          .map((token, col) => token.padEnd(widths[col]))
          .join(" ")
          .trimEnd()}\n`,
    )
    .join("");
}
