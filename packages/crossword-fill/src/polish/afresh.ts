// Fills the whole grid again without the costlier words, bisecting on how many to leave out. Long answers cross too
// much for a patch to change them, so this is where they are mostly chosen.

import type { Budget } from "@gridwright/csp-core";
import type { Neighbourhood } from "./neighbourhoods.js";
import { type RankedTable, rowsWithin } from "./ranked-table.js";
import type { Refiller, RefillRequest } from "./refill.js";

const TRIES = 4;
/** One try may take this share of the steps. */
const TRY_SHARE = 1 / 3;
const KEPT_SHARES = [0.1, 0.15, 0.2, 0.27, 0.35, 0.43, 0.5, 0.6, 0.7, 0.8, 0.9];
const SAMPLES = 16;
/** A table that has few rows, as one through a theme answer may, keeps this many whatever they cost. */
const FEWEST_ROWS = 5;

export function fillAfresh(refiller: Refiller, everything: Neighbourhood, parent: Budget, steps: number): void {
  const { fill } = refiller;
  const budget = parent.within({ steps });
  const ceilings = ceilingsBelow(fill.tables, fill.worstOf(everything.tables));
  let [low, high] = [0, ceilings.length];
  for (let tries = 0; tries < TRIES && low < high && !budget.exhausted; tries++) {
    const middle = (low + high - 1) >> 1;
    const choose = wholeRows(fill.tables, ceilings[middle]);
    const request = { ...everything, choose, limit: Infinity, maxFailures: Infinity };
    if (refiller.improve(request, budget.within({ steps: steps * TRY_SHARE })).rows === undefined) low = middle + 1;
    else high = middle;
  }
}

/** The costs under `worst`, ascending, that would leave the grid's slots various shares of their words. */
function ceilingsBelow(tables: readonly RankedTable[], worst: number): number[] {
  const sample = tables
    .flatMap(({ costs }) =>
      Array.from({ length: SAMPLES }, (_, at) => costs[Math.floor(((at + 0.5) * costs.length) / SAMPLES)]),
    )
    .sort((a, b) => a - b);
  const ceilings = new Set(KEPT_SHARES.map((share) => sample[Math.floor(share * sample.length)]));
  return [...ceilings].filter((cost) => cost < worst);
}

/** Each table's rows up to a ceiling. */
function wholeRows(tables: readonly RankedTable[], ceiling: number): RefillRequest["choose"] {
  const chosen = new Map<RankedTable, number[]>();
  return (table, matching) => {
    const ranked = tables[table];
    const fewest = Math.min(ranked.costs.length, FEWEST_ROWS);
    const rows = chosen.get(ranked) ?? matching(Math.max(rowsWithin(ranked, ceiling), fewest));
    chosen.set(ranked, rows);
    return rows;
  };
}
