import { type Crossword, letterOf, slotName } from "@gridwright/crossword";
import { Budget, Random } from "@gridwright/csp-core";
import type { WordList } from "@gridwright/lexicon";
import { regionFills } from "./advice/region.js";
import { type FillResult, fillsOf } from "./fills.js";
import { FillModel } from "./model.js";
import { checkWhole, type QualityOptions } from "./options.js";
import { polishValues } from "./polish/polisher.js";
import { stockFor } from "./prepared.js";

export interface FillOptions extends QualityOptions {
  /** Stops at the first fill, as an effort of 0 does. */
  readonly quick?: boolean | undefined;
  /** Fills only these cells, given by index. The rest of the grid is left fillable if a short search can do that. */
  readonly region?: readonly number[] | undefined;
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
  const settled = options.quick ? { ...options, effort: 0 } : options;
  if (options.region !== undefined) yield* regionFills(grid, options.region, stock, count, settled);
  else yield* fillsOf(new FillModel(grid, stock, options), count, settled);
}

/**
 * Improves `filled`, a fill of `grid` from these words, changing only the cells that are open in `grid`.
 * @throws RangeError if it is not such a fill.
 */
export function polish(grid: Crossword, filled: Crossword, words: WordList, options: QualityOptions = {}): Crossword {
  if (filled.width !== grid.width || filled.height !== grid.height) {
    throw new RangeError(`the fill is ${filled.width}x${filled.height}, but the grid is ${grid.width}x${grid.height}`);
  }
  const model = new FillModel(grid, stockFor(words, options), options);
  const values = model.cells.map((cell) => model.stock.list.codeOf(letterOf(filled.cells[cell]) ?? ""));
  const network = model.network();
  if (!values.includes(-1)) for (const [variable, value] of values.entries()) network.assign(variable, value);
  if (model.obstacle !== undefined || values.includes(-1) || !network.propagate()) {
    const slot = model.openSlots[network.lastFailed]?.slot;
    throw new RangeError(`this is not a fill of the grid from these words${slot ? `: see ${slotName(slot)}` : ""}`);
  }
  const { seed = 1, budget = new Budget() } = options;
  return model.crossword(polishValues(model, values, { ...options, budget, random: new Random(seed).fork() }));
}
