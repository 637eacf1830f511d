/** The rows that a table constraint allows. Tables may share one. It must not change once it is in use. */
export interface Relation {
  /** The number of values in a row, at least 1. */
  readonly arity: number;
  /** The rows, one after another. */
  readonly values: Uint8Array | Uint16Array;
}

const LARGEST_VALUE = 0xffff;

/** Packs rows of `arity` values each, from 0 to 65,535. */
export function relation(arity: number, rows: readonly (readonly number[])[]): Relation {
  const values = new Uint16Array(rows.length * arity);
  rows.forEach((row, index) => {
    if (
      row.length !== arity ||
      !row.every((value) => Number.isInteger(value) && value >= 0 && value <= LARGEST_VALUE)
    ) {
      throw new RangeError(`row ${index} must be ${arity} whole numbers from 0 to ${LARGEST_VALUE}, not [${row}]`);
    }
    values.set(row, index * arity);
  });
  return { arity, values };
}

export function rowCount({ arity, values }: Relation): number {
  return values.length / arity;
}

/** Demands one variable for each column, none of them twice. */
export function checkScope(scope: readonly number[], { arity }: Relation): void {
  if (arity < 1 || scope.length !== arity || new Set(scope).size !== arity) {
    throw new RangeError(`a table of ${arity} columns needs as many different variables, not [${scope}]`);
  }
}
