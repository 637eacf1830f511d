import { type Crossword, letterOf, slotsOf, withCells, withLetters } from "@gridwright/crossword";
import type { WordStock } from "../candidates.js";
import { type FillResult, type FillsOptions, fillsOf } from "../fills.js";
import { FillModel } from "../model.js";
import type { QualityOptions } from "../options.js";

/** How hard to look for a fill of the whole grid before settling for the region alone. */
const WHOLE_GRID_FAILURES = 2000;

/** The region as a problem of its own: the cells outside it stay empty, but each slot that leaves it keeps a word. */
function regionModel(
  grid: Crossword,
  inside: ReadonlySet<number>,
  stock: WordStock,
  options: QualityOptions,
): FillModel {
  const masked = withCells(
    grid,
    grid.cells.flatMap((cell, index) =>
      cell.kind === "letter" && !cell.value && !inside.has(index)
        ? [[index, { ...cell, unfilled: true }] as const]
        : [],
    ),
  );
  const slots = slotsOf(grid).filter(
    ({ cells }) => cells.some((cell) => inside.has(cell)) || cells.every((cell) => letterOf(grid.cells[cell])),
  );
  return new FillModel(masked, stock, { maxSharedSubstring: options.maxSharedSubstring, slots });
}

/** `differentFills` for some cells only. Parts of whole fills come first, as they are known not to be dead ends. */
export function* regionFills(
  grid: Crossword,
  region: readonly number[],
  stock: WordStock,
  count: number,
  options: FillsOptions,
): Generator<FillResult, void> {
  const stray = region.find((cell) => grid.cells[cell] === undefined);
  if (stray !== undefined) throw new RangeError(`a ${grid.width}x${grid.height} grid has no cell ${stray}`);
  const cells = region.filter((cell) => grid.cells[cell].kind === "letter");
  const partOf = (filled: Crossword): Crossword =>
    withLetters(
      grid,
      cells.map((cell) => [cell, letterOf(filled.cells[cell])]),
    );
  const onBetter = options.onBetter && ((filled: Crossword) => options.onBetter?.(partOf(filled)));
  const seen = [...(options.seen ?? [])];
  let left = count;
  const whole = new FillModel(grid, stock, options);
  for (const result of fillsOf(whole, count, { ...options, region, onBetter, maxFailures: WHOLE_GRID_FAILURES })) {
    if (result.status !== "filled") break;
    seen.push(result.crossword);
    left--;
    yield { ...result, crossword: partOf(result.crossword) };
  }
  if (left === 0) return;
  const alone = regionModel(grid, new Set(cells), stock, options);
  for (const result of fillsOf(alone, left, { ...options, seen, onBetter })) {
    yield result.status === "filled" ? { ...result, crossword: partOf(result.crossword) } : result;
  }
}
