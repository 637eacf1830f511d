import type { Propagation } from "../network/propagator.js";
import type { Relation } from "../relation.js";

/** A table constraint: the variables of `scope` take the values of some row of `relation`. */
export interface Table {
  readonly scope: readonly number[];
  readonly relation: Relation;
}

/** A problem made of tables alone. Every variable is in at least one table. */
export interface TableProblem {
  readonly variableCount: number;
  /** Every variable takes its value from 0 to `valueCount` - 1. */
  readonly valueCount: number;
  readonly tables: readonly Table[];
}

export interface KernelSetup extends TableProblem {
  readonly propagation: Propagation;
  /** How common each value is, as small positive whole numbers. They order the queue. */
  readonly frequencies: Int32Array;
}

/** Returned by `Kernel.propagate` when no table failed. */
export const CONSISTENT = -1;

/**
 * The state and propagation of a table network. Each table has a list of live rows and, for each column, the values
 * that those rows support. Under forward checking, two columns of one variable can differ until it is fixed.
 */
export interface Kernel {
  assign(variable: number, value: number): void;
  exclude(variable: number, value: number): void;
  /** Drops rows. False, with nothing changed, if none would be left. */
  keepRows(table: number, test: (row: number) => boolean): boolean;
  /** Revises to a fixpoint. Returns a table with no row left, or `CONSISTENT`. */
  propagate(): number;
  /** Takes one of the tables that have come down to one row since the last `restore`, or returns -1. */
  nextSettled(): number;
  save(): void;
  restore(): void;

  /** The number of values in a variable's first column. */
  size(variable: number): number;
  /** Writes a variable's values to `into` in ascending order, and returns how many. */
  values(variable: number, into: number[]): number;
  rowCount(table: number): number;
  /** The relation's number for the live row at `index`. Live rows keep the relation's order. */
  row(table: number, index: number): number;
}
