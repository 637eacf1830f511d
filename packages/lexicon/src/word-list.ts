import { answerCells, type CellOptions } from "./cells.js";
import { InputError } from "./input-error.js";
import { DEFAULT_SCORE, ListBuilder, MAX_ANSWER_CELLS } from "./list-builder.js";
import { decodeList, encodeList } from "./list-bytes.js";
import { excerpt } from "./printable.js";
import { overlay, RowIndex, sharedRows } from "./row-index.js";
import {
  allocateCodes,
  allocateGroup,
  dropRows,
  MAX_LETTERS,
  respell,
  sortAlphabet,
  trimAlphabet,
  type WordGroup,
  type WordListData,
} from "./word-group.js";

/** A word, spelled as in a grid, and how good it is as fill. */
export interface ScoredWord {
  readonly word: string;
  readonly score: number;
}

/** Which words {@link WordList.filter} leaves out. */
export interface WordFilter {
  /** Words scored below this. */
  readonly minScore?: number | undefined;
  /** These words, whatever their scores. */
  readonly exclude?: WordList | Iterable<string> | undefined;
}

/** An immutable set of scored words, held as letter codes and grouped by length. Each group keeps its input's order. */
export class WordList implements Iterable<ScoredWord> {
  /** Exactly the cells that the words use: A to Z, then the rest by code unit. A letter's code is its index. */
  readonly alphabet: readonly string[];
  /** The number of words. */
  readonly size: number;
  /** The lengths that have words, ascending. */
  readonly lengths: readonly number[];

  readonly #groups: ReadonlyMap<number, WordGroup>;
  /** Built on the first look-up. */
  readonly #indexes = new Map<number, RowIndex>();
  #codes: ReadonlyMap<string, number> | undefined;

  private constructor({ alphabet, groups }: WordListData) {
    this.alphabet = Object.freeze([...alphabet]);
    this.size = groups.reduce((size, group) => size + group.count, 0);
    this.lengths = Object.freeze(groups.map((group) => group.length));
    this.#groups = new Map(groups.map((group) => [group.length, group]));
  }

  /**
   * A list of these words, spelled by {@link answerCells}. A bare word scores 50, and a repeat's last score counts.
   * @throws InputError for a word with no letters or too many, or a score that is not a finite number.
   */
  static from(words: Iterable<string | ScoredWord>, options: CellOptions = {}): WordList {
    if (typeof words === "string") throw new TypeError(`expected a list of words, got the string "${excerpt(words)}"`);
    const builder = new ListBuilder();
    for (const entry of words) {
      const word = typeof entry === "string" ? entry : entry.word;
      const score = typeof entry === "string" ? DEFAULT_SCORE : entry.score;
      const cells = answerCells(word, options);
      if (cells.length === 0 || cells.length > MAX_ANSWER_CELLS) {
        throw new InputError(`"${excerpt(word)}" has ${cells.length} letters; a word has 1 to ${MAX_ANSWER_CELLS}`);
      }
      if (!Number.isFinite(score)) throw new InputError(`the score of "${excerpt(word)}" is ${score}, not a number`);
      builder.add(cells, score);
    }
    return new WordList(builder.build());
  }

  /** Every word of every list. Where lists share a word, the later list's score counts. */
  static merge(lists: readonly WordList[]): WordList {
    if (lists.length === 1) return lists[0];
    const alphabet = sortAlphabet(new Set(lists.flatMap((list) => list.alphabet)));
    if (alphabet.length > MAX_LETTERS) throw new InputError(`the lists have over ${MAX_LETTERS} different letters`);
    const merged = new Map<number, WordGroup>();
    for (const group of lists.flatMap((list) => respell(list.toData(), alphabet))) {
      const base = merged.get(group.length);
      merged.set(group.length, base === undefined ? group : overlay(base, group, alphabet.length));
    }
    return new WordList({ alphabet, groups: [...merged.values()].sort((a, b) => a.length - b.length) });
  }

  /** The list that {@link toData} described. It shares the data's arrays. */
  static fromData(data: WordListData): WordList {
    for (const { length, count, letters, scores } of data.groups) {
      if (letters.length !== count * length || scores.length !== count) {
        throw new RangeError(`the arrays of the ${length}-letter group do not hold ${count} words`);
      }
    }
    return new WordList(data);
  }

  /**
   * The list that {@link toBytes} stored. It shares `bytes`, which must not change afterwards.
   * @throws InputError when the bytes are cut short, or are in another format or version.
   */
  static fromBytes(bytes: Uint8Array): WordList {
    return new WordList(decodeList(bytes));
  }

