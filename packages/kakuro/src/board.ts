import { counted, InputError, LIMITS } from "@gridwright/lexicon";
import { ALL_DIGITS, bitOf, isDigit, LONGEST_RUN, largestSum, maskOf, NO_SUM, smallestSum } from "./digits.js";
import {
  BLANK,
  clueCell,
  EMPTY,
  type Kakuro,
  type KakuroGrid,
  type Run,
  type RunList,
  runsOf,
  withBorder,
} from "./puzzle.js";
import { cellPlace, runPlace, sumRange } from "./words.js";

export const MOST_CELLS = LIMITS.gridSide * LIMITS.gridSide;

/** A well-formed puzzle of either kind, as the solvers see it. */
export interface Board {
  readonly puzzle: Kakuro;
  readonly runs: readonly Run[];
  /** The digits that each cell may hold before any reasoning, its own digit aside. 0 for a black cell. */
  readonly allowed: readonly number[];
  /** The digit written in each cell, or 0. */
  readonly digits: readonly number[];
}

/** A fault at a cell of a grid or a run of a run list, which a reader can trace to a line of its file. */
export class PuzzleFault extends InputError {
  constructor(
    reason: string,
    readonly at: number,
  ) {
    super(reason);
  }
}

/** @throws InputError when the puzzle is not well formed. */
export function boardOf(puzzle: Kakuro): Board {
  if (puzzle?.kind === "grid") return gridBoard(puzzle);
  if (puzzle?.kind === "runs") return runListBoard(puzzle);
  throw new TypeError('a puzzle must be an object of kind "grid" or "runs"; parseKakuro makes one from text');
}

/**
 * A grid's black and white cells alone, with the clue row and column. Faults are placed in the grid as it was given.
 * @throws InputError for a run of one cell or more than nine.
 */
export function patternOf(grid: KakuroGrid): KakuroGrid {
  const blank = { ...grid, cells: grid.cells.map((cell) => (cell.kind === "white" ? EMPTY : BLANK)) };
  const lone = boardOf(blank).runs.find((run) => run.cells.length === 1);
  if (lone !== undefined) {
    const fault = `the white cell at ${cellPlace(blank, lone.cells[0])} is alone in its ${lone.direction} run`;
    throw new PuzzleFault(`${fault}, so its sum would give the digit away; a run needs 2-9 cells`, lone.cells[0]);
  }
  const bordered = withBorder(blank);
  checkSize(bordered.width, bordered.height);
  return bordered;
}

/** Each cell's candidates before any reasoning. */
export function startingMasks({ allowed, digits }: Board): number[] {
  return allowed.map((mask, cell) => (digits[cell] > 0 ? mask & bitOf(digits[cell]) : mask));
}

/** For each cell, the numbers of the runs through it. */
export function runsByCell(runs: readonly Run[], cellCount: number): number[][] {
  const through = Array.from({ length: cellCount }, (): number[] => []);
  runs.forEach((run, index) => {
    for (const cell of run.cells) through[cell].push(index);
  });
  return through;
}

export function checkSize(width: number, height: number, line?: number): void {
  if ([width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= LIMITS.gridSide)) return;
  throw new InputError(`a grid has 1-${LIMITS.gridSide} cells on each side, and this one is ${width}x${height}`, {
    line,
  });
}

function gridBoard(grid: KakuroGrid): Board {
  const { width, height, cells } = grid;
  checkSize(width, height);
  if (cells.length !== width * height) {
    throw new InputError(`a ${width}x${height} grid has ${width * height} cells, not ${cells.length}`);
  }
  const allowed = new Array<number>(cells.length);
  const digits = new Array<number>(cells.length);
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    if (cell.kind === "black") {
      if (cell.across && ((at + 1) % width === 0 || cells[at + 1].kind === "black")) {
        throw new PuzzleFault(`the ${cell.across} across at ${cellPlace(grid, at)} has no white cell to its right`, at);
      }
      if (cell.down && (at + width >= cells.length || cells[at + width].kind === "black")) {
        throw new PuzzleFault(`the ${cell.down} down at ${cellPlace(grid, at)} has no white cell below it`, at);
      }
    } else if (cell.digit !== undefined && !isDigit(cell.digit)) {
      throw new PuzzleFault(`${cellPlace(grid, at)} holds ${cell.digit}, which is not a digit from 1 to 9`, at);
    }
    allowed[at] = cell.kind === "black" ? 0 : ALL_DIGITS;
    digits[at] = cell.kind === "black" ? 0 : (cell.digit ?? 0);
  }
  const runs = runsOf(grid);
  if (runs.length === 0) throw new InputError("the grid has no white cells");
  for (const run of runs) {
    const fault = runFault(grid, run);
    if (fault !== undefined) throw new PuzzleFault(fault, clueCell(grid, run));
  }
  return { puzzle: grid, runs, allowed, digits };
}

function runListBoard(list: RunList): Board {
  const { cellCount, runs } = list;
  if (!(Number.isInteger(cellCount) && cellCount >= 1 && cellCount <= MOST_CELLS)) {
    throw new InputError(`a run list has 1-${MOST_CELLS} cells, not ${cellCount}`);
  }
  const allowed = new Array<number>(cellCount).fill(ALL_DIGITS);
  runs.forEach((run, index) => {
    const fault = listedRunFault(run, cellCount) ?? runFault(list, run);
    if (fault !== undefined) throw new PuzzleFault(fault, index);
    if (run.digits !== undefined) for (const cell of run.cells) allowed[cell] &= maskOf(run.digits);
  });
  return { puzzle: list, runs, allowed, digits: new Array<number>(cellCount).fill(0) };
}

function listedRunFault({ cells, digits = [] }: Run, cellCount: number): string | undefined {
  if (cells.length === 0) return "a run has no cells";
  if (cells.length > LONGEST_RUN) return `a run has ${cells.length} cells, but there are only 9 different digits`;
  for (const [place, cell] of cells.entries()) {
    if (!(Number.isInteger(cell) && cell >= 0 && cell < cellCount)) {
      return `there is no cell ${cell}: the cells are numbered 0-${cellCount - 1}`;
    }
    if (cells.indexOf(cell) < place) return `cell ${cell} is listed twice in one run`;
  }
  const stray = digits.find((digit) => !isDigit(digit as unknown));
  return stray === undefined ? undefined : `${stray} is not a digit from 1 to 9`;
}

function runFault(puzzle: Kakuro, run: Run): string | undefined {
  const { sum } = run;
  const { length } = run.cells;
  if (length > LONGEST_RUN)
    return `${runPlace(puzzle, run)} has ${length} cells, but there are only 9 different digits`;
  if (sum === NO_SUM || (Number.isInteger(sum) && sum >= smallestSum(length) && sum <= largestSum(length))) {
    return undefined;
  }
  return `${runPlace(puzzle, run)} has ${counted(length, "cell")}, but ${sumRange(length)}`;
}
