// What kakuro-file has to say about one puzzle.
import { EXIT, type ExitCode } from "@gridwright/cli-kit";
import type { Budget } from "@gridwright/csp-core";
import {
  candidates,
  cellName,
  explainKakuro,
  formatKakuro,
  type Graded,
  gradeKakuro,
  hintKakuro,
  type Kakuro,
  solveKakuro,
  toPuzzLink,
} from "@gridwright/kakuro";
import { InputError, someOf } from "@gridwright/lexicon";
import { fromKakuro, type Puzzle } from "@gridwright/puzzle";
import {
  candidatesText,
  cellJson,
  type Form,
  labelledGrid,
  rowsOf,
  solutionText,
  stepJson,
  stepsText,
  tokenRows,
} from "./views.js";

export interface Question {
  readonly candidates?: boolean;
  readonly hint?: boolean;
  readonly explain?: boolean;
  readonly grade?: boolean;
  readonly to?: Form | undefined;
}

/** Only the form that is wanted gets made. */
export interface Answer {
  readonly code: ExitCode;
  /** For standard error: how many solutions there are, and anything else that is not the result itself. */
  readonly notes: readonly string[];
  /** Whether the notes say more than that all is well. */
  readonly noteworthy: boolean;
  text(colour: boolean): string;
  json(): object;
  page?(): Puzzle | undefined;
}

const MOST_NAMED = 20;
const SOLUTIONS = { impossible: 0, unique: 1, multiple: 2, "out-of-budget": null };

export function answer(puzzle: Kakuro, question: Question, budget: Budget): Answer {
  if (question.to !== undefined) return converted(puzzle, question.to);
  if (question.candidates) return withCandidates(puzzle);
  const solved: Graded = (question.grade ? gradeKakuro : solveKakuro)(puzzle, { budget });
  const plain = solvedAnswer(puzzle, solved);
  const explainable = solved.status === "unique" || solved.status === "multiple";
  return explainable && (question.hint || question.explain)
    ? explained(puzzle, solved, plain, question, budget)
    : plain;
}

function converted(puzzle: Kakuro, form: Form): Answer {
  if (puzzle.kind === "runs") throw new InputError(`a run list has no picture, so it cannot be written as ${form}`);
  const lossy = form === "url" && puzzle.cells.some((cell) => cell.kind === "white" && cell.digit !== undefined);
  return {
    code: EXIT.done,
    notes: lossy ? ["A puzz.link URL has no place for digits, so those in the grid are left out."] : [],
    noteworthy: true,
    text: () => (form === "url" ? `${toPuzzLink(puzzle)}\n` : formatKakuro(puzzle)),
    json: () => ({ grid: tokenRows(puzzle), url: form === "url" ? toPuzzLink(puzzle) : undefined }),
  };
}

function withCandidates(puzzle: Kakuro): Answer {
  const digits = candidates(puzzle);
  const isWhite = (cell: number): boolean => puzzle.kind === "runs" || puzzle.cells[cell].kind === "white";
  const stuck = [...digits.keys()].filter((cell) => isWhite(cell) && digits[cell].length === 0);
  return {
    code: stuck.length > 0 ? EXIT.unsolved : EXIT.done,
    notes: stuck.length > 0 ? [`No solution: no digit fits ${names(puzzle, stuck)}.`] : [],
    noteworthy: true,
    text: () => candidatesText(puzzle, digits),
    json: () => ({ grid: tokenRows(puzzle), candidates: puzzle.kind === "grid" ? rowsOf(puzzle, digits) : [digits] }),
  };
}

function solvedAnswer(puzzle: Kakuro, solved: Graded): Answer {
  const { status, difficulty, rating } = solved;
  const solution = status === "impossible" ? undefined : solved.solution;
  const cells = (list: readonly number[]): unknown[] => list.map((cell) => cellJson(puzzle, cell));
  const givens =
    puzzle.kind === "grid" ? puzzle.cells.flatMap((cell, at) => ("digit" in cell && cell.digit ? at : [])) : [];
  return {
    code: solution ? EXIT.done : status === "impossible" ? EXIT.unsolved : EXIT.outOfTime,
    notes: [verdict(puzzle, solved)],
    noteworthy: status !== "unique",
    text: () => (solution ? solutionText(puzzle, solution) + gradeLine(solved) : ""),
    json: () => ({
      solutions: SOLUTIONS[status],
      grid: tokenRows(puzzle, solution),
      difficulty,
      rating,
      ...(givens.length > 0 && { givens: cells(givens) }),
      ...(status === "multiple" && { differing: cells(solved.differing), other: tokenRows(puzzle, solved.other) }),
      ...(status === "impossible" && { reason: solved.conflict.reason, wrong: cells(solved.conflict.wrong) }),
    }),
    page() {
      if (puzzle.kind === "runs") throw new InputError("a run list has no picture, so it cannot be printed as a page");
      return solution && fromKakuro({ ...solved, puzzle, solution });
    },
  };
}

function explained(puzzle: Kakuro, solved: Graded, plain: Answer, { hint }: Question, budget: Budget): Answer {
  const { status, steps } = (hint ? hintKakuro : explainKakuro)(puzzle, { budget });
  const notes = plain.noteworthy ? [...plain.notes] : [];
  if (status === "ambiguous") notes.push("Reasoning goes no further: from here there is a choice.");
  if (status === "out-of-budget") notes.push("Stopped before the last step.");
  const ending = (): string => {
    if (status === "solved" && steps.length === 0) return "The grid is complete and correct.\n";
    return !hint && solved.status === "unique" ? `\n${solutionText(puzzle, solved.solution)}` : "";
  };
  return {
    code: status === "out-of-budget" && steps.length === 0 ? EXIT.outOfTime : EXIT.done,
    notes,
    noteworthy: true,
    text: (colour) => labelledGrid(puzzle) + stepsText(steps, colour) + ending() + gradeLine(solved),
    json: () => ({
      ...plain.json(),
      // A hint must not give the solution away.
      ...(hint && { grid: tokenRows(puzzle), other: undefined }),
      steps: steps.map((step) => stepJson(puzzle, step)),
    }),
  };
}

function gradeLine({ difficulty, rating }: Graded): string {
  return difficulty === undefined ? "" : `# Difficulty: ${difficulty}\n# Rating: ${rating}\n`;
}

function verdict(puzzle: Kakuro, solved: Graded): string {
  switch (solved.status) {
    case "unique":
      return "Unique: this is the only solution.";
    case "multiple":
      return `There is more than one solution. A second differs in ${names(puzzle, solved.differing, solved.other)}.`;
    case "impossible":
      return `No solution: ${solved.conflict.reason}.`;
    case "out-of-budget":
      return solved.solution
        ? "Stopped before proving that this solution is the only one."
        : "Stopped with no solution yet.";
  }
}

/** "r2c2, r2c3", or with their digits "r2c2 (2), r2c3 (1)". */
function names(puzzle: Kakuro, cells: readonly number[], digits?: readonly number[]): string {
  return someOf(cells, MOST_NAMED, (cell) => cellName(puzzle, cell) + (digits ? ` (${digits[cell]})` : ""));
}
