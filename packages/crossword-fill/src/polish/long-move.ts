// The moves for a wide-open grid, where no small patch can change: a whole corner, or the whole grid, is searched for
// thousands of steps. A move is plain data and its result depends on nothing else, so any thread can make it.

import { type Budget, Random, type Status } from "@gridwright/csp-core";
import type { FillModel } from "../model.js";
import { statusOf, wholeGridUnder } from "./afresh.js";
import { pickTarget, rowsForMove } from "./moves.js";
import { Neighbourhoods } from "./neighbourhoods.js";
import { Refiller } from "./refill.js";
import { ScoredFill } from "./scored-fill.js";

/** How many cells are first cleared round the target. */
const FIRST_PATCH = 45;
const PATCH_GROWTH = 1.25;

/** A piece of the work of improving a fill. It can be sent to another thread. */
export interface LongMove {
  readonly values: readonly number[];
  readonly allowRelated: boolean;
  readonly seed: number;
  readonly steps: number;
  /** If this is given, the whole grid is filled afresh from the words that cost no more. */
  readonly ceiling?: number | undefined;
}

export interface LongMoveResult {
  /** "impossible" is a proof that the ceiling leaves no fill. */
  readonly status: Status;
  /** The fill that the move ended on. */
  readonly values: readonly number[];
  readonly steps: number;
}

export function makeLongMove(model: FillModel, move: LongMove, parent: Budget): LongMoveResult {
  const random = new Random(move.seed);
  const budget = parent.within({ steps: move.steps });
  const fill = new ScoredFill(model, move.values, move.allowRelated);
  const neighbourhoods = new Neighbourhoods(model.problem);
  const refiller = new Refiller(fill, random);
  if (move.ceiling !== undefined) {
    const found = refiller.refill(wholeGridUnder(fill, neighbourhoods.everything(), move.ceiling), budget);
    return { status: statusOf(found), values: fill.values, steps: budget.steps };
  }
  const cost = fill.cost;
  const target = pickTarget(fill, random);
  const targetCost = fill.wordCost(target);
  // The patch grows until it lets the target improve. One larger than the grid has nothing more to offer.
  for (let size = FIRST_PATCH; size < PATCH_GROWTH * Math.max(fill.values.length, FIRST_PATCH); size *= PATCH_GROWTH) {
    const patch = neighbourhoods.around(target, size, random);
    const choose = rowsForMove(fill, target, patch.tables, random);
    refiller.refill({ ...patch, choose, limit: fill.cost - 1, maxFailures: Infinity }, budget);
    if (budget.exhausted || fill.wordCost(target) < targetCost) break;
  }
  return { status: fill.cost < cost ? "solved" : "out-of-budget", values: fill.values, steps: budget.steps };
}
