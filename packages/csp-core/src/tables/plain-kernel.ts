import { bitCount, lowestBit } from "../bits.js";
import { Trail } from "../network/trail.js";
import { rowCount } from "../relation.js";
import { CONSISTENT, type Kernel, type KernelSetup, type Table } from "./kernel.js";

const { fround } = Math;
/** Keeps a priority finite when next to nothing is expected to go. */
const ALL = fround(1.1);

class TableState {
  readonly columns: Column[] = [];
  /** The columns that have narrowed since the last revision. Not empty exactly when the table is queued. */
  readonly dirty: Column[] = [];
  /** The share of the rows that the next revision is expected to keep. */
  kept = 1;
  priority = 0;

  constructor(
    readonly index: number,
    readonly table: Table,
    /** Trail cells: where the live rows start in the arena, and how many there are. */
    readonly list: number,
    readonly count: number,
  ) {}
}

interface Column {
  readonly owner: TableState;
  readonly position: number;
  /** The first of the trail cells that hold this column's values, 32 to a cell. */
  readonly mask: number;
  /** The columns that share a variable form a ring. */
  next: Column;
}

/**
 * The table kernel in TypeScript, for any number of values and any platform. It follows assembly/index.ts step for
 * step, down to its 32-bit floats, so that up to 32 values both visit the same nodes.
 */
export class PlainKernel implements Kernel {
  private readonly trail = new Trail();
  private readonly tables: TableState[];
  /** Each variable's first column. */
  private readonly columns: Column[] = [];
  /** The trail cells in a mask. */
  private readonly span: number;
  private readonly queue: TableState[] = [];
  private readonly settled: number[] = [];

  // Lists of rows, as a stack. Those from `level` up were made since the last save, and may be changed in place.
  private arena = new Int32Array(1024);
  private readonly top = this.trail.add(0);
  private readonly level = this.trail.add(0);

  // Scratch, by user.
  private readonly restriction: Int32Array;
  private readonly union: Int32Array;
  private readonly allowed: Uint8Array;

  constructor(private readonly setup: KernelSetup) {
    const { valueCount, tables } = setup;
    this.span = Math.max(1, Math.ceil(valueCount / 32));
    this.restriction = new Int32Array(this.span);
    this.union = new Int32Array(this.span * tables.reduce((most, { scope }) => Math.max(most, scope.length), 0));
    this.allowed = new Uint8Array(valueCount);

    // Every table starts on a prefix of one list of all row numbers.
    const mostRows = tables.reduce((most, { relation }) => Math.max(most, rowCount(relation)), 0);
    this.allocate(mostRows);
    for (let row = 0; row < mostRows; row++) this.arena[row] = row;
    this.trail.set(this.level, mostRows);

    const lastColumns: Column[] = [];
    this.tables = tables.map((table, index) => this.addTable(table, index, lastColumns));
    for (const first of this.columns) this.restrict(first, this.restriction.fill(-1));
  }

  assign(variable: number, value: number): void {
    this.restriction.fill(0)[value >> 5] = 1 << value;
    this.restrict(this.columns[variable], this.restriction);
  }

  exclude(variable: number, value: number): void {
    this.restriction.fill(-1)[value >> 5] = ~(1 << value);
    this.restrict(this.columns[variable], this.restriction);
  }

  keepRows(table: number, test: (row: number) => boolean): boolean {
    const state = this.tables[table];
    const from = this.trail.get(state.list);
    const kept = this.arena.subarray(from, from + this.rowCount(table)).filter((row) => test(row));
    if (kept.length === 0 || kept.length === this.rowCount(table)) return kept.length > 0;
    const list = this.writableList(state);
    this.arena.set(kept, list);
    this.publish(state, list, kept.length);
    return true;
  }

  propagate(): number {
    while (this.queue.length > 0) {
      const state = this.pop();
      if (!this.revise(state)) return state.index;
    }
    return CONSISTENT;
  }

  nextSettled(): number {
    return this.settled.pop() ?? -1;
  }

  save(): void {
    this.trail.save();
    this.trail.set(this.level, this.trail.get(this.top));
  }

  restore(): void {
    for (const state of this.queue) markRevised(state);
    this.queue.length = 0;
    this.settled.length = 0;
    this.trail.restore();
  }

  size(variable: number): number {
    return this.sizeOf(this.columns[variable]);
  }

  values(variable: number, into: number[]): number {
    const mask = this.common(this.columns[variable], this.restriction.fill(-1));
    let count = 0;
    for (let word = 0; word < this.span; word++) {
      for (let rest = mask[word]; rest !== 0; rest &= rest - 1) into[count++] = word * 32 + lowestBit(rest);
    }
    return count;
  }

  rowCount(table: number): number {
    return this.trail.get(this.tables[table].count);
  }

  row(table: number, index: number): number {
    return this.arena[this.trail.get(this.tables[table].list) + index];
  }

  private addTable(table: Table, index: number, lastColumns: Column[]): TableState {
    const { trail, span } = this;
    const state = new TableState(index, table, trail.add(0), trail.add(rowCount(table.relation)));
    this.unite(state, 0, rowCount(table.relation));
    table.scope.forEach((variable, position) => {
      const cells = Array.from({ length: span }, (_, word) => trail.add(this.union[position * span + word]));
      const column = { owner: state, position, mask: cells[0] } as Column;
      this.columns[variable] ??= column;
      column.next = this.columns[variable];
      (lastColumns[variable] ?? column).next = column;
      lastColumns[variable] = column;
      state.columns.push(column);
    });
    return state;
  }

