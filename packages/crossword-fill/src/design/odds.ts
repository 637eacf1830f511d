// Estimates how many fills a pattern has, as if its crossings were independent: the product of the number of words for
// each entry and, for each cell, the chance that its two words agree.

import { letterOf } from "@gridwright/crossword";
import { ln, RelationIndex } from "@gridwright/csp-core";
import type { WordList } from "@gridwright/lexicon";
import type { Board, Run } from "./board.js";
import type { Entry, Shape } from "./shape.js";

/** The words that fit an entry. */
interface Supply {
  readonly count: number;
  readonly logCount: number;
  /** For each position, the share of the words that have each letter there. */
  readonly shares: Float32Array;
}

const ANY = -1;
/** Stands in for a count or a chance of nothing, so that the search can still tell bad from worse. */
const NEXT_TO_NONE = 0.3;
const LEAST_CHANCE = 1e-4;
const MOST_REMEMBERED = 50_000;

/** A word list's counts of words by pattern. One serves many boards. */
export class Supplies {
  private readonly indexes = new Map<number, RelationIndex>();
  private readonly known = new Map<string, Supply>();

  constructor(readonly list: WordList) {}

  /** `pattern` has a letter's code, or `ANY`, for each position. */
  of(pattern: readonly number[]): Supply {
    if (this.known.size > MOST_REMEMBERED) this.known.clear();
    const key = pattern.join();
    const supply = this.known.get(key) ?? this.count(pattern);
    this.known.set(key, supply);
    return supply;
  }

  private count(pattern: readonly number[]): Supply {
    const { length, letters } = this.list.ofLength(pattern.length);
    const index = this.indexes.get(length) ?? new RelationIndex({ arity: length, values: letters });
    this.indexes.set(length, index);
    const words = index.matching(pattern);
    const span = this.list.alphabet.length;
    const shares = new Float32Array(length * span);
    for (const word of words) for (let at = 0; at < length; at++) shares[at * span + letters[word * length + at]]++;
    for (let at = 0; at < shares.length; at++) shares[at] /= Math.max(words.length, 1);
    return { count: words.length, logCount: ln(Math.max(words.length, NEXT_TO_NONE)), shares };
  }
}

/** An answer that the user gave needs no word from the list. */
const GIVEN: Supply = { count: Infinity, logCount: 0, shares: new Float32Array(0) };

/** The side of the square patches that are judged apart, about that of a corner of a newspaper grid. */
const PATCH = 5;
const PATCH_MARGIN = 8;
const PATCH_WEIGHT = 0;

export class Odds {
  /** The log of the expected number of fills. */
  logFills = 0;
  /** Grows with each entry that has few words. */
  scarcity = 0;
  /** The number of entries that no word fits. */
  deadEntries = 0;
  /** Grows with each patch that is much harder than the rest, however easy the grid is as a whole. */
  tightness = 0;

  /** For each cell, its letter's code or `ANY`. */
  private readonly codes: number[];
  private readonly byPlace = new Map<number, Supply>();
  private readonly current: Supply[] = [];
  /** Each cell's part of `logFills`, summed over the rectangle from the first cell to it. */
  private readonly sums: Float64Array;

  /** @param given the answers that need not be listed, besides those that the board's base has in full */
  constructor(
    private readonly board: Board,
    private readonly supplies: Supplies,
    given: readonly Run[] = [],
  ) {
    const { list } = supplies;
    // A rebus counts as an open cell, and a letter that no word has gets a code that matches nothing.
    this.codes = board.base.cells.map((cell) => {
      const letter = letterOf(cell);
      if (letter === undefined) return ANY;
      const code = list.codeOf(letter);
      return code >= 0 ? code : [...letter].length > 1 ? ANY : list.alphabet.length;
    });
    for (const run of given) this.byPlace.set(this.placeOf(run), GIVEN);
    this.sums = new Float64Array((board.width + 1) * (board.height + 1));
  }

  measure(shape: Shape): void {
    const { current, sums } = this;
    const { width, height } = this.board;
    this.scarcity = this.deadEntries = 0;
    for (let number = 0; number < shape.entryCount; number++) {
      const supply = this.supplyOf(shape.entries[number]);
      current[number] = supply;
      if (supply.count === 0) this.deadEntries++;
      this.scarcity += 1 / Math.sqrt(Math.max(supply.count, 1));
    }
    for (let row = 0, cell = 0; row < height; row++) {
      for (let col = 0, inRow = 0; col < width; col++, cell++) {
        inRow += this.partOf(cell, shape);
        sums[(row + 1) * (width + 1) + col + 1] = sums[row * (width + 1) + col + 1] + inRow;
      }
    }
    this.logFills = sums[sums.length - 1];
    this.tightness = 0;
    for (let row = 0; row + PATCH <= height; row++) {
      for (let col = 0; col + PATCH <= width; col++) {
        const [top, bottom] = [row * (width + 1) + col, (row + PATCH) * (width + 1) + col];
        const lack = PATCH_MARGIN - (sums[bottom + PATCH] - sums[bottom] - sums[top + PATCH] + sums[top]);
        if (lack > 0) this.tightness += PATCH_WEIGHT * lack * lack;
      }
    }
  }

  /** A cell's share of its entries' words, and the chance that they agree on it. */
  private partOf(cell: number, { entryAt, entries }: Shape): number {
    const [a, d] = [entryAt[2 * cell], entryAt[2 * cell + 1]];
    const part =
      (a < 0 ? 0 : this.current[a].logCount / entries[a].length) +
      (d < 0 ? 0 : this.current[d].logCount / entries[d].length);
    if (a < 0 || d < 0 || this.codes[cell] !== ANY) return part;
    const [across, down] = [this.current[a].shares, this.current[d].shares];
    if (across.length === 0 || down.length === 0) return part;
    const span = this.supplies.list.alphabet.length;
    const [from, to] = [(cell - entries[a].start) * span, ((cell - entries[d].start) / entries[d].step) * span];
    let chance = 0;
    for (let code = 0; code < span; code++) chance += across[from + code] * down[to + code];
    return part + ln(Math.max(chance, LEAST_CHANCE));
  }

  private placeOf({ start, step, length }: Run): number {
    return (start * 2 + Number(step > 1)) * 128 + length;
  }

  private supplyOf(entry: Entry): Supply {
    const place = this.placeOf(entry);
    let supply = this.byPlace.get(place);
    if (supply === undefined) {
      const cells = Array.from({ length: entry.length }, (_, at) => entry.start + at * entry.step);
      const letters = cells.map((cell) => letterOf(this.board.base.cells[cell]));
      const hasRebus = cells.some((cell, at) => letters[at] !== undefined && this.codes[cell] === ANY);
      const isGiven = hasRebus || (entry.original && !letters.includes(undefined));
      supply = isGiven ? GIVEN : this.supplies.of(cells.map((cell) => this.codes[cell]));
      this.byPlace.set(place, supply);
    }
    return supply;
  }
}
