// What a pattern looks like, measured afresh after every move, and so without allocating.

import type { Board, Run } from "./board.js";

export interface Entry extends Run {
  /** Whether it is a whole line, which the grid had from the start. */
  original: boolean;
}

/** A cell is a neck if it alone joins two parts of the grid that are at least this large. */
const SMALLEST_PART = 4;

export class Shape {
  /** The runs of two or more cells. Only the first `entryCount` are current. */
  readonly entries: Entry[] = [];
  entryCount = 0;
  /** For each cell, its across entry at twice its index and its down entry after that, or -1. */
  readonly entryAt: Int32Array;
  /** For each length, how many entries have it. */
  readonly lengths: Int32Array;
  /** The number of separate pieces. */
  pieces = 0;
  /** The number of places where blocking one cell would cut a part of the grid off. */
  necks = 0;

  // Scratch for the walk.
  private readonly order: Int32Array;
  private readonly lowest: Int32Array;
  private readonly sizes: Int32Array;
  private readonly stack: Int32Array;
  private readonly nextSide: Uint8Array;

  constructor(private readonly board: Board) {
    const size = board.blocked.length;
    this.entryAt = new Int32Array(2 * size);
    [this.order, this.lowest, this.sizes, this.stack] = [0, 1, 2, 3].map(() => new Int32Array(size));
    this.nextSide = new Uint8Array(size);
    this.lengths = new Int32Array(Math.max(board.width, board.height) + 1);
  }

  /** Brings the entries up to date with the board. */
  findEntries(): void {
    const { blocked, lines } = this.board;
    this.entryCount = 0;
    this.entryAt.fill(-1);
    this.lengths.fill(0);
    for (const { start, step, length } of lines) {
      for (let at = 0, open = 0; at <= length; at++) {
        if (at < length && !blocked[start + at * step]) open++;
        else {
          if (open > 1) this.addEntry(start + (at - open) * step, step, open, open === length);
          open = 0;
        }
      }
    }
  }

  /** Counts the pieces and necks, by the depth-first walk of Hopcroft and Tarjan. Follows `findEntries`. */
  findPieces(): void {
    const { blocked } = this.board;
    let letters = blocked.length;
    for (let cell = 0; cell < blocked.length; cell++) letters -= blocked[cell];
    this.order.fill(0);
    this.nextSide.fill(0);
    this.pieces = this.necks = 0;
    for (let cell = 0; cell < blocked.length; cell++) {
      if (blocked[cell] || this.order[cell] > 0) continue;
      this.pieces++;
      this.walk(cell, letters);
    }
  }

  isChecked(cell: number): boolean {
    return this.entryAt[2 * cell] >= 0 && this.entryAt[2 * cell + 1] >= 0;
  }

  /** The number of entries from one length to another. */
  countOfLength(shortest: number, longest: number = shortest): number {
    let count = 0;
    for (let length = Math.min(longest, this.lengths.length - 1); length >= shortest; length--)
      count += this.lengths[length];
    return count;
  }

  /** The sides are right, down, left and up. */
  private offset(side: number): number {
    return (side & 1 ? this.board.width : 1) * (side & 2 ? -1 : 1);
  }

  private addEntry(start: number, step: number, length: number, original: boolean): void {
    const number = this.entryCount++;
    if (number === this.entries.length) this.entries.push({ start, step, length, original });
    const entry = this.entries[number];
    this.lengths[length]++;
    entry.start = start;
    entry.step = step;
    entry.length = length;
    entry.original = original;
    const down = Number(step === this.board.width);
    for (let at = 0; at < length; at++) this.entryAt[2 * (start + at * step) + down] = number;
  }

  private walk(root: number, letters: number): void {
    const { order, lowest, sizes, stack, nextSide, entryAt } = this;
    let visits = 1;
    stack[0] = root;
    order[root] = lowest[root] = sizes[root] = 1;
    for (let depth = 0; depth >= 0; ) {
      const cell = stack[depth];
      if (nextSide[cell] < 4) {
        const side = nextSide[cell]++;
        const next = cell + this.offset(side);
        const entry = entryAt[2 * cell + (side & 1)];
        if (entry < 0 || next < 0 || next >= order.length || entryAt[2 * next + (side & 1)] !== entry) continue;
        if (order[next] > 0) lowest[cell] = Math.min(lowest[cell], order[next]);
        else {
          order[next] = lowest[next] = ++visits;
          sizes[next] = 1;
          stack[++depth] = next;
        }
      } else if (--depth >= 0) {
        const parent = stack[depth];
        lowest[parent] = Math.min(lowest[parent], lowest[cell]);
        sizes[parent] += sizes[cell];
        const smaller = Math.min(sizes[cell], letters - 1 - sizes[cell]);
        if (lowest[cell] >= order[parent] && smaller >= SMALLEST_PART) this.necks++;
      }
    }
  }
}
