// The steps that fill a cell which has one candidate left, told by the simplest reason that is enough.
import { ALL_DIGITS, digitsIn, isSingle, NO_SUM } from "../digits.js";
import { addition, anyOf, cellName, listOf } from "../words.js";
import type { Deduction } from "./deduction.js";
import type { OpenRun } from "./open-run.js";
import { anySet, nameOf, remainderOf } from "./phrases.js";
import type { Technique } from "./step.js";
import type { Worksheet } from "./worksheet.js";

/** The easiest step on a decided cell, the latest among equals. A cell with no candidate comes before all. */
export function nextSingle(sheet: Worksheet): Deduction | undefined {
  let best = -1;
  let bestRank = Infinity;
  for (const cell of sheet.decided) {
    const rank = sheet.masks[cell] === 0 ? 0 : sheet.runsAt[cell].some((run) => sheet.emptyCount(run) === 1) ? 1 : 2;
    if (rank <= bestRank) [best, bestRank] = [cell, rank];
  }
  return best < 0 ? undefined : single(sheet, best);
}

function single(sheet: Worksheet, cell: number): Deduction | undefined {
  const mask = sheet.masks[cell];
  if (!sheet.isEmpty(cell) || !isSingle(mask)) return undefined;
  const runs = sheet.runsAt[cell].map((run) => sheet.open(run));
  const [technique, because] = reasonFor(cell, mask, runs, sheet);
  const last = technique === "last-cell" ? runs.find((open) => usable(open) === mask) : undefined;
  return {
    technique,
    reads: [cell],
    shows: [...new Set([cell, ...(last ? [last] : runs).flatMap(({ run }) => run.cells)])],
    changes: [{ cell, from: mask, to: mask }],
    because,
    again: (other) => single(other, cell),
  };
}

function reasonFor(
  cell: number,
  mask: number,
  runs: OpenRun[],
  { board, marks }: Worksheet,
): [Technique, () => string] {
  const last = runs.find((open) => open.cells.length === 1 && usable(open) === mask);
  if (last !== undefined) return ["last-cell", () => lastCell(last)];

  const shared = runs.reduce((common, open) => common & usable(open), ALL_DIGITS);
  const telling = runs.filter((open) => usable(open) !== ALL_DIGITS);
  if (shared === mask) {
    const technique = telling.every((open) => open.sets.length === 1) ? "unique-combination" : "crossing-candidates";
    const outcome = mask === 0 ? "they share no digit" : `they share only ${anyOf(mask)}`;
    return [technique, () => `${telling.map(offer).join(", and ")}; ${outcome}`];
  }
  const name = cellName(board.puzzle, cell);
  const struck = shared & ~mask;
  const [allowed, marked] = [board.allowed[cell], marks[cell] || ALL_DIGITS];
  const causes = [
    ["the puzzle's limits rule out", struck & ~allowed],
    ["your pencil marks leave out", struck & allowed & ~marked],
    ["earlier steps ruled out", struck & allowed & marked],
  ] as const;
  const told = (): string[] =>
    causes.flatMap(([cause, digits]) => (digits ? `${cause} ${listOf(digitsIn(digits))}` : []));
  return ["naked-single", () => `the sums allow ${anyOf(shared)} in ${name}, and ${told().join(", and ")}`];
}

function usable({ sets }: OpenRun): number {
  return sets.reduce((union, set) => union | set, 0);
}

function lastCell(open: OpenRun): string {
  const { run, sum, used } = open;
  if (used === 0) return `${nameOf(open)} has only one cell`;
  if (sum === NO_SUM) return `${nameOf(open)} has one cell left, and holds every digit but ${anyOf(usable(open))}`;
  return `${nameOf(open)} has one cell left, and ${[run.sum, ...digitsIn(used)].join(" - ")} = ${sum}`;
}

/** What one run allows in its empty cells. */
function offer(open: OpenRun): string {
  const { cells, sum, used, sets } = open;
  if (sum === NO_SUM) return `${nameOf(open)} already holds ${listOf(digitsIn(used))}`;
  if (cells.length === 1) return `${nameOf(open)} needs ${sum} in its last cell`;
  if (sets.length === 1) return `${remainderOf(open)} can only be ${addition(sets[0])}`;
  return `${remainderOf(open)} ${sets.length <= 3 ? `is ${anySet(sets)}` : `can use ${anyOf(usable(open))}`}`;
}
