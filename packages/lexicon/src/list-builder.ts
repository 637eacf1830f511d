import { InputError } from "./input-error.js";
import { LIMITS } from "./limits.js";
import { withoutRepeats } from "./repeats.js";
import {
  allocateCodes,
  codeMap,
  type LetterCodes,
  MAX_LETTERS,
  recode,
  sortAlphabet,
  type WordGroup,
  type WordListData,
} from "./word-group.js";

/** The score of an entry that gives none. */
export const DEFAULT_SCORE = 50;

/** No grid of any kind has room for a longer answer. */
export const MAX_ANSWER_CELLS = LIMITS.wordSearchSide;

/** These have their draft codes from the start, in the order of an alphabet, so most lists need no recoding. */
const USUAL_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** Words are moved this many bytes at a time, so every array of letters has as many spare at its end. */
const STRIDE = 16;

/** Words in one call, so that the engine swaps in optimised code early. */
const BATCH = 512;

/**
 * Collects words end to end, then sorts them into groups. Other letters get draft codes in the order they turn up.
 * The fields are open because the byte scanner writes them directly.
 */
export class ListBuilder {
  /** The draft codes of every word so far, and how many of them are in use. */
  cells: LetterCodes;
  cellCount = 0;

  /** The length and score of each word so far, and how many words there are, repeats included. */
  lengths: Uint16Array;
  scores: Float64Array;
  count = 0;

  /** How many words have each length. */
  readonly perLength = new Int32Array(MAX_ANSWER_CELLS + 1);

  /** The letter of each draft code, and the code of each letter that some word uses. */
  readonly #drafts = [...USUAL_LETTERS];
  readonly #codes = new Map<string, number>();

  /** Sized for a file of so many bytes. Room that is never written costs no memory. */
  constructor(bytes = 0) {
    this.cells = new Uint8Array(bytes + MAX_ANSWER_CELLS + STRIDE);
    this.lengths = new Uint16Array(Math.min((bytes >> 2) + 16, LIMITS.listEntries));
    this.scores = new Float64Array(this.lengths.length);
  }

  /** The draft code of a letter, once a word with it has been added. */
  codeOf(letter: string): number | undefined {
    return this.#codes.get(letter);
  }

  /** Adds a word of 1 to {@link MAX_ANSWER_CELLS} cells. This may replace the arrays. */
  add(cells: readonly string[], score: number): void {
    this.#makeRoom(cells.length + STRIDE);
    for (const cell of cells) {
      const code = this.#codes.get(cell) ?? this.#addLetter(cell);
      this.cells[this.cellCount++] = code;
    }
    this.perLength[cells.length]++;
    this.lengths[this.count] = cells.length;
    this.scores[this.count++] = score;
  }

  /** The finished list. A repeated word keeps its first place and its last score. The builder is spent. */
  build(): WordListData {
    const alphabet = sortAlphabet(this.#codes.keys());
    const cells = this.#spelledIn(alphabet);
    const cellBytes = cells.BYTES_PER_ELEMENT;
    // All groups share two arrays, shortest words first.
    const lengthCount = this.perLength.reduce((sum, count) => sum + Math.sign(count), 0);
    const letters = allocateCodes(alphabet.length, this.cellCount + lengthCount * STRIDE);
    const scores = new Float64Array(this.count);
    const nextByte = new Int32Array(this.perLength.length);
    const nextRow = new Int32Array(this.perLength.length);
    const groups: WordGroup[] = [];
    for (let length = 1, cell = 0, row = 0; row < this.count; length++) {
      const count = this.perLength[length];
      if (count === 0) continue;
      nextByte[length] = cell * cellBytes;
      nextRow[length] = row;
      const end = cell + count * length;
      groups.push({ length, count, letters: letters.subarray(cell, end), scores: scores.subarray(row, row + count) });
      cell = end + STRIDE;
      row += count;
    }
    const source = new DataView(cells.buffer);
    const target = { view: new DataView(letters.buffer), cellBytes, scores, nextByte, nextRow };
    for (let word = 0, at = 0; word < this.count; word += BATCH) at = this.#deal(source, at, word, target);
    return { alphabet, groups: withoutRepeats(groups) };
  }

  #addLetter(letter: string): number {
    const usual = letter.length === 1 ? USUAL_LETTERS.indexOf(letter) : -1;
    const code = usual >= 0 ? usual : this.#drafts.push(letter) - 1;
    if (code === MAX_LETTERS) throw new InputError("the list has too many different letters");
    if (code === 256) this.cells = copyInto(new Uint16Array(this.cells.length), this.cells, this.cellCount);
    this.#codes.set(letter, code);
    return code;
  }

