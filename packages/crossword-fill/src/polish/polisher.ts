// Large-neighbourhood search: clear the cells round a poor answer, refill them under a bound on the cost, and keep the
// result by the annealing rule.

import { type Budget, type Random, type Rebuildable, ruinAndRecreate } from "@gridwright/csp-core";
import type { FillModel } from "../model.js";
import type { QualityOptions } from "../options.js";
import { PREFERRED_COST, RELATIVE_COST, UNIT } from "./costs.js";
import { type Neighbourhood, Neighbourhoods } from "./neighbourhoods.js";
import { type RankedTable, rowsWithin } from "./ranked-table.js";
import { Refiller, type RefillRequest } from "./refill.js";
import { ScoredFill } from "./scored-fill.js";

/** The default effort. */
const STEPS_PER_SLOT = 300;
const FEWEST_STEPS = 8000;
/** The share of it that may go on filling the whole grid afresh from the better words alone. */
const FRESH_SHARE = 0.3;
const FRESH_TRIES = 4;
const FRESH_SPLIT = 3;
const LOOSE_CHANCE = 0.5;
const HEAT = 0.15;
/** Each round passes through these temperatures. */
const TEMPERATURES = [1, 0.5, 0.2, 0].map((share) => share * HEAT * UNIT);
const FAILURES_PER_MOVE = 40;
const FIRST_PATCH = 20;
const PATCH_GROWTH = 1.25;
const PATCH_SHRINK = 1.25;
const MOST_ROWS = 100000;
const CEIL = 1;
/** How often a move tries to seat a preferred word, while some are left. */
const SEATING_CHANCE = 0.3;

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
  /** The preferred row that the target must take, if any. */
  private seat: number | undefined;
  private patch: Neighbourhood = { variables: [], tables: [] };
  private before: number[] = [];

  constructor(
    private readonly fill: ScoredFill,
    private readonly setup: PolishSetup,
  ) {
    const { problem, openSlots } = fill.model;
    this.refiller = new Refiller(fill, setup.random);
    this.neighbourhoods = new Neighbourhoods(problem);
    this.patchSizes = new Float64Array(openSlots.length).fill(FIRST_PATCH);
    this.lowerBound = fill.tables.reduce((sum, { costs }) => sum + costs[0], 0);
    this.best = this.snapshot();
    this.budget = setup.budget;
    this.firstStep = setup.budget.steps;
    const usual = Math.max(FEWEST_STEPS, STEPS_PER_SLOT * openSlots.length);
    this.steps = usual * (setup.effort ?? 1);
    this.roundSteps = Math.min(usual, this.steps);
  }

  /** More effort adds longer rounds after the same first ones, so it never gives a worse fill. */
  run(): readonly number[] {
    const whole = this.setup.budget.within({ steps: this.steps });
    const isOver = (): boolean => whole.exhausted || this.best.cost <= this.lowerBound;
    for (let steps = this.roundSteps; !isOver(); steps = whole.steps) {
      const end = whole.steps + steps;
      this.fillAfresh(whole.within({ steps: steps * FRESH_SHARE }), steps * FRESH_SHARE);
      TEMPERATURES.forEach((temperature, stage) => {
        if (isOver()) return;
        this.budget = whole.within({ steps: Math.max(1, (end - whole.steps) / (TEMPERATURES.length - stage)) });
        const moves = { steps: 8, temperature: [temperature, temperature], random: this.setup.random } as const;
        while (!this.budget.exhausted && !isOver()) ruinAndRecreate(this, { ...moves, budget: this.budget });
        if (this.fill.cost > this.best.cost) this.replace([...this.best.rows.keys()], this.best.rows);
      });
    }
    return this.best.values;
  }

  cost(): number {
    return this.fill.cost;
  }

  ruin(random: Random): void {
    const { fill } = this;
    this.seat = undefined;
    if (!(fill.model.stock.preferred && random.chance(SEATING_CHANCE) && this.pickSeat(random))) {
      this.target = this.pickTarget(random);
    }
    const extra = this.patchSizes[this.target] * (0.7 + 0.6 * random.float()) * (this.seat === undefined ? 1 : 2);
    this.patch = this.neighbourhoods.around(this.target, extra, random);
    this.before = this.patch.tables.map((table) => fill.rows[table]);
  }

  recreate(_: Random, limit: number): boolean {
    const { fill, patch, target, before } = this;
    const isWhole = patch.tables.length === fill.tables.length && patch.variables.length === fill.values.length;
    const proving = isWhole && this.seat === undefined && this.patchSizes[target] > 2 * fill.values.length;
    const choose = proving ? (_: number, matching: () => number[]) => matching() : this.chooser();
    for (const table of patch.tables) fill.lift(table);
    const bound = (proving ? this.best.cost - 1 : limit) - fill.cost;
    const request = { ...patch, choose, limit: bound, maxFailures: FAILURES_PER_MOVE };
    const { rows, complete } = this.refiller.refill(request, this.budget);
    for (const [index, table] of patch.tables.entries()) fill.place(table, (rows ?? before)[index]);

    if (proving && complete && rows === undefined) this.lowerBound = this.best.cost;
    if (this.seat === undefined) {
      const size = complete ? this.patchSizes[target] * PATCH_GROWTH : this.patchSizes[target] / PATCH_SHRINK;
      this.patchSizes[target] = Math.min(Math.max(size, 4), 3 * fill.values.length);
    }
    this.budget.report(
      this.steps < Infinity ? (this.setup.budget.steps - this.firstStep) / this.steps : undefined,
      this.best.note,
    );
    return rows !== undefined && !this.setup.isTaken?.(fill.values);
  }

  undo(): void {
    this.replace(this.patch.tables, this.before);
  }

  keepBest(): void {
    if (this.fill.cost < this.best.cost) this.best = this.snapshot();
  }

  private snapshot(): Polisher["best"] {
    const { fill } = this;
    return { values: [...fill.values], rows: fill.rows.slice(), cost: fill.cost, note: fill.summary() };
  }

  private replace(tables: readonly number[], rows: ArrayLike<number>): void {
    for (const table of tables) this.fill.lift(table);
    for (const [index, table] of tables.entries()) this.fill.place(table, rows[index]);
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

  /** Picks a preferred word that the grid lacks and a slot for it, if a few tries find them. */
  private pickSeat(random: Random): boolean {
    const { fill } = this;
    for (let tries = 0; tries < this.patchSizes.length; tries++) {
      const table = random.int(this.patchSizes.length);
      const count = rowsWithin(fill.tables[table], PREFERRED_COST);
      const row = random.int(count);
      if (count === 0 || fill.used[fill.idOf(table, row)] === 1 || fill.wordCost(table) === PREFERRED_COST) continue;
      [this.target, this.seat] = [table, row];
      return true;
    }
    return false;
  }

  /** The target must change. No other answer may become worse than the patch's worst. */
  private chooser(): RefillRequest["choose"] {
    const { fill, target, seat } = this;
    const worst = Math.max(...this.patch.tables.map((table) => fill.wordCost(table)));
    const own = fill.wordCost(target);
    const loose = seat !== undefined || fill.hasRelative(target);
    const ceiling = loose ? Math.max(worst, UNIT) : this.setup.random.chance(LOOSE_CHANCE) ? worst * CEIL : own - 1;
    return (table, matching) => {
      if (table === target && seat !== undefined) return [seat];
      const most = table === target ? ceiling : Math.max(ceiling, fill.wordCost(table));
      const rows = matching(rowsWithin(fill.tables[table], most));
      if (rows.length > MOST_ROWS) rows.length = MOST_ROWS;
      return table === target ? rows.filter((row) => row !== fill.rows[table]) : rows;
    };
  }

  /**
   * Fills the whole grid again without the costlier words, bisecting on how many to leave out. Long answers cross too
   * much for a patch to change them, so this is where they are mostly chosen.
   */
  private fillAfresh(budget: Budget, steps: number): void {
    const { fill } = this;
    const everything = this.neighbourhoods.everything();
    const worst = Math.max(...everything.tables.map((table) => fill.wordCost(table)));
    const ceilings = ceilingsBelow(fill.tables, worst);
    let [low, high] = [0, ceilings.length];
    for (let tries = 0; tries < FRESH_TRIES && low < high && !budget.exhausted; tries++) {
      const middle = (low + high - 1) >> 1;
      const [before, cost] = [fill.rows.slice(), fill.cost];
      const choose = wholeRows(fill.tables, ceilings[middle]);
      for (const table of everything.tables) fill.lift(table);
      const request = { ...everything, choose, limit: Infinity, maxFailures: Infinity };
      const { rows } = this.refiller.refill(request, budget.within({ steps: steps / FRESH_SPLIT }));
      for (const table of everything.tables) fill.place(table, (rows ?? before)[table]);
      if (rows === undefined) low = middle + 1;
      else high = middle;
      if (fill.cost > cost || this.setup.isTaken?.(fill.values)) this.replace(everything.tables, before);
      this.keepBest();
    }
  }
}

/** The costs under `worst`, ascending, that would leave the grid's slots various shares of their words. */
function ceilingsBelow(tables: readonly RankedTable[], worst: number): number[] {
  const sample = tables
    .flatMap(({ costs }) => Array.from({ length: 16 }, (_, at) => costs[Math.floor(((at + 0.5) * costs.length) / 16)]))
    .sort((a, b) => a - b);
  const shares = [0.1, 0.15, 0.2, 0.27, 0.35, 0.43, 0.5, 0.6, 0.7, 0.8, 0.9];
  return [...new Set(shares.map((share) => sample[Math.floor(share * sample.length)]))].filter((cost) => cost < worst);
}

/** Each table's rows up to a ceiling. A table that has few, as one through a theme answer may, keeps a few more. */
function wholeRows(tables: readonly RankedTable[], ceiling: number): RefillRequest["choose"] {
  const chosen = new Map<RankedTable, number[]>();
  return (table, matching) => {
    const ranked = tables[table];
    const rows =
      chosen.get(ranked) ?? matching(Math.max(rowsWithin(ranked, ceiling), Math.min(ranked.costs.length, 5)));
    chosen.set(ranked, rows);
    return rows;
  };
}
