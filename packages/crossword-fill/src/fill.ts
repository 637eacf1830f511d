import type { Crossword, Symmetry } from "@gridwright/crossword";
import type { WordList } from "@gridwright/lexicon";
import { regionFills } from "./advice/region.js";
import { findBlocks } from "./design/add-blocks.js";
import { type FillResult, fillsOf, impossible, unfinished } from "./fills.js";
import { FillModel } from "./model.js";
import { checkWhole, type QualityOptions } from "./options.js";
import type { ShareMoves } from "./polish/long-moves.js";
import { valuesOf } from "./polish/polish.js";
import { stockFor } from "./prepared.js";

export interface FillOptions extends QualityOptions {
  /** Stops at the first fill, as an effort of 0 does. */
  readonly quick?: boolean | undefined;
  /** Fills only these cells, given by index. The rest of the grid is left fillable if a short search can do that. */
  readonly region?: readonly number[] | undefined;
  /** If the grid will not fill as it is, up to this many blocks may be added, keeping its symmetry and letters. */
  readonly addBlocks?: number | undefined;
  /** The symmetry of the added blocks. The default is the most usual one that the grid has. */
  readonly symmetry?: Symmetry | undefined;
  /** Fills of this grid, or of its `region`, not to give again. When no other is left, the result is "impossible". */
  readonly seen?: readonly Crossword[] | undefined;
  /** Lets other threads help to improve the fill, which stays the same. Not used with `region` or `addBlocks`. */
  readonly shareMoves?: ShareMoves | undefined;
  /** Told of the best fill so far while it is being improved, for a caller that may have to end the thread. */
  readonly onBetter?: ((fill: Crossword) => void) | undefined;
}

/**
 * Fills a grid's open cells so that every slot holds a listed word and no answer appears twice, and then improves the
 * fill for a bounded effort. Calls with the same list and filters share their preparation.
 */
export function fill(grid: Crossword, words: WordList, options: FillOptions = {}): FillResult {
  return differentFills(grid, words, 1, options).next().value as FillResult;
}

/**
 * Yields up to `count` different fills, each from a search of its own, so that they are unlike each other. If it
 * stops short, its last result says why: "impossible" when there are no more, or "out-of-budget".
 */
export function* differentFills(
  grid: Crossword,
  words: WordList,
  count: number,
  options: FillOptions = {},
): Generator<FillResult, void> {
  checkWhole("count", count, 1);
  const stock = stockFor(words, options);
  const { region, addBlocks } = options;
  const shareMoves = region === undefined && addBlocks === undefined ? options.shareMoves : undefined;
  const settled = { ...options, shareMoves, ...(options.quick && { effort: 0 }) };
  if (region !== undefined && addBlocks !== undefined) throw new RangeError("give region or addBlocks, not both");
  if (region !== undefined) return yield* regionFills(grid, region, stock, count, settled);
  if (addBlocks === undefined) return yield* fillsOf(new FillModel(grid, stock, options), count, settled);

  const found = findBlocks(grid, stock, addBlocks, settled);
  if (found.status === "impossible") return yield impossible(found);
  if (found.status !== "filled") return yield { ...found, ...unfinished(options.budget) };
  const model = new FillModel(found.pattern, stock, options);
  yield* fillsOf(model, count, { ...settled, start: valuesOf(model, found.crossword) });
}
