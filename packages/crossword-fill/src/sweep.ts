// Fills a very large grid a tile at a time. One search over all of it would start the whole grid again for a failure in
// one corner, and would keep a list of words for every slot at every level.
//
// Each tile is searched with a halo of the cells round it, so that it leaves them fillable, and only its own letters
// are kept. A tile that will not fill clears a margin of finished cells, and tries again for longer.

import { type Slot, withLetters } from "@gridwright/crossword";
import { type Budget, lowestBit, type Random, type TableNetwork } from "@gridwright/csp-core";
import { firstFill, firstFillNetwork } from "./first-fill.js";
import { FillModel } from "./model.js";
import type { SearchOptions } from "./options.js";

/** A grid with more open slots than this is too large for one search. A 23x23 has about 180. */
const MOST_SLOTS_AT_ONCE = 400;
const TILE = 12;
const HALO = 5;
const MARGIN_STEP = 3;
const FAILURES_PER_ATTEMPT = 300;
/** Once this many words of a length are in the grid, it pays to take them out of the tables before the search. */
const MANY_TAKEN = 30;

export const isVast = (model: FillModel): boolean => model.openSlots.length > MOST_SLOTS_AT_ONCE;

export interface SweepSetup extends SearchOptions {
  readonly random: Random;
  readonly budget: Budget;
  /** Gives up once one tile has met this many failures. */
  readonly maxFailures?: number | undefined;
}

/** What a search for one fill came to. A proof holds the model, perhaps of only some slots, that it was made on. */
export type Found =
  | { readonly status: "solved"; readonly values: readonly number[] }
  | { readonly status: "impossible"; readonly model: FillModel; readonly network: TableNetwork; readonly nodes: number }
  | { readonly status: "out-of-budget" };

function search(model: FillModel, network: TableNetwork, setup: SweepSetup): Found {
  if (model.obstacle !== undefined) return { status: "impossible", model, network, nodes: 0 };
  const outcome = firstFill(model, network, setup);
  if (outcome.status === "solved") return { status: "solved", values: outcome.solution };
  return outcome.status === "impossible"
    ? { status: "impossible", model, network, nodes: outcome.nodes }
    : { status: "out-of-budget" };
}

/** Searches for any one fill. */
export function findFill(model: FillModel, setup: SweepSetup): Found {
  if (isVast(model) && model.obstacle === undefined) return new Sweep(model, setup).run();
  return search(model, firstFillNetwork(model, setup.random, setup), setup);
}

class Sweep {
  /** The value of each finished cell. */
  private readonly values = new Map<number, number>();

  constructor(
    private readonly model: FillModel,
    private readonly setup: SweepSetup,
  ) {}

  run(): Found {
    const { grid, cells } = this.model;
    for (let top = 0; top < grid.height; top += TILE) {
      for (let left = 0; left < grid.width; left += TILE) {
        this.setup.budget.report(this.values.size / cells.length);
        const failure = this.fillTile(top, left);
        if (failure !== undefined) return failure;
      }
    }
    return { status: "solved", values: cells.map((cell) => this.values.get(cell) as number) };
  }

  private fillTile(top: number, left: number): Found | undefined {
    const { model, values } = this;
    const { budget, maxFailures = Infinity } = this.setup;
    const within = (margin: number): number[] =>
      model.cells.filter((cell) => {
        const [row, col] = [Math.floor(cell / model.grid.width) - top, (cell % model.grid.width) - left];
        return Math.min(row, col) >= -margin && Math.max(row, col) < TILE + margin;
      });
    for (let attempt = 1, spent = 0; spent < maxFailures && !budget.exhausted; attempt++) {
      const failures = FAILURES_PER_ATTEMPT * attempt;
      // Margins follow the ruler sequence: mostly narrow, and now and then wider than ever. At last one takes in the
      // whole grid, so the search is complete.
      const margin = attempt === 1 ? 0 : MARGIN_STEP * (1 + lowestBit(attempt - 1));
      const wanted = new Set([...within(0), ...within(margin).filter((cell) => values.has(cell))]);
      const kept = new Map([...values].filter(([cell]) => !wanted.has(cell)));
      const window = within(margin + HALO).filter((cell) => !kept.has(cell));
      const { part, found } = this.searchWindow(window, kept, failures);
      if (found.status === "solved") {
        for (const cell of wanted) values.set(cell, found.values[part.variableOf(cell) as number]);
        return undefined;
      }
      if (found.status === "impossible" && margin > 0) {
        const alone = this.searchWindow(window, new Map(), failures).found;
        if (alone.status === "impossible") return alone;
      }
      spent += failures;
    }
    return { status: "out-of-budget" };
  }

  /** Searches the slots through `window`, with the `kept` letters written in. */
  private searchWindow(
    window: readonly number[],
    kept: ReadonlyMap<number, number>,
    maxFailures: number,
  ): { part: FillModel; found: Found } {
    const { model, setup } = this;
    const { stock, maxSharedSubstring } = model;
    const inside = new Set(window);
    const grid = withLetters(
      model.grid,
      Array.from(kept, ([cell, value]) => [cell, stock.list.alphabet[value]]),
    );
    const matters = ({ cells }: Slot): boolean =>
      cells.some((cell) => inside.has(cell)) || cells.every((cell) => kept.has(cell));
    const slots = [...model.typed, ...model.openSlots.filter(({ slot }) => matters(slot))].map(({ slot }) => slot);
    const part = new FillModel(grid, stock, { maxSharedSubstring, slots });
    const network = firstFillNetwork(part, setup.random, setup);
    dropTaken(part, network);
    return { part, found: search(part, network, { ...setup, maxFailures }) };
  }
}

function dropTaken(model: FillModel, network: TableNetwork): void {
  const counts: number[] = [];
  for (const { codes } of model.typed) counts[codes.length] = (counts[codes.length] ?? 0) + 1;
  const isTaken = new Uint8Array(model.stock.list.size);
  for (const id of model.taken) isTaken[id] = 1;
  if (!network.propagate()) return;
  for (const [table, { candidates }] of model.openSlots.entries()) {
    if (!(counts[candidates.length] >= MANY_TAKEN)) continue;
    if (!network.keepRows(table, (row) => isTaken[model.answerId(table, row)] !== 1) || !network.propagate()) return;
  }
}
