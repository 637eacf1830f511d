import { decodeText, InputError, LIMITS, numberedLines, withFile } from "@gridwright/lexicon";
import { boardOf, PuzzleFault, patternOf } from "../board.js";
import { BLANK, EMPTY, type Kakuro, type KakuroGrid } from "../puzzle.js";
import { describeImbalance, findImbalance } from "../solve/totals.js";
import { LINK, readPuzzLink } from "./puzzlink.js";
import { RUN_FIELD, readRunList } from "./run-list.js";
import { readPzprv3, readSizedGrid, SIZE_LINE } from "./sized-grids.js";
import { type Line, quoted, type Reading, type RowSyntax, readRows } from "./source.js";
import { readJsonGrid, readTokenGrids } from "./token-grid.js";

/** Room for some ten thousand puzzles of the usual size. */
const MOST_MEGABYTES = 16;
const MOST_LINES = 500_000;
/** Longer than the URL of the largest grid. Only JSON takes more. */
const LONGEST_LINE = 100_000;

export interface ParseOptions {
  /** The name that messages give the input. */
  readonly file?: string | undefined;
}

/**
 * Reads a puzzle, telling its format by its content: a token grid, a run list, a puzz.link URL, pzprv3, puzzlekit,
 * .kak or the JSON that the commands write.
 * @throws InputError with the line, row, column and cause of a mistake.
 */
export function parseKakuro(input: Uint8Array | string, options: ParseOptions = {}): Kakuro {
  const puzzles = parseKakuros(input, options);
  if (puzzles.length > 1)
    throw new InputError(`there are ${puzzles.length} puzzles here, where one is wanted`, options);
  return puzzles[0];
}

/** Like {@link parseKakuro}, for text that may hold several token grids with blank lines between, or a URL a line. */
export function parseKakuros(input: Uint8Array | string, options: ParseOptions = {}): Kakuro[] {
  return withFile(options.file, () => {
    const lines = linesOf(input).filter((line) => !isComment(line.text));
    const readings = readAny(lines);
    if (readings !== undefined) return readings.map(checked);
    if (lines.length === 0) throw new InputError("there is no puzzle here");
    const forms = "a token grid (with sums as DOWN\\ACROSS), a run list, a puzz.link URL, pzprv3, puzzlekit or .kak";
    throw new InputError(`${quoted(lines[0].text)} does not start ${forms}`, { line: lines[0].number });
  });
}

const PICTURE: RowSyntax = {
  split: (text) => text.match(/[^\s,;"]/gu) ?? [],
  cell: (token) => ("#█■*Xx\\".includes(token) ? BLANK : "._-?□0Oo".includes(token) ? EMPTY : undefined),
  expected: "# for a black cell and . for a white one",
};

/**
 * Reads a pattern of black cells for `generateKakuro`: a picture of `#` and `.`, or a grid in any puzzle format, whose
 * sums and digits play no part.
 * @throws InputError when it cannot be read, or has a run of one cell or more than nine.
 */
export function parsePattern(input: Uint8Array | string, options: ParseOptions = {}): KakuroGrid {
  return withFile(options.file, () => {
    const all = linesOf(input);
    const isRow = ({ text }: Line): boolean => PICTURE.split(text).every((token) => PICTURE.cell(token, 0, 0));
    const lines = all.filter((line) => isRow(line) || !isComment(line.text));
    if (lines.length === 0) throw new InputError("there is no pattern here");
    const readings = lines.some(({ text }) => /__|[1-9]/.test(text))
      ? readAny(all.filter((line) => !isComment(line.text)))
      : undefined;
    const reading = readings?.[0] ?? readRows(lines, PICTURE);
    const { puzzle } = reading;
    if (puzzle.kind === "runs") throw new InputError("a run list has no picture, so it cannot be a pattern");
    withLines(reading, () => patternOf(puzzle));
    return puzzle;
  });
}

/** The lines that hold more than white space and a spreadsheet's separators. */
function linesOf(input: Uint8Array | string): Line[] {
  if (input.length > MOST_MEGABYTES * 2 ** 20) throw new InputError(`a kakuro file has at most ${MOST_MEGABYTES} MB`);
  const lines: Line[] = [];
  for (const { text, number } of numberedLines(decodeText(input))) {
    if (text.length > LONGEST_LINE && !text.startsWith("{")) {
      throw new InputError(`the line is too long: a row has at most ${LIMITS.gridSide} cells`, { line: number });
    }
    if (/[^\s,;"]/.test(text)) lines.push({ text: text.trim(), number, typed: text });
    if (lines.length > MOST_LINES)
      throw new InputError(`a kakuro file has at most ${MOST_LINES.toLocaleString("en")} lines`);
  }
  return lines;
}

/** A row of a token grid may start with `#` as a black cell, and then it has a sum. `sep=;` is a remark for Excel. */
function isComment(text: string): boolean {
  if (/^"?sep=.?"?$/i.test(text)) return true;
  return /^"?#/.test(text) && !(text.includes("\\") && /^[\s\d\\_.#,;"-]+$/.test(text));
}

function readAny(lines: readonly Line[]): Reading[] | undefined {
  if (lines.length === 0) return undefined;
  const [{ text }] = lines;
  if (LINK.test(text)) return lines.map(readPuzzLink);
  if (text.startsWith("{")) return lines.map(readJsonGrid);
  if (/^pzprv3/i.test(text)) return [readPzprv3(lines)];
  if (lines.slice(0, 2).some((line) => RUN_FIELD.test(line.text))) return [readRunList(lines)];
  if (SIZE_LINE.test(text) && !lines[1]?.text.includes("\\")) return [readSizedGrid(lines)];
  return lines.some((line) => line.text.includes("\\")) ? readTokenGrids(lines) : undefined;
}

function checked(reading: Reading): Kakuro {
  const { puzzle } = reading;
  return withLines(reading, () => {
    const board = boardOf(puzzle);
    const imbalance = findImbalance(board);
    if (imbalance === undefined) return puzzle;
    const { reason, at } = describeImbalance(board, imbalance);
    throw new PuzzleFault(reason, at);
  });
}

/** Runs a check, and traces any fault that it finds to its line. */
function withLines<T>({ puzzle, lines }: Reading, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof PuzzleFault)) throw error;
    const line = lines[puzzle.kind === "grid" ? Math.floor(error.at / puzzle.width) : error.at];
    throw new InputError(error.reason, { line });
  }
}
