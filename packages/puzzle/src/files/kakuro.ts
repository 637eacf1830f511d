import {
  DIFFICULTIES,
  formatKakuro,
  type Kakuro,
  type KakuroGrid,
  parseKakuro,
  runsOf,
  solveKakuro,
  toTokens,
  withDigits,
} from "@gridwright/kakuro";
import { InputError } from "@gridwright/lexicon";
import { fromKakuro } from "../make.js";
import type { KakuroPuzzle } from "../puzzle.js";
import * as json from "./record.js";

const POSITIONS = json.listOf(json.POSITION, "a list of [row, column]");

export function digitsOf({ cells }: KakuroGrid): number[] {
  return cells.map((cell) => (cell.kind === "white" && cell.digit) || 0);
}

export function kakuroRecord({ kakuro, solution, ...rest }: KakuroPuzzle): json.Fields {
  return { ...rest, grid: toTokens(kakuro), solution: solution && toTokens(withDigits(kakuro, solution)) };
}

/** The token form. Each of several puzzles has a heading. */
export function kakuroText({ kakuro, difficulty }: KakuroPuzzle, index: number, all: readonly unknown[]): string {
  const heading = `${index === 0 ? "" : "\n"}# ${[`Puzzle ${index + 1}`, difficulty].filter(Boolean).join(", ")}\n`;
  return (all.length > 1 ? heading : "") + formatKakuro(kakuro);
}

/** A parsed puzzle, with its solution if it has one. */
export function solvedKakuro(puzzle: Kakuro, { budget, warn }: json.Reading): KakuroPuzzle {
  if (puzzle.kind === "runs") throw new InputError("a run list has no picture, so it can only be solved");
  const solved = solveKakuro(puzzle, { budget });
  if (solved.status === "impossible") warn(`the kakuro has no solution: ${solved.conflict.reason}`);
  if (solved.status === "multiple") warn("the kakuro has more than one solution");
  if (solved.status === "out-of-budget") warn("stopped before the kakuro was proved to have one solution");
  return fromKakuro({ puzzle, solution: solved.status === "impossible" ? undefined : solved.solution });
}

function readGrid(record: json.Fields, name: string): KakuroGrid {
  try {
    return parseKakuro(JSON.stringify({ grid: json.required(record, name, json.ROWS) })) as KakuroGrid;
  } catch (error) {
    // Its line is that of the text made here, and not the file's.
    throw error instanceof InputError ? new InputError(error.reason) : error;
  }
}

export function readKakuro(record: json.Fields, reading: json.Reading): KakuroPuzzle {
  json.checkVersion(record);
  const grid = readGrid(record, "grid");
  const solved =
    record.solution === undefined
      ? solvedKakuro(unsolved(grid, record), reading)
      : { kakuro: grid, solution: checkedSolution(grid, readGrid(record, "solution")) };
  const difficulty = json.optional(record, "difficulty", json.oneOf(DIFFICULTIES));
  const rating = json.optional(record, "rating", json.NUMBER);
  return fromKakuro({ puzzle: solved.kakuro, solution: solved.solution, difficulty, rating }, json.detailsOf(record));
}

/** A solver's record has the solution as its grid, and lists the cells that were given. */
function unsolved(grid: KakuroGrid, record: json.Fields): KakuroGrid {
  const isFull = grid.cells.every((cell) => cell.kind === "black" || cell.digit);
  if (!record.solutions || !isFull) return grid;
  const given = new Set(json.optional(record, "givens", POSITIONS)?.map(([row, col]) => row * grid.width + col));
  return withDigits(
    grid,
    digitsOf(grid).map((digit, cell) => (given.has(cell) ? digit : 0)),
  );
}

function checkedSolution(grid: KakuroGrid, filled: KakuroGrid): number[] {
  const digits = digitsOf(filled);
  const keepsGivens = digitsOf(grid).every((digit, cell) => digit === 0 || digit === digits[cell]);
  const addsUp = runsOf(grid).every(({ sum, cells }) => {
    const own = cells.map((cell) => digits[cell]);
    return own.every(Boolean) && new Set(own).size === own.length && (!sum || own.reduce((a, b) => a + b) === sum);
  });
  if (keepsGivens && addsUp && digits.length === grid.cells.length) return digits;
  throw new InputError('"solution" does not solve "grid"');
}
