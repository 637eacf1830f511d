import { Budget, Random, series } from "@gridwright/csp-core";
import { LIMITS } from "@gridwright/lexicon";
import { boardOf, patternOf } from "../board.js";
import { assess } from "../explain/grade.js";
import { SHORT_RUN } from "../explain/run-techniques.js";
import { DIFFICULTIES, type Difficulty } from "../explain/step.js";
import type { KakuroGrid } from "../puzzle.js";
import { DigitSearch, type Solver } from "./digit-search.js";
import { Filling } from "./filling.js";
import { Judge } from "./judge.js";
import { designPattern, type PatternStyle } from "./pattern.js";

const SMALLEST_SIDE = 5;

export type GenerateOptions = {
  /** The default is "medium". */
  readonly difficulty?: Difficulty | undefined;
  /** The default is 1. */
  readonly seed?: number | undefined;
  /** Limits the work further. The generator gives up by itself when it gets nowhere. */
  readonly budget?: Budget | undefined;
} & (
  | {
      /** The size, from 5 to 100 cells each way, includes the clue row and column. */
      readonly width: number;
      readonly height: number;
    }
  | {
      /** A grid whose black cells to use. The clue row and column are added if it lacks them. */
      readonly pattern: KakuroGrid;
    }
);

/** A puzzle with exactly one solution and no given digits. */
export interface GeneratedKakuro {
  readonly puzzle: KakuroGrid;
  /** A digit for every cell, and 0 for a black one. */
  readonly solution: number[];
  /** As `gradeKakuro` gives them. */
  readonly difficulty: Difficulty;
  readonly rating: number;
}

export type Generation =
  | ({ readonly status: "generated"; readonly outcome: "done" } & GeneratedKakuro)
  | {
      /** "not-found": the generator gave up, as it does on a pattern that is too open or too small for the level. */
      readonly status: "not-found" | "out-of-budget";
      readonly outcome: "gave-up" | "out-of-budget";
      readonly reason: string;
      /** A sound puzzle of an easier level, if one was made on the way. */
      readonly easier?: GeneratedKakuro;
    };

interface Recipe extends PatternStyle {
  /** The cost of each sum that has only one combination. Easy puzzles need them as footholds. */
  readonly variety: number;
}

const RECIPES: Record<Difficulty, Recipe> = {
  easy: { white: 0.69, openness: 1, variety: -0.8 },
  medium: { white: 0.7, openness: 0.4, variety: 0 },
  hard: { white: 0.715, openness: 0.25, variety: 0.7 },
  expert: { white: 0.715, openness: 0.25, variety: 0.7 },
};

/** The shares of the cells at which the level below should get stuck, tried in turn until the puzzle is convincing. */
const STUCK_SHARES = [0.5, 0.6, 0.7, 0.8];
/** A convincing medium or hard puzzle takes a step of its level for every so many cells, and at least two. */
const CELLS_PER_HARD_STEP = 25;
/** In a convincing expert puzzle, this share of the cells cannot be had without a trial. */
const TRIAL_SHARE = 0.3;
/** Attempts on a small grid are quick and often fail, so it gets more: about this many cells' worth. */
const CELLS_ATTEMPTED = 10_000;
const FEWEST_ATTEMPTS = 3;
/** A user's pattern is given up after this many attempts that came to no sound puzzle at all. Those are the slow ones. */
const MOST_FAILURES = 12;
/** Once a puzzle has the right level, how many more attempts may go to a more convincing one. */
const FURTHER_ATTEMPTS = 3;

interface Candidate extends GeneratedKakuro {
  readonly convincing: boolean;
}

/**
 * Makes a puzzle. Without a pattern it has connected white cells, half-turn symmetry and runs of 2-9 cells.
 * @throws RangeError for a bad size or level, and InputError for a pattern with a run of one cell or more than nine.
 */
export function generateKakuro(options: GenerateOptions): Generation {
  const { difficulty = "medium", budget = new Budget() } = options;
  if (!DIFFICULTIES.includes(difficulty)) {
    throw new RangeError(`the difficulty must be one of ${DIFFICULTIES.join(", ")}, not ${difficulty}`);
  }
  const own = "pattern" in options ? patternOf(options.pattern) : undefined;
  const { width, height } = "pattern" in options ? (own as KakuroGrid) : checkedSize(options);
  const random = new Random(options.seed);

  let best: Candidate | undefined;
  let failures = 0;
  let attempts = FEWEST_ATTEMPTS + Math.floor(CELLS_ATTEMPTED / Math.max(width * height, SMALLEST_SIDE ** 2));
  while (attempts > 0 && !budget.exhausted && !best?.convincing) {
    const pattern = own ?? designPattern(width, height, RECIPES[difficulty], random, budget);
    if (pattern === undefined) continue;
    const made = attempt(pattern, difficulty, random, budget);
    attempts--;
    if (made === undefined && best === undefined && own !== undefined && ++failures === MOST_FAILURES) break;
    if (made === undefined || !(made.convincing || rank(made) > rank(best))) continue;
    best = made;
    if (made.difficulty === difficulty) attempts = Math.min(attempts, FURTHER_ATTEMPTS);
  }

  const made = best && {
    puzzle: best.puzzle,
    solution: best.solution,
    difficulty: best.difficulty,
    rating: best.rating,
  };
  if (made?.difficulty === difficulty) return { status: "generated", outcome: "done", ...made };
  const easier = made && { easier: made };
  const reason = budget.exhausted ? `no ${difficulty} puzzle was made in time` : whyNot(difficulty, !own, made);
  if (budget.exhausted) return { status: "out-of-budget", outcome: "out-of-budget", reason, ...easier };
  return { status: "not-found", outcome: "gave-up", reason, ...easier };
}

