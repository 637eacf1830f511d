// Adding an area's across sums and taking away its down sums cancels every cell that is in both. In the graph whose
// nodes are runs and whose edges are empty cells, the useful areas are those cut off by one edge or two. Such cuts are
// found by labelling cycles (Pritchard and Thurimella, 2011): a bridge gets the label 0, and the edges of a cut of two
// get equal labels.
import { Random } from "@gridwright/csp-core";
import { bitOf, digitsIn, isDigit, maskOf, NO_SUM } from "../digits.js";
import { anyOf, cellName, listOf } from "../words.js";
import { changesOf, type Deduction } from "./deduction.js";
import type { OpenRun } from "./open-run.js";
import type { Worksheet } from "./worksheet.js";

/** The most runs that a person can be asked to add up. */
const MOST_RUNS = 30;
/** The node for everything with no sum to add: an unclued run, or the missing second run of a cell. */
const OUTSIDE = -1;

/** A set of runs, each to be added (1) or taken away (-1). */
type Area = ReadonlyMap<number, 1 | -1>;

/** The deduction from the smallest area that gives one. */
export function sumDifference(sheet: Worksheet): Deduction | undefined {
  if (sheet.runsAt.some((runs) => runs.length > 2)) return undefined;
  const areas: Area[] = [];
  for (const cut of smallCuts(sheet)) {
    for (const start of sheet.runsAt[cut[0]]) {
      const area = areaBehind(sheet, start, cut);
      if (area !== undefined && area.size > 1) areas.push(area);
    }
  }
  for (const area of areas.sort((a, b) => a.size - b.size)) {
    const deduction = deduce(sheet, area);
    if (deduction !== undefined) return deduction;
  }
  return undefined;
}

/** The two nodes that a cell joins. */
function endsOf({ board, runsAt }: Worksheet, cell: number): number[] {
  return [0, 1].map((end) => (board.runs[runsAt[cell][end]]?.sum ? runsAt[cell][end] : OUTSIDE));
}

function* smallCuts(sheet: Worksheet): Generator<number[]> {
  const labelled = new Map<number, number[]>();
  const labels = cycleLabels(sheet);
  for (const [cell, label] of labels) labelled.get(label)?.push(cell) ?? labelled.set(label, [cell]);
  for (const [label, cells] of labelled) {
    if (label === 0) yield* cells.map((cell) => [cell]);
    else
      for (const [at, cell] of cells.entries()) {
        // Along a long chain, only cells near each other can cut off few enough runs.
        const others =
          cells.length <= MOST_RUNS
            ? cells.slice(at + 1)
            : cellsNear(sheet, cell).filter((other) => other > cell && labels.get(other) === label);
        for (const other of others) yield [cell, other];
      }
  }
}

/** The empty cells of the first runs that are reached from each side of a cell, as many runs as an area may have. */
function cellsNear(sheet: Worksheet, cut: number): number[] {
  const near = sheet.runsAt[cut].flatMap((start) => {
    const runs = new Set([start]);
    const cells = new Set<number>();
    let left = MOST_RUNS;
    for (const run of runs) {
      if (left-- === 0) break;
      for (const cell of sheet.board.runs[run].cells) {
        if (cell === cut || !sheet.isEmpty(cell)) continue;
        cells.add(cell);
        for (const next of sheet.runsAt[cell]) runs.add(next);
      }
    }
    return [...cells];
  });
  return [...new Set(near)];
}

/** Each edge outside a spanning forest gets a random label, and each edge in it the XOR of those whose cycles use it. */
function cycleLabels(sheet: Worksheet): Map<number, number> {
  const edges = new Map<number, number[]>();
  for (const cell of sheet.emptyCells()) {
    for (const node of endsOf(sheet, cell)) edges.get(node)?.push(cell) ?? edges.set(node, [cell]);
  }
  const beyond = (cell: number, node: number): number => endsOf(sheet, cell).find((end) => end !== node) ?? node;
  const random = new Random();
  const labels = new Map<number, number>();
  /** The edge by which each node was reached. */
  const reachedBy = new Map<number, number | undefined>();
  for (const root of edges.keys()) {
    if (reachedBy.has(root)) continue;
    reachedBy.set(root, undefined);
    const order = [root];
    for (const node of order) {
      for (const cell of edges.get(node) ?? []) {
        const next = beyond(cell, node);
        if (!reachedBy.has(next)) {
          reachedBy.set(next, cell);
          order.push(next);
        } else if (cell !== reachedBy.get(node) && !labels.has(cell)) labels.set(cell, random.uint32() | (1 << 30));
      }
    }
    for (const node of order.slice(1).reverse()) {
      const label = (edges.get(node) ?? []).reduce((all, cell) => all ^ (labels.get(cell) ?? 0), 0);
      labels.set(reachedBy.get(node) as number, label);
    }
  }
  return labels;
}

