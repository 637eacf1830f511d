// Large-neighbourhood search: clear the cells round a poor answer, refill them under a bound on the cost, and keep the
// result by the annealing rule.

import { type Budget, type Random, type Rebuildable, ruinAndRecreate } from "@gridwright/csp-core";
import type { FillModel } from "../model.js";
import type { QualityOptions } from "../options.js";
import { isVast } from "../sweep.js";
import { Ceilings } from "./afresh.js";
import { costsOf, UNIT } from "./costs.js";
import { type LongMoveSetup, makeLongMoves, openness } from "./long-moves.js";
import { pickTarget, rowsForMove } from "./moves.js";
import { type Neighbourhood, Neighbourhoods } from "./neighbourhoods.js";
import { Refiller, type RefillRequest } from "./refill.js";
import { ScoredFill } from "./scored-fill.js";
import { seatPreferred } from "./seating.js";

/** The default effort. It is doubled when there are preferred words. */
const STEPS_PER_SLOT = 300;
const FEWEST_STEPS = 8000;
const MOST_STEPS = 200_000;
/** The shares of a round that may go on filling the whole grid afresh, and on seating preferred words. */
const FRESH_SHARE = 0.3;
const SEATING_SHARE = 0.4;
/** What the proof about the worst answer may add to a round. */
const PROOF_SHARE = 0.1;
/** How many times a round's steps go on long moves: in a wide-open grid, and in any once endless effort is past the first. */
const WIDE_OPEN_LONG_SHARE = 10;
const ENDLESS_LONG_SHARE = 2;
/** At the default effort, long moves get no more than this. */
const MOST_LONG_STEPS = 200_000;
/** Each round passes through these temperatures. */
const TEMPERATURES = [0.15, 0.075, 0.03, 0].map((share) => share * UNIT);
const FAILURES_PER_MOVE = 40;
const FIRST_PATCH = 20;
const SMALLEST_PATCH = 4;
const PATCH_GROWTH = 1.25;

export interface PolishSetup extends Pick<QualityOptions, "effort">, LongMoveSetup {
  /** Told of the first fill, and of each better one. */
  readonly onBest?: ((values: readonly number[]) => void) | undefined;
}

export interface Polished {
  readonly values: readonly number[];
  /** The lowest score of the answers chosen, if it is proved that no fill has a higher. */
  readonly bestWorst?: number;
}

/** The best fill found, starting from a valid one. */
export function polishValues(model: FillModel, values: readonly number[], setup: PolishSetup): Polished {
  if (setup.effort === 0 || model.openSlots.length === 0) return { values };
  return new Polisher(new ScoredFill(model, values, setup.allowRelated ?? false), setup).run();
}

class Polisher implements Rebuildable {
  private readonly refiller: Refiller;
  private readonly neighbourhoods: Neighbourhoods;
  private readonly ceilings: Ceilings;
  private readonly longShare: number;
  /** For each slot, how many cells to clear round it: as many as a move can just about search. */
  private readonly patchSizes: Float64Array;
  /** No fill costs less than this. */
  private lowerBound: number;
  private best: { values: readonly number[]; rows: Int32Array; cost: number; worst: number; note: string };
  private budget: Budget;
  private readonly firstStep: number;
  private readonly steps: number;
  private readonly roundSteps: number;

  // The move in hand.
  private target = 0;
  private patch: Neighbourhood = { variables: [], tables: [] };
  private before: number[] = [];

  constructor(
    private readonly fill: ScoredFill,
    private readonly setup: PolishSetup,
  ) {
    const { problem, openSlots, stock } = fill.model;
    this.refiller = new Refiller(fill, setup.random, setup.isTaken);
    this.neighbourhoods = new Neighbourhoods(problem);
    this.ceilings = new Ceilings(this.refiller, this.neighbourhoods.everything());
    this.patchSizes = new Float64Array(openSlots.length).fill(FIRST_PATCH);
    this.lowerBound = fill.tables.reduce((sum, { costs }) => sum + costs[0], 0);
    this.best = this.snapshot();
    this.budget = setup.budget;
    this.firstStep = setup.budget.steps;
    const plain = Math.min(Math.max(STEPS_PER_SLOT * openSlots.length, FEWEST_STEPS), MOST_STEPS);
    const usual = stock.preferred ? 2 * plain : plain;
    this.steps = usual * (setup.effort ?? 1);
    this.roundSteps = Math.min(usual, this.steps);
    this.longShare = openness(fill.model) * Math.min(WIDE_OPEN_LONG_SHARE, MOST_LONG_STEPS / usual);
  }

