import { InputError } from "@gridwright/lexicon";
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
  return starts.map((start, next) => readRows(lines.slice(start, starts[next + 1]), TOKENS));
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
