import { type Relation, rowCount } from "../relation.js";

/** For one column, the rows in order of value, and where each value's rows start. */
interface Postings {
  readonly rows: Int32Array;
  readonly starts: Int32Array;
}

/** Finds the rows of a relation that have given values in some columns, without reading the rest. */
export class RelationIndex {
  private readonly columns: (Postings | undefined)[] = [];

  constructor(readonly relation: Relation) {}

  /** The rows before `end`, ascending, that agree with `pattern`: a value for each column, or below 0 for any. */
  matching(pattern: ArrayLike<number>, end: number = rowCount(this.relation)): number[] {
    const { arity, values } = this.relation;
    const fixed: number[] = [];
    let shortest: Int32Array | undefined;
    for (let column = 0; column < arity; column++) {
      if (pattern[column] < 0) continue;
      fixed.push(column);
      const rows = this.rowsWith(column, pattern[column]);
      if (shortest === undefined || rows.length < shortest.length) shortest = rows;
    }
    const found: number[] = [];
    if (shortest === undefined) for (let row = 0; row < end; row++) found.push(row);
    else {
      for (let at = 0; at < shortest.length && shortest[at] < end; at++) {
        const start = shortest[at] * arity;
        let agreed = 0;
        while (agreed < fixed.length && values[start + fixed[agreed]] === pattern[fixed[agreed]]) agreed++;
        if (agreed === fixed.length) found.push(shortest[at]);
      }
    }
    return found;
  }

  private rowsWith(column: number, value: number): Int32Array {
    this.columns[column] ??= postingsOf(this.relation, column);
    const { rows, starts } = this.columns[column];
    return value + 1 < starts.length ? rows.subarray(starts[value], starts[value + 1]) : rows.subarray(0, 0);
  }
}

function postingsOf({ arity, values }: Relation, column: number): Postings {
  let largest = 0;
  for (let at = column; at < values.length; at += arity) if (values[at] > largest) largest = values[at];
  const starts = new Int32Array(largest + 2);
  for (let at = column; at < values.length; at += arity) starts[values[at] + 1]++;
  for (let value = 0; value <= largest; value++) starts[value + 1] += starts[value];
  const next = starts.slice();
  const rows = new Int32Array(values.length / arity);
  for (let row = 0; row < rows.length; row++) rows[next[values[row * arity + column]]++] = row;
  return { rows, starts };
}

/** The relation of some rows and columns of another, in the order given. */
export function project({ arity, values }: Relation, rows: ArrayLike<number>, columns: ArrayLike<number>): Relation {
  const places = Int32Array.from(columns);
  const size = rows.length * places.length;
  const kept = values instanceof Uint8Array ? new Uint8Array(size) : new Uint16Array(size);
  for (let index = 0, at = 0; index < rows.length; index++) {
    const start = rows[index] * arity;
    for (let column = 0; column < places.length; column++) kept[at++] = values[start + places[column]];
  }
  return { arity: columns.length, values: kept };
}
