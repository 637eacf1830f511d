import type { Crossword } from "@gridwright/crossword";
import {
  type Brancher,
  type EnumerateOptions,
  type Enumeration,
  enumerate,
  firstSolution,
  type Part,
  smallestSubtree,
  type TableNetwork,
  tableOrders,
} from "@gridwright/csp-core";
import { InputError, type WordList } from "@gridwright/lexicon";
import { WordStock } from "./candidates.js";
import { isOwnTranspose, mirrorBreaking } from "./mirror.js";
import { EXHAUSTED, FillModel, type Obstacle, quickObstacle } from "./model.js";
import { type SearchOptions, usableWords } from "./options.js";

export interface ExhaustOptions extends SearchOptions {
  /** For a grid that is its own transpose: of two fills that only swap across and down, keep one. */
  readonly skipMirrors?: boolean | undefined;
}

/** A part in the grid's own terms, which do not change between releases. A cell is `row * width + col`. */
export interface StoredPart {
  readonly share: number;
  readonly decisions: readonly (readonly [cell: number, letter: string, equal: boolean])[];
}

/**
 * The search for every fill of a grid. It can be run whole, or part by part: searches made from the same grid, words
 * and options take each other's parts, on any machine.
 */
export class ExhaustiveSearch {
  private readonly early: Obstacle | undefined;
  private readonly model: FillModel;
  private readonly network: TableNetwork;

  /** @throws InputError when `skipMirrors` is set for a grid that is not its own transpose. */
  constructor(grid: Crossword, words: WordList, options: ExhaustOptions = {}) {
    const { order, propagation, skipMirrors } = options;
    if (skipMirrors && !isOwnTranspose(grid)) {
      throw new InputError(
        "mirrored fills can be skipped only in a grid that stays the same when its rows and columns are swapped",
      );
    }
    this.model = new FillModel(grid, new WordStock(usableWords(words, options)), options);
    const mirrors = skipMirrors ? mirrorBreaking(this.model) : undefined;
    const usual = order === undefined ? smallestSubtree() : firstSolution({ order: tableOrders[order] });
    const branching = (network: TableNetwork): Brancher => mirrors?.first(network, usual(network)) ?? usual(network);
    this.network = this.model.network({ propagation, branching, rules: mirrors ? [mirrors.rule] : [] });
    this.early = quickObstacle(this.model, this.network);
  }

  /** What to tell the user if the search ends with no fill. */
  get obstacle(): Obstacle {
    return this.early ?? EXHAUSTED;
  }

  /** Counts the fills, and hands each to `visit`. */
  run(options: EnumerateOptions = {}, visit?: (fill: Crossword) => void): Enumeration {
    if (this.early !== undefined) return { status: "impossible", count: 0, remaining: [], nodes: 0, failures: 0 };
    return enumerate(this.network, (network) => visit?.(this.model.crossword(network.solution())), options);
  }

  storePart({ share, decisions }: Part): StoredPart {
    const { cells, stock } = this.model;
    return {
      share,
      decisions: decisions.map(({ variable, value, equal }) => [cells[variable], stock.list.alphabet[value], equal]),
    };
  }

  /** The inverse of `storePart`. Returns undefined for anything that is not a part of this search. */
  loadPart(stored: unknown): Part | undefined {
    const { share, decisions } = (stored ?? {}) as StoredPart;
    if (typeof share !== "number" || !Array.isArray(decisions) || !decisions.every(Array.isArray)) return undefined;
    const loaded = decisions.map(([cell, letter, equal]) => ({
      variable: this.model.variableOf(cell) ?? -1,
      value: this.model.stock.list.codeOf(letter),
      equal,
    }));
    const isSound = loaded.every(
      ({ variable, value, equal }) => variable >= 0 && value >= 0 && typeof equal === "boolean",
    );
    return isSound ? { share, decisions: loaded } : undefined;
  }
}
