import type { Propagation } from "@gridwright/csp-core";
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
}

/** The words that a search may use. Refuses options that it does not know. */
export function usableWords(words: WordList, { minScore = 1, exclude, order, propagation }: SearchOptions): WordList {
  if (order !== undefined && !SLOT_ORDERS.includes(order)) {
    throw new RangeError(`order must be one of ${SLOT_ORDERS.join(", ")}, not ${order}`);
  }
  if (propagation !== undefined && propagation !== "arc" && propagation !== "forward") {
    throw new RangeError(`propagation must be arc or forward, not ${propagation}`);
  }
  return words.filter({ minScore, exclude });
}