  /** Narrows `mask` to the values that all of a variable's columns have. */
  private common(first: Column, mask: Int32Array): Int32Array {
    for (const column of ring(first)) {
      for (let word = 0; word < this.span; word++) mask[word] &= this.trail.get(column.mask + word);
    }
    return mask;
  }

  private sizeOf(column: Column): number {
    let size = 0;
    for (let word = 0; word < this.span; word++) size += bitCount(this.trail.get(column.mask + word));
    return size;
  }

  private restrict(first: Column, mask: Int32Array): void {
    this.common(first, mask);
    for (const column of ring(first)) this.narrow(column, mask, 0);
  }

  /** Keeps the values in the mask at `start` of `masks`. True if that removed any. */
  private intersect(column: Column, masks: Int32Array, start: number): boolean {
    let changed = false;
    for (let word = 0; word < this.span; word++) {
      const before = this.trail.get(column.mask + word);
      if ((before & ~masks[start + word]) === 0) continue;
      this.trail.set(column.mask + word, before & masks[start + word]);
      changed = true;
    }
    return changed;
  }

  private narrow(column: Column, masks: Int32Array, start: number): void {
    const before = this.frequency(column);
    if (!this.intersect(column, masks, start)) return;
    const state = column.owner;
    state.kept = fround(state.kept * fround(this.frequency(column) / before));
    state.priority = fround(fround(this.rowCount(state.index) * state.kept) / fround(ALL - state.kept));
    if (state.dirty.length === 0) this.queue.push(state);
    if (!state.dirty.includes(column)) state.dirty.push(column);
  }

  private frequency(column: Column): number {
    let sum = 0;
    for (let word = 0; word < this.span; word++) {
      for (let rest = this.trail.get(column.mask + word); rest !== 0; rest &= rest - 1) {
        sum += this.setup.frequencies[word * 32 + lowestBit(rest)];
      }
    }
    return sum;
  }

  private pop(): TableState {
    const queue = this.queue;
    let best = 0;
    for (let at = 1; at < queue.length; at++) if (queue[at].priority < queue[best].priority) best = at;
    const state = queue[best];
    queue[best] = queue[queue.length - 1];
    queue.pop();
    return state;
  }

  private revise(state: TableState): boolean {
    let from = this.trail.get(state.list);
    let count = this.rowCount(state.index);
    const list = this.writableList(state);
    for (const column of state.dirty) {
      count = this.filter(column, from, count, list);
      from = list;
    }
    markRevised(state);
    if (count > 0) this.publish(state, list, count);
    return count > 0;
  }

  /** Copies to `to` the rows of a list that fit one column, and returns how many. */
  private filter(column: Column, from: number, count: number, to: number): number {
    const { arena, allowed } = this;
    const { arity, values } = column.owner.table.relation;
    for (let value = 0; value < allowed.length; value++) {
      allowed[value] = (this.trail.get(column.mask + (value >> 5)) >>> value) & 1;
    }
    let out = to;
    for (let at = from; at < from + count; at++) {
      const row = arena[at];
      arena[out] = row;
      out += allowed[values[row * arity + column.position]];
    }
    return out - to;
  }

  /** Leaves in `union` the values that a list's rows have in each column. */
  private unite(state: TableState, list: number, count: number): void {
    const { arena, union, span } = this;
    const { arity, values } = state.table.relation;
    union.fill(0, 0, arity * span);
    for (let at = list; at < list + count; at++) {
      const start = arena[at] * arity;
      for (let position = 0; position < arity; position++) {
        const value = values[start + position];
        union[position * span + (value >> 5)] |= 1 << value;
      }
    }
  }

  private publish(state: TableState, list: number, count: number): void {
    if (count === 1 && this.rowCount(state.index) > 1) this.settled.push(state.index);
    this.trail.set(state.list, list);
    this.trail.set(state.count, count);
    this.unite(state, list, count);
    for (const column of state.columns) {
      if (!this.intersect(column, this.union, column.position * this.span)) continue;
      if (this.setup.propagation === "forward" && this.sizeOf(column) > 1) continue;
      for (let word = 0; word < this.span; word++) this.restriction[word] = this.trail.get(column.mask + word);
      for (let other = column.next; other !== column; other = other.next) this.narrow(other, this.restriction, 0);
    }
  }

  private writableList(state: TableState): number {
    const list = this.trail.get(state.list);
    return list >= this.trail.get(this.level) ? list : this.allocate(this.rowCount(state.index));
  }

  private allocate(size: number): number {
    const start = this.trail.get(this.top);
    if (start + size > this.arena.length) {
      const larger = new Int32Array(2 * (start + size));
      larger.set(this.arena);
      this.arena = larger;
    }
    this.trail.set(this.top, start + size);
    return start;
  }
}

function markRevised(state: TableState): void {
  state.dirty.length = 0;
  state.kept = 1;
}

function ring(first: Column): Column[] {
  const columns = [first];
  for (let column = first.next; column !== first; column = column.next) columns.push(column);
  return columns;
}
