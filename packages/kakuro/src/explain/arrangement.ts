// The strongest technique for one run: a digit goes when no way to fill the run has it in that cell.
import { arrangements } from "../combinations.js";
import { digitsIn, isSingle, maskOf, NO_SUM } from "../digits.js";
import { filterExactly } from "../solve/exact-filter.js";
import { anyNumber, anyOf, cellName, listOf } from "../words.js";
import { mostNarrowed, type Narrowing } from "./narrowing.js";
import type { OpenRun } from "./open-run.js";
import { anySet, cellWithCandidates, nameOf, otherCells, remainderOf } from "./phrases.js";

/** The most orders or sets that a sentence spells out. */
const MOST_SPELT = 3;

export function arrangement(open: OpenRun): Narrowing | undefined {
  const { cells, masks, sum, used, sets } = open;
  const exact = filtered(masks, sum, used);
  const everyCell = (): string => otherCells(open, cells.length);
  if (exact[0] === 0) {
    return { masks: exact, because: () => `${remainderOf(open)} cannot be made of different digits in ${everyCell()}` };
  }
  const because = (at: number): string => {
    const orders: string[] = [];
    for (const order of arrangements(sets, exact)) {
      if (orders.push(`"${order.join(" ")}"`) > MOST_SPELT) return refutation(open, at, masks[at] & ~exact[at]);
    }
    return `in ${remainderOf(open)}, ${everyCell()} can only read ${listOf(orders, "or")}`;
  };
  return mostNarrowed(open, (at) => exact[at], because);
}

function filtered(masks: readonly number[], sum: number, used: number): number[] {
  const exact = Int32Array.from(masks);
  filterExactly(exact, masks.length, sum, used);
  return [...exact];
}

/** Why the digits `lost`, in the empty cell number `at`, leave the other cells no way out. */
function refutation(open: OpenRun, at: number, lost: number): string {
  const { puzzle, cells, masks, sum, sets, used } = open;
  const others = otherCells(open, at);
  const name = cellName(puzzle, cells[at]);
  if (sum === NO_SUM) return `with ${anyOf(lost)} in ${name}, ${others} could not all differ in ${nameOf(open)}`;

  const run = used === 0 ? `in ${nameOf(open)},` : `${nameOf(open)} needs ${sum} more;`;
  const rests = sets.filter((set) => (set & lost) !== 0).map((set) => set & ~lost);
  if (isSingle(lost) && rests.length <= MOST_SPELT) {
    return `${run} ${anyOf(lost)} in ${name} would call for ${anySet(rests)} in the other cells, which does not fit ${others}`;
  }

  // Either the other cells cannot make the rest of the sum at all, or every way to make it takes the digit itself.
  const reachable = (digit: number): boolean =>
    digit < sum && filtered(masks.toSpliced(at, 1), sum - digit, used)[0] !== 0;
  const clashing = digitsIn(lost).filter(reachable);
  const short = digitsIn(lost & ~maskOf(clashing));
  const totals = anyNumber(short.map((digit) => sum - digit).reverse());
  const clashes = listOf(clashing.map((digit) => `${sum - digit} only with ${digit === 8 ? "an" : "a"} ${digit}`));
  const facts = [
    ...(short.length === 0 ? [] : [`cannot total ${totals} with different digits`]),
    ...(clashing.length === 0 ? [] : [`can total ${clashes}`]),
  ];
  return `${run} ${others} ${facts.join(", and ")}, which rules out ${anyOf(lost)} in ${cellWithCandidates(open, at)}`;
}
