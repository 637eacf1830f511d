// Partition crossover (Whitley and others, 2009). Where two fills differ in areas that share no slot, each area can be
// taken from whichever has it better.

import type { Neighbourhoods } from "./neighbourhoods.js";
import type { ScoredFill } from "./scored-fill.js";

/** Gives `fill` the best of itself and another fill of the same model, unless that makes one which `isTaken`. */
export function crossOver(
  fill: ScoredFill,
  other: readonly number[],
  neighbourhoods: Neighbourhoods,
  isTaken?: (values: readonly number[]) => boolean,
): void {
  const own = fill.rows.slice();
  const theirs = own.map((_, table) => fill.rowFor(table, other));
  const take = (tables: readonly number[], rows: Int32Array): boolean => {
    const [cost, before] = [fill.cost, tables.map((table) => fill.rows[table])];
    for (const table of tables) fill.lift(table);
    const repeats = tables.some((table) => fill.used[fill.idOf(table, rows[table])] === 1);
    for (const [index, table] of tables.entries()) fill.place(table, repeats ? before[index] : rows[table]);
    if (fill.cost < cost && !isTaken?.(fill.values)) return true;
    fill.replace(tables, before);
    return false;
  };
  const areas = neighbourhoods.areas((variable) => fill.values[variable] !== other[variable]);
  const rest = take(areas.flat(), theirs) ? own : theirs;
  // The limit on shared letters ties every slot to every other.
  if (fill.model.maxSharedSubstring === undefined) for (const area of areas) take(area, rest);
}
