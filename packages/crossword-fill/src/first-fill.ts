import {
  type Budget,
  firstSolution,
  GuidedSearch,
  type Outcome,
  type Random,
  type Restarts,
  solve,
  type TableNetwork,
  tableOrders,
} from "@gridwright/csp-core";
import type { FillModel } from "./model.js";
import type { SearchOptions } from "./options.js";

const RESTARTS: Restarts = { first: 100, growth: 1.2 };

const preferenceOf = (model: FillModel) => (table: number) => model.openSlots[table]?.candidates.preferences;

/** A network that branches so as to reach one fill soon, by way of well-scored words. */
export function firstFillNetwork(
  model: FillModel,
  random: Random | undefined,
  { order = "weighted", propagation }: SearchOptions,
): TableNetwork {
  const branching = firstSolution({ order: tableOrders[order], preference: preferenceOf(model), random });
  return model.network({ propagation, branching });
}

export interface FirstFillSetup extends Pick<SearchOptions, "order"> {
  readonly random: Random;
  readonly budget: Budget;
  readonly maxFailures?: number | undefined;
}

/** Searches a `firstFillNetwork`, from the state that it is in, for the values of one fill. */
export function firstFill(model: FillModel, network: TableNetwork, setup: FirstFillSetup): Outcome<number[]> {
  const { order, random, budget, maxFailures } = setup;
  if (order !== undefined) return solve(network, () => network.solution(), { budget, restarts: RESTARTS, maxFailures });
  const search = new GuidedSearch(network, { preference: preferenceOf(model), random });
  const status = search.next(budget, maxFailures);
  const { nodes, failures } = search;
  const solution = status === "solved" ? network.solution() : [];
  search.close();
  return status === "solved" ? { status, solution, nodes, failures } : { status, nodes, failures };
}
