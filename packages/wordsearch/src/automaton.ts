// Aho and Corasick's automaton (1975): one step for each letter of a text finds every pattern that ends there.

/** The most entries in the table of direct transitions: 8 MB. */
const TABLE_ENTRIES = 1 << 21;

/**
 * States are the patterns' prefixes, numbered breadth first from 0, so a state's children are consecutive. The
 * shallow states, where a scan spends its time, have a full row of transitions. The rest search their children, which
 * bounds the memory for any list and any alphabet.
 */
export class Automaton {
  /** For each state, the length of its prefix. */
  readonly depth: Int32Array;
  /** For each state, the first of the patterns that it spells, or -1. */
  readonly pattern: Int32Array;
  /** For each state, the state of the longest pattern that ends there, or 0. */
  readonly match: Int32Array;
  /** For each pattern, the first that has the same letters. */
  readonly original: Int32Array;

  /** For each state, the state of its longest proper suffix. */
  private readonly fallback: Int32Array;
  private readonly firstChild: Int32Array;
  private readonly lastLetter: Int32Array;
  private readonly table: Int32Array;
  private readonly tabled: number;

  /** Letters run from 1 to `alphabetSize` - 1. An empty pattern is never found. */
  constructor(
    patterns: readonly (readonly number[])[],
    private readonly alphabetSize: number,
  ) {
    const order = Array.from(patterns.keys()).filter((index) => patterns[index].length > 0);
    order.sort((a, b) => compare(patterns[a], patterns[b]));
    const states = countPrefixes(order.map((index) => patterns[index]));

    this.depth = new Int32Array(states);
    this.pattern = new Int32Array(states).fill(-1);
    this.match = new Int32Array(states);
    this.original = Int32Array.from(patterns.keys());
    this.fallback = new Int32Array(states);
    this.firstChild = new Int32Array(states + 1);
    this.lastLetter = new Int32Array(states);
    this.tabled = Math.min(states, Math.ceil(TABLE_ENTRIES / alphabetSize));
    this.table = new Int32Array(this.tabled * alphabetSize);

    this.buildTrie(patterns, order);
    for (let state = 0; state < states; state++) this.link(state);
  }

  /** The state after reading `letter`. Letter 0 leads back to state 0. */
  next(from: number, letter: number): number {
    let state = from;
    for (; state >= this.tabled; state = this.fallback[state]) {
      let low = this.firstChild[state];
      let high = this.firstChild[state + 1];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (this.lastLetter[middle] === letter) return middle;
        if (this.lastLetter[middle] < letter) low = middle + 1;
        else high = middle;
      }
    }
    return this.table[state * this.alphabetSize + letter];
  }

  /** The state of the next shorter pattern that ends where the one at `match` does, or 0. */
  shorterMatch(match: number): number {
    return this.match[this.fallback[match]];
  }

  /** Each state stands for a range of the sorted patterns, which its children divide by their next letter. */
  private buildTrie(patterns: readonly (readonly number[])[], order: readonly number[]): void {
    const states = this.depth.length;
    const starts = new Int32Array(states);
    const ends = new Int32Array(states);
    ends[0] = order.length;
    let made = 1;
    for (let state = 0; state < states; state++) {
      const depth = this.depth[state];
      this.firstChild[state] = made;
      for (let at = starts[state]; at < ends[state]; at++) {
        const letters = patterns[order[at]];
        if (letters.length === depth) {
          if (this.pattern[state] < 0) this.pattern[state] = order[at];
          this.original[order[at]] = this.pattern[state];
          continue;
        }
        if (made === this.firstChild[state] || this.lastLetter[made - 1] !== letters[depth]) {
          this.lastLetter[made] = letters[depth];
          this.depth[made] = depth + 1;
          starts[made++] = at;
        }
        ends[made - 1] = at + 1;
      }
    }
    this.firstChild[states] = made;
  }

  /** Needs every shallower state to be linked already. */
  private link(state: number): void {
    const { alphabetSize, table } = this;
    const fallback = this.fallback[state];
    this.match[state] = this.pattern[state] >= 0 ? state : this.match[fallback];
    const hasRow = state < this.tabled;
    if (hasRow) table.copyWithin(state * alphabetSize, fallback * alphabetSize, (fallback + 1) * alphabetSize);
    for (let child = this.firstChild[state]; child < this.firstChild[state + 1]; child++) {
      this.fallback[child] = state === 0 ? 0 : this.next(fallback, this.lastLetter[child]);
      if (hasRow) table[state * alphabetSize + this.lastLetter[child]] = child;
    }
  }
}

function sharedLength(a: readonly number[], b: readonly number[]): number {
  const most = Math.min(a.length, b.length);
  let length = 0;
  while (length < most && a[length] === b[length]) length++;
  return length;
}

function compare(a: readonly number[], b: readonly number[]): number {
  const shared = sharedLength(a, b);
  return shared < a.length && shared < b.length ? a[shared] - b[shared] : a.length - b.length;
}

/** The number of different prefixes of sorted patterns, the empty one included. */
function countPrefixes(sorted: readonly (readonly number[])[]): number {
  return sorted.reduce((sum, letters, at) => sum + letters.length - (at && sharedLength(sorted[at - 1], letters)), 1);
}