/** The runs that can be reached from `start` without crossing the cut, if they are few and all have sums. */
function areaBehind(sheet: Worksheet, start: number, cut: readonly number[]): Area | undefined {
  const area = new Map<number, 1 | -1>([[start, sheet.board.runs[start].direction === "down" ? -1 : 1]]);
  for (const [run, sign] of area) {
    const { sum, cells } = sheet.board.runs[run];
    if (sum === NO_SUM || area.size > MOST_RUNS) return undefined;
    for (const cell of cells) {
      if (!sheet.isEmpty(cell) || cut.includes(cell)) continue;
      const next = sheet.runsAt[cell].find((other) => other !== run);
      if (next === undefined) return undefined;
      if (!area.has(next)) area.set(next, sign === 1 ? -1 : 1);
    }
  }
  return area;
}

function deduce(sheet: Worksheet, area: Area): Deduction | undefined {
  const sides = [1, -1].map((side) => [...area].filter(([, sign]) => sign === side).map(([run]) => sheet.open(run)));
  const weights = new Map<number, number>();
  sides.forEach((runs, side) => {
    for (const cell of runs.flatMap((open) => open.cells)) weights.set(cell, (weights.get(cell) ?? 0) + 1 - 2 * side);
  });
  const left = [...weights].filter(([, weight]) => weight !== 0);
  if (left.length === 0 || left.length > 2 || left.some(([, weight]) => Math.abs(weight) > 1)) return undefined;

  // Turned so that the equation reads "first cell + sign * second cell = total".
  left.sort((a, b) => b[1] - a[1]);
  if (left[0][1] < 0) sides.reverse();
  const total = totalOf(sides[0]) - totalOf(sides[1]);
  const sign = left.length === 2 ? left[0][1] * left[1][1] : 0;
  const cells = left.map(([cell]) => cell);
  const masks = cells.map((cell) => sheet.masks[cell]);
  const image = (mask: number, solve: (digit: number) => number): number =>
    maskOf(digitsIn(mask).map(solve).filter(isDigit));
  const kept =
    sign === 0
      ? [isDigit(total) ? bitOf(total) : 0]
      : [image(masks[1], (digit) => total - sign * digit), image(masks[0], (digit) => sign * (total - digit))];
  const changes = changesOf(cells, masks, kept);
  if (changes.length === 0) return undefined;

  const because = (): string => {
    const names = cells.map((cell) => cellName(sheet.board.puzzle, cell));
    const totals = sides.map((runs) => sideText(runs, sheet));
    const opening = `${totals[0]}, and ${totals[1]}; these cover the same empty cells except ${listOf(names)}`;
    if (sign === 0) return `${opening}, and the difference is ${total}`;
    const known = listOf(names.map((name, at) => `${name} is ${anyOf(masks[at])}`));
    const [first, second] = sign < 0 && total < 0 ? names.toReversed() : names;
    return `${opening}, which gives ${first} ${sign > 0 ? `+ ${second} = ${total}` : `- ${second} = ${Math.abs(total)}`}; ${known}`;
  };
  const shows = [...weights.keys()];
  return { technique: "sum-difference", reads: cells, shows, changes, because, again: (other) => deduce(other, area) };
}

function totalOf(runs: readonly OpenRun[]): number {
  return runs.reduce((total, open) => total + open.sum, 0);
}

/** "the across runs through r2c2 and r3c2 still need 16 + 7 = 23". */
function sideText(runs: readonly OpenRun[], { board }: Worksheet): string {
  const sorted = runs.toSorted((a, b) => a.cells[0] - b.cells[0]);
  const kind = [runs[0].run.direction, runs.length === 1 ? "run" : "runs"].filter(Boolean).join(" ");
  const starts = listOf(sorted.map(({ run }) => cellName(board.puzzle, run.cells[0])));
  const still = runs.some((open) => open.used !== 0) ? "still " : "";
  if (runs.length === 1) return `the ${kind} from ${starts} ${still}needs ${runs[0].sum}`;
  return `the ${kind} from ${starts} ${still}need ${sorted.map((open) => open.sum).join(" + ")} = ${totalOf(runs)}`;
}
