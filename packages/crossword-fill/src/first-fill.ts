import {
  firstSolution,
  type Random,
  type Restarts,
  type TableNetwork,
  type TableNetworkOptions,
  tableOrders,
} from "@gridwright/csp-core";
import type { FillModel } from "./model.js";
import type { SearchOptions } from "./options.js";

export const RESTARTS: Restarts = { first: 100, growth: 1.2 };

/** A network that branches so as to reach one fill soon, by way of well-scored words. Search it with `RESTARTS`. */
export function firstFillNetwork(
  model: FillModel,
  random: Random | undefined,
  { order = "weighted", propagation, rules }: SearchOptions & Pick<TableNetworkOptions, "rules">,
): TableNetwork {
  const preference = (table: number): Float32Array | undefined => model.openSlots[table]?.candidates.preferences;
  return model.network({
    propagation,
    rules,
    branching: firstSolution({ order: tableOrders[order], preference, random }),
  });
}
