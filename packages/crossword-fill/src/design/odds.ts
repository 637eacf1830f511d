// Estimates how many fills a pattern has, as if its crossings were independent: the product of the number of words for
// each entry and, for each cell, the chance that its two words agree.

import { letterOf } from "@gridwright/crossword";
import { exp, ln, RelationIndex } from "@gridwright/csp-core";
import type { WordList } from "@gridwright/lexicon";
import { codesOf } from "../model.js";
import { scoreSpread } from "../polish/costs.js";
import type { Board, Run } from "./board.js";
import { cellsOf } from "./frame.js";
import type { Entry, Shape } from "./shape.js";

/** The words that fit an entry. */
interface Supply {
  /** A poor word counts for less than one. */
  readonly count: number;
  readonly logCount: number;
  /** For each cell, the share of the words that have each letter there. */
  readonly shares: Float32Array;
}

const ANY = -1;
/** Stands in for a count or a chance of nothing, so that the search can still tell bad from worse. */
const NEXT_TO_NONE = 0.01;
/** A word this many standard deviations short of a good score counts for 1/e. */
const FALL_OFF = 0.5;
const LEAST_CHANCE = 1e-4;
const MOST_REMEMBERED = 50_000;

/** A word list's counts of words by pattern. One serves many boards. */
export class Supplies {
  private readonly indexes = new Map<number, { index: RelationIndex; weights: Float64Array }>();
  private readonly deviation: number;
  private readonly known = new Map<string, Supply>();

  /** @param good the least score of a word that counts in full */
  constructor(
    readonly list: WordList,
    private readonly good = -Infinity,
  ) {
    this.deviation = scoreSpread(list).deviation;
  }

  /** `cells` has, for each cell, `ANY` or the codes of its letters: one, or more for a rebus. */
  of(cells: readonly (readonly number[])[]): Supply {
    if (this.known.size > MOST_REMEMBERED) this.known.clear();
    const key = cells.join(" ");
    const supply = this.known.get(key) ?? this.count(cells);
    this.known.set(key, supply);
    return supply;
  }

  private count(cells: readonly (readonly number[])[]): Supply {
    const pattern = cells.flat();
    const positions = cells.map((_, at) => cells.slice(0, at).flat().length);
    const { length, letters, scores } = this.list.ofLength(pattern.length);
    const { index, weights } = this.indexes.get(length) ?? {
      index: new RelationIndex({ arity: length, values: letters }),
      weights: scores.map((score) => this.weightOf(score)),
    };
    this.indexes.set(length, { index, weights });
    const span = this.list.alphabet.length;
    const shares = new Float32Array(cells.length * span);
    let count = 0;
    for (const word of index.matching(pattern)) {
      count += weights[word];
      for (let at = 0; at < cells.length; at++)
        shares[at * span + letters[word * length + positions[at]]] += weights[word];
    }
    for (let at = 0; at < shares.length; at++) shares[at] /= count || 1;
    return { count, logCount: ln(Math.max(count, NEXT_TO_NONE)), shares };
  }

  private weightOf(score: number): number {
    return score >= this.good ? 1 : Math.max(exp((score - this.good) / this.deviation / FALL_OFF), NEXT_TO_NONE);
  }
}

/** An answer that the user gave needs no word from the list. */
const GIVEN: Supply = { count: Infinity, logCount: 0, shares: new Float32Array(0) };

/** What a cell was last asked about, and the answer. Most moves leave most cells' entries alone. */
interface Agreement {
  across: Supply;
  down: Supply;
  from: number;
  to: number;
  logChance: number;
}

export class Odds {
  /** The log of the expected number of fills. */
  logFills = 0;
  /** Grows with each entry that has few words. */
  scarcity = 0;
  /** The number of entries that no word fits. */
  deadEntries = 0;

  /** For each cell, the codes of its letters, or `ANY`. */
  private readonly codes: number[][];
  private readonly byPlace = new Map<number, Supply>();
  private readonly current: Supply[] = [];
  private readonly agreements: Agreement[];

  /** @param given the answers that need not be listed, besides those that the board's base has in full */
  constructor(
    board: Board,
    private readonly supplies: Supplies,
    given: readonly Run[] = [],
  ) {
    const { list } = supplies;
    // A letter that no word has gets a code that matches nothing.
    this.codes = board.base.cells.map((cell) => {
      const letter = letterOf(cell);
      if (letter === undefined) return [ANY];
      return codesOf(letter, list).map((code) => (code >= 0 ? code : list.alphabet.length));
    });
    for (const run of given) this.byPlace.set(this.placeOf(run), GIVEN);
    this.agreements = this.codes.map(() => ({ across: GIVEN, down: GIVEN, from: 0, to: 0, logChance: 0 }));
  }

  measure(shape: Shape): void {
    const { current, codes } = this;
    const { entryAt, entries } = shape;
    let [logFills, scarcity] = [0, 0];
    this.deadEntries = 0;
    for (let number = 0; number < shape.entryCount; number++) {
      const supply = this.supplyOf(entries[number]);
      current[number] = supply;
      if (supply.count === 0) this.deadEntries++;
      scarcity += 1 / Math.sqrt(Math.max(supply.count, 1));
      logFills += supply.logCount;
    }
    for (let cell = 0; cell < codes.length; cell++) {
      const a = entryAt[2 * cell];
      const d = entryAt[2 * cell + 1];
      if (a < 0 || d < 0 || codes[cell][0] !== ANY) continue;
      const to = ((cell - entries[d].start) / entries[d].step) | 0;
      logFills += this.logChance(cell, current[a], cell - entries[a].start, current[d], to);
    }
    this.logFills = logFills;
    this.scarcity = scarcity;
  }

  /** The log of the chance that a cell's two words agree on it, given its place in each. */
  private logChance(cell: number, across: Supply, from: number, down: Supply, to: number): number {
    if (across === GIVEN || down === GIVEN) return 0;
    const last = this.agreements[cell];
    if (last.across !== across || last.down !== down || last.from !== from || last.to !== to) {
      const span = this.supplies.list.alphabet.length;
      let chance = 0;
      for (let code = 0; code < span; code++)
        chance += across.shares[from * span + code] * down.shares[to * span + code];
      last.across = across;
      last.down = down;
      last.from = from;
      last.to = to;
      last.logChance = ln(Math.max(chance, LEAST_CHANCE));
    }
    return last.logChance;
  }

  private placeOf({ start, step, length }: Run): number {
    return (start * 2 + Number(step > 1)) * 128 + length;
  }

  private supplyOf(entry: Entry): Supply {
    const place = this.placeOf(entry);
    let supply = this.byPlace.get(place);
    if (supply === undefined) {
      const cells = cellsOf(entry).map((cell) => this.codes[cell]);
      supply = entry.original && !cells.flat().includes(ANY) ? GIVEN : this.supplies.of(cells);
      this.byPlace.set(place, supply);
    }
    return supply;
  }
}
