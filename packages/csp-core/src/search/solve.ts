import { Budget } from "../budget.js";
import { Backtracking } from "./backtracking.js";
import { type Part, type SearchSpace, type Status, WHOLE } from "./search-space.js";
import { Stem } from "./stem.js";

/** What a search cost. */
export interface Effort {
  readonly nodes: number;
  readonly failures: number;
}

export type Outcome<T> = Effort &
  ({ readonly status: "solved"; readonly solution: T } | { readonly status: "impossible" | "out-of-budget" });

/** Start again after `first` failures, and allow `growth` times more each time. */
export interface Restarts {
  readonly first: number;
  readonly growth: number;
}

export interface SolveOptions {
  readonly budget?: Budget;
  /** Worth having when the space learns from failures or chooses with noise. The search stays complete. */
  readonly restarts?: Restarts;
  /** Give up, as out of budget, after this many failures. */
  readonly maxFailures?: number;
}

/** Finds one solution, and returns what `read` makes of the space while it holds it. The space is then restored. */
export function solve<S extends SearchSpace, T>(
  space: S,
  read: (space: S) => T,
  options: SolveOptions = {},
): Outcome<T> {
  const { budget = new Budget(), restarts = { first: Infinity, growth: 2 }, maxFailures = Infinity } = options;
  if (!(restarts.first >= 1 && restarts.growth > 1)) {
    throw new RangeError(`restarts need first >= 1 and growth > 1, not ${restarts.first} and ${restarts.growth}`);
  }
  let nodes = 0;
  let failures = 0;
  for (let cutoff = restarts.first; ; cutoff *= restarts.growth) {
    const search = new Backtracking(space);
    try {
      const status = search.next(budget, Math.min(cutoff, maxFailures - failures));
      nodes += search.nodes;
      failures += search.failures;
      if (status === "solved") return { status, solution: read(space), nodes, failures };
      if (status === "impossible" || budget.exhausted || failures >= maxFailures) return { status, nodes, failures };
    } finally {
      search.close();
    }
    space.restart?.();
  }
}

export interface EnumerateOptions {
  readonly budget?: Budget;
  /** Search only these parts, in order. */
  readonly parts?: readonly Part[];
  /** Stop after this many solutions. */
  readonly limit?: number;
}

export interface Enumeration extends Effort {
  /** "out-of-budget" if the budget ended the search, and otherwise whether there was any solution. */
  readonly status: Status;
  readonly count: number;
  /** The parts not searched: none when every solution has been seen. */
  readonly remaining: readonly Part[];
}

/** Calls `visit` while the space holds each solution in turn. The space is then restored. */
export function enumerate<S extends SearchSpace>(
  space: S,
  visit: (space: S) => void,
  options: EnumerateOptions = {},
): Enumeration {
  const { budget = new Budget(), parts = [WHOLE], limit = Infinity } = options;
  const total = { count: 0, nodes: 0, failures: 0 };
  const stem = new Stem(space);
  let search: Backtracking | undefined;
  let covered = 0;
  try {
    for (const [index, part] of parts.entries()) {
      stem.moveTo(part.decisions, parts[index + 1]?.decisions ?? []);
      search = new Backtracking(space, part);
      search.onProgress = (share) => budget.report(covered + share);
      let status: Status = "solved";
      while (total.count < limit) {
        status = search.next(budget);
        if (status !== "solved") break;
        total.count++;
        visit(space);
      }
      total.nodes += search.nodes;
      total.failures += search.failures;
      if (status !== "impossible")
        return { status, ...total, remaining: [...search.remaining(), ...parts.slice(index + 1)] };
      search.close();
      covered += part.share;
    }
    return { status: total.count > 0 ? "solved" : "impossible", ...total, remaining: [] };
  } finally {
    search?.close();
    stem.cutTo(0);
  }
}
