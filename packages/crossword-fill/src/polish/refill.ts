// Refills some cells of a fill by branch and bound, in a small network of only the slots that run through them.

import {
  type Budget,
  distinctRows,
  GuidedSearch,
  type Random,
  type Table,
  TableNetwork,
  type TableRule,
} from "@gridwright/csp-core";
import { sharedSubstringRule } from "../shared-substrings.js";
import { RELATIVE_COST } from "./costs.js";
import { partOf, type TablePart } from "./ranked-table.js";
import { NO_FAMILY, type ScoredFill } from "./scored-fill.js";

export interface RefillRequest {
  /** The variables to decide again. */
  readonly variables: readonly number[];
  /** The tables that hold any of them. */
  readonly tables: readonly number[];
  /** The rows that a table may take, ascending, given those that agree with the letters that stay. */
  readonly choose: (table: number, matching: (end?: number) => number[]) => number[];
  /** The most that the whole fill may then cost. With Infinity, the first rows found will do. */
  readonly limit: number;
  readonly maxFailures: number;
}

export interface Refilled {
  /** The cheapest rows found, for the request's tables. */
  readonly rows: readonly number[] | undefined;
  /** Whether the search ran to its end, so that no choice of the rows is cheaper. */
  readonly complete: boolean;
}

/** Loading this many rows, or revising them at the root, takes about as long as a node, and is charged as one step. */
const LOADED_PER_STEP = 500;
const REVISED_PER_STEP = 2000;
const STEPS_PER_NETWORK = 4;

export class Refiller {
  // The search in hand. Its tables are numbered by their place in `tables`, and their rows by their place in `rows`.
  private tables: readonly number[] = [];
  private rows: number[][] = [];
  private appeals: Float32Array[] = [];
  private limit = 0;
  /** The lower bound at the last node, which at a solution is its cost. */
  private bound = 0;

  private readonly distinct: TableRule;
  /** Scratch for `relativesCost`. */
  private readonly joined: number[] = [];

  constructor(
    readonly fill: ScoredFill,
    private readonly random: Random,
    /** Fills that must not be the result. */
    private readonly isTaken: (values: readonly number[]) => boolean = () => false,
  ) {
    this.distinct = distinctRows(fill.model.stock.list.size, (table, row) => this.idOf(table, row));
  }

  /** Puts the cheapest rows found into the fill. */
  refill(request: RefillRequest, budget: Budget): Refilled {
    const { fill } = this;
    const before = request.tables.map((table) => fill.rows[table]);
    for (const table of request.tables) fill.lift(table);
    const found = this.search({ ...request, limit: request.limit - fill.cost }, budget);
    for (const [index, table] of request.tables.entries()) fill.place(table, (found.rows ?? before)[index]);
    if (found.rows === undefined || !this.isTaken(fill.values)) return found;
    fill.replace(request.tables, before);
    return { rows: undefined, complete: false };
  }

  /** As `refill`, but rows that would make the fill worse are only reported. */
  improve(request: RefillRequest, budget: Budget): Refilled {
    const { fill } = this;
    const [before, cost] = [request.tables.map((table) => fill.rows[table]), fill.cost];
    const found = this.refill(request, budget);
    if (fill.cost > cost) fill.replace(request.tables, before);
    return found;
  }

  /** Searches while the request's tables are lifted out. Its limit is for their rows alone. */
  private search(request: RefillRequest, budget: Budget): Refilled {
    const network = this.network(request);
    const count = (lists: Iterable<number[]>): number => [...lists].reduce((sum, rows) => sum + rows.length, 0);
    const loading = count(new Set(this.rows)) / LOADED_PER_STEP + count(this.rows) / REVISED_PER_STEP;
    budget.spend(STEPS_PER_NETWORK + Math.floor(loading));
    if (network === undefined) return { rows: undefined, complete: true };

    const search = new GuidedSearch(network, { preference: (table) => this.appeals[table], random: this.random });
    let best: number[] | undefined;
    for (;;) {
      const status = search.next(budget, request.maxFailures);
      if (status !== "solved") return { rows: best, complete: status === "impossible" };
      best = this.rows.map((rows, table) => rows[network.row(table)]);
      if (request.limit === Infinity) return { rows: best, complete: false };
      this.limit = this.bound - 1;
    }
  }

