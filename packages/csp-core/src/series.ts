import { Budget } from "./budget.js";
import type { Ending } from "./ending.js";

/** After this many repeats in a row, the different results are taken to have run out. */
const MOST_REPEATS = 200;

export interface SeriesOptions {
  /** The first result's seed. The default is 1. */
  readonly seed?: number | undefined;
  readonly budget?: Budget | undefined;
}

/**
 * Calls `make` with one seed after another, and yields up to `count` different results. Fewer come when the budget
 * ends, when only repeats are found, or after a result that holds no puzzle, which says why.
 * @param keyOf text that is equal for equal puzzles, or undefined for a result that holds none
 * @throws RangeError for a bad count
 */
export function* series<Result extends { readonly outcome: Ending }>(
  count: number,
  { seed = 1, budget = new Budget() }: SeriesOptions,
  make: (own: { readonly seed: number; readonly budget: Budget }) => Result,
  keyOf: (result: Result) => string | undefined,
): Generator<Result, void> {
  if (!Number.isInteger(count) || count < 1) throw new RangeError(`count must be a whole number from 1, not ${count}`);
  if (count === 1) return yield make({ seed, budget });
  const seen = new Set<string>();
  for (let repeats = 0; seen.size < count && repeats < MOST_REPEATS; seed = seed < 2 ** 53 - 1 ? seed + 1 : 0) {
    // Progress is the number made, and not the state of each.
    budget.report(seen.size / count, `puzzle ${seen.size + 1} of ${count}`);
    const result = make({ seed, budget: budget.within({ onProgress: () => {} }) });
    const key = keyOf(result);
    if (key === undefined) return yield result;
    repeats = seen.has(key) ? repeats + 1 : 0;
    seen.add(key);
    if (repeats === 0) yield result;
    if (budget.exhausted) return;
  }
}
