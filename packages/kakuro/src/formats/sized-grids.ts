// The three forms that state their size and then give a line for each row: puzzlekit, .kak and pzprv3.
import { InputError } from "@gridwright/lexicon";
import { checkSize } from "../board.js";
import { BLANK, blackCell, type Cell, EMPTY, type KakuroGrid, whiteCell, withDigits } from "../puzzle.js";
import { type Line, quoted, type Reading, type RowSyntax, readRows } from "./source.js";

/** `ROWS COLS` or `ROWS,COLS`, with any empty cells that a spreadsheet adds. */
export const SIZE_LINE = /^"?(\d+)[\s,;"]+(\d+)[\s,;"]*$/;

const bySpaces = (text: string): string[] => text.split(/\s+/);

const PUZZLEKIT: RowSyntax = {
  split: bySpaces,
  cell(token) {
    const clue = /^(\d{0,6}),(\d{0,6})$/.exec(token);
    if (clue !== null) return blackCell(Number(clue[1]), Number(clue[2]));
    if (token === "-") return BLANK;
    return /^\d$/.test(token) ? whiteCell(Number(token)) : undefined;
  },
  expected: "DOWN,ACROSS for a clue, - for a blank black cell, or 0 for a white one",
};

const KAK: RowSyntax = {
  split: (text) => text.match(/[^\s,;"]+/g) ?? [],
  cell(token) {
    if (token === "*") return BLANK;
    if (token === "?") return EMPTY;
    if (/^\d$/.test(token)) return whiteCell(Number(token));
    if (!/^(C\d{1,6}(F\d{1,6})?|F\d{1,6}(C\d{1,6})?)$/i.test(token)) return undefined;
    return blackCell(Number(/C(\d+)/i.exec(token)?.[1] ?? 0), Number(/F(\d+)/i.exec(token)?.[1] ?? 0));
  },
  expected: "C7 for a down sum, F36 for an across sum, C7F36 for both, * for a blank black cell, ? or a digit",
};

const PZPR: RowSyntax = {
  split: bySpaces,
  cell(token, row, col): Cell | undefined {
    if (row === 0 || col === 0) {
      if (!/^(-1|\d{1,6}|\.)$/.test(token)) return undefined;
      return row === 0 ? blackCell(Number(token), 0) : blackCell(0, Number(token));
    }
    const clue = /^(-1|\d{1,6}),(-1|\d{1,6})$/.exec(token);
    if (clue !== null) return blackCell(Number(clue[2]), Number(clue[1]));
    return token === "." ? EMPTY : undefined;
  },
  expected: "a sum in the top row and the first column, and elsewhere ACROSS,DOWN or a dot",
};

// An answer may be followed by its pencil marks in brackets.
const PZPR_ANSWERS: RowSyntax = {
  split: bySpaces,
  cell: (token) => (/^[\d.]?(\[[^\]]*\])?$/.test(token) ? whiteCell(Number.parseInt(token, 10)) : undefined),
  expected: "a digit or a dot among the answers",
};

/** Reads puzzlekit or .kak, whose first line matches SIZE_LINE. */
export function readSizedGrid([first, ...rows]: readonly Line[]): Reading {
  const [, height, width] = (SIZE_LINE.exec(first.text) as RegExpExecArray).map(Number);
  const syntax = /[*CF]/i.test(rows[0]?.text ?? "") ? KAK : PUZZLEKIT;
  return readRows(rows, syntax, { width, height, line: first.number });
}

export function readPzprv3(lines: readonly Line[]): Reading {
  if (lines.length < 4) throw new InputError("the file ends before its size", { line: lines.at(-1)?.number });
  if (lines[1].text.toLowerCase() !== "kakuro") {
    throw new InputError(`this is a ${quoted(lines[1].text)} puzzle, not a kakuro`, { line: lines[1].number });
  }
  const [rows, cols] = lines.slice(2, 4).map(({ text, number }) => {
    if (!/^\d+$/.test(text)) throw new InputError(`${quoted(text)} is not a size`, { line: number });
    return Number(text);
  });
  const { number: line } = lines[3];
  checkSize(cols + 1, rows + 1, line);
  const reading = readRows(lines.slice(4, 5 + rows), PZPR, { width: cols + 1, height: rows + 1, line });
  // The editor saves its history and the puzzle's details after the answers.
  const answerLines = lines.slice(5 + rows, 5 + 2 * rows);
  if (answerLines.length === 0 || /^(info|history):/.test(answerLines[0].text)) return reading;
  const answers = readRows(answerLines, PZPR_ANSWERS, { width: cols, height: rows, line }).puzzle as KakuroGrid;
  const digits = new Array<number>((cols + 1) * (rows + 1)).fill(0);
  answers.cells.forEach((cell, at) => {
    if (cell.kind === "white") digits[(Math.floor(at / cols) + 1) * (cols + 1) + (at % cols) + 1] = cell.digit ?? 0;
  });
  return { ...reading, puzzle: withDigits(reading.puzzle as KakuroGrid, digits) };
}
