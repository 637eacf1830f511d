// How a pattern's blocks look. They are measured after most moves, and so without allocating.

import type { Board, Run } from "./board.js";

const [BLOCK, COUNTED, OUTSIDE] = [1, 2, 4];

export class Blocks {
  /** The grid with a border of `OUTSIDE`, so that every cell has eight neighbours. */
  private readonly padded: Uint8Array;
  private readonly stride: number;
  /** The offsets of a cell's neighbours: at its sides, then at its corners. */
  private readonly around: Int32Array;
  /** The blocks' places in `padded`. Only the first `count` are current. */
  private readonly places: Int32Array;
  private count = 0;
  private readonly queue: Int32Array;

  constructor(private readonly board: Board) {
    const stride = board.width + 2;
    this.stride = stride;
    this.padded = new Uint8Array(stride * (board.height + 2)).fill(OUTSIDE);
    this.around = Int32Array.of(1, -1, stride, -stride, stride + 1, stride - 1, 1 - stride, -1 - stride);
    [this.places, this.queue] = [0, 1].map(() => new Int32Array(board.blocked.length));
  }

  /** Brings the measures up to date with the board. */
  update(): this {
    const { padded, places, stride } = this;
    const { blocked, width, height } = this.board;
    let count = 0;
    for (let row = 0, cell = 0; row < height; row++) {
      for (let place = (row + 1) * stride + 1, end = place + width; place < end; place++, cell++) {
        padded[place] = blocked[cell];
        places[count] = place;
        count += blocked[cell];
      }
    }
    this.count = count;
    return this;
  }

  /** The blocks that part no two entries, and so only make the filling easier. */
  cheaters(): number {
    const { padded, places, stride } = this;
    let count = 0;
    for (let at = 0; at < this.count; at++) {
      const place = places[at];
      if ((padded[place - 1] || padded[place + 1]) && (padded[place - stride] || padded[place + stride])) count++;
    }
    return count;
  }

  /** The blocks by which straight bars exceed `longest`. */
  overlongBars(longest: number): number {
    let count = 0;
    for (let at = 0; at < this.count; at++) {
      if (this.barFrom(this.places[at], 1) > longest) count++;
      if (this.barFrom(this.places[at], this.stride) > longest) count++;
    }
    return count;
  }

  /** The blocks by which any wall, a chain of blocks that touch at a side or a corner, exceeds `longest`. */
  overlongWalls(longest: number): number {
    return this.groupExcess(longest, 8);
  }

  /** The 2x2 squares of blocks, plus the blocks by which any group that touches at its sides exceeds `largestGroup`. */
  clumps(largestGroup: number): number {
    const { padded, places, stride } = this;
    let squares = 0;
    for (let at = 0; at < this.count; at++) {
      const place = places[at];
      squares += padded[place + 1] & padded[place + stride] & padded[place + stride + 1] & BLOCK;
    }
    return squares + this.groupExcess(largestGroup, 4);
  }

  /** How many of a run's two ends and two sides have a bar of at least `bar` blocks against them. */
  walledSides({ start, step, length }: Run, bar: number): number {
    const { stride } = this;
    const first = start + stride + 1 + 2 * Math.floor(start / this.board.width);
    const along = step === 1 ? 1 : stride;
    const beside = stride + 1 - along;
    let sides = 0;
    for (let sign = -1; sign <= 1; sign += 2) {
      const end = sign < 0 ? first - along : first + length * along;
      if (this.barFrom(end, sign * along) >= bar || this.barFrom(end, beside) + this.barFrom(end, -beside) > bar)
        sides++;
      let at = 0;
      while (at + bar <= length && this.barFrom(first + sign * beside + at * along, along) < bar) at++;
      if (at + bar <= length) sides++;
    }
    return sides;
  }

  /** The number of blocks in a row from a place on. */
  private barFrom(place: number, step: number): number {
    let length = 0;
    while (this.padded[place + length * step] & BLOCK) length++;
    return length;
  }

  private groupExcess(largest: number, neighbours: number): number {
    const { padded, places, queue, around } = this;
    let excess = 0;
    for (let at = 0; at < this.count; at++) {
      if (padded[places[at]] !== BLOCK) continue;
      let size = 1;
      queue[0] = places[at];
      padded[places[at]] |= COUNTED;
      for (let head = 0; head < size; head++) {
        for (let side = 0; side < neighbours; side++) {
          const next = queue[head] + around[side];
          if (padded[next] !== BLOCK) continue;
          padded[next] |= COUNTED;
          queue[size++] = next;
        }
      }
      excess += Math.max(size - largest, 0);
    }
    for (let at = 0; at < this.count; at++) padded[places[at]] = BLOCK;
    return excess;
  }
}