  private idOf(table: number, row: number): number {
    return this.fill.idOf(this.tables[table], this.rows[table][row]);
  }

  private costOf(table: number, row: number): number {
    return this.fill.tables[this.tables[table]].costs[this.rows[table][row]];
  }

  /** The network for a request, unless some table has no row. */
  private network(request: RefillRequest): TableNetwork | undefined {
    const { model, values } = this.fill;
    const numbers = new Map(request.variables.map((variable, number) => [variable, number]));
    this.tables = request.tables;
    this.rows = [];
    this.appeals = [];
    this.limit = request.limit;
    const tables: Table[] = [];
    // Wholly open slots of one length mostly get the very same rows, and can then share them.
    const shared = new Map<number[], TablePart>();
    for (const table of request.tables) {
      const { scope } = model.problem.tables[table];
      const ranked = this.fill.tables[table];
      const pattern = scope.map((variable) => (numbers.has(variable) ? -1 : values[variable]));
      const rows = request.choose(table, (end) => ranked.index.matching(pattern, end));
      if (rows.length === 0) return undefined;
      const columns = [...scope.keys()].filter((column) => pattern[column] < 0);
      const part = shared.get(rows) ?? partOf(ranked, rows, columns);
      shared.set(rows, part);
      this.rows.push(rows);
      this.appeals.push(part.appeals);
      tables.push({ scope: columns.map((column) => numbers.get(scope[column]) as number), relation: part.relation });
    }
    return new TableNetwork(
      { variableCount: numbers.size, valueCount: model.problem.valueCount, tables },
      { workspace: model.stock.workspace, rules: this.rules() },
    );
  }

  private rules(): TableRule[] {
    const { fill } = this;
    const { model } = fill;
    const own: TableRule = {
      settled: (_, table, row) => fill.used[this.idOf(table, row)] !== 1,
      revise: (network) => this.keepWithinLimit(network),
    };
    if (model.maxSharedSubstring === undefined) return [this.distinct, own];
    const spell = (table: number, row: number): ArrayLike<number> | undefined =>
      model.answerCodes(table, fill.tables[table].origins[row]);
    const lifted = new Set(this.tables);
    const staying = [...fill.rows].map((row, table) => (lifted.has(table) ? [] : (spell(table, row) ?? [])));
    const fixed = [...staying, ...model.typed.map(({ codes }) => codes)];
    const substrings = sharedSubstringRule(model.maxSharedSubstring, fixed, (table, row) =>
      spell(this.tables[table], this.rows[table][row]),
    );
    return [this.distinct, own, substrings];
  }

  /** Fails if the cheapest live rows already cost too much, and drops the rows that cannot be afforded. */
  private keepWithinLimit(network: TableNetwork): boolean {
    const count = this.tables.length;
    if (this.limit === Infinity) return true;
    this.bound = this.relativesCost(network);
    for (let table = 0; table < count; table++) this.bound += this.costOf(table, network.row(table));
    const slack = this.limit - this.bound;
    if (slack < 0) return false;
    for (let table = 0; table < count; table++) {
      const ceiling = this.costOf(table, network.row(table)) + slack;
      // A pass over the rows pays only if it drops a good share of them.
      const probe = network.row(table, (network.rowCount(table) * 3) >> 2);
      if (this.costOf(table, probe) > ceiling) network.keepRows(table, (row) => this.costOf(table, row) <= ceiling);
    }
    return true;
  }

  /** What the decided answers pay for being related to each other or to the rest of the grid. */
  private relativesCost(network: TableNetwork): number {
    const { fill, joined } = this;
    let cost = 0;
    for (let table = 0; table < this.tables.length; table++) {
      if (network.rowCount(table) > 1) continue;
      const family = fill.familyOf(this.tables[table], this.rows[table][network.row(table)]);
      if (family === NO_FAMILY) continue;
      if (fill.members[family]++ > 0) cost += RELATIVE_COST;
      joined.push(family);
    }
    while (joined.length > 0) fill.members[joined.pop() as number]--;
    return cost;
  }
}
