// A grid drawn as text, one line a row: typed by hand, or saved from a spreadsheet.
import { answerCells, type CellOptions, graphemes, InputError, LIMITS } from "@gridwright/lexicon";
import { BLOCK, type Cell, type Crossword, checkSize, createCrossword, OPEN } from "./crossword.js";
import { isLetters, spell } from "./spelling.js";

export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
}

interface Row {
  /** One for each cell. An empty mark is a spreadsheet's empty cell. */
  readonly marks: readonly string[];
  readonly line: number;
}

const OPEN_MARKS = [".", "_", "?", "-"];

/** What other keyboards, and word processors' corrections, give for the marks. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  ...{ "█": "#", "■": "#", "⬛": "#", "＃": "#", "＊": "*", "…": "...", "–": "-", "－": "-" },
  ...{ "□": "_", "⬜": "_", "·": "_", "＿": "_", "．": ".", "？": "?", "؟": "?" },
};
const LOOKALIKE = new RegExp(`[${Object.keys(LOOKALIKES).join("")}]\ufe0f?|[\u200e\u200f]`, "g");

const BRACKETED = /(\[[^[\]]*\]|\([^()]*\))/;
/** A field may be quoted, and brackets hide the separators inside them. */
const fieldPattern = (separator: string): RegExp =>
  new RegExp(`(?:^|${separator})((?:"[^"]*"|\\[[^[\\]]*\\]|[^${separator}])*)`, "g");

/** Splits "A.[BC](DE)" into A . [BC] (DE). */
function marksOf(text: string): string[] {
  return text.split(BRACKETED).flatMap((part, index) => (index % 2 === 1 ? [part] : graphemes(part)));
}

/** The marks of a row in which spaces separate the cells, or nothing does. */
export function typedMarks(text: string): string[] {
  const words: string[] = text.match(/(?:\[[^[\]]*\]|\S)+/g) ?? [];
  return words.length === 1 ? marksOf(words[0]) : words;
}

function fieldsOf(text: string, separator: string): string[] {
  return Array.from(` ${text}`.matchAll(fieldPattern(separator)), ([, field]) =>
    field.trim().replace(/^"(.*)"$/, (_, inner: string) => inner.trim()),
  );
}

/** A spreadsheet's rows, in which an empty cell is open unless the sheet marks its open cells. */
function sheetRows(lines: readonly Line[], separator: string): Row[] {
  const rows = lines
    .filter(({ text }) => text.includes(separator) || text.trim() !== "")
    .map(({ text, line }) => ({ marks: fieldsOf(text, separator), line }));
  const used = rows.filter(({ marks }) => marks.some(Boolean));
  const wholeRowsInOneField =
    used.every(({ marks }) => marks.filter(Boolean).length === 1) &&
    used.some(({ marks }) => typedMarks(marks.join("")).length > 1);
  if (wholeRowsInOneField) return used.map(({ marks, line }) => ({ marks: typedMarks(marks.join("")), line }));
  if (!used.some(({ marks }) => marks.some((mark) => OPEN_MARKS.includes(mark)))) return rows;

  const first = Math.min(...used.map(({ marks }) => marks.findIndex(Boolean)));
  const end = Math.max(...used.map(({ marks }) => marks.findLastIndex(Boolean))) + 1;
  return used.map(({ marks, line }) => ({ marks: marks.slice(first, end), line }));
}

function splitRows(lines: readonly Line[]): Row[] {
  const bare = lines.map(({ text }) => text.replace(/\[[^[\]]*\]|\([^()]*\)/g, "[]"));
  const separator = [",", ";", "\t"].find((mark) => bare.some((text) => text.includes(mark)));
  if (separator !== undefined) return sheetRows(lines, separator);
  return lines
    .map(({ text, line }) => ({ marks: typedMarks(text.trim().replace(/^"(.*)"$/, "$1")), line }))
    .filter(({ marks }) => marks.length > 0);
}

/** Blames the first row that differs from the usual width. */
function commonWidth(rows: readonly Row[]): number {
  const count = (width: number): number => rows.filter(({ marks }) => marks.length === width).length;
  const width = rows.map(({ marks }) => marks.length).reduce((best, next) => (count(next) > count(best) ? next : best));
  const odd = rows.find(({ marks }) => marks.length !== width);
  if (odd === undefined) return width;
  const usual = rows.find(({ marks }) => marks.length === width)?.line;
  const cells = odd.marks.length === 1 ? "1 cell" : `${odd.marks.length} cells`;
  const mayBeTitle = odd === rows[0] && !odd.marks.some((mark) => mark === "#" || OPEN_MARKS.includes(mark));
  const fix = mayBeTitle ? '; if it is a title, start it with "# "' : "";
  throw new InputError(`this row has ${cells}, but the row on line ${usual} has ${width}${fix}`, { line: odd.line });
}

