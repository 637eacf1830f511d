import type { Random } from "../random.js";
import type { Branch, SearchSpace } from "../search/search-space.js";
import type { Preference } from "./beliefs.js";
import { type Choice, Nogoods } from "./nogoods.js";
import { SubtreeSizes } from "./smallest-subtree.js";
import type { TableNetwork } from "./table-network.js";

/** How many rows of each table are counted to order a variable's values. */
const VALUE_SAMPLE = 500;
/** Chance can raise a value's promise by this share. */
const NOISE = 1;
/** A table counts as smaller by the square root of its failures. */
const FAILURE_ROOTS = 1;

/**
 * A table network as a search for one solution sees it, over many runs. It branches on the variable with the smallest
 * subtree, and tries first the value that it had in a finished part of an earlier run (phase saving), so that a corner
 * once solved is soon solved again. The other values follow in order of promise.
 */
export class GuidedSpace implements SearchSpace {
  /** For each table, the others that share a variable with it. */
  readonly neighbours: readonly (readonly number[])[];
  /** The most tables that this run has had finished at once: down to one row, as are their neighbours. */
  mostFinished = 0;

  private readonly sizes: SubtreeSizes;
  private readonly phases: Int32Array;
  private readonly wasFinished: Uint8Array;
  private paths: Choice[][] = [];
  private nogoods: Nogoods;
  private readonly path: Choice[] = [];
  private saves = 0;

  constructor(
    private readonly network: TableNetwork,
    public preference: Preference | undefined,
    private readonly random: Random | undefined,
  ) {
    const { tables, variableCount } = network.problem;
    this.neighbours = tables.map(({ scope }, own) =>
      scope.flatMap((variable) => network.occurrences[variable].map(({ table }) => table).filter((t) => t !== own)),
    );
    this.sizes = new SubtreeSizes(network, FAILURE_ROOTS);
    this.phases = new Int32Array(variableCount).fill(-1);
    this.wasFinished = new Uint8Array(tables.length);
    this.nogoods = new Nogoods(network, []);
  }

  /** Notes where the run in hand was cut off, so that later runs do not repeat it. */
  remember(): void {
    if (this.saves > 1) this.paths.push(this.path.slice(0, this.saves - 1));
  }

  /** Drops the nogoods, as they hold only until the tables regain rows. */
  forget(): void {
    this.paths = [];
  }

  /** Comes before each run. */
  restart(): void {
    this.nogoods = new Nogoods(this.network, this.paths);
    this.mostFinished = 0;
  }

  propagate(): boolean {
    do if (!this.network.propagate()) return false;
    while (this.nogoods.revise());
    return true;
  }

  choose(branch: Branch): boolean {
    const { network, random } = this;
    this.savePhases();
    const variable = this.sizes.smallest();
    if (variable < 0) return false;
    const values = network.values(variable);
    const promise = network.supports(variable, VALUE_SAMPLE, this.preference);
    if (random !== undefined) for (const value of values) promise[value] *= 1 + NOISE * random.float();
    if (this.phases[variable] >= 0) promise[this.phases[variable]] = Number.MAX_VALUE;
    branch.on(variable);
    for (const value of values.sort((a, b) => promise[b] - promise[a])) branch.add(value);
    this.path[this.saves - 1] = { variable, tried: [] };
    return true;
  }

  assign(variable: number, value: number): void {
    this.path[this.saves - 2].tried.push(value);
    this.network.assign(variable, value);
  }

  exclude(variable: number, value: number): void {
    this.network.exclude(variable, value);
  }

  save(): void {
    this.network.save();
    this.nogoods.trail.save();
    this.saves++;
  }

  restore(): void {
    this.network.restore();
    this.nogoods.trail.restore();
    this.saves--;
  }

  private savePhases(): void {
    const { network, neighbours, wasFinished } = this;
    let count = 0;
    for (let table = 0; table < neighbours.length; table++) {
      const others = neighbours[table];
      let finished = network.rowCount(table) === 1;
      for (let at = 0; finished && at < others.length; at++) finished = network.rowCount(others[at]) === 1;
      if (finished && wasFinished[table] === 0) {
        for (const variable of network.problem.tables[table].scope) this.phases[variable] = network.value(variable);
      }
      wasFinished[table] = Number(finished);
      count += Number(finished);
    }
    this.mostFinished = Math.max(this.mostFinished, count);
  }
}
