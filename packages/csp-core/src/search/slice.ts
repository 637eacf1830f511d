import { Budget } from "../budget.js";
import type { Part } from "./search-space.js";
import type { EnumerateOptions, Enumeration } from "./solve.js";

/** A short stretch of an exhaustive search. Plain data, so it can be sent to another thread or machine. */
export interface Slice {
  /** Searched in order, for as long as the limits allow. */
  readonly parts: readonly Part[];
  readonly steps?: number | undefined;
  readonly seconds?: number | undefined;
  /** The most solutions to find. */
  readonly solutions?: number | undefined;
}

export interface SliceResult {
  readonly count: number;
  /** What is left of the slice's parts. One that ran long comes back split. */
  readonly remaining: readonly Part[];
}

/** Runs a slice through `search`, which calls `enumerate` on some space with the options that it is given. */
export function runSlice(
  slice: Slice,
  search: (options: EnumerateOptions) => Enumeration,
  outer: Budget = new Budget(),
): SliceResult {
  const { parts, steps, seconds, solutions = Infinity } = slice;
  // A listener of its own keeps one part's progress from passing for that of the whole search.
  const budget = outer.within({ steps, seconds, onProgress: () => {} });
  const { count, remaining } = search({ parts, budget, limit: solutions });
  return { count, remaining };
}
