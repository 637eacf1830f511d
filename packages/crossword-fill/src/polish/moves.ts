// Which answer a move of the polisher goes after, and which words it may use.

import type { Random } from "@gridwright/csp-core";
import { PREFERRED_COST, RELATIVE_COST, UNIT } from "./costs.js";
import { rowsWithin } from "./ranked-table.js";
import type { RefillRequest } from "./refill.js";
import type { ScoredFill } from "./scored-fill.js";

/** How often a move lets its target take a worse word. */
const LOOSE_CHANCE = 0.5;
/** A move looks at no more than this many of a slot's best words. */
const MOST_ROWS = 100_000;

/** A slot, the likelier the more it could gain. */
export function pickTarget(fill: ScoredFill, random: Random): number {
  let [chosen, total] = [0, 0];
  for (let table = 0; table < fill.model.openSlots.length; table++) {
    const excess = fill.wordCost(table) - Math.max(fill.tables[table].costs[0], 0);
    const gain = Math.max(excess, 0) + (fill.hasRelative(table) ? RELATIVE_COST : 0);
    const weight = gain * gain + 1;
    total += weight;
    if (random.float() * total < weight) chosen = table;
  }
  return chosen;
}

/** The target must change. No other answer may become worse than the patch's worst, nor a preferred one ordinary. */
export function rowsForMove(
  fill: ScoredFill,
  target: number,
  patch: readonly number[],
  random: Random,
): RefillRequest["choose"] {
  const worst = fill.worstOf(patch);
  const usual = random.chance(LOOSE_CHANCE) ? worst : fill.wordCost(target) - 1;
  const ceiling = fill.hasRelative(target) ? Math.max(worst, UNIT) : usual;
  return (table, matching) => {
    const most = table === target ? ceiling : Math.max(ceiling, fill.wordCost(table));
    const isSeated = table !== target && fill.wordCost(table) === PREFERRED_COST;
    const rows = matching(rowsWithin(fill.tables[table], isSeated ? PREFERRED_COST : most));
    if (rows.length > MOST_ROWS) rows.length = MOST_ROWS;
    return table === target ? rows.filter((row) => row !== fill.rows[table]) : rows;
  };
}
