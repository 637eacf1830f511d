// The project's own format: the `grid` and `entries` that commands print, with everything else a crossword holds.
import { InputError } from "@gridwright/lexicon";
import { type Cell, type Crossword, letterOf, VOID } from "../crossword.js";
import { fromRows, textCell, toRows } from "../rows.js";
import { entriesOf, givensOf, type Slot, slotsOf } from "../slots.js";
import { type Draft, type DraftClue, TEXT_FIELDS } from "./draft.js";
import { type Fields, fieldsOf, formatObject, listOf, textOf } from "./json-values.js";
import type { Written } from "./losses.js";

const FORMAT = "gridwright-crossword";
const VERSION = 1;
const FLAGS = ["circled", "shaded", "barAfter", "barBelow"] as const;

export type ScoreOf = (answer: string, slot: Slot) => number | undefined;

/** What the grid's strings cannot say about a cell. */
function detailsOf(cell: Cell, asRead: Cell): Fields {
  if (cell.kind !== "letter") return cell.kind === "void" ? { void: true } : {};
  const flags = Object.fromEntries(FLAGS.filter((flag) => cell[flag]).map((flag) => [flag, true]));
  return cell.value && cell.value !== letterOf(asRead) ? { ...flags, value: cell.value } : flags;
}

export function writeJson(crossword: Crossword, scoreOf?: ScoreOf): Written {
  const { width, title, author, copyright, notes, rightToLeft } = crossword;
  const grid = toRows(crossword);
  const asRead = grid.flat().map(textCell);
  const cells = crossword.cells.flatMap((cell, index) => {
    const details = detailsOf(cell, asRead[index]);
    return Object.keys(details).length > 0 ? { row: Math.floor(index / width), col: index % width, ...details } : [];
  });
  const fields = { format: FORMAT, version: VERSION, title, author, copyright, notes, rightToLeft, grid };
  const entries = entriesOf(crossword, scoreOf);
  const lists = Object.entries({ cells, givens: givensOf(crossword) }).filter(([, list]) => list.length > 0);
  return { data: `${formatObject({ ...fields, ...Object.fromEntries(lists), entries })}\n`, warnings: [] };
}

function readGrid(grid: unknown): Crossword {
  if (!Array.isArray(grid)) throw new InputError('this JSON is not a crossword: it has no "grid", and is not .ipuz');
  const rows = grid.map((row, index) => {
    if (Array.isArray(row) && row.every((cell) => typeof cell === "string")) return row;
    throw new InputError(`row ${index + 1} of "grid" is not an array of strings`);
  });
  return fromRows(rows);
}

function markedCells({ width, height, cells: plain }: Crossword, file: Fields): Cell[] {
  const cells = [...plain];
  const within = (at: unknown, size: number): at is number =>
    Number.isInteger(at) && Number(at) >= 0 && Number(at) < size;
  const indexOf = (row: unknown, col: unknown, complaint: string): number => {
    if (!within(row, height) || !within(col, width)) throw new InputError(`${complaint} within the grid`);
    return row * width + col;
  };
  for (const [position, detail] of listOf(file.cells).map(fieldsOf).entries()) {
    const { row, col, value } = detail;
    const index = indexOf(row, col, `item ${position + 1} of "cells" has no "row" and "col"`);
    const cell: Cell = typeof value === "string" ? { kind: "letter", value } : cells[index];
    const flags = Object.fromEntries(FLAGS.filter((flag) => detail[flag] === true).map((flag) => [flag, true]));
    if (detail.void === true) cells[index] = VOID;
    else if (cell.kind === "letter") cells[index] = { ...cell, ...flags };
  }
  for (const [position, [row, col]] of listOf(file.givens).map(listOf).entries()) {
    const index = indexOf(row, col, `item ${position + 1} of "givens" is not a [row, col]`);
    const cell = cells[index];
    if (cell.kind === "letter") cells[index] = { ...cell, given: true };
  }
  return cells;
}

/** Also reads a line that `--json` printed, which has no version. */
export function readJson(file: Fields): Draft {
  if (file.format !== undefined && file.format !== FORMAT) throw new InputError(`its "format" is not "${FORMAT}"`);
  if (file.version !== undefined && textOf(file.version) !== String(VERSION)) {
    const found = textOf(file.version)?.slice(0, 20) ?? "unknown";
    throw new InputError(`its format version is ${found}, but this release of Gridwright reads version ${VERSION}`);
  }
  const grid = readGrid(file.grid);
  const cells = markedCells(grid, file);
  const numbers = new Map(slotsOf({ ...grid, cells }).map((slot) => [`${slot.row} ${slot.col}`, slot.number]));
  const reference = (value: unknown): Pick<DraftClue, "label" | "direction"> => {
    const { row, col, number, direction } = fieldsOf(value);
    const label = row === undefined ? number : numbers.get(`${textOf(row)} ${textOf(col)}`);
    return {
      label: textOf(label) ?? "",
      direction: direction === "across" || direction === "down" ? direction : undefined,
    };
  };
  const clues = listOf(file.entries)
    .map(fieldsOf)
    .map((entry) => ({
      ...reference(entry),
      text: textOf(entry.clue) ?? "",
      enumeration: textOf(entry.enumeration),
      continued: listOf(entry.continued).map(reference),
      theme: entry.theme === true,
    }));
  const texts = Object.fromEntries(TEXT_FIELDS.map((field) => [field, textOf(file[field])]));
  return { width: grid.width, height: grid.height, cells, clues, ...texts, rightToLeft: file.rightToLeft === true };
}