  /** The words end to end, in their final codes. */
  #spelledIn(alphabet: readonly string[]): LetterCodes {
    const map = codeMap(this.#drafts, alphabet);
    if (this.cells instanceof Uint16Array) {
      const cells = allocateCodes(alphabet.length, this.cellCount + STRIDE);
      recode(this.cells.subarray(0, this.cellCount), map, cells);
      return cells;
    }
    const firstMoved = this.#drafts.findIndex((letter, code) => this.#codes.has(letter) && map[code] !== code);
    if (firstMoved < 0) return this.cells;
    const quads = new Int32Array(this.cells.buffer, 0, Math.ceil(this.cellCount / 4));
    for (let at = 0; at < quads.length; at += BATCH * 4) {
      recodeQuads(quads.subarray(at, at + BATCH * 4), map, Math.min(firstMoved, 128));
    }
    return this.cells;
  }

  /** Moves a batch of words to their groups, and returns where the next starts. A word overwrites what spilled. */
  #deal(source: DataView, start: number, firstWord: number, target: Target): number {
    const { view, cellBytes, scores, nextByte, nextRow } = target;
    const { lengths, scores: draftScores } = this;
    const end = Math.min(firstWord + BATCH, this.count);
    let from = start;
    for (let word = firstWord; word < end; word++) {
      const length = lengths[word];
      const width = length * cellBytes;
      const to = nextByte[length];
      for (let i = 0; i < width; i += STRIDE) {
        view.setInt32(to + i, source.getInt32(from + i, true), true);
        view.setInt32(to + i + 4, source.getInt32(from + i + 4, true), true);
        view.setInt32(to + i + 8, source.getInt32(from + i + 8, true), true);
        view.setInt32(to + i + 12, source.getInt32(from + i + 12, true), true);
      }
      from += width;
      nextByte[length] = to + width;
      scores[nextRow[length]++] = draftScores[word];
    }
    return from;
  }

  #makeRoom(length: number): void {
    if (this.count === this.lengths.length) {
      if (this.count === LIMITS.listEntries) throw tooManyEntries();
      const room = Math.min(this.count * 2, LIMITS.listEntries);
      this.lengths = copyInto(new Uint16Array(room), this.lengths, this.count);
      this.scores = copyInto(new Float64Array(room), this.scores, this.count);
    }
    if (this.cellCount + length > this.cells.length) {
      const room = this.cells.length * 2;
      const larger = this.cells instanceof Uint8Array ? new Uint8Array(room) : new Uint16Array(room);
      this.cells = copyInto(larger, this.cells, this.cellCount);
    }
  }
}

/** The arrays that the groups share, and where the next word of each length goes in them. */
interface Target {
  readonly view: DataView;
  readonly cellBytes: number;
  readonly scores: Float64Array;
  readonly nextByte: Int32Array;
  readonly nextRow: Int32Array;
}

/** Recodes bytes four at a time, passing over those below `firstMoved`: often only a few digits change. */
function recodeQuads(quads: Int32Array, map: Uint16Array, firstMoved: number): void {
  // Adding this sets the top bit of any byte that is `firstMoved` or more.
  const lift = Math.imul(128 - firstMoved, 0x01010101);
  for (let at = 0; at < quads.length; at++) {
    const quad = quads[at];
    if ((((quad + lift) | quad) & 0x80808080) === 0) continue;
    quads[at] =
      map[quad & 255] | (map[(quad >> 8) & 255] << 8) | (map[(quad >> 16) & 255] << 16) | (map[quad >>> 24] << 24);
  }
}

export function tooManyEntries(): InputError {
  return new InputError(`the list has more than the limit of ${LIMITS.listEntries / 1e6} million entries`);
}

function copyInto<T extends LetterCodes | Float64Array>(
  target: T,
  source: LetterCodes | Float64Array,
  size: number,
): T {
  target.set(source.subarray(0, size));
  return target;
}
