import { allocateGroup, dropRows, type LetterCodes, type WordGroup } from "./word-group.js";

/** Finds a group's rows by their letters: an open-addressing hash table, at most half full. */
export class RowIndex {
  readonly #letters: LetterCodes;
  readonly #length: number;
  /** A row number plus one, or 0 for a free place. */
  readonly #table: Int32Array;
  readonly #shift: number;

  constructor(group: WordGroup) {
    this.#letters = group.letters;
    this.#length = group.length;
    this.#shift = Math.clz32(group.count * 2 + 1);
    this.#table = new Int32Array(2 ** (32 - this.#shift));
    for (let row = 0; row < group.count; row++) this.#table[this.#place(group.letters, row * group.length)] = row + 1;
  }

  /** The row equal to the word that starts at `codes[start]`, or -1. */
  find(codes: LetterCodes, start: number): number {
    return this.#table[this.#place(codes, start)] - 1;
  }

  #place(codes: LetterCodes, start: number): number {
    const letters = this.#letters;
    const length = this.#length;
    const table = this.#table;
    let hash = 0;
    for (let i = 0; i < length; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ codes[start + i], 0x2c1b3c6d);
    for (let place = hash >>> this.#shift; ; place = (place + 1) & (table.length - 1)) {
      if (table[place] === 0) return place;
      const other = (table[place] - 1) * length;
      let same = 0;
      while (same < length && letters[other + same] === codes[start + same]) same++;
      if (same === length) return place;
    }
  }
}

/** The rows of `group` that `other` has too, ascending, each with its row in `other`. Quick when `other` is small. */
export function sharedRows(group: WordGroup, other: WordGroup): Map<number, number> {
  const { length, letters } = group;
  const index = new RowIndex(other);
  // Most rows are ruled out by their first and last letters, without hashing the rest.
  const possible = new Uint8Array(4096);
  for (let row = 0; row < other.count; row++) possible[endsOf(other.letters, row, length)] = 1;
  const shared = new Map<number, number>();
  for (let row = nextPossible(group, possible, 0); row < group.count; row = nextPossible(group, possible, row + 1)) {
    const match = index.find(letters, row * length);
    if (match >= 0) shared.set(row, match);
  }
  return shared;
}

function endsOf(letters: LetterCodes, row: number, length: number): number {
  return (letters[row * length] * 64 + letters[row * length + length - 1]) & 4095;
}

function nextPossible({ letters, length, count }: WordGroup, possible: Uint8Array, from: number): number {
  let row = from;
  while (row < count && possible[endsOf(letters, row, length)] === 0) row++;
  return row;
}

/** The words of `base`, rescored where `top` has them too, followed by the other words of `top`. */
export function overlay(base: WordGroup, top: WordGroup, alphabetSize: number): WordGroup {
  const shared = sharedRows(base, top);
  const added = dropRows(
    top,
    [...shared.values()].sort((a, b) => a - b),
  );
  const group = allocateGroup(alphabetSize, base.length, base.count + added.count);
  group.letters.set(base.letters);
  group.letters.set(added.letters, base.letters.length);
  group.scores.set(base.scores);
  group.scores.set(added.scores, base.count);
  for (const [row, match] of shared) group.scores[row] = top.scores[match];
  return group;
}
