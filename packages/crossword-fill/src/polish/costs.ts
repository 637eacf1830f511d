import { exp, ln } from "@gridwright/csp-core";
import type { WordList } from "@gridwright/lexicon";
import type { WordStock } from "../candidates.js";

/** The cost of a word of the list's mean score. Costs are whole numbers, so that bounds are exact. */
export const UNIT = 1000;
/** What a preferred word earns, and what a word pays for having a relative in the grid. */
export const PREFERRED_COST = -4 * UNIT;
export const RELATIVE_COST = 3 * UNIT;

/** A word this many standard deviations below the mean costs e times as much. */
const FALL_OFF = 1.2;
/** Past this exponent the cost grows only slowly, so that one absurd score cannot overflow it. */
const STEEPEST = 3;

/** The mean and standard deviation of a list's scores. The deviation is 1 if they are all equal. */
export function scoreSpread(list: WordList): { readonly mean: number; readonly deviation: number } {
  let [sum, squares] = [0, 0];
  for (const length of list.lengths) {
    const { scores } = list.ofLength(length);
    for (let index = 0; index < scores.length; index++) {
      sum += scores[index];
      squares += scores[index] * scores[index];
    }
  }
  const mean = sum / Math.max(list.size, 1);
  const variance = squares / Math.max(list.size, 1) - mean * mean;
  return { mean, deviation: variance > 1e-6 ? Math.sqrt(variance) : 1 };
}

/**
 * What each word costs a fill. The cost rises ever faster as the score falls, so one bad entry is worse than two
 * middling ones, and lowering the sum raises the worst entry as well as the mean. Any scale of scores will do.
 */
export class WordCosts {
  readonly mean: number;
  readonly deviation: number;
  private readonly byLength = new Map<number, Int32Array>();

  constructor(private readonly stock: WordStock) {
    ({ mean: this.mean, deviation: this.deviation } = scoreSpread(stock.list));
  }

  ofScore(score: number): number {
    const exponent = (this.mean - score) / this.deviation / FALL_OFF;
    const tamed = exponent > STEEPEST ? STEEPEST + ln(1 + exponent - STEEPEST) / 4 : exponent;
    return Math.round(UNIT * exp(tamed));
  }

  /** The cost of each word of one length. */
  ofLength(length: number): Int32Array {
    const costs = this.byLength.get(length) ?? this.compute(length);
    this.byLength.set(length, costs);
    return costs;
  }

  private compute(length: number): Int32Array {
    const { list, preferred } = this.stock;
    const { scores } = list.ofLength(length);
    const costs = new Int32Array(scores.length);
    const known = new Map<number, number>();
    for (let index = 0; index < scores.length; index++) {
      if (!known.has(scores[index])) known.set(scores[index], this.ofScore(scores[index]));
      costs[index] = known.get(scores[index]) as number;
    }
    if (preferred === undefined) return costs;
    const { count, letters } = preferred.ofLength(length);
    for (let index = 0; index < count; index++) {
      const cells = Array.from(
        letters.subarray(index * length, (index + 1) * length),
        (code) => preferred.alphabet[code],
      );
      costs[list.indexOf(cells)] = PREFERRED_COST;
    }
    return costs;
  }
}

const costsByStock = new WeakMap<WordStock, WordCosts>();

export function costsOf(stock: WordStock): WordCosts {
  const costs = costsByStock.get(stock) ?? new WordCosts(stock);
  costsByStock.set(stock, costs);
  return costs;
}
