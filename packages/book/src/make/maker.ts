import { Budget } from "@gridwright/csp-core";
import { InputError } from "@gridwright/lexicon";
import type { Order } from "../orders.js";
import type { Make } from "../plan.js";
import type { Entry } from "../saved.js";
import { makeCodeword, makeCrossword } from "./crossword.js";
import { makeKakuro } from "./kakuro.js";
import { makeLayout } from "./layout.js";
import { type ReadData, WordData } from "./word-data.js";
import { makeWordSearch } from "./word-search.js";

/** What became of an order, as plain data. */
export interface Made {
  readonly puzzle?: Entry | undefined;
  /** What its publisher should know about the puzzle. */
  readonly remarks?: readonly string[];
  /** Some of the user's words found no place in it. */
  readonly lacksWords?: boolean;
  /** Why there is no puzzle. Another seed may give one. */
  readonly failure?: string | undefined;
  /** What is wrong with the order. */
  readonly mistake?: string | undefined;
}

export type Maker = (order: Order) => Promise<Made>;

const MAKERS: Readonly<Record<Make, (order: Order, budget: Budget, data: WordData) => Made | Promise<Made>>> = {
  crossword: makeCrossword,
  codeword: makeCodeword,
  "free-form": makeLayout,
  "fill-in": makeLayout,
  wordsearch: makeWordSearch,
  kakuro: makeKakuro,
};

/** Makes puzzles on this thread. A worker answers each order with one of these. */
export function puzzleMaker(readData: ReadData): Maker {
  const data = new WordData(readData);
  return async (order) => {
    try {
      const made = await MAKERS[order.make](order, new Budget({ steps: order.isTrial ? 0 : undefined }), data);
      return { ...made, puzzle: made.puzzle && { ...made.puzzle, lang: order.lang } };
    } catch (error) {
      // The engines throw a RangeError for a bad option, and here the options are the user's.
      if (error instanceof InputError || (order.isTrial && error instanceof RangeError))
        return { mistake: error.message };
      throw error;
    }
  };
}
