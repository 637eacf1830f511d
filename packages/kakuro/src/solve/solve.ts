import { Budget } from "@gridwright/csp-core";
import { type Board, boardOf } from "../board.js";
import type { Kakuro } from "../puzzle.js";
import { type Conflict, findConflict } from "./conflict.js";
import { Search } from "./search.js";
import { describeImbalance, findImbalance } from "./totals.js";

export interface SolveOptions {
  /** Limits the work. There is no limit by default. */
  readonly budget?: Budget | undefined;
}

/** How solving ended. A solution holds a digit for every cell, and 0 for a black one. */
export type Solved =
  | { readonly status: "unique"; readonly outcome: "done"; readonly solution: number[] }
  | {
      readonly status: "multiple";
      readonly outcome: "done";
      readonly solution: number[];
      /** A second solution. There may be more. */
      readonly other: number[];
      /** The cells in which the two differ. */
      readonly differing: number[];
    }
  | { readonly status: "impossible"; readonly outcome: "impossible"; readonly conflict: Conflict }
  /** With a solution, if one was found but not proved to be the only one. */
  | { readonly status: "out-of-budget"; readonly outcome: "out-of-budget"; readonly solution?: number[] };

/**
 * Solves a puzzle, and goes on to prove the solution unique or to find a second.
 * @throws InputError when the puzzle is not well formed.
 */
export function solveKakuro(puzzle: Kakuro, options: SolveOptions = {}): Solved {
  return solveBoard(boardOf(puzzle), options.budget ?? new Budget());
}

/** @param fixed the digits that cannot be blamed for a conflict, by cell */
export function solveBoard(board: Board, budget: Budget, fixed?: readonly number[]): Solved {
  const search = new Search(board);
  // Search can take very long to discover what adding up the sums shows at once.
  const imbalance = search.forced ? undefined : findImbalance(board);
  if (imbalance !== undefined) {
    const { reason } = describeImbalance(board, imbalance);
    return {
      status: "impossible",
      outcome: "impossible",
      conflict: { reason, cells: imbalance.runs[0].cells, wrong: [] },
    };
  }
  let status = search.next(budget);
  if (status === "out-of-budget") return { status, outcome: status };
  if (status === "impossible")
    return { status, outcome: status, conflict: findConflict(board, search.culprit(), budget, fixed) };

  status = search.next(budget);
  const [solution, other] = search.solutions;
  if (status === "out-of-budget") return { status, outcome: status, solution };
  if (status === "impossible") return { status: "unique", outcome: "done", solution };
  const differing = [...solution.keys()].filter((cell) => solution[cell] !== other[cell]);
  return { status: "multiple", outcome: "done", solution, other, differing };
}
