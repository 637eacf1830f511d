import { InputError } from "@gridwright/lexicon";
import { checkSize } from "../board.js";
import type { Cell, Kakuro } from "../puzzle.js";

/** A line of a file that is neither blank nor a comment, trimmed. */
export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
  /** Untrimmed, since a spreadsheet's tabs count. */
  readonly typed?: string;
}

/** A puzzle as read, not yet checked, and the line on which each row of a grid or run of a run list stood. */
export interface Reading {
  readonly puzzle: Kakuro;
  readonly lines: readonly (number | undefined)[];
}

/** A user's text, short enough to quote. */
export function quoted(text: string): string {
  return `"${text.length > 30 ? `${text.slice(0, 27)}...` : text}"`;
}

/** How one format writes a grid with a line for each row. */
export interface RowSyntax {
  split(text: string): string[];
  /** Undefined for a token that is not a cell. */
  cell(token: string, row: number, col: number): Cell | undefined;
  /** What a cell looks like, for the message about one that does not. */
  readonly expected: string;
}

/** Reads a row from each line. Without a stated `size`, the width is that of most rows. */
export function readRows(
  lines: readonly Line[],
  syntax: RowSyntax,
  size?: { readonly width: number; readonly height: number; readonly line: number },
): Reading {
  if (size !== undefined) {
    checkSize(size.width, size.height, size.line);
    if (lines.length !== size.height) {
      const line = (lines[size.height] ?? lines.at(-1))?.number ?? size.line;
      throw new InputError(`the grid should have ${size.height} rows, but has ${lines.length}`, { line });
    }
  } else checkSize(syntax.split(lines[0].text).length || 1, lines.length, lines[0].number);
  const rows = lines.map((line) => syntax.split(line.text));
  const width = size?.width ?? commonest(rows.map((row) => row.length));
  const cells: Cell[] = [];
  rows.forEach((tokens, row) => {
    const line = lines[row].number;
    for (let col = 0; col < Math.min(tokens.length, width); col++) {
      const cell = syntax.cell(tokens[col], row, col);
      if (cell === undefined) {
        const fault = `${quoted(tokens[col])} at row ${row + 1}, column ${col + 1} is not a cell`;
        throw new InputError(`${fault}: write ${syntax.expected}`, { line });
      }
      cells.push(cell);
    }
    if (tokens.length !== width) {
      const fault = `row ${row + 1} ends at column ${tokens.length}, but the grid is ${width} columns wide`;
      throw new InputError(fault, { line });
    }
  });
  return { puzzle: { kind: "grid", width, height: rows.length, cells }, lines: lines.map((line) => line.number) };
}

/** Of equals, the first. */
function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
