import type { Crossword } from "@gridwright/crossword";
import { type EnumerateOptions, type Enumeration, enumerate, type TableNetwork } from "@gridwright/csp-core";
import type { WordList } from "@gridwright/lexicon";
import { WordStock } from "./candidates.js";
import { firstFillNetwork } from "./first-fill.js";
import { FillModel, type Obstacle, quickObstacle } from "./model.js";
import { type SearchOptions, usableWords } from "./options.js";

export type ExhaustOptions = SearchOptions;

/**
 * The search for every fill of a grid. It can be run whole, or part by part: searches made from the same grid, words
 * and options take each other's parts, on any machine.
 */
export class ExhaustiveSearch {
  /** What rules out any fill, if that shows without a search. */
  readonly obstacle: Obstacle | undefined;
  private readonly model: FillModel;
  private readonly network: TableNetwork;

  constructor(grid: Crossword, words: WordList, options: ExhaustOptions = {}) {
    const model = new FillModel(grid, new WordStock(usableWords(words, options)), options);
    this.model = model;
    this.network =
      options.order === undefined
        ? model.network({ propagation: options.propagation })
        : firstFillNetwork(model, undefined, options);
    this.obstacle = quickObstacle(model, this.network);
  }

  /** Counts the fills, and hands each to `visit` in a compact form that `crossword` unpacks. */
  run(options: EnumerateOptions = {}, visit?: (fill: number[]) => void): Enumeration {
    if (this.obstacle !== undefined) return { status: "impossible", count: 0, remaining: [], nodes: 0, failures: 0 };
    return enumerate(this.network, (network) => visit?.(network.solution()), options);
  }

  crossword(fill: ArrayLike<number>): Crossword {
    return this.model.crossword(fill);
  }
}
