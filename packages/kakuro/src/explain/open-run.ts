import type { Kakuro, Run } from "../puzzle.js";

/** The unsolved part of one run, at one moment. */
export interface OpenRun {
  readonly puzzle: Kakuro;
  readonly run: Run;
  /** The empty cells, and the candidates of each. */
  readonly cells: readonly number[];
  readonly masks: readonly number[];
  /** What they must add up to, or NO_SUM. */
  readonly sum: number;
  /** The digits already in the run. */
  readonly used: number;
  /** The sets of unused digits that make that sum. */
  readonly sets: readonly number[];
}
