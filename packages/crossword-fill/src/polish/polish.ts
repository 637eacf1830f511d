import { type Crossword, letterOf, slotName } from "@gridwright/crossword";
import { Budget, Random } from "@gridwright/csp-core";
import type { WordList } from "@gridwright/lexicon";
import { FillModel } from "../model.js";
import type { QualityOptions } from "../options.js";
import { stockFor } from "../prepared.js";
import { type LongMove, type LongMoveResult, makeLongMove } from "./long-move.js";
import { polishValues } from "./polisher.js";

/** The value that a fill gives each of a model's variables. Refuses what is not a fill of the model. */
export function valuesOf(model: FillModel, filled: Crossword): number[] {
  const { width, height } = model.grid;
  if (filled.width !== width || filled.height !== height) {
    throw new RangeError(`the fill is ${filled.width}x${filled.height}, but the grid is ${width}x${height}`);
  }
  const values = model.cells.map((cell) => model.stock.list.codeOf(letterOf(filled.cells[cell]) ?? ""));
  const network = model.network();
  if (model.obstacle === undefined && !values.includes(-1)) {
    for (const [variable, value] of values.entries()) network.assign(variable, value);
    if (network.propagate()) return values;
  }
  const slot = model.openSlots[network.lastFailed]?.slot;
  throw new RangeError(`this is not a fill of the grid from these words${slot ? `: see ${slotName(slot)}` : ""}`);
}

/**
 * Improves `filled`, a fill of `grid` from these words, changing only the cells that are open in `grid`.
 * @throws RangeError if it is not such a fill.
 */
export function polish(grid: Crossword, filled: Crossword, words: WordList, options: QualityOptions = {}): Crossword {
  const { seed = 1, budget = new Budget() } = options;
  const model = new FillModel(grid, stockFor(words, options), options);
  const random = new Random(seed).fork();
  return model.crossword(polishValues(model, valuesOf(model, filled), { ...options, budget, random }).values);
}

/** What makes the moves that `shareMoves` sends to another thread. Give it the grid, words and options of the fill. */
export function longMover(
  grid: Crossword,
  words: WordList,
  options: QualityOptions = {},
): (move: LongMove, budget: Budget) => LongMoveResult {
  const model = new FillModel(grid, stockFor(words, options), options);
  return (move, budget) => makeLongMove(model, move, budget);
}