  /** The words of one length; an empty group when there are none. */
  ofLength(length: number): WordGroup {
    return this.#groups.get(length) ?? allocateGroup(this.alphabet.length, length, 0);
  }

  /** The word at `index` in the group of this length. */
  word(length: number, index: number): string {
    const { count, letters } = this.ofLength(length);
    if (!Number.isInteger(index) || index < 0 || index >= count) {
      throw new RangeError(`no word ${index} among the ${count} of length ${length}`);
    }
    let word = "";
    for (let i = 0; i < length; i++) word += this.alphabet[letters[index * length + i]];
    return word;
  }

  /** The code of a cell's letter, or -1 when no word uses it. */
  codeOf(cell: string): number {
    this.#codes ??= new Map(this.alphabet.map((letter, code) => [letter, code]));
    return this.#codes.get(cell) ?? -1;
  }

  /** Where the word with exactly these cells stands in the group of its length, or -1. */
  indexOf(cells: readonly string[]): number {
    const group = this.#groups.get(cells.length);
    if (group === undefined) return -1;
    const codes = allocateCodes(this.alphabet.length, cells.length);
    for (let i = 0; i < cells.length; i++) {
      const code = this.codeOf(cells[i]);
      if (code < 0) return -1;
      codes[i] = code;
    }
    const index = this.#indexes.get(group.length) ?? new RowIndex(group);
    this.#indexes.set(group.length, index);
    return index.find(codes, 0);
  }

  /** The score of an answer, given as text in any case or as cells. Undefined when the list lacks it. */
  scoreOf(answer: string | readonly string[]): number | undefined {
    const cells = typeof answer === "string" ? answerCells(answer) : answer;
    const index = this.indexOf(cells);
    return index < 0 ? undefined : this.ofLength(cells.length).scores[index];
  }

  /** The list without some words. Its alphabet loses the letters that only they used, so codes may change. */
  filter({ minScore = Number.NEGATIVE_INFINITY, exclude = [] }: WordFilter): WordList {
    if (typeof minScore !== "number" || Number.isNaN(minScore)) {
      throw new RangeError(`minScore must be a number, got ${minScore}`);
    }
    const banned = this.#inOwnAlphabet(exclude instanceof WordList ? exclude : WordList.from(exclude));
    const before = [...this.#groups.values()];
    const after = before.map((group) => dropRows(group, unwanted(group, minScore, banned.get(group.length))));
    if (after.every((group, i) => group === before[i])) return this;
    return new WordList(trimAlphabet({ alphabet: this.alphabet, groups: after.filter((group) => group.count > 0) }));
  }

  /** The list as plain data, for sending to a worker. It shares the list's arrays, so clone it and never transfer it. */
  toData(): WordListData {
    return { alphabet: this.alphabet, groups: [...this.#groups.values()] };
  }

  /** The list in a compact, versioned form that {@link fromBytes} loads without parsing. */
  toBytes(): Uint8Array {
    return encodeList(this.toData());
  }

  /** Every word, shortest first. */
  *[Symbol.iterator](): Iterator<ScoredWord> {
    for (const { length, count, scores } of this.#groups.values()) {
      for (let index = 0; index < count; index++) yield { word: this.word(length, index), score: scores[index] };
    }
  }

  /** Another list's groups by length. Its own letters get codes past this alphabet's, which match nothing here. */
  #inOwnAlphabet(other: WordList): Map<number, WordGroup> {
    const alphabet = [...new Set([...this.alphabet, ...other.alphabet])];
    return new Map(respell(other.toData(), alphabet).map((group) => [group.length, group]));
  }
}

/** The rows that score too little or are in `banned`, ascending. */
function unwanted(group: WordGroup, minScore: number, banned: WordGroup | undefined): number[] {
  const { scores } = group;
  const rows: number[] = [];
  for (let row = nextBelow(scores, minScore, 0); row < group.count; row = nextBelow(scores, minScore, row + 1)) {
    rows.push(row);
  }
  if (banned === undefined) return rows;
  const others = [...sharedRows(group, banned).keys()].filter((row) => scores[row] >= minScore);
  return rows.concat(others).sort((a, b) => a - b);
}

function nextBelow(scores: Float64Array, minScore: number, from: number): number {
  let row = from;
  while (row < scores.length && scores[row] >= minScore) row++;
  return row;
}
