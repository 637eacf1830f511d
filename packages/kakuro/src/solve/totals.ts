// Every white cell counts once across and once down, so the two totals of a connected area must agree.
import { Budget } from "@gridwright/csp-core";
import type { Board } from "../board.js";
import { largestSum, NO_SUM, smallestSum } from "../digits.js";
import { clueCell, type KakuroGrid, type Run } from "../puzzle.js";
import { cellPlace, listOf, runPlace } from "../words.js";
import { Search } from "./search.js";

// Looking for the mistyped sum solves the area once for each suspect, so it has limits.
const MOST_SUSPECTS = 200;
const STEPS_PER_SUSPECT = 5000;
const STEPS_IN_ALL = 50_000;
const MOST_NAMED = 4;

interface Imbalance {
  readonly runs: readonly Run[];
  readonly across: number;
  readonly down: number;
}

/** The first area of a grid whose runs all have sums, and whose totals differ. */
export function findImbalance({ puzzle, runs, allowed }: Board): Imbalance | undefined {
  if (puzzle.kind !== "grid") return undefined;
  const parent = allowed.map((_, cell) => cell);
  const areaOf = (cell: number): number => {
    let root = cell;
    while (parent[root] !== root) root = parent[root] = parent[parent[root]];
    return root;
  };
  for (const { cells } of runs) {
    for (let i = 1; i < cells.length; i++) parent[areaOf(cells[i])] = areaOf(cells[0]);
  }
  const excess = new Map<number, number>();
  for (const { cells, sum, direction } of runs) {
    const area = areaOf(cells[0]);
    const signed = sum === NO_SUM ? Number.NaN : direction === "across" ? sum : -sum;
    excess.set(area, (excess.get(area) ?? 0) + signed);
  }
  for (const [area, difference] of excess) {
    if (difference === 0 || Number.isNaN(difference)) continue;
    const own = runs.filter((run) => areaOf(run.cells[0]) === area);
    const across = own.reduce((total, run) => total + (run.direction === "across" ? run.sum : 0), 0);
    return { runs: own, across, down: across - difference };
  }
  return undefined;
}

/** Says what differs and, where changing one sum gives the area a solution, which. `at` is the cell to look at. */
export function describeImbalance(board: Board, imbalance: Imbalance): { reason: string; at: number } {
  const grid = board.puzzle as KakuroGrid;
  const { runs, across, down } = imbalance;
  const [first] = runs[0].cells;
  const where = runs.length === board.runs.length ? "" : `in the area that starts at ${cellPlace(grid, first)}, `;
  const fact = `${where}the across sums total ${across} but the down sums total ${down}`;
  const inside = new Set(runs.flatMap((run) => run.cells));
  const area = { ...board, runs, allowed: board.allowed.map((mask, cell) => (inside.has(cell) ? mask : 0)) };
  const suspects = suspectsIn(area, grid);
  const repairs = findRepairs(area, suspects, across - down);
  const at = clueCell(grid, repairs[0]?.run ?? suspects[0]);
  if (repairs.length === 0) return { reason: `${fact}; check the sums around ${cellPlace(grid, at)} first`, at };
  const changes = repairs.slice(0, MOST_NAMED).map(({ run, sum }) => `if ${runPlace(grid, run)} were ${sum}`);
  return { reason: `${fact}; there would be a solution ${listOf(changes, "or")}`, at };
}

/** The runs nearest to where solving first goes wrong. */
function suspectsIn(area: Board, { width }: KakuroGrid): Run[] {
  const search = new Search(area);
  search.next(new Budget({ steps: STEPS_PER_SUSPECT }));
  const [centre] = search.culprit().cells;
  const distance = ({ cells: [cell] }: Run): number =>
    Math.abs((cell % width) - (centre % width)) + Math.abs(Math.floor(cell / width) - Math.floor(centre / width));
  return area.runs.toSorted((a, b) => distance(a) - distance(b)).slice(0, MOST_SUSPECTS);
}

/** The changes of one sum that give the area a solution: only those that make it unique, if there are any. */
function findRepairs(area: Board, suspects: readonly Run[], excess: number): { run: Run; sum: number }[] {
  const total = new Budget({ steps: STEPS_IN_ALL });
  const repairs = suspects.flatMap((run) => {
    const sum = run.sum + (run.direction === "across" ? -excess : excess);
    if (sum < smallestSum(run.cells.length) || sum > largestSum(run.cells.length) || total.exhausted) return [];
    const search = new Search({ ...area, runs: area.runs.map((each) => (each === run ? { ...run, sum } : each)) });
    const budget = total.within({ steps: STEPS_PER_SUSPECT });
    return search.next(budget) === "solved" ? [{ run, sum, unique: search.next(budget) === "impossible" }] : [];
  });
  return repairs.some(({ unique }) => unique) ? repairs.filter(({ unique }) => unique) : repairs;
}
