import type { Crossword } from "@gridwright/crossword";
import { type Budget, type Random, solve } from "@gridwright/csp-core";
import type { WordStock } from "../candidates.js";
import { firstFillNetwork, RESTARTS } from "../first-fill.js";
import { FillModel } from "../model.js";
import type { SearchOptions } from "../options.js";

export interface TrialSetup extends SearchOptions {
  readonly random: Random;
  readonly budget: Budget;
}

/** A short search for any fill of a pattern. */
export function trialFill(
  pattern: Crossword,
  stock: WordStock,
  maxFailures: number,
  setup: TrialSetup,
): Crossword | "impossible" | "out-of-budget" {
  const model = new FillModel(pattern, stock, setup);
  if (model.obstacle !== undefined) return "impossible";
  const network = firstFillNetwork(model, setup.random, setup);
  const outcome = solve(network, () => network.solution(), { budget: setup.budget, restarts: RESTARTS, maxFailures });
  return outcome.status === "solved" ? model.crossword(outcome.solution) : outcome.status;
}