/** Up to `count` different puzzles, from one seed after another. A result that holds none is the last, and says why. */
export function generateKakuros(count: number, options: GenerateOptions): Generator<Generation, void> {
  const keyOf = (made: Generation): string | undefined =>
    made.outcome === "done" ? made.solution.join("") : undefined;
  return series(count, options, (own) => generateKakuro({ ...options, ...own }), keyOf);
}

function rank(made: GeneratedKakuro | undefined): number {
  return made === undefined ? -1 : DIFFICULTIES.indexOf(made.difficulty);
}

/** The puzzle is never harder than asked, but may be easier. Undefined when the sums did not come to one solution. */
function attempt(pattern: KakuroGrid, level: Difficulty, random: Random, budget: Budget): Candidate | undefined {
  const filling = new Filling(pattern, random);
  const search = new DigitSearch(filling, RECIPES[level].variety, random, budget);
  const judge = new Judge(filling, level === "expert" ? "hard" : level);
  if (!search.settle(judge)) return undefined;
  if (level === "easy") return candidateOf(filling, level);

  const strong = strongJudge(filling, level, judge);
  const weak = level === "expert" ? judge : new Judge(filling, level === "hard" ? "medium" : "easy");
  let best: Candidate | undefined;
  for (const share of STUCK_SHARES) {
    const reached = search.harden(strong, weak, Math.ceil(share * filling.whites.length));
    const made = candidateOf(filling, level);
    if (rank(made) >= rank(best)) best = made;
    if (made.convincing || !reached) break;
  }
  return best;
}

/** What must still solve the puzzle as it is made harder. `settled` solves it now. */
function strongJudge(filling: Filling, level: Difficulty, settled: Judge): Solver {
  if (level === "expert") return new Judge(filling, level);
  if (level !== "hard" || filling.runs.some((run) => run.cells.length > SHORT_RUN)) return settled;
  // With short runs alone, the one hard technique is the sum difference, which only the much slower grader has.
  // Trials can do its work, so they screen the sums first.
  const screen = new Judge(filling, "expert");
  const grader = {
    unsolved: 0,
    enter: (runs: readonly number[]): void => screen.enter(runs),
    focus: (runs: readonly number[]): void => screen.focus(runs),
    judge(): void {
      screen.judge();
      grader.unsolved = screen.unsolved || assess(boardOf(filling.toGrid()), true).unsolved;
    },
  };
  return grader;
}

function candidateOf(filling: Filling, level: Difficulty): Candidate {
  const puzzle = filling.toGrid();
  const { difficulty, rating, hardestSteps, unsolved } = assess(boardOf(puzzle), true);
  const cells = filling.whites.length;
  const testing =
    level === "expert" ? unsolved >= TRIAL_SHARE * cells : hardestSteps >= Math.max(2, cells / CELLS_PER_HARD_STEP);
  const convincing = difficulty === level && (level === "easy" || testing);
  return { puzzle, solution: [...filling.digits], difficulty, rating, convincing };
}

function whyNot(level: Difficulty, designed: boolean, easier: GeneratedKakuro | undefined): string {
  const found = `found no ${level} puzzle ${designed ? "of this size" : "on this pattern"}`;
  if (easier !== undefined) return `${found}: the hardest was ${easier.difficulty}, and harder ones need more room`;
  if (designed) return `${found} with this seed`;
  const advice = level === "easy" || level === "medium" ? "more black cells, or a harder level" : "more black cells";
  return `${found}: its open areas leave too many ways to fill them, so try ${advice}`;
}

function checkedSize<T extends { width: number; height: number }>(size: T): T {
  const { width, height } = size;
  if ([width, height].every((side) => Number.isInteger(side) && side >= SMALLEST_SIDE && side <= LIMITS.gridSide)) {
    return size;
  }
  throw new RangeError(`each side must be from ${SMALLEST_SIDE} to ${LIMITS.gridSide} cells, not ${width}x${height}`);
}
