import { digitsIn, NO_SUM, usableDigits } from "../digits.js";
import { addition, anyOf, cellName, listOf, runName } from "../words.js";
import type { OpenRun } from "./open-run.js";

/** More sets than this are counted, not listed. */
export const MOST_LISTED = 6;

export function nameOf({ puzzle, run }: OpenRun): string {
  return runName(puzzle, run);
}

/** "r2c3 (1 or 4)", for the run's empty cell number `at`. */
export function cellWithCandidates({ puzzle, cells, masks }: OpenRun, at: number): string {
  return `${cellName(puzzle, cells[at])} (${anyOf(masks[at])})`;
}

/** The run's empty cells other than number `at`, each with its candidates. */
export function otherCells(open: OpenRun, at: number): string {
  return listOf([...open.cells.keys()].filter((other) => other !== at).map((other) => cellWithCandidates(open, other)));
}

/** "the 16 across in row 2", or "the rest of the 23 across in row 3 (14 in 2 cells, with 9 taken)". */
export function remainderOf(open: OpenRun): string {
  const { cells, sum, used } = open;
  if (used === 0 || sum === NO_SUM) return nameOf(open);
  const missed = digitsIn(used & usableDigits(sum, cells.length, 0));
  const taken = missed.length === 0 ? "" : `, with ${listOf(missed)} taken`;
  return `the rest of ${nameOf(open)} (${sum} in ${cells.length} cells${taken})`;
}

/** "1+4 or 2+3". */
export function anySet(sets: readonly number[]): string {
  return listOf(sets.map(addition), "or");
}
