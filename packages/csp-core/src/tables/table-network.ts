import type { Propagation } from "../network/propagator.js";
import { checkScope } from "../relation.js";
import type { Branch, SearchSpace } from "../search/search-space.js";
import { valueFrequencies } from "./frequencies.js";
import { CONSISTENT, type Kernel, type TableProblem } from "./kernel.js";
import { PlainKernel } from "./plain-kernel.js";
import { fitsSimd } from "./simd-kernel.js";
import { smallestSubtree } from "./smallest-subtree.js";
import { TableWorkspace } from "./workspace.js";

/** Decides how a table network branches. */
export interface Brancher {
  /** As `SearchSpace.choose`. */
  choose(branch: Branch): boolean;
  restart?(): void;
}

/** A side constraint on which rows the tables take. Either method returns false on a contradiction. */
export interface TableRule {
  /** Hears that a table has come down to one row. It is not told when that is undone. */
  settled?(network: TableNetwork, table: number, row: number): boolean;
  /** Runs whenever the tables are consistent, until it narrows no more. */
  revise?(network: TableNetwork): boolean;
}

export interface TableNetworkOptions {
  /** The default is `smallestSubtree()`. */
  readonly branching?: (network: TableNetwork) => Brancher;
  /** The default is "arc". */
  readonly propagation?: Propagation;
  readonly rules?: readonly TableRule[];
  /**
   * "plain" forces the TypeScript kernel. Otherwise that serves only where the SIMD kernel cannot: above 256 values (32
   * with forward checking), for very wide tables, or without WebAssembly.
   */
  readonly kernel?: "fastest" | "plain";
  readonly workspace?: TableWorkspace;
}

/** A place where a variable stands. */
export interface Occurrence {
  readonly table: number;
  readonly position: number;
}

/** Only branches near the root hold enough of the work to matter to a progress estimate. */
const WEIGHED_DEPTH = 3;
const WEIGHED_ROWS = 256;

/** A network of table constraints alone, whose propagation runs in a WebAssembly SIMD kernel. */
export class TableNetwork implements SearchSpace {
  /** For each variable, where it stands. */
  readonly occurrences: readonly (readonly Occurrence[])[];
  /** For each table, one more than the contradictions met in it. A brancher may age these. */
  readonly failures: Float64Array;
  /** Which kernel runs this network. */
  readonly kernelName: "simd" | "plain";

  private readonly kernel: Kernel;
  private readonly workspace: TableWorkspace;
  private readonly rules: readonly TableRule[];
  private brancher: Brancher;
  /** Tables that had one row from the start, of which the rules have yet to hear. */
  private readonly bornSettled: number[] = [];
  private readonly scratchValues: number[] = [];
  // Scratch for `supports`.
  private readonly products: Float64Array;
  private readonly counts: Float64Array;
  private contradiction = false;
  private propagated = false;
  private failedTable = -1;
  private depth = 0;

  constructor(
    readonly problem: TableProblem,
    options: TableNetworkOptions = {},
  ) {
    const {
      propagation = "arc",
      rules = [],
      workspace = new TableWorkspace(),
      branching = smallestSubtree(),
    } = options;
    this.occurrences = occurrencesOf(problem);
    this.failures = new Float64Array(problem.tables.length).fill(1);
    this.rules = rules;
    this.products = new Float64Array(problem.valueCount);
    this.counts = new Float64Array(problem.valueCount);

    const setup = { ...problem, propagation, frequencies: valueFrequencies(problem) };
    this.kernelName = options.kernel !== "plain" && fitsSimd(setup) ? "simd" : "plain";
    this.kernel = this.kernelName === "simd" ? workspace.simdKernel(setup) : new PlainKernel(setup);
    this.workspace = workspace;
    workspace.tenant = this.kernel;

    for (let table = 0; table < problem.tables.length; table++) {
      if (this.rowCount(table) === 0) this.fail(table);
      if (this.rowCount(table) === 1) this.bornSettled.push(table);
    }
    this.brancher = branching(this);
  }

  /** The table that met the last contradiction, or -1. */
  get lastFailed(): number {
    return this.failedTable;
  }

  /** Changes how the network branches from now on. */
  branchBy(branching: (network: TableNetwork) => Brancher): void {
    this.brancher = branching(this);
  }

  /** Whether a variable has still to be fixed. */
  isOpen(variable: number): boolean {
    return this.kernel.size(variable) > 1;
  }

  /** How many values a variable has left. Under forward checking it can be too high, until the variable is fixed. */
  size(variable: number): number {
    return this.kernel.size(variable);
  }

  /** A variable's values in ascending order, as a new array. */
  values(variable: number): number[] {
    const values: number[] = [];
    this.kernel.values(variable, values);
    return values;
  }

  /** The value of a fixed variable. Of an open one, its lowest. */
  value(variable: number): number {
    return this.kernel.values(variable, this.scratchValues) > 0 ? this.scratchValues[0] : -1;
  }

  /** The `value` of every variable. */
  solution(): number[] {
    return this.occurrences.map((_, variable) => this.value(variable));
  }

