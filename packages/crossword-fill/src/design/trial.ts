import type { Crossword } from "@gridwright/crossword";
import type { Budget, Random } from "@gridwright/csp-core";
import type { WordStock } from "../candidates.js";
import { FillModel } from "../model.js";
import type { SearchOptions } from "../options.js";
import { findFill } from "../sweep.js";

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
  const found = findFill(model, { ...setup, maxFailures });
  return found.status === "solved" ? model.crossword(found.values) : found.status;
}