/** Spaces only separate cells, so a grid whose open cells are drawn as spaces would be read as a heap of blocks. */
function checkOpenCellsAreMarked(lines: readonly Line[], rows: readonly Row[]): void {
  const gapped = lines.find(({ text }) => /# {2}| {2}#/.test(text));
  if (gapped && rows.every(({ marks }) => marks.every((mark) => mark === "#"))) {
    throw new InputError("the grid has only blocks: a space is not a cell, so write . for each open one", {
      line: gapped.line,
    });
  }
}

function letterCell(mark: string, options: CellOptions): Cell | undefined {
  const bracketed = /^\((\S+)\)$/.exec(mark)?.[1];
  if (bracketed !== undefined) return { kind: "letter", value: spell(bracketed, options) };
  const limited = mark.startsWith("[") && mark.endsWith("]");
  const text = limited ? expandRanges(mark.slice(1, -1).replace(/[\s,]/g, "")) : mark;
  const letters = isLetters(text) ? answerCells(text, options) : [];
  if (letters.length === 0) return undefined;
  return limited ? { kind: "letter", allowed: [...new Set(letters)] } : { kind: "letter", value: letters.join("") };
}

/** "A-E" stands for ABCDE. */
function expandRanges(text: string): string {
  return text.replace(/([^-])-([^-])/g, (range, from: string, to: string) => {
    const length = to.charCodeAt(0) - from.charCodeAt(0) + 1;
    if (length < 1 || length > 100) return range;
    return String.fromCharCode(...Array.from({ length }, (_, offset) => from.charCodeAt(0) + offset));
  });
}

/** What each mark means, which depends on the other marks that the picture uses. */
function legend(rows: readonly Row[], hasSizeLine: boolean): Map<string, Cell> {
  const used = new Set(rows.flatMap(({ marks }) => marks));
  const meanings = new Map<string, Cell>(["", ...OPEN_MARKS].map((mark) => [mark, OPEN]));
  meanings.set("#", BLOCK);
  meanings.set("*", used.has("#") || hasSizeLine ? { kind: "letter", unfilled: true } : BLOCK);
  if (used.has("-") && !used.has("#")) meanings.set(".", BLOCK);
  return meanings;
}

/** "CAT DOG" may be six cells and a gap, and a lone word may be a title. So a row is never mostly bare rebuses. */
function checkSeparated({ marks, line }: Row): void {
  const long = marks.filter((mark) => marksOf(mark).length > 1);
  if (long.length * 2 <= marks.filter(Boolean).length) return;
  const fix = "use # for a block, separate every cell or none, and write a rebus as (ABC)";
  throw new InputError(`"${long[0].slice(0, 20)}" is not one cell: ${fix}`, { line });
}

export function parsePicture(lines: readonly Line[], hasSizeLine: boolean, options: CellOptions): Crossword {
  const tidy = lines.map(({ text, line }) => ({
    text: text.replace(LOOKALIKE, (mark) => LOOKALIKES[mark[0]] ?? ""),
    line,
  }));
  const rows = splitRows(tidy);
  if (rows.length === 0) throw new InputError("there is no grid in the file");
  if (rows.length > LIMITS.gridSide)
    checkSize(rows[0].marks.length, rows.length, { line: rows[LIMITS.gridSide].line }, LIMITS.gridSide);
  checkOpenCellsAreMarked(tidy, rows);
  const width = commonWidth(rows);
  checkSize(width, rows.length, { line: rows[0].line }, LIMITS.gridSide);
  rows.forEach(checkSeparated);

  const meanings = legend(rows, hasSizeLine);
  const cells = rows.flatMap(({ marks, line }) =>
    marks.map((mark, col) => {
      const cell = meanings.get(mark) ?? letterCell(mark, options);
      if (cell !== undefined) return cell;
      const fix = "use a letter, # for a block, . for an open cell, or [AEIOU] for a choice";
      throw new InputError(`"${mark.slice(0, 20)}" is not a cell: ${fix}`, { line, column: col + 1 });
    }),
  );
  return createCrossword(width, rows.length, cells);
}
