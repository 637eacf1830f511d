/** Anything with numbered elements that can be swapped: an array or a typed array. */
interface Shuffleable {
  readonly length: number;
  [index: number]: unknown;
}

/**
 * A seeded generator (Doty-Humphrey's SFC32). It uses only 32-bit integer arithmetic, so a seed gives the same
 * numbers on every machine. Users share seeds: the sequence must never change.
 */
export class Random {
  // Held in a typed array, where 32-bit values are never boxed.
  private readonly state = new Int32Array(4);

  /** @param seed any safe integer */
  constructor(seed = 1) {
    if (!Number.isSafeInteger(seed)) throw new RangeError(`a seed must be a whole number, not ${seed}`);
    this.state.set([0x9e3779b9, seed, Math.floor(seed / 2 ** 32), 1]);
    for (let round = 0; round < 15; round++) this.uint32();
  }

  /** A whole number from 0 to 2^32 - 1. */
  uint32(): number {
    const state = this.state;
    const b = state[1];
    const c = state[2];
    const result = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return result >>> 0;
  }

  /** A number from 0 up to, but not including, 1. */
  float(): number {
    return this.uint32() / 2 ** 32;
  }

  /** A whole number from 0 to `bound` - 1. */
  int(bound: number): number {
    return Math.floor(this.float() * bound);
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    return this.float() < probability;
  }

  /** One of `items`, which must not be empty. */
  pick<T>(items: ArrayLike<T>): T {
    if (items.length === 0) throw new RangeError("cannot pick from an empty list");
    return items[this.int(items.length)];
  }

  /** Shuffles `items` in place, and returns them. */
  shuffle<T extends Shuffleable>(items: T): T {
    const slots: Shuffleable = items;
    for (let last = slots.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      const held = slots[last];
      slots[last] = slots[other];
      slots[other] = held;
    }
    return items;
  }

  /** The numbers from 0 to `count` - 1 in a random order. */
  permutation(count: number): Int32Array {
    const order = new Int32Array(count);
    for (let next = 0; next < count; next++) {
      const place = this.int(next + 1);
      order[next] = order[place];
      order[place] = next;
    }
    return order;
  }

  /** A new generator seeded from this one, for work that must not disturb this one's sequence. */
  fork(): Random {
    return new Random(this.uint32());
  }
}
