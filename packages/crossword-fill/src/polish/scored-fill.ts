import type { FillModel } from "../model.js";
import { familyOf } from "../relatives.js";
import { RELATIVE_COST } from "./costs.js";
import { type RankedTable, rankedTable } from "./ranked-table.js";

/** The family of a row that can have no relatives. */
export const NO_FAMILY = -1;

/** A fill that keeps its cost up to date as its answers are lifted out and placed. Rows are ranked rows. */
export class ScoredFill {
  readonly tables: readonly RankedTable[];
  /** The row of each table. A lifted table remembers the row that it had. */
  readonly rows: Int32Array;
  /** The letter of each variable. */
  readonly values: number[];
  /** For each word's id, whether the grid has it. */
  readonly used: Uint8Array;
  /** For each family, how many of its words the grid has. */
  readonly members: number[] = [];
  cost = 0;

  private readonly familyNumbers = new Map<string, number>();
  /** For each word's id, one more than its family, once that is known. */
  private readonly families: Int32Array;

  constructor(
    readonly model: FillModel,
    values: readonly number[],
    private readonly allowRelated: boolean,
  ) {
    const { problem, stock } = model;
    this.tables = problem.tables.map((_, table) => rankedTable(model, table));
    this.rows = new Int32Array(this.tables.length);
    this.values = [...values];
    this.used = new Uint8Array(stock.list.size);
    this.families = new Int32Array(stock.list.size);
    for (const id of model.taken) this.used[id] = 1;
    for (const { answer } of model.typed) this.members[this.familyNumber(answer)] = 1;
    for (const table of problem.tables.keys()) this.place(table, this.rowFor(table, values));
  }

  /** A table's row in the fill that has these values. */
  rowFor(table: number, values: readonly number[]): number {
    const { scope } = this.model.problem.tables[table];
    const [row] = this.tables[table].index.matching(scope.map((variable) => values[variable]));
    if (row === undefined) throw new RangeError("the fill has an answer or a letter that is not allowed");
    return row;
  }

  /** The list's score for a row of a slot. */
  scoreOf(table: number, row: number): number {
    const { length, words } = this.model.openSlots[table].candidates;
    return this.model.stock.list.ofLength(length).scores[words[this.tables[table].origins[row]]];
  }

  /** The id of a row's word, or -1 if the table is not an answer. */
  idOf(table: number, row: number): number {
    return this.model.answerId(table, this.tables[table].origins[row]);
  }

  familyOf(table: number, row: number): number {
    const id = this.allowRelated ? -1 : this.idOf(table, row);
    if (id < 0) return NO_FAMILY;
    if (this.families[id] === 0) {
      const { length, words } = this.model.openSlots[table].candidates;
      const word = this.model.stock.list.word(length, words[this.tables[table].origins[row]]);
      this.families[id] = this.familyNumber(word) + 1;
    }
    return this.families[id] - 1;
  }

  /** What a placed table's word costs, relatives aside. */
  wordCost(table: number): number {
    return this.tables[table].costs[this.rows[table]];
  }

  /** The highest `wordCost` among some tables. */
  worstOf(tables: readonly number[]): number {
    return tables.reduce((worst, table) => Math.max(worst, this.wordCost(table)), -Infinity);
  }

  hasRelative(table: number): boolean {
    return this.members[this.familyOf(table, this.rows[table])] > 1;
  }

  lift(table: number): void {
    const row = this.rows[table];
    const [id, family] = [this.idOf(table, row), this.familyOf(table, row)];
    if (id >= 0) this.used[id] = 0;
    if (family !== NO_FAMILY && --this.members[family] > 0) this.cost -= RELATIVE_COST;
    this.cost -= this.wordCost(table);
  }

  place(table: number, row: number): void {
    const [id, family] = [this.idOf(table, row), this.familyOf(table, row)];
    this.rows[table] = row;
    if (id >= 0) this.used[id] = 1;
    if (family !== NO_FAMILY && this.members[family]++ > 0) this.cost += RELATIVE_COST;
    this.cost += this.wordCost(table);
    const { arity, values } = this.tables[table].index.relation;
    const { scope } = this.model.problem.tables[table];
    for (let column = 0; column < arity; column++) this.values[scope[column]] = values[row * arity + column];
  }

  replace(tables: readonly number[], rows: ArrayLike<number>): void {
    for (const table of tables) this.lift(table);
    for (const [index, table] of tables.entries()) this.place(table, rows[index]);
  }

  private familyNumber(word: string): number {
    const key = familyOf(word);
    const family = this.familyNumbers.get(key) ?? this.members.push(0) - 1;
    this.familyNumbers.set(key, family);
    return family;
  }
}
