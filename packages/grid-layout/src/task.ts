import type { Budget, Random } from "@gridwright/csp-core";
import type { Size } from "./arrangement.js";
import type { Weights } from "./points.js";
import type { Words } from "./words.js";

/** What every stage of one search shares. */
export interface Task {
  readonly words: Words;
  /** How many words to place. Those numbered from here on are spares, which stand in for words that find no place. */
  readonly goal: number;
  /** The largest grid allowed. */
  readonly room: Size;
  readonly weights: Weights;
  readonly random: Random;
  readonly budget: Budget;
  /** Hears how far the search has come, after each round. */
  readonly report: (note: string) => void;
}
