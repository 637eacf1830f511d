import { ln } from "../portable-math.js";
import type { Branch } from "../search/search-space.js";
import type { Brancher, TableNetwork } from "./table-network.js";

const { sqrt } = Math;

export interface Weighting {
  /** How many square roots are taken of a table's failures before they divide its rows. */
  readonly failureRoots: number;
  /** The reach of a table that has no other open crossing. */
  readonly leastReach: number;
}

export const EXHAUSTIVE: Weighting = { failureRoots: 3, leastReach: 0.1 };
/** How much dearer a variable is when only one table has it. It narrows nothing else, so it waits. */
const UNSHARED = 1e6;

/**
 * The branching for exhaustive search. It tries every value of the variable whose tables have the fewest rows for
 * their reach: how much is still undecided in their other crossings, which is what the choice will narrow. Past
 * failures count a little, so that the hard corner of a large problem is searched first.
 */
export function smallestSubtree(): (network: TableNetwork) => Brancher {
  return (network) => {
    const sizes = new SubtreeSizes(network, EXHAUSTIVE);
    return {
      choose(branch: Branch): boolean {
        const variable = sizes.smallest();
        if (variable >= 0) network.branchOnAll(variable, branch);
        return variable >= 0;
      },
    };
  };
}

/** Estimates how much search lies under each open variable. */
export class SubtreeSizes {
  /** The tables of variable `v` are those in `tables` from `starts[v]` up to `starts[v + 1]`. */
  private readonly starts: Int32Array;
  private readonly tables: Int32Array;
  private readonly logarithms: Float64Array;

  // Scratch for `smallest`.
  private readonly open: Int32Array;
  /** For each variable, the logarithm of its number of values if it is a crossing, or else 0. */
  private readonly entropies: Float64Array;
  /** For each table, the sum of its variables' entropies. */
  private readonly reaches: Float64Array;
  /** For each table, the square root of its row count, less a little for its failures. */
  private readonly sizes: Float64Array;

  constructor(
    private readonly network: TableNetwork,
    private readonly weighting: Weighting,
  ) {
    const { variableCount, valueCount, tables } = network.problem;
    const all: number[] = [];
    this.starts = new Int32Array(variableCount + 1);
    network.occurrences.forEach((places, variable) => {
      for (const { table } of places) all.push(table);
      this.starts[variable + 1] = all.length;
    });
    this.tables = new Int32Array(all);
    this.logarithms = Float64Array.from({ length: valueCount + 1 }, (_, size) => ln(size));
    this.open = new Int32Array(variableCount);
    this.entropies = new Float64Array(variableCount);
    this.reaches = new Float64Array(tables.length);
    this.sizes = new Float64Array(tables.length);
  }

  /** The open variable with the smallest subtree, or -1 if all are fixed. */
  smallest(): number {
    const count = this.survey();
    if (count === 0) return -1;
    let best = this.open[0];
    let lowest = Infinity;
    for (let i = 0; i < count; i++) {
      const cost = this.cost(this.open[i]);
      if (cost < lowest) {
        best = this.open[i];
        lowest = cost;
      }
    }
    return best;
  }

  /** Lists the open variables and measures the tables. Returns how many are open. */
  private survey(): number {
    const { network, starts, tables, entropies, reaches, sizes } = this;
    const { failureRoots, leastReach } = this.weighting;
    for (let table = 0; table < reaches.length; table++) {
      reaches[table] = leastReach;
      let weight = network.failures[table];
      for (let root = 0; root < failureRoots; root++) weight = sqrt(weight);
      sizes[table] = sqrt(network.rowCount(table) / weight);
    }
    let count = 0;
    for (let variable = 0; variable < entropies.length; variable++) {
      const size = network.size(variable);
      if (size <= 1) continue;
      this.open[count++] = variable;
      entropies[variable] = starts[variable + 1] - starts[variable] > 1 ? this.logarithms[size] : 0;
      for (let at = starts[variable]; at < starts[variable + 1]; at++) reaches[tables[at]] += entropies[variable];
    }
    return count;
  }

  private cost(variable: number): number {
    const { starts, tables, reaches, sizes } = this;
    const entropy = this.entropies[variable];
    let size = entropy > 0 ? 1 : UNSHARED;
    let reach = 1;
    for (let at = starts[variable]; at < starts[variable + 1]; at++) {
      size *= sizes[tables[at]];
      reach *= reaches[tables[at]] - entropy;
    }
    return size / reach;
  }
}
