// Makes long moves in batches. All of a batch start from the same fill and are taken in order, so the result is the same
// however many threads share them.

import type { Budget, Random } from "@gridwright/csp-core";
import type { FillModel } from "../model.js";
import type { Ceilings } from "./afresh.js";
import { crossOver } from "./crossover.js";
import { type LongMove, type LongMoveResult, makeLongMove } from "./long-move.js";
import { Neighbourhoods } from "./neighbourhoods.js";
import type { ScoredFill } from "./scored-fill.js";

/** Yields the result of each move in turn, whether from `make` or from a `longMover` on another thread. */
export type ShareMoves = (
  moves: readonly LongMove[],
  make: (move: LongMove, budget: Budget) => LongMoveResult,
  budget: Budget,
) => Iterable<LongMoveResult>;

export interface LongMoveSetup {
  readonly random: Random;
  readonly budget: Budget;
  readonly allowRelated?: boolean | undefined;
  readonly shareMoves?: ShareMoves | undefined;
  /** Fills that must not be the result. The first fill must not be among them. */
  readonly isTaken?: (values: readonly number[]) => boolean;
}

const BATCH = 8;
/** The shares of the steps for a search of the whole grid, and for each patch. */
const WHOLE_SHARE = 0.55;
const PATCH_SHARE = 1 / 40;
const FEWEST_STEPS = 2000;
/** The slots of a daily newspaper's grid have about 5 crossings each, and those of a wide-open one about 6. */
const USUAL_CROSSINGS = 5.4;
const WIDE_OPEN_CROSSINGS = 5.8;

/** From 0 for an ordinary grid up to 1 for a wide-open one. */
export function openness({ openSlots, problem }: FillModel): number {
  const places = openSlots.reduce((sum, _, table) => sum + problem.tables[table].scope.length, 0);
  const crossings = (2 * (places - problem.variableCount)) / openSlots.length;
  return Math.min(Math.max((crossings - USUAL_CROSSINGS) / (WIDE_OPEN_CROSSINGS - USUAL_CROSSINGS), 0), 1);
}

const alone: ShareMoves = function* (moves, make, budget) {
  for (const move of moves) yield make(move, budget);
};

/** Improves a fill for about `steps`, and yields after each move. Each batch begins with the next ceiling, if any. */
export function* makeLongMoves(
  fill: ScoredFill,
  ceilings: Ceilings,
  steps: number,
  { random, budget, isTaken, shareMoves = alone, allowRelated = false }: LongMoveSetup,
): Generator<void, void> {
  const neighbourhoods = new Neighbourhoods(fill.model.problem);
  const patchSteps = Math.max(steps * PATCH_SHARE, FEWEST_STEPS);
  const isOver = (): boolean =>
    budget.exhausted || fill.tables.every(({ costs }, table) => fill.wordCost(table) === costs[0]);
  for (let spent = 0; spent + patchSteps <= steps && !isOver(); ) {
    const values = [...fill.values];
    const moves = Array.from({ length: Math.min(BATCH, (steps - spent) / patchSteps) }, (_, index): LongMove => {
      const ceiling = index === 0 ? ceilings.next : undefined;
      const allowed = ceiling === undefined ? patchSteps : Math.min(steps * WHOLE_SHARE, steps - spent);
      return { values, allowRelated, seed: random.uint32(), steps: allowed, ceiling };
    });
    let index = 0;
    for (const result of shareMoves(moves, (move, within) => makeLongMove(fill.model, move, within), budget)) {
      const { ceiling } = moves[index++];
      spent += result.steps;
      if (result.status === "solved") crossOver(fill, result.values, neighbourhoods, isTaken);
      if (ceiling !== undefined) ceilings.record(ceiling, result.status);
      yield;
      // After a fresh fill, the rest of the batch would work on answers that have gone.
      if (isOver() || (ceiling !== undefined && result.status === "solved")) break;
    }
  }
}
