import { exp, project, Random, type Relation, TableWorkspace } from "@gridwright/csp-core";
import type { WordGroup, WordList } from "@gridwright/lexicon";

/** In a pattern, a cell for the filler to decide. */
export const OPEN = -2;
/** In a pattern, a `*` cell: any letter fits, and none is written. */
export const UNFILLED = -3;

/** What a slot asks of a word, letter by letter: a letter's code (-1 if no word has it), `OPEN` or `UNFILLED`. */
export type Pattern = readonly number[];

/** The words that fit a pattern, as a relation over its open cells. */
export interface Candidates {
  readonly relation: Relation;
  /** The words' length. */
  readonly length: number;
  /** For each row, its word's index among the words of that length. With `*` cells, any one of its words. */
  readonly words: Int32Array;
  /** For each row, how much a filler should want it, from near 0 up to 1 for the list's best score. */
  readonly preferences: Float32Array;
}

/** The best score in a list is wanted e to this power times as much as the worst. */
const PREFERENCE_SPREAD = 6;
const PREFERENCE_LEVELS = 100;
const PREFERENCES = Float32Array.from({ length: PREFERENCE_LEVELS + 1 }, (_, level) =>
  exp((-PREFERENCE_SPREAD * level) / PREFERENCE_LEVELS),
);

/** Matches are remembered until they come to this many rows. */
const MOST_REMEMBERED_ROWS = 1_000_000;

/**
 * A word list made ready for filling. It keeps what does not depend on the grid, so one stock serves many grids
 * cheaply, one at a time.
 */
export class WordStock {
  readonly workspace = new TableWorkspace();
  private readonly orders = new Map<number, Int32Array>();
  private readonly wholeGroups = new Map<number, Candidates>();
  private readonly remembered = new Map<string, Candidates>();
  private rememberedRows = 0;
  /** For each length, the number of shorter words. */
  private readonly offsets: number[] = [];
  readonly bestScore: number;
  private readonly levelsPerPoint: number;

  /** @param preferred the words of the list that the user wants worked in */
  constructor(
    readonly list: WordList,
    readonly preferred?: WordList,
  ) {
    let [shorter, worst, best] = [0, Infinity, -Infinity];
    for (const length of list.lengths) {
      const { count, scores } = list.ofLength(length);
      this.offsets[length] = shorter;
      shorter += count;
      worst = lowest(scores, 1, worst);
      best = -lowest(scores, -1, -best);
    }
    this.bestScore = best;
    this.levelsPerPoint = best > worst ? PREFERENCE_LEVELS / (best - worst) : 0;
  }

  /** A number below the list's size that only this word has. */
  idOf(length: number, index: number): number {
    return this.offsets[length] + index;
  }

  /** The words that fit `pattern`, which must have an open cell. Words that differ only in `*` cells make one row. */
  candidates(pattern: Pattern): Candidates {
    const { length } = pattern;
    if (pattern.some((cell) => cell !== OPEN)) return this.narrowed(pattern);
    let whole = this.wholeGroups.get(length);
    if (whole === undefined) {
      whole = this.tabulate(pattern, this.order(length));
      this.workspace.share(whole.relation);
      this.wholeGroups.set(length, whole);
    }
    return whole;
  }

  /** The indices of the words that have a pattern's fixed letters. */
  matches(pattern: Pattern): Int32Array {
    const group = this.list.ofLength(pattern.length);
    let words = this.order(pattern.length);
    pattern.forEach((code, position) => {
      if (code !== OPEN && code !== UNFILLED) words = withLetter(group, words, position, code);
    });
    return words;
  }

  private narrowed(pattern: Pattern): Candidates {
    const key = pattern.join();
    let candidates = this.remembered.get(key);
    if (candidates === undefined) {
      if (this.rememberedRows > MOST_REMEMBERED_ROWS) {
        this.remembered.clear();
        this.rememberedRows = 0;
      }
      candidates = this.tabulate(pattern, this.matches(pattern));
      this.remembered.set(key, candidates);
      // An entry takes room even when it has no rows.
      this.rememberedRows += candidates.words.length + 50;
    }
    return candidates;
  }

  /** A fixed shuffle of one length's words, so that the first rows of any table are a fair sample. */
  private order(length: number): Int32Array {
    let order = this.orders.get(length);
    if (order === undefined) {
      order = new Random(length).permutation(this.list.ofLength(length).count);
      this.orders.set(length, order);
    }
    return order;
  }

  private tabulate(pattern: Pattern, matches: Int32Array): Candidates {
    const group = this.list.ofLength(pattern.length);
    const columns = Int32Array.from(pattern.keys()).filter((position) => pattern[position] === OPEN);
    const words = pattern.includes(UNFILLED) ? distinctIn(group, matches, columns) : matches;
    const preferences = new Float32Array(words.length);
    for (let row = 0; row < words.length; row++) {
      preferences[row] = PREFERENCES[((this.bestScore - group.scores[words[row]]) * this.levelsPerPoint) | 0];
    }
    const relation = project({ arity: group.length, values: group.letters }, words, columns);
    return { relation, length: pattern.length, words, preferences };
  }
}

/** The lowest of `start` and each score times `sign`. */
function lowest(scores: Float64Array, sign: number, start: number): number {
  let result = start;
  for (let index = 0; index < scores.length; index++) if (scores[index] * sign < result) result = scores[index] * sign;
  return result;
}

function withLetter({ letters, length }: WordGroup, words: Int32Array, position: number, code: number): Int32Array {
  const kept = new Int32Array(words.length);
  let count = 0;
  for (let at = 0; at < words.length; at++) {
    if (letters[words[at] * length + position] === code) kept[count++] = words[at];
  }
  return kept.slice(0, count);
}

/** One word for each different way of filling `columns`: the best scored. */
function distinctIn({ letters, length, scores }: WordGroup, words: Int32Array, columns: Int32Array): Int32Array {
  const best = new Map<string, number>();
  for (const word of words) {
    let key = "";
    for (let column = 0; column < columns.length; column++)
      key += String.fromCharCode(letters[word * length + columns[column]]);
    const rival = best.get(key);
    if (rival === undefined || scores[word] > scores[rival]) best.set(key, word);
  }
  return Int32Array.from(best.values());
}
