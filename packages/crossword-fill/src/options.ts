import type { Budget, Propagation } from "@gridwright/csp-core";
import type { WordFilter, WordList } from "@gridwright/lexicon";

/** Which slot comes next: the one with the fewest words, the most open crossings, or few words and many past failures. */
export const SLOT_ORDERS = ["fewest", "crossings", "weighted"] as const;
export type SlotOrder = (typeof SLOT_ORDERS)[number];

/** What every kind of search takes. `minScore` defaults to 1, as lists use 0 for "never". */
export interface SearchOptions extends WordFilter {
  /** The default is the fastest for the job. */
  readonly order?: SlotOrder | undefined;
  /** Forward checking, or the default, full arc consistency. */
  readonly propagation?: Propagation | undefined;
  /** No two answers may share a longer run of letters than this, unless the grid came with both. */
  readonly maxSharedSubstring?: number | undefined;
}

/** What every search for a good fill takes. */
export interface QualityOptions extends SearchOptions {
  /** The same input, options and seed give the same result on every machine. The default is 1. */
  readonly seed?: number | undefined;
  /** When it runs out, the best result so far is returned. */
  readonly budget?: Budget | undefined;
  /** A multiple of the default work, counted in steps. 0 stops at the first fill; Infinity needs a `budget` to end. */
  readonly effort?: number | undefined;
  /** Words to work in where they fit, whether or not the list has them. `exclude` still bans them. */
  readonly prefer?: WordList | Iterable<string> | undefined;
  /** Stops the avoiding of relatives, such as EAT and EATS, in one grid. */
  readonly allowRelated?: boolean | undefined;
}

/** Refuses a value that is not a whole number from `least` up. */
export function checkWhole(name: string, value: number | undefined, least: number): void {
  if (value !== undefined && !(Number.isInteger(value) && value >= least)) {
    throw new RangeError(`${name} must be a whole number from ${least} up, not ${value}`);
  }
}

/** Refuses options that no search knows. */
export function checkOptions({ order, propagation, maxSharedSubstring, effort }: QualityOptions): void {
  if (order !== undefined && !SLOT_ORDERS.includes(order)) {
    throw new RangeError(`order must be one of ${SLOT_ORDERS.join(", ")}, not ${order}`);
  }
  if (propagation !== undefined && propagation !== "arc" && propagation !== "forward") {
    throw new RangeError(`propagation must be arc or forward, not ${propagation}`);
  }
  checkWhole("maxSharedSubstring", maxSharedSubstring, 1);
  if (effort !== undefined && !(effort >= 0)) throw new RangeError(`effort must be 0 or more, not ${effort}`);
}

/** The words that a search may use. Refuses options that it does not know. */
export function usableWords(words: WordList, options: SearchOptions): WordList {
  checkOptions(options);
  return words.filter({ minScore: options.minScore ?? 1, exclude: options.exclude });
}
