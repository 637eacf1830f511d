import type { Crossword } from "@gridwright/crossword";
import { Budget, enumerate, Random, solve } from "@gridwright/csp-core";
import type { WordList } from "@gridwright/lexicon";
import { WordStock } from "./candidates.js";
import { firstFillNetwork, RESTARTS } from "./first-fill.js";
import { EXHAUSTED, FillModel, type Obstacle, quickObstacle } from "./model.js";
import { type SearchOptions, usableWords } from "./options.js";

export interface FillOptions extends SearchOptions {
  /** The same grid, words, options and seed give the same fill on every machine. The default is 1. */
  readonly seed?: number | undefined;
  readonly budget?: Budget | undefined;
}

export type FillResult =
  | { readonly status: "filled"; readonly crossword: Crossword }
  | ({ readonly status: "impossible" } & Obstacle)
  | { readonly status: "out-of-budget" };

/** After this many searches in a row end on a fill already seen, fills are few enough to list in order. */
const REPEATS_BEFORE_LISTING = 3;

/** Fills a grid's open cells so that every slot holds a listed word and no answer appears twice. */
export function fill(grid: Crossword, words: WordList, options: FillOptions = {}): FillResult {
  return differentFills(grid, words, 1, options).next().value as FillResult;
}

/**
 * Yields up to `count` different fills, each from a search of its own, so that they are unlike each other. If it
 * stops short, its last result says why: "impossible" when there are no more, or "out-of-budget".
 */
export function* differentFills(
  grid: Crossword,
  words: WordList,
  count: number,
  options: FillOptions = {},
): Generator<FillResult, void> {
  if (!(Number.isInteger(count) && count >= 1)) throw new RangeError(`count must be 1 or more, not ${count}`);
  const { seed = 1, budget = new Budget() } = options;
  const model = new FillModel(grid, new WordStock(usableWords(words, options)));
  const network = firstFillNetwork(model, new Random(seed), options);
  const obstacle = quickObstacle(model, network);
  if (obstacle !== undefined) return yield { status: "impossible", ...obstacle };

  const seen = new Set<string>();
  const isNew = (values: number[]): boolean => seen.size < seen.add(String.fromCharCode(...values)).size;
  for (let repeats = 0; seen.size < count && repeats < REPEATS_BEFORE_LISTING; ) {
    const outcome = solve(network, () => network.solution(), { budget, restarts: RESTARTS });
    if (outcome.status !== "solved") return yield failure(outcome.status);
    repeats = isNew(outcome.solution) ? 0 : repeats + 1;
    if (repeats === 0) yield { status: "filled", crossword: model.crossword(outcome.solution) };
  }
  if (seen.size === count) return;

  const listed: number[][] = [];
  const { status } = enumerate(network, () => listed.push(network.solution()), { budget, limit: count });
  for (const values of listed) {
    if (seen.size < count && isNew(values)) yield { status: "filled", crossword: model.crossword(values) };
  }
  if (seen.size < count) yield failure(status === "solved" ? "impossible" : status);
}

function failure(status: "impossible" | "out-of-budget"): FillResult {
  return status === "impossible" ? { status, ...EXHAUSTED } : { status };
}
