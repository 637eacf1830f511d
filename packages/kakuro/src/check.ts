import { type Verdict, verdictOf } from "@gridwright/csp-core";
import { someOf } from "@gridwright/lexicon";
import type { Kakuro } from "./puzzle.js";
import { type SolveOptions, solveKakuro } from "./solve/solve.js";
import { cellName } from "./words.js";

/**
 * Checks that a puzzle has exactly one solution, and that this is `solution` if that is given.
 * @throws InputError when the puzzle is not well formed.
 */
export function checkKakuro(
  { puzzle, solution }: { readonly puzzle: Kakuro; readonly solution?: readonly number[] | undefined },
  options: SolveOptions = {},
): Verdict {
  const solved = solveKakuro(puzzle, options);
  const named = (cells: readonly number[]): string => someOf(cells, 10, (cell) => cellName(puzzle, cell));
  if (solved.status === "impossible") return verdictOf([`there is no solution: ${solved.conflict.reason}`]);
  if (solved.status === "multiple") return verdictOf([`two solutions differ in ${named(solved.differing)}`]);
  if (solved.status === "out-of-budget") return verdictOf(["stopped before one solution was proved"]);
  const wrong = [...solved.solution.keys()].filter((cell) => solution && solution[cell] !== solved.solution[cell]);
  return verdictOf(wrong.length > 0 ? [`the solution is wrong in ${named(wrong)}`] : []);
}
