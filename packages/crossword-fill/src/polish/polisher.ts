// Large-neighbourhood search: clear the cells round a poor answer, refill them under a bound on the cost, and keep the
// result by the annealing rule.

import { type Budget, type Random, type Rebuildable, ruinAndRecreate } from "@gridwright/csp-core";
import type { FillModel } from "../model.js";
import type { QualityOptions } from "../options.js";
import { isVast } from "../sweep.js";
import { fillAfresh } from "./afresh.js";
import { PREFERRED_COST, RELATIVE_COST, UNIT } from "./costs.js";
import { type Neighbourhood, Neighbourhoods } from "./neighbourhoods.js";
import { rowsWithin } from "./ranked-table.js";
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
/** How often a move lets its target take a worse word. */
const LOOSE_CHANCE = 0.5;
/** Each round passes through these temperatures. */
const TEMPERATURES = [0.15, 0.075, 0.03, 0].map((share) => share * UNIT);
const FAILURES_PER_MOVE = 40;
const FIRST_PATCH = 20;
const SMALLEST_PATCH = 4;
const PATCH_GROWTH = 1.25;
/** A move looks at no more than this many of a slot's best words. */
const MOST_ROWS = 100_000;

export interface PolishSetup extends Pick<QualityOptions, "effort" | "allowRelated"> {
  readonly random: Random;
  readonly budget: Budget;
  /** Fills that must not be the result. The first fill must not be among them. */
  readonly isTaken?: (values: readonly number[]) => boolean;
}

/** The values of the best fill found, starting from a valid one. */
export function polishValues(model: FillModel, values: readonly number[], setup: PolishSetup): readonly number[] {
  if (setup.effort === 0 || model.openSlots.length === 0) return values;
  return new Polisher(new ScoredFill(model, values, setup.allowRelated ?? false), setup).run();
}

class Polisher implements Rebuildable {
  private readonly refiller: Refiller;
  private readonly neighbourhoods: Neighbourhoods;
  /** For each slot, how many cells to clear round it: as many as a move can just about search. */
  private readonly patchSizes: Float64Array;
  /** No fill costs less than this. */
  private lowerBound: number;
  private best: { values: readonly number[]; rows: Int32Array; cost: number; note: string };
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
    this.patchSizes = new Float64Array(openSlots.length).fill(FIRST_PATCH);
    this.lowerBound = fill.tables.reduce((sum, { costs }) => sum + costs[0], 0);
    this.best = this.snapshot();
    this.budget = setup.budget;
    this.firstStep = setup.budget.steps;
    const plain = Math.min(Math.max(STEPS_PER_SLOT * openSlots.length, FEWEST_STEPS), MOST_STEPS);
    const usual = stock.preferred ? 2 * plain : plain;
    this.steps = usual * (setup.effort ?? 1);
    this.roundSteps = Math.min(usual, this.steps);
  }

  /** More effort adds longer rounds after the same first ones, so it never gives a worse fill. */
  run(): readonly number[] {
    const { fill, refiller, neighbourhoods } = this;
    const whole = this.setup.budget.within({ steps: this.steps });
    const isOver = (): boolean => whole.exhausted || this.best.cost <= this.lowerBound;
    for (let steps = this.roundSteps; !isOver(); steps = whole.steps) {
      const end = whole.steps + steps;
      if (!isVast(fill.model)) fillAfresh(refiller, neighbourhoods.everything(), whole, steps * FRESH_SHARE);
      if (fill.model.stock.preferred) {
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
    }
    return this.best.values;
  }

  cost(): number {
    return this.fill.cost;
  }

  ruin(random: Random): void {
    this.target = this.pickTarget(random);
    const extra = this.patchSizes[this.target] * (0.7 + 0.6 * random.float());
    this.patch = this.neighbourhoods.around(this.target, extra, random);
    this.before = this.patch.tables.map((table) => this.fill.rows[table]);
  }

  recreate(_: Random, limit: number): boolean {
    const { fill, patch, target, patchSizes } = this;
    // A grid that has often been searched whole is searched without any ceiling, which can prove the best fill best.
    const proving = patchSizes[target] > 2 * fill.values.length && patch.variables.length === fill.values.length;
    const aim: Pick<RefillRequest, "choose" | "limit"> = proving
      ? { choose: (_, matching) => matching(), limit: this.best.cost - 1 }
      : { choose: this.chooser(), limit };
    const { rows, complete } = this.refiller.refill({ ...patch, ...aim, maxFailures: FAILURES_PER_MOVE }, this.budget);
    if (proving && complete && rows === undefined) this.lowerBound = this.best.cost;

    const size = complete ? patchSizes[target] * PATCH_GROWTH : patchSizes[target] / PATCH_GROWTH;
    patchSizes[target] = Math.min(Math.max(size, SMALLEST_PATCH), 3 * fill.values.length);
    this.budget.report(
      this.steps < Infinity ? (this.setup.budget.steps - this.firstStep) / this.steps : undefined,
      this.best.note,
    );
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
    return { values: [...fill.values], rows: fill.rows.slice(), cost: fill.cost, note: fill.summary() };
  }

  /** A slot, the likelier the more it could gain. */
  private pickTarget(random: Random): number {
    const { fill } = this;
    let [chosen, total] = [0, 0];
    for (let table = 0; table < this.patchSizes.length; table++) {
      const excess = fill.wordCost(table) - Math.max(fill.tables[table].costs[0], 0);
      const gain = Math.max(excess, 0) + (fill.hasRelative(table) ? RELATIVE_COST : 0);
      const weight = gain * gain + 1;
      total += weight;
      if (random.float() * total < weight) chosen = table;
    }
    return chosen;
  }

  /** The target must change. No other answer may become worse than the patch's worst, nor a preferred one ordinary. */
  private chooser(): RefillRequest["choose"] {
    const { fill, target } = this;
    const worst = fill.worstOf(this.patch.tables);
    const usual = this.setup.random.chance(LOOSE_CHANCE) ? worst : fill.wordCost(target) - 1;
    const ceiling = fill.hasRelative(target) ? Math.max(worst, UNIT) : usual;
    return (table, matching) => {
      const most = table === target ? ceiling : Math.max(ceiling, fill.wordCost(table));
      const isSeated = table !== target && fill.wordCost(table) === PREFERRED_COST;
      const rows = matching(rowsWithin(fill.tables[table], isSeated ? PREFERRED_COST : most));
      if (rows.length > MOST_ROWS) rows.length = MOST_ROWS;
      return table === target ? rows.filter((row) => row !== fill.rows[table]) : rows;
    };
  }
}
