import { allocateGroup, dropRows, type LetterCodes, type WordGroup } from "./word-group.js";

/** Finds a group's rows by their letters: an open-addressing hash table, at most half full. */
export class RowIndex {
  readonly #letters: LetterCodes;
  readonly #length: number;
  /** A row number plus one, or 0 for a free place. */
  readonly #table: Int32Array;
  readonly #shift: number;

  /** An index with room for the group's rows, and none added yet. */
  constructor(group: WordGroup) {
    this.#letters = group.letters;
    this.#length = group.length;
    this.#shift = Math.clz32(group.count * 2 + 1);
    this.#table = new Int32Array(2 ** (32 - this.#shift));
  }

  static of(group: WordGroup): RowIndex {
    const index = new RowIndex(group);
    for (let row = 0; row < group.count; row++) index.add(row);
    return index;
  }

  /** Adds a row, unless an equal one is there. Returns that one's number, or -1. */
  add(row: number): number {
    const place = this.#place(this.#letters, row * this.#length);
    const earlier = this.#table[place] - 1;
    if (earlier < 0) this.#table[place] = row + 1;
    return earlier;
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

/** Keeps each word once, in its first place and with its last score. Writes to the group's scores. */
export function withoutRepeats(group: WordGroup): WordGroup {
  if (isAscending(group.letters, group.length)) return group;
  const index = new RowIndex(group);
  const dropped = new Uint8Array(group.count);
  for (let row = 0; row < group.count; row++) {
    const earlier = index.add(row);
    if (earlier < 0) continue;
    group.scores[earlier] = group.scores[row];
    dropped[row] = 1;
  }
  return dropRows(group, dropped);
}

/** Most big lists are sorted, and rows that strictly ascend cannot repeat. */
function isAscending(letters: LetterCodes, length: number): boolean {
  for (let start = length; start < letters.length; start += length) {
    const last = start + length - 1;
    let at = start;
    while (at < last && letters[at] === letters[at - length]) at++;
    if (letters[at] <= letters[at - length]) return false;
  }
  return true;
}

/** For each row of `group`, the equal row of `other`, or -1. It is quick when `other` is small. */
export function matchRows(group: WordGroup, other: WordGroup): Int32Array {
  const { length, letters } = group;
  const index = RowIndex.of(other);
  const ends = (codes: LetterCodes, start: number): number => (codes[start] * 64 + codes[start + length - 1]) & 4095;
  // Most rows are ruled out by their first and last letters, without hashing the rest.
  const possible = new Uint8Array(4096);
  for (let start = 0; start < other.letters.length; start += length) possible[ends(other.letters, start)] = 1;
  const matches = new Int32Array(group.count).fill(-1);
  for (let row = 0; row < group.count; row++) {
    if (possible[ends(letters, row * length)] === 1) matches[row] = index.find(letters, row * length);
  }
  return matches;
}

/** The words of `base`, rescored where `top` has them too, followed by the other words of `top`. */
export function overlay(base: WordGroup, top: WordGroup, alphabetSize: number): WordGroup {
  const matches = matchRows(base, top);
  const scores = base.scores.slice();
  const known = new Uint8Array(top.count);
  for (let row = 0; row < base.count; row++) {
    if (matches[row] < 0) continue;
    scores[row] = top.scores[matches[row]];
    known[matches[row]] = 1;
  }
  const added = dropRows(top, known);
  const group = allocateGroup(alphabetSize, base.length, base.count + added.count);
  group.letters.set(base.letters);
  group.letters.set(added.letters, base.letters.length);
  group.scores.set(scores);
  group.scores.set(added.scores, base.count);
  return group;
}
