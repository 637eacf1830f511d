import type { Budget, Random } from "@gridwright/csp-core";
import type { Reporter } from "./events.js";
import type { WordSet } from "./word-set.js";

/** What every stage of making one puzzle shares. */
export interface Job {
  readonly words: WordSet;
  /** A bit for each direction that words may take. */
  readonly directions: number;
  /** Whether words may share cells. */
  readonly overlap: boolean;
  /** The steps that one hard search may take. */
  readonly steps: number;
  readonly random: Random;
  readonly budget: Budget;
  readonly reporter: Reporter | undefined;
}
