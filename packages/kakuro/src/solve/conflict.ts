// Why a well-formed puzzle has no solution.

import type { Budget } from "@gridwright/csp-core";
import { counted } from "@gridwright/lexicon";
import type { Board } from "../board.js";
import { maskOf, NO_SUM, SUM_OF, usableDigits } from "../digits.js";
import type { Run } from "../puzzle.js";
import { cellPlace, listOf, runPlace } from "../words.js";
import { Search } from "./search.js";

/** What keeps a puzzle from having a solution. */
export interface Conflict {
  /** A message that names the run at fault, and any wrong digits. */
  readonly reason: string;
  /** The cells of that run. */
  readonly cells: readonly number[];
  /** Cells whose digits must go for there to be a solution. Empty when the sums themselves are at fault. */
  readonly wrong: readonly number[];
}

/** The search for wrong digits is a courtesy, so it has a limit of its own. */
const DIAGNOSIS_STEPS = 200_000;
const MOST_NAMED = 6;

/** @param fixed the digits that are beyond doubt, by cell */
export function findConflict(board: Board, culprit: Run, budget: Budget, fixed: readonly number[] = []): Conflict {
  const wrong = wrongDigits(board, fixed, budget.within({ steps: DIAGNOSIS_STEPS }));
  const run =
    board.runs.find((each) => plainFault(board, each) !== undefined) ??
    (wrong.length === 0 || wrong.some((cell) => culprit.cells.includes(cell))
      ? culprit
      : (board.runs.find((each) => each.cells.includes(wrong[0])) as Run));
  const limits = board.puzzle.kind === "grid" ? "the runs that cross it" : "the other runs and limits";
  const fault = plainFault(board, run) ?? `cannot be completed to agree with ${limits}`;
  const named = wrong
    .slice(0, MOST_NAMED)
    .map((cell) => `the ${board.digits[cell]} at ${cellPlace(board.puzzle, cell)}`);
  if (wrong.length > MOST_NAMED) named.push(`${wrong.length - MOST_NAMED} more`);
  const blame = wrong.length === 0 ? "" : `${listOf(named)} ${wrong.length === 1 ? "is" : "are"} wrong: `;
  return { reason: `${blame}${runPlace(board.puzzle, run)} ${fault}`, cells: run.cells, wrong };
}

/** What is wrong with a run's written digits, looking at that run alone. */
function plainFault({ digits }: Board, { sum, cells }: Run): string | undefined {
  const written = cells.map((cell) => digits[cell]).filter((digit) => digit > 0);
  const repeated = written.find((digit, place) => written.indexOf(digit) < place);
  if (repeated !== undefined) return `holds ${repeated} twice`;
  if (sum === NO_SUM) return undefined;
  const used = maskOf(written);
  const open = cells.length - written.length;
  const rest = sum - SUM_OF[used];
  if (open === 0) return rest === 0 ? undefined : `adds up to ${SUM_OF[used]}`;
  if (rest <= 0) return `already adds up to ${SUM_OF[used]}, with ${counted(open, "cell")} to go`;
  if (usableDigits(rest, open, used) !== 0) return undefined;
  return `needs ${rest} more from ${counted(open, "cell")}, which its unused digits cannot make`;
}

/** Few written digits whose removal leaves a solution. When the sums have only one, exactly those that differ from it. */
function wrongDigits(board: Board, fixed: readonly number[], budget: Budget): number[] {
  const doubtful = [...board.digits.keys()].filter((cell) => board.digits[cell] > 0 && !fixed[cell]);
  if (doubtful.length === 0) return [];
  const without = (cells: readonly number[]): Search => {
    const digits = [...board.digits];
    for (const cell of cells) digits[cell] = 0;
    return new Search({ ...board, digits }, board.digits);
  };
  const differing = (search: Search): number[] =>
    doubtful.filter((cell) => search.solutions[0][cell] !== board.digits[cell]);

  const blank = without(doubtful);
  if (blank.next(budget) !== "solved") return [];
  let wrong = differing(blank);
  if (blank.next(budget) === "impossible") return wrong;

  // The sums leave a choice, so some digits are givens. Put back each one that some solution agrees with.
  for (const cell of [...wrong]) {
    if (!wrong.includes(cell)) continue;
    const search = without(wrong.filter((other) => other !== cell));
    if (search.next(budget) === "solved") wrong = differing(search);
  }
  if (wrong.length === 1) return wrong;
  const alone = doubtful.find((cell) => !budget.exhausted && without([cell]).next(budget) === "solved");
  return alone === undefined ? wrong : [alone];
}
