import { exp, project, type Relation, RelationIndex } from "@gridwright/csp-core";
import type { FillModel } from "../model.js";
import { costsOf, PREFERRED_COST, UNIT } from "./costs.js";

/** A table's rows, cheapest first. Any choice of them in this order starts with its own lower bound. */
export interface RankedTable {
  readonly index: RelationIndex;
  /** For each row, its number in the model's table. */
  readonly origins: Int32Array;
  readonly costs: Int32Array;
  /** For each row, how much the search should want it. */
  readonly appeals: Float32Array;
}

const APPEAL = 6;
/** Appeal falls by a factor of e over this much cost. */
const APPEAL_SCALE = UNIT / APPEAL;
/** Above the most rows that a table can have. */
const ROW_SPAN = 2 ** 23;

const ranked = new WeakMap<Relation, RankedTable>();

function rowCosts(model: FillModel, table: number): Int32Array {
  const { relation } = model.problem.tables[table];
  const open = model.openSlots[table];
  if (open === undefined) return new Int32Array(relation.values.length / relation.arity);
  const costs = costsOf(model.stock).ofLength(open.candidates.length);
  // A slot with `*` cells is worth the best word that it leaves room for, but earns nothing for a preferred one.
  return open.candidates.words.map((word) => (open.partial ? Math.max(costs[word], 0) : costs[word]));
}

function rank(relation: Relation, unsorted: Int32Array): RankedTable {
  const count = unsorted.length;
  const keys = new Float64Array(count);
  for (let row = 0; row < count; row++) keys[row] = (unsorted[row] - PREFERRED_COST) * ROW_SPAN + row;
  keys.sort();
  const [origins, costs, appeals] = [new Int32Array(count), new Int32Array(count), new Float32Array(count)];
  for (let row = 0; row < count; row++) {
    origins[row] = keys[row] - Math.floor(keys[row] / ROW_SPAN) * ROW_SPAN;
    costs[row] = unsorted[origins[row]];
    const same = row > 0 && costs[row] === costs[row - 1];
    appeals[row] = same ? appeals[row - 1] : exp(-Math.min(Math.max(costs[row] / APPEAL_SCALE, -4), 20));
  }
  const columns = Array.from({ length: relation.arity }, (_, column) => column);
  return { index: new RelationIndex(project(relation, origins, columns)), origins, costs, appeals };
}

export function rankedTable(model: FillModel, table: number): RankedTable {
  const { relation } = model.problem.tables[table];
  const result = ranked.get(relation) ?? rank(relation, rowCosts(model, table));
  ranked.set(relation, result);
  return result;
}

/** How many rows cost at most `ceiling`. */
export function rowsWithin({ costs }: RankedTable, ceiling: number): number {
  let [low, high] = [0, costs.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (costs[middle] <= ceiling) low = middle + 1;
    else high = middle;
  }
  return low;
}

export interface TablePart {
  readonly relation: Relation;
  readonly appeals: Float32Array;
}

/** Some of a table's rows and columns, both ascending. Its first rows, whole, need no copy. */
export function partOf(
  { index, appeals }: RankedTable,
  rows: readonly number[],
  columns: readonly number[],
): TablePart {
  const { arity, values } = index.relation;
  if (columns.length === arity && rows.at(-1) === rows.length - 1) {
    return { relation: { arity, values: values.subarray(0, rows.length * arity) }, appeals };
  }
  const own = new Float32Array(rows.length);
  for (let at = 0; at < rows.length; at++) own[at] = appeals[rows[at]];
  return { relation: project(index.relation, rows, columns), appeals: own };
}
