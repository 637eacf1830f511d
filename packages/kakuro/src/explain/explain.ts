import { Budget } from "@gridwright/csp-core";
import { type Board, boardOf } from "../board.js";
import { bitOf, isDigit, maskOf } from "../digits.js";
import type { Kakuro } from "../puzzle.js";
import type { Conflict } from "../solve/conflict.js";
import { type SolveOptions, solveBoard } from "../solve/solve.js";
import { cellPlace, listOf } from "../words.js";
import { apply, type Deduction, places, toStep } from "./deduction.js";
import { essentials, lineNearby, nextDeduction, reason } from "./reasoning.js";
import { RUN_TECHNIQUES } from "./run-techniques.js";
import type { Step } from "./step.js";
import { bySearch, shortestTrial } from "./trial.js";
import { Worksheet } from "./worksheet.js";

/** Past this many runs, a digit close to the last is preferred to an easier one that takes a search of the whole grid. */
const LARGE_GRID = 500;

/** A player's work so far, by cell. */
export interface ExplainOptions extends SolveOptions {
  /** The digits entered, with 0 for none. With these, the puzzle's own digits are givens and are never called wrong. */
  readonly entries?: readonly number[] | undefined;
  /** Pencil marks, to reason on from. A cell with none may hold anything. Ignored if there are several solutions. */
  readonly marks?: readonly (readonly number[] | undefined)[] | undefined;
}

export type Explanation =
  | {
      /**
       * "solved": the steps fill the grid. "unfinished": there are more steps to come. "ambiguous": the puzzle has
       * several solutions, and reasoning goes no further.
       */
      readonly status: "solved" | "unfinished" | "ambiguous" | "out-of-budget";
      readonly steps: readonly Step[];
    }
  /** There is no solution from here: a digit, a cell's pencil marks or the puzzle itself is wrong. */
  | { readonly status: "mistake"; readonly steps: readonly Step[]; readonly conflict: Conflict };

/**
 * Every step from the puzzle as it stands to its solution, easiest first.
 * @throws InputError when the puzzle is not well formed.
 */
export function explainKakuro(puzzle: Kakuro, options: ExplainOptions = {}): Explanation {
  return explain(puzzle, options, false);
}

/**
 * The next digit that can be written and why: the last step places it, and any before it strike out the candidates
 * that it rests on.
 * @throws InputError when the puzzle is not well formed.
 */
export function hintKakuro(puzzle: Kakuro, options: ExplainOptions = {}): Explanation {
  return explain(puzzle, options, true);
}

function explain(puzzle: Kakuro, options: ExplainOptions, oneDigit: boolean): Explanation {
  const { budget = new Budget(), entries } = options;
  const printed = boardOf(puzzle);
  const board = entries === undefined ? printed : withEntries(printed, entries);
  const solved = solveBoard(board, budget, entries && printed.digits);
  if (solved.status === "impossible") return { status: "mistake", steps: [], conflict: solved.conflict };
  if (solved.status === "out-of-budget") return { status: solved.status, steps: [] };
  const solution = solved.status === "unique" ? solved.solution : undefined;
  const marks = markMasks(board, options.marks ?? []);
  const conflict = solution && wrongMarks(board, marks, solution);
  if (conflict !== undefined) return { status: "mistake", steps: [], conflict };

  const sheet = Worksheet.of(board, solution && marks);
  const steps: Step[] = [];
  let near = 0;
  let known = 0;
  for (let empty = sheet.emptyCells().length; empty > 0; ) {
    if (oneDigit && steps.at(-1)?.placements.length) return { status: "unfinished", steps };
    if (!budget.spend()) return { status: "out-of-budget", steps };
    const line = nextLine(sheet, near, known, solution);
    if (line.length === 0) return { status: "ambiguous", steps };
    for (const deduction of line) {
      steps.push(toStep(deduction, sheet));
      apply(deduction, sheet);
      near = deduction.changes[0].cell;
      known = Math.max(known, 1 + RUN_TECHNIQUES.findIndex(([technique]) => technique === deduction.technique));
      if (places(deduction)) empty--;
    }
  }
  return { status: "solved", steps };
}

/**
 * The deductions that lead to the next digit or the next trial. None when reasoning is at an end.
 * @param known how many of the run techniques the puzzle has called for. Staying nearby never brings in a harder one.
 */
function nextLine(sheet: Worksheet, near: number, known: number, solution: readonly number[] | undefined): Deduction[] {
  // A look on the sheet itself, where what comes to nothing stays off the agenda for the lines that follow.
  const first = nextDeduction(sheet, near);
  if (first !== undefined && places(first)) return [first];
  const nearby = sheet.board.runs.length > LARGE_GRID ? lineNearby(sheet, near, known) : undefined;
  if (nearby !== undefined) return nearby;
  const ahead = sheet.copy();
  const line = reason(ahead, near, places);
  if (!line.some(places)) {
    const trial = shortestTrial(ahead);
    if (trial === undefined) return solution === undefined ? [] : [bySearch(sheet, solution)];
    line.push(trial);
  }
  return line.length === 1 ? line : essentials(line, sheet, (last) => places(last) || last.technique === "trial");
}

function withEntries(board: Board, entries: readonly number[]): Board {
  const digits = board.digits.map((given, cell) => {
    const entry = entries[cell] ?? 0;
    if (entry !== 0 && !isDigit(entry)) throw new RangeError(`an entry must be 0 or a digit from 1 to 9, not ${entry}`);
    return given || (board.allowed[cell] === 0 ? 0 : entry);
  });
  return { ...board, digits };
}

/** The marks of the empty cells, as masks. */
function markMasks({ allowed, digits }: Board, marks: readonly (readonly number[] | undefined)[]): number[] {
  return allowed.map((mask, cell) => {
    const own = marks[cell] ?? [];
    if (own.some((digit) => !isDigit(digit)))
      throw new RangeError(`pencil marks must be digits from 1 to 9, not ${own.join(", ")}`);
    return mask === 0 || digits[cell] > 0 ? 0 : maskOf(own);
  });
}

function wrongMarks({ puzzle }: Board, marks: readonly number[], solution: readonly number[]): Conflict | undefined {
  const wrong = [...marks.keys()].filter((cell) => marks[cell] !== 0 && (marks[cell] & bitOf(solution[cell])) === 0);
  if (wrong.length === 0) return undefined;
  const named = wrong.slice(0, 3).map((cell) => `at ${cellPlace(puzzle, cell)}`);
  if (wrong.length > 3) named.push(`in ${wrong.length - 3} more`);
  return { reason: `the pencil marks ${listOf(named)} leave out the right digit`, cells: wrong, wrong };
}
