import { InputError } from "./input-error.js";
import { LIMITS } from "./limits.js";
import { withoutRepeats } from "./row-index.js";
import {
  allocateCodes,
  codeMap,
  type LetterCodes,
  MAX_LETTERS,
  sortAlphabet,
  type WordListData,
} from "./word-group.js";

/** The score of an entry that gives none. */
export const DEFAULT_SCORE = 50;

/** No grid of any kind has room for a longer answer. */
export const MAX_ANSWER_CELLS = LIMITS.wordSearchSide;

/**
 * Collects words end to end, then sorts them into groups. Letters get draft codes in the order they turn up.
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

  /** How many words have each length, and how often each draft code occurs. */
  readonly perLength = new Int32Array(MAX_ANSWER_CELLS + 1);
  readonly uses = new Int32Array(MAX_LETTERS);

  readonly #codes = new Map<string, number>();

  /** Sized for a file of so many bytes. Room that is never written costs no memory. */
  constructor(bytes = 0) {
    this.cells = new Uint8Array(bytes + MAX_ANSWER_CELLS);
    this.lengths = new Uint16Array(Math.min((bytes >> 2) + 16, LIMITS.listEntries));
    this.scores = new Float64Array(this.lengths.length);
  }

  /** The draft code of a letter. This may replace `cells`. */
  codeOf(letter: string): number {
    let code = this.#codes.get(letter);
    if (code === undefined) {
      code = this.#codes.size;
      if (code === MAX_LETTERS) throw new InputError(`the list has more than ${MAX_LETTERS} different letters`);
      if (code === 256) this.cells = copyInto(new Uint16Array(this.cells.length), this.cells, this.cellCount);
      this.#codes.set(letter, code);
    }
    return code;
  }

  /** Adds a word of 1 to {@link MAX_ANSWER_CELLS} cells. */
  add(cells: readonly string[], score: number): void {
    this.#makeRoom(cells.length);
    for (const cell of cells) {
      const code = this.codeOf(cell);
      this.cells[this.cellCount++] = code;
      this.uses[code]++;
    }
    this.perLength[cells.length]++;
    this.lengths[this.count] = cells.length;
    this.scores[this.count++] = score;
  }

  /** The finished list. A repeated word keeps its first place and its last score. */
  build(): WordListData {
    const drafts = [...this.#codes.keys()];
    const alphabet = sortAlphabet(drafts.filter((_, code) => this.uses[code] > 0));
    // All groups share two arrays, shortest words first. These say where each length's next word goes.
    const all = {
      letters: allocateCodes(alphabet.length, this.cellCount),
      scores: new Float64Array(this.count),
    };
    const nextCell = new Int32Array(this.perLength.length);
    const nextRow = new Int32Array(this.perLength.length);
    const groups = [];
    for (let length = 1, cell = 0, row = 0; row < this.count; length++) {
      const count = this.perLength[length];
      if (count === 0) continue;
      nextCell[length] = cell;
      nextRow[length] = row;
      cell += count * length;
      row += count;
      const letters = all.letters.subarray(nextCell[length], cell);
      groups.push({ length, count, letters, scores: all.scores.subarray(nextRow[length], row) });
    }
    this.#deal(codeMap(drafts, alphabet), all.letters, all.scores, nextCell, nextRow);
    return { alphabet, groups: groups.map(withoutRepeats) };
  }

  #deal(map: Uint16Array, letters: LetterCodes, scores: Float64Array, nextCell: Int32Array, nextRow: Int32Array): void {
    const { cells, lengths, scores: draftScores, count } = this;
    for (let word = 0, from = 0; word < count; word++) {
      const length = lengths[word];
      let to = nextCell[length];
      for (const end = from + length; from < end; ) letters[to++] = map[cells[from++]];
      nextCell[length] = to;
      scores[nextRow[length]++] = draftScores[word];
    }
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
