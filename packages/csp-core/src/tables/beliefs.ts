// Loopy belief propagation (Pearl, 1988; for constraints, Pesant, 2019). Each table tells its variables how much of its
// weight lies on each value, and weighs its rows by what the other tables have said. A row's belief then estimates the
// share of the solutions that use it.

import { rowCount } from "../relation.js";
import type { TableNetwork } from "./table-network.js";

/** For a table, how much each row of its relation is wanted. */
export type Preference = (table: number) => ArrayLike<number> | undefined;

const SWEEPS = 3;
/** A sweep reads about this many of a table's rows. */
const SAMPLE = 2000;
/** Added to each message, whose mean is 1, so that a value missing from the sample is unlikely but not impossible. */
const SMOOTHING = 1e-3;
/** The top bits of a positive 32-bit float are a logarithm of it: these give eight bins to a doubling. */
const BIN_SHIFT = 20;
const BINS = 2 ** (31 - BIN_SHIFT);

/** How likely each live row of a network is to be part of a solution. */
export class Beliefs {
  /** For each table, the belief in each row of its relation. Only the ratios within a table mean anything. */
  readonly rows: Float32Array[];
  /** Whether the preference favoured some of a table's rows over others. */
  isBiased = false;
  /** For each table, column and value, what the table says of the value. */
  private readonly messages: Float32Array[];

  // Scratch, for each column and value of one table.
  private readonly heard: Float64Array;
  private readonly sums: Float64Array;
  private readonly bins = new Float64Array(BINS);

  constructor(
    private readonly network: TableNetwork,
    private readonly preference?: Preference,
  ) {
    const { tables, valueCount } = network.problem;
    this.rows = tables.map(({ relation }) => new Float32Array(rowCount(relation)));
    this.messages = tables.map(({ scope }) => new Float32Array(scope.length * valueCount).fill(1));
    this.heard = new Float64Array(this.messages.reduce((most, { length }) => Math.max(most, length), 0));
    this.sums = new Float64Array(this.heard.length);
    for (let sweep = 0; sweep < SWEEPS; sweep++) for (const table of tables.keys()) this.tell(table);
    for (const table of tables.keys()) this.weigh(table, 1);
  }

  /** The highest belief such that a table's live rows below it hold at most `share` of the table's belief. */
  threshold(table: number, share: number): number {
    const { network, bins } = this;
    const beliefs = this.rows[table];
    const bits = new Int32Array(beliefs.buffer);
    let total = 0;
    bins.fill(0);
    for (let index = network.rowCount(table) - 1; index >= 0; index--) {
      const row = network.row(table, index);
      bins[bits[row] >> BIN_SHIFT] += beliefs[row];
      total += beliefs[row];
    }
    let below = 0;
    const bin = bins.findIndex((sum) => {
      below += sum;
      return below > share * total;
    });
    return new Float32Array(Int32Array.of(Math.max(bin, 0) << BIN_SHIFT).buffer)[0];
  }

  /** Sets the belief in every `stride`th live row of a table. */
  private weigh(table: number, stride: number): void {
    const { network, heard } = this;
    const { tables, valueCount } = network.problem;
    const { arity, values } = tables[table].relation;
    heard.fill(1);
    tables[table].scope.forEach((variable, column) => {
      for (const other of network.occurrences[variable]) {
        if (other.table === table) continue;
        const message = this.messages[other.table].subarray(other.position * valueCount);
        for (let value = 0; value < valueCount; value++) heard[column * valueCount + value] *= message[value];
      }
    });
    const [beliefs, wanted, count] = [this.rows[table], this.preference?.(table), network.rowCount(table)];
    const firstWanted = wanted?.[network.row(table)] ?? 1;
    for (let index = 0; index < count; index += stride) {
      const row = network.row(table, index);
      let belief = wanted === undefined ? 1 : wanted[row];
      if (belief !== firstWanted) this.isBiased = true;
      for (let column = 0; column < arity; column++)
        belief *= heard[column * valueCount + values[row * arity + column]];
      beliefs[row] = Math.min(Math.max(belief, 1e-30), 1e30);
    }
  }

  /** Renews a table's messages. */
  private tell(table: number): void {
    const { network, heard, sums } = this;
    const { tables, valueCount } = network.problem;
    const { arity, values } = tables[table].relation;
    const [beliefs, message, count] = [this.rows[table], this.messages[table], network.rowCount(table)];
    const stride = Math.ceil(count / SAMPLE);
    this.weigh(table, stride);
    sums.fill(0);
    for (let index = 0; index < count; index += stride) {
      const row = network.row(table, index);
      for (let column = 0; column < arity; column++)
        sums[column * valueCount + values[row * arity + column]] += beliefs[row];
    }
    for (let start = 0; start < message.length; start += valueCount) {
      let total = 0;
      // A table leaves out of its message what it heard from the same variable.
      for (let at = start; at < start + valueCount; at++) total += sums[at] /= heard[at] + Number.MIN_VALUE;
      for (let at = start; at < start + valueCount; at++) {
        // Short loops count the same evidence twice. The power of 3/4 offsets that.
        const root = Math.sqrt((sums[at] / total) * valueCount + SMOOTHING);
        message[at] = root * Math.sqrt(root);
      }
    }
  }
}
