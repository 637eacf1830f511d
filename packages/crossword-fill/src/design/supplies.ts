// Counts the words that fit an entry, and how well those of two crossing entries agree.

import { exp, ln, RelationIndex } from "@gridwright/csp-core";
import type { WordList } from "@gridwright/lexicon";
import { scoreSpread } from "../polish/costs.js";

/** The words that fit an entry. */
export interface Supply {
  /** A poor word counts for less than one. */
  readonly count: number;
  readonly logCount: number;
  /** From 0 for many words, through about 1 for one good word, to over 2 for only poor ones. */
  readonly scarcity: number;
  /** The number of its first cell, among all the cells of all supplies. */
  readonly firstColumn: number;
  /** For each cell, the share of the words that have each letter there. */
  readonly shares: Float32Array;
}

export const ANY = -1;
/** Stands in for a count or a chance of nothing, so that the search can still tell bad from worse. */
const NEXT_TO_NONE = 0.01;
/** A word this many standard deviations short of a good score counts for 1/e. */
const FALL_OFF = 0.5;
const SCARCEST = 0.15;
const LEAST_CHANCE = 1e-4;
const MOST_REMEMBERED = 50_000;
const AGREEMENT_BITS = 14;

/** A word list's counts of words by pattern. One serves many boards. */
export class Supplies {
  private readonly indexes = new Map<number, { index: RelationIndex; weights: Float64Array }>();
  private readonly deviation: number;
  private readonly known = new Map<string, Supply>();
  private columns = 1;
  /** A hash table of two columns and their `logAgreement`, in which the newest entry replaces any other. */
  private readonly agreements = new Float32Array(3 << AGREEMENT_BITS);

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

  /** The log of the chance that two words agree in a cell, given its place in each. */
  logAgreement(across: Supply, from: number, down: Supply, to: number): number {
    const { agreements } = this;
    const one = across.firstColumn + from;
    const other = down.firstColumn + to;
    const at = 3 * ((Math.imul(one, 0x9e3779b1) + Math.imul(other, 0x85ebca6b)) >>> (32 - AGREEMENT_BITS));
    if (agreements[at] !== one || agreements[at + 1] !== other) {
      const span = this.list.alphabet.length;
      let chance = 0;
      for (let code = 0; code < span; code++)
        chance += across.shares[from * span + code] * down.shares[to * span + code];
      agreements[at] = one;
      agreements[at + 1] = other;
      agreements[at + 2] = ln(Math.max(chance, LEAST_CHANCE));
    }
    return agreements[at + 2];
  }

  private count(cells: readonly (readonly number[])[]): Supply {
    const pattern = ([] as number[]).concat(...cells);
    const positions = [0];
    for (const codes of cells) positions.push(positions[positions.length - 1] + codes.length);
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
    const firstColumn = this.columns;
    this.columns += cells.length;
    const scarcity = 1 / Math.sqrt(count + SCARCEST);
    return { count, logCount: ln(Math.max(count, NEXT_TO_NONE)), scarcity, firstColumn, shares };
  }

  private weightOf(score: number): number {
    return score >= this.good ? 1 : Math.max(exp((score - this.good) / this.deviation / FALL_OFF), NEXT_TO_NONE);
  }
}