  /** More effort adds longer rounds after the same first ones, so it never gives a worse fill. */
  run(): Polished {
    const { fill, refiller, neighbourhoods, ceilings } = this;
    const { model } = fill;
    const whole = this.setup.budget.within({ steps: this.steps });
    const isOver = (): boolean => whole.exhausted || this.best.cost <= this.lowerBound;
    for (let steps = this.roundSteps; !isOver(); steps = whole.steps) {
      const end = whole.steps + steps;
      const longShare = Math.max(this.longShare, this.steps === Infinity && steps < end ? ENDLESS_LONG_SHARE : 0);
      if (!isVast(model)) ceilings.restart();
      if (longShare < 1) ceilings.bisect(whole, steps * FRESH_SHARE);
      for (const _ of makeLongMoves(fill, ceilings, longShare * steps, this.setup)) {
        this.keepBest();
        this.report();
      }
      if (model.stock.preferred) {
        seatPreferred(refiller, neighbourhoods, this.setup.random, whole.within({ steps: steps * SEATING_SHARE }));
      }
      this.keepBest();
      TEMPERATURES.forEach((temperature, stage) => {
        if (isOver()) return;
        this.budget = whole.within({ steps: Math.max(1, (end - whole.steps) / (TEMPERATURES.length - stage)) });
        const moves = { steps: 8, temperature: [temperature, temperature], random: this.setup.random } as const;
        while (!this.budget.exhausted && !isOver()) ruinAndRecreate(this, { ...moves, budget: this.budget });
        if (fill.cost > this.best.cost) fill.replace([...this.best.rows.keys()], this.best.rows);
      });
      const proof = this.setup.budget.within({ steps: steps * PROOF_SHARE });
      if (!isVast(model) && !this.isWorstProved()) ceilings.challengeWorst(proof);
      this.keepBest();
    }
    // Preferred words have scores that are not the list's, and the word of a slot with `*` cells is no answer.
    const { stock, openSlots } = model;
    const isScored = costsOf(stock).mean < stock.bestScore;
    const counts = isScored && !stock.preferred && !openSlots.some(({ partial }) => partial);
    return { values: this.best.values, ...(counts && this.isWorstProved() && { bestWorst: this.best.worst }) };
  }

  private isWorstProved(): boolean {
    return this.best.worst >= this.ceilings.bestWorstScore();
  }

  private report(): void {
    const share = (this.setup.budget.steps - this.firstStep) / (this.steps * (1 + this.longShare));
    this.setup.budget.report(this.steps < Infinity ? Math.min(share, 1) : undefined, this.best.note);
  }

  cost(): number {
    return this.fill.cost;
  }

  ruin(random: Random): void {
    this.target = pickTarget(this.fill, random);
    const extra = this.patchSizes[this.target] * (0.7 + 0.6 * random.float());
    this.patch = this.neighbourhoods.around(this.target, extra, random);
    this.before = this.patch.tables.map((table) => this.fill.rows[table]);
  }

  recreate(random: Random, limit: number): boolean {
    const { fill, patch, target, patchSizes } = this;
    // A grid that has often been searched whole is searched without any ceiling, which can prove the best fill best.
    const proving = patchSizes[target] > 2 * fill.values.length && patch.variables.length === fill.values.length;
    const aim: Pick<RefillRequest, "choose" | "limit"> = proving
      ? { choose: (_, matching) => matching(), limit: this.best.cost - 1 }
      : { choose: rowsForMove(fill, target, patch.tables, random), limit };
    const { rows, complete } = this.refiller.refill({ ...patch, ...aim, maxFailures: FAILURES_PER_MOVE }, this.budget);
    if (proving && complete && rows === undefined) this.lowerBound = this.best.cost;

    const size = complete ? patchSizes[target] * PATCH_GROWTH : patchSizes[target] / PATCH_GROWTH;
    patchSizes[target] = Math.min(Math.max(size, SMALLEST_PATCH), 3 * fill.values.length);
    this.report();
    return rows !== undefined;
  }

  undo(): void {
    this.fill.replace(this.patch.tables, this.before);
  }

  keepBest(): void {
    if (this.fill.cost < this.best.cost) this.best = this.snapshot();
  }

  private snapshot(): Polisher["best"] {
    const { fill } = this;
    this.setup.onBest?.(fill.values);
    const scores = fill.model.openSlots.map((_, table) => fill.scoreOf(table, fill.rows[table]));
    const worst = Math.min(...scores);
    const note = `mean score ${(scores.reduce((a, b) => a + b) / scores.length).toFixed(1)}, lowest ${worst}`;
    return { values: [...fill.values], rows: fill.rows.slice(), cost: fill.cost, worst, note };
  }
}