  /** How many of a table's rows are live. */
  rowCount(table: number): number {
    return this.kernel.rowCount(table);
  }

  /** The relation's number for one of a table's live rows, which keep the relation's order. */
  row(table: number, index = 0): number {
    return this.kernel.row(table, index);
  }

  /**
   * For each value of a variable, estimates the number of ways to pick a live row with that value from each of its
   * tables. It counts only the first `sample` rows of each, so the relations' rows should be in no particular order.
   * A row counts for its `preference`, if that is given. The next call reuses the array.
   */
  supports(
    variable: number,
    sample: number,
    preference?: (table: number) => ArrayLike<number> | undefined,
  ): Float64Array {
    const { kernel, products, counts } = this;
    const places = this.occurrences[variable];
    for (let place = 0; place < places.length; place++) {
      const { table, position } = places[place];
      const { arity, values } = this.problem.tables[table].relation;
      const weights = preference?.(table);
      const counted = Math.min(kernel.rowCount(table), sample);
      for (let index = 0; index < counted; index++) {
        const row = kernel.row(table, index);
        counts[values[row * arity + position]] += weights === undefined ? 1 : weights[row];
      }
      const scale = kernel.rowCount(table) / counted;
      for (let value = 0; value < counts.length; value++) {
        products[value] = (place === 0 ? scale : scale * products[value]) * counts[value];
        counts[value] = 0;
      }
    }
    return products;
  }

  /** Branches on every value of a variable, in ascending order. */
  branchOnAll(variable: number, branch: Branch): void {
    const { scratchValues } = this;
    const supports = this.depth <= WEIGHED_DEPTH ? this.supports(variable, WEIGHED_ROWS) : undefined;
    const count = this.kernel.values(variable, scratchValues);
    branch.on(variable);
    for (let i = 0; i < count; i++)
      branch.add(scratchValues[i], supports === undefined ? 1 : supports[scratchValues[i]] + 1);
  }

  assign(variable: number, value: number): void {
    this.checkValue(variable, value);
    this.kernel.assign(variable, value);
    this.propagated = false;
  }

  exclude(variable: number, value: number): void {
    this.checkValue(variable, value);
    this.kernel.exclude(variable, value);
    this.propagated = false;
  }

  /** Keeps the live rows of a table that pass `test`. False if none does. */
  keepRows(table: number, test: (row: number) => boolean): boolean {
    if (this.contradiction) return false;
    const before = this.rowCount(table);
    if (!this.kernel.keepRows(table, test)) return this.fail(table);
    if (this.rowCount(table) < before) this.propagated = false;
    return true;
  }

  propagate(): boolean {
    if (this.workspace.tenant !== this.kernel) throw new RangeError("a newer network has taken this one's workspace");
    if (this.contradiction) return false;
    do {
      this.propagated = true;
      const failed = this.kernel.propagate();
      if (failed !== CONSISTENT) return this.fail(failed);
      if (!this.reportSettled()) return false;
      for (let i = 0; i < this.rules.length && this.propagated; i++) {
        if (this.rules[i].revise?.(this) === false) this.contradiction = true;
        if (this.contradiction) return false;
      }
    } while (!this.propagated);
    return true;
  }

  choose(branch: Branch): boolean {
    return this.brancher.choose(branch);
  }

  restart(): void {
    this.brancher.restart?.();
  }

  save(): void {
    if (!this.propagated || this.contradiction) throw new RangeError("save must follow a successful propagate");
    this.kernel.save();
    this.depth++;
  }

  restore(): void {
    if (this.depth === 0) throw new RangeError("restore was called with nothing saved");
    this.kernel.restore();
    this.depth--;
    this.contradiction = false;
    this.propagated = true;
  }

  private reportSettled(): boolean {
    const { kernel, rules, bornSettled } = this;
    for (;;) {
      const table = bornSettled.length > 0 ? (bornSettled.pop() as number) : kernel.nextSettled();
      if (table < 0) return true;
      const row = kernel.row(table, 0);
      for (let i = 0; i < rules.length; i++) {
        if (rules[i].settled?.(this, table, row) === false || this.contradiction) return this.fail(table);
      }
    }
  }

  private fail(table: number): false {
    this.failures[table]++;
    this.failedTable = table;
    this.contradiction = true;
    return false;
  }

  private checkValue(variable: number, value: number): void {
    if (variable >>> 0 >= this.problem.variableCount || value >>> 0 >= this.problem.valueCount) {
      throw new RangeError(`there is no variable ${variable} with a value ${value}`);
    }
  }
}

function occurrencesOf({ variableCount, tables }: TableProblem): Occurrence[][] {
  const occurrences = Array.from({ length: variableCount }, (): Occurrence[] => []);
  tables.forEach(({ scope, relation }, table) => {
    checkScope(scope, relation);
    scope.forEach((variable, position) => {
      if (occurrences[variable] === undefined) throw new RangeError(`there is no variable ${variable}`);
      occurrences[variable].push({ table, position });
    });
  });
  const unused = occurrences.findIndex((places) => places.length === 0);
  if (unused >= 0) throw new RangeError(`variable ${unused} is in no table`);
  return occurrences;
}
