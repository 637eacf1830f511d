import { graphemes, InputError } from "@gridwright/lexicon";
import { BLOCK, type Cell, type Crossword, createCrossword, OPEN, withScriptDirection } from "./crossword.js";

/** Splits a row-major array into rows. */
export function inRows<T>(items: readonly T[], width: number): T[][] {
  return Array.from({ length: items.length / width }, (_, row) => items.slice(row * width, (row + 1) * width));
}

export function cellText(cell: Cell): string {
  if (cell.kind !== "letter") return "#";
  if (cell.value) return cell.value;
  if (cell.unfilled) return "*";
  return cell.allowed ? `[${cell.allowed.join("")}]` : ".";
}

export function textCell(text: string): Cell {
  if (text === "#") return BLOCK;
  if (text === "." || text === "") return OPEN;
  if (text === "*") return { kind: "letter", unfilled: true };
  if (/^\[.+\]$/.test(text)) return { kind: "letter", allowed: graphemes(text.slice(1, -1)) };
  return { kind: "letter", value: text };
}

/** The JSON `grid`: rows of letters, with "#" a block or void, "." open, "*" unfilled and "[AB]" a limited cell. */
export function toRows(crossword: Crossword): string[][] {
  return inRows(crossword.cells.map(cellText), crossword.width);
}

/** The inverse of `toRows`. Letters are taken as they are, and an empty string is an open cell too. */
export function fromRows(rows: readonly (readonly string[])[]): Crossword {
  const width = rows[0]?.length ?? 0;
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) throw new InputError(`row ${odd + 1} has ${rows[odd].length} cells, but row 1 has ${width}`);
  return withScriptDirection(createCrossword(width, rows.length, rows.flat().map(textCell)));
}
