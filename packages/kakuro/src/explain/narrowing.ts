import { bitCount } from "@gridwright/csp-core";
import { ALL_DIGITS, isSingle } from "../digits.js";
import type { OpenRun } from "./open-run.js";

/** New candidates for a run's empty cells, some of which lose a digit, and why. */
export interface Narrowing {
  readonly masks: readonly number[];
  because(): string;
}

/** Narrows one cell by `limit`: of those that would lose a digit, the one left with the fewest. */
export function mostNarrowed(
  { masks }: OpenRun,
  limit: (at: number) => number,
  because: (at: number) => string,
): Narrowing | undefined {
  let best = -1;
  let bestMask = ALL_DIGITS;
  for (let at = 0; at < masks.length && !isSingle(bestMask); at++) {
    const mask = masks[at] & limit(at);
    if (mask !== masks[at] && bitCount(mask) < bitCount(bestMask)) [best, bestMask] = [at, mask];
  }
  return best < 0 ? undefined : { masks: masks.with(best, bestMask), because: () => because(best) };
}
