import { exp } from "../portable-math.js";
import type { Random } from "../random.js";
import type { Branch } from "../search/search-space.js";
import type { Brancher, TableNetwork } from "./table-network.js";

/** Ranks a table that has an open variable. The lowest is branched on. */
export type TableOrder = (network: TableNetwork, table: number) => number;

/** Sums `weights`, or else ones, over the tables that share an open variable with this one. */
function crossings(network: TableNetwork, table: number, weights?: Float64Array): number {
  let sum = 0;
  for (const variable of network.problem.tables[table].scope) {
    if (!network.isOpen(variable)) continue;
    for (const other of network.occurrences[variable]) {
      if (other.table !== table) sum += weights === undefined ? 1 : weights[table] + weights[other.table];
    }
  }
  return sum;
}

/** The orders that `firstSolution` can take tables in. */
export const tableOrders = {
  /** The fewest live rows. */
  fewest: (network, table) => network.rowCount(table),
  /** The most open crossings with other tables; among equals, the fewest live rows. */
  crossings: (network, table) => -crossings(network, table) - 1 / network.rowCount(table),
  /** Few live rows, and crossings where the search has often failed. */
  weighted: (network, table) => Math.sqrt(network.rowCount(table)) / crossings(network, table, network.failures),
} as const satisfies Record<string, TableOrder>;

export interface FirstSolutionOptions {
  /** The default is `tableOrders.weighted`. */
  readonly order?: TableOrder;
  /** For a table, how much each row of its relation is wanted. Values of wanted rows are tried first. */
  readonly preference?: (table: number) => ArrayLike<number> | undefined;
  /** Adds noise to the order of values, so that restarts and seeds lead to different solutions. */
  readonly random?: Random;
  /** The noise can scale a value's promise by e to this power. The default is 1. */
  readonly noise?: number;
}

/** How many rows of each table are counted to choose the variable, and to choose its value. */
const VARIABLE_SAMPLE = 64;
const VALUE_SAMPLE = 2000;
/** What is left of the failure counts after a restart. */
const DECAY = 0.8;

/**
 * The branching for finding one solution, best used with restarts. It takes a table by `order`, then that table's
 * variable with the lowest branching cost, and tries the value that leaves the most. If that fails, the value is banned.
 */
export function firstSolution(options: FirstSolutionOptions = {}): (network: TableNetwork) => Brancher {
  return (network) => new FirstSolution(network, options);
}

class FirstSolution implements Brancher {
  constructor(
    private readonly network: TableNetwork,
    private readonly options: FirstSolutionOptions,
  ) {}

  choose(branch: Branch): boolean {
    const table = this.bestTable();
    if (table < 0) return false;
    const variable = this.bestVariable(table);
    const values = this.network.values(variable);
    branch.on(variable);
    if (values.length > 0) branch.add(this.bestValue(variable, values));
    branch.partial = values.length > 1;
    return true;
  }

  restart(): void {
    const { failures } = this.network;
    for (let table = 0; table < failures.length; table++) failures[table] = 1 + (failures[table] - 1) * DECAY;
  }

  private bestTable(): number {
    const { network } = this;
    const { order = tableOrders.weighted } = this.options;
    const tables = network.problem.tables;
    let best = -1;
    let lowest = Infinity;
    for (let table = 0; table < tables.length; table++) {
      if (network.rowCount(table) === 1) continue;
      const rank = order(network, table);
      // A relation with equal rows can leave a table several rows and no open variable.
      if ((best < 0 || rank < lowest) && tables[table].scope.some((variable) => network.isOpen(variable))) {
        best = table;
        lowest = rank;
      }
    }
    return best;
  }

  private bestVariable(table: number): number {
    const { network } = this;
    let best = -1;
    let lowest = Infinity;
    for (const variable of network.problem.tables[table].scope) {
      if (!network.isOpen(variable)) continue;
      // A variable that no other table shares decides nothing for them, so it waits.
      const cost =
        network.occurrences[variable].length > 1 ? sumOfRoots(network.supports(variable, VARIABLE_SAMPLE)) : Infinity;
      if (best < 0 || cost < lowest) {
        best = variable;
        lowest = cost;
      }
    }
    return best;
  }

  private bestValue(variable: number, values: readonly number[]): number {
    const { random, noise = 1, preference } = this.options;
    const promise = this.network.supports(variable, VALUE_SAMPLE, preference);
    if (random !== undefined) for (const value of values) promise[value] *= exp(noise * random.float());
    return values.reduce((best, value) => (promise[value] > promise[best] ? value : best));
  }
}

function sumOfRoots(numbers: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < numbers.length; index++) sum += Math.sqrt(numbers[index]);
  return sum;
}
