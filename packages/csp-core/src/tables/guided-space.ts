import type { Random } from "../random.js";
import type { Branch, Decision, SearchSpace } from "../search/search-space.js";
import type { Preference } from "./beliefs.js";
import { Nogoods } from "./nogoods.js";
import { EXHAUSTIVE, SubtreeSizes, type Weighting } from "./smallest-subtree.js";
import type { TableNetwork } from "./table-network.js";

/** How many rows of each table are counted to order a variable's values. */
const VALUE_SAMPLE = 500;
/** Chance can raise a value's promise by this share. */
const NOISE = 1;
/** Failures count for more than in an exhaustive search, and a pocket that is nearly decided is not left for later. */
const WEIGHTING: Weighting = { failureRoots: 1, leastReach: 4 };

/**
 * A table network as a search for one solution sees it, over many runs. It branches on the variable that last failed
 * (last-conflict reasoning), or else on the one with the smallest subtree. It tries first the value that this had when
 * its tables were last finished (phase saving), so that a corner once solved is soon solved again. The other values
 * follow in order of promise.
 */
export class GuidedSpace implements SearchSpace {
  /** For each table, the others that share a variable with it. */
  readonly neighbours: readonly (readonly number[])[];
  /** The most tables that this run has had finished at once: down to one row, as are their neighbours. */
  mostFinished = 0;

  private sizes: SubtreeSizes;
  private readonly phases: Int32Array;
  private readonly wasFinished: Uint8Array;
  private paths: Decision[][] = [];
  private nogoods: Nogoods;
  /** The variable last assigned, and one whose values have only failed since it first did. */
  private assigned = -1;
  private conflict = -1;
  private isProving = false;

  constructor(
    private readonly network: TableNetwork,
    public preference: Preference | undefined,
    private readonly random: Random | undefined,
  ) {
    const { tables, variableCount } = network.problem;
    this.neighbours = tables.map(({ scope }, own) =>
      scope.flatMap((variable) => network.occurrences[variable].map(({ table }) => table).filter((t) => t !== own)),
    );
    this.sizes = new SubtreeSizes(network, WEIGHTING);
    this.phases = new Int32Array(variableCount).fill(-1);
    this.wasFinished = new Uint8Array(tables.length);
    this.nogoods = new Nogoods(network, []);
  }

  /** Notes where the run in hand was cut off, so that later runs do not repeat it. */
  remember(path: Decision[]): void {
    this.paths.push(path);
  }

  /** Drops the nogoods, as they hold only until the tables regain rows. */
  forget(): void {
    this.paths = [];
  }

  /** From now on, chooses variables as an exhaustive search does. */
  aimAtProof(): void {
    this.sizes = new SubtreeSizes(this.network, EXHAUSTIVE);
    this.network.failures.fill(1);
    this.isProving = true;
  }

  /** Comes before each run. */
  restart(): void {
    this.nogoods = new Nogoods(this.network, this.paths);
    this.mostFinished = 0;
  }

  propagate(): boolean {
    let consistent: boolean;
    do consistent = this.network.propagate();
    while (consistent && this.nogoods.revise());
    if (consistent && this.assigned === this.conflict) this.conflict = -1;
    if (!consistent && this.conflict < 0) this.conflict = this.assigned;
    return consistent;
  }

  choose(branch: Branch): boolean {
    const { network, random } = this;
    this.savePhases();
    const retries = !this.isProving && this.conflict >= 0 && network.isOpen(this.conflict);
    const variable = retries ? this.conflict : this.sizes.smallest();
    if (variable < 0) return false;
    const values = network.values(variable);
    const promise = network.supports(variable, VALUE_SAMPLE, this.preference);
    if (random !== undefined) for (const value of values) promise[value] *= 1 + NOISE * random.float();
    if (this.phases[variable] >= 0) promise[this.phases[variable]] = Number.MAX_VALUE;
    branch.on(variable);
    for (const value of values.sort((a, b) => promise[b] - promise[a])) branch.add(value);
    return true;
  }

  assign(variable: number, value: number): void {
    this.assigned = variable;
    this.network.assign(variable, value);
  }

  exclude(variable: number, value: number): void {
    this.network.exclude(variable, value);
  }

  save(): void {
    this.network.save();
    this.nogoods.trail.save();
  }

  restore(): void {
    this.network.restore();
    this.nogoods.trail.restore();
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
