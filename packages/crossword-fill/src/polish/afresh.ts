// Fills the whole grid again without the words above a ceiling on their cost. Long answers cross too much for a patch to
// change them, so this is where they are mostly chosen. A ceiling with no fill under it bounds the worst answer.

import type { Budget, Status } from "@gridwright/csp-core";
import type { Neighbourhood } from "./neighbourhoods.js";
import { type RankedTable, rowsWithin } from "./ranked-table.js";
import type { Refilled, Refiller, RefillRequest } from "./refill.js";
import type { ScoredFill } from "./scored-fill.js";

const TRIES = 4;
/** One try may take this share of the steps. */
const TRY_SHARE = 1 / 3;
const KEPT_SHARES = [0.1, 0.15, 0.2, 0.27, 0.35, 0.43, 0.5, 0.6, 0.7, 0.8, 0.9];
const SAMPLES = 16;
/** A table that has few rows, as one through a theme answer may, keeps this many whatever they cost. */
const FEWEST_ROWS = 5;

/** The search for the lowest ceiling that leaves a fill. */
export class Ceilings {
  /** The highest ceiling that has been proved to leave none. */
  private impossible = -Infinity;
  /** The ceilings that the bisection has still to decide, ascending. */
  private undecided: number[] = [];

  constructor(
    private readonly refiller: Refiller,
    private readonly everything: Neighbourhood,
  ) {}

  /** Starts a bisection of the ceilings under the fill's worst answer. */
  restart(): void {
    const { fill } = this.refiller;
    const worst = fill.worstOf(this.everything.tables);
    this.undecided = ladderOf(fill.tables).filter((ceiling) => ceiling > this.impossible && ceiling < worst);
  }

  /** The ceiling to try next, if any. */
  get next(): number | undefined {
    return this.undecided[(this.undecided.length - 1) >> 1];
  }

  record(ceiling: number, status: Status): void {
    this.undecided = this.undecided.filter((other) => (status === "solved" ? other < ceiling : other > ceiling));
    if (status === "impossible") this.impossible = Math.max(this.impossible, ceiling);
  }

  /** Makes a few short tries, and keeps the best fill. */
  bisect(parent: Budget, steps: number): void {
    const budget = parent.within({ steps });
    for (let tries = 0; tries < TRIES && this.next !== undefined && !budget.exhausted; tries++) {
      this.attempt(this.next, FEWEST_ROWS, budget.within({ steps: steps * TRY_SHARE }));
    }
  }

  /** Looks for a fill with a better worst answer, or for a proof that there is none. */
  challengeWorst(budget: Budget): void {
    if (!budget.exhausted) this.attempt(this.refiller.fill.worstOf(this.everything.tables) - 1, 0, budget);
  }

  /** No fill's worst answer scores more than this, for every fill has a word above the impossible ceiling. */
  bestWorstScore(): number {
    const { fill } = this.refiller;
    const unlike = new Map(fill.model.openSlots.map((_, table) => [fill.tables[table], table]));
    let best = -Infinity;
    for (const [ranked, table] of unlike) {
      const first = rowsWithin(ranked, this.impossible);
      const end = rowsWithin(ranked, ranked.costs[first]);
      for (let row = first; row < end; row++) best = Math.max(best, fill.scoreOf(table, row));
    }
    return best;
  }

  private attempt(ceiling: number, fewestRows: number, budget: Budget): void {
    const request = wholeGridUnder(this.refiller.fill, this.everything, ceiling, fewestRows);
    this.record(ceiling, statusOf(this.refiller.improve(request, budget)));
  }
}

export function statusOf({ rows, complete }: Refilled): Status {
  return rows !== undefined ? "solved" : complete ? "impossible" : "out-of-budget";
}

/** The costs, ascending, that would leave the grid's slots various shares of their words. */
function ladderOf(tables: readonly RankedTable[]): number[] {
  const sample = tables
    .flatMap(({ costs }) =>
      Array.from({ length: SAMPLES }, (_, at) => costs[Math.floor(((at + 0.5) * costs.length) / SAMPLES)]),
    )
    .sort((a, b) => a - b);
  return [...new Set(KEPT_SHARES.map((share) => sample[Math.floor(share * sample.length)]))];
}

/** Asks for any fill from each table's rows up to a ceiling. */
export function wholeGridUnder(
  { tables }: ScoredFill,
  everything: Neighbourhood,
  ceiling: number,
  fewestRows = FEWEST_ROWS,
): RefillRequest {
  const chosen = new Map<RankedTable, number[]>();
  const choose: RefillRequest["choose"] = (table, matching) => {
    const ranked = tables[table];
    const fewest = Math.min(ranked.costs.length, fewestRows);
    const rows = chosen.get(ranked) ?? matching(Math.max(rowsWithin(ranked, ceiling), fewest));
    chosen.set(ranked, rows);
    return rows;
  };
  return { ...everything, choose, limit: Infinity, maxFailures: Infinity };
}
