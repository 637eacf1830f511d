import { Budget } from "@gridwright/csp-core";
import { type Board, boardOf } from "../board.js";
import type { Kakuro } from "../puzzle.js";
import { type Solved, type SolveOptions, solveBoard } from "../solve/solve.js";
import { reason } from "./reasoning.js";
import { DIFFICULTIES, type Difficulty, TECHNIQUES } from "./step.js";
import { refutable } from "./trial.js";
import { Worksheet } from "./worksheet.js";

/** How a puzzle solves, and how hard that is. */
export type Graded = Solved & {
  /** Missing when the puzzle has no solution, or the budget ran out. */
  readonly difficulty?: Difficulty;
  /** The effort of all the steps, over the square root of the number of cells to fill. It rises with difficulty. */
  readonly rating?: number;
};

/**
 * Solves a puzzle and grades it by the hardest technique that it cannot be solved without. A puzzle with several
 * solutions is graded as far as reasoning takes it.
 * @throws InputError when the puzzle is not well formed.
 */
export function gradeKakuro(puzzle: Kakuro, options: SolveOptions = {}): Graded {
  const board = boardOf(puzzle);
  const solved = solveBoard(board, options.budget ?? new Budget());
  if (solved.status === "impossible" || solved.status === "out-of-budget") return solved;
  const { difficulty, rating } = assess(board, solved.status === "unique");
  return { ...solved, difficulty, rating };
}

/** How far reasoning short of trial goes. */
interface Assessment {
  readonly difficulty: Difficulty;
  readonly rating: number;
  /** The steps taken with techniques of that level. */
  readonly hardestSteps: number;
  /** The cells left empty. */
  readonly unsolved: number;
}

/** The board must have a solution. */
export function assess(board: Board, unique: boolean): Assessment {
  const sheet = Worksheet.of(board);
  const cells = sheet.emptyCells().length;
  const steps = reason(sheet, 0, () => false).map(({ technique }) => TECHNIQUES[technique]);
  const unsolved = sheet.emptyCells().length;
  const needsTrial = unsolved > 0 && (unique || refutable(sheet).length > 0);
  // Each cell that is out of reach counts as one trial.
  const effort = steps.reduce((sum, step) => sum + step.effort, needsTrial ? unsolved * TECHNIQUES.trial.effort : 0);
  const rating = Math.round((10 * effort) / Math.sqrt(cells || 1)) / 10;
  const levels = [...steps, ...(needsTrial ? [TECHNIQUES.trial] : [])].map((step) => step.difficulty);
  const difficulty = DIFFICULTIES.findLast((level) => levels.includes(level)) ?? "easy";
  return { difficulty, rating, hardestSteps: levels.filter((level) => level === difficulty).length, unsolved };
}
