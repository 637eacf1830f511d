// Chooses how a grid and its lists share one page, by trying each size of type, number of columns and place for the grid.
import type { Drawing } from "../page.js";
import type { Figure, Side } from "../puzzles/content.js";
import { View } from "../puzzles/view.js";
import { balance, COLUMN_GAP, type Column, columnsAcross, type Flow, flowDrawing } from "./columns.js";
import { type List, listRows, type Row } from "./rows.js";
import { cellSizes, cellWithin, type Sheet } from "./sheet.js";

/** A grid and lists, and the part of the page that they may fill. */
export interface Job {
  readonly sheet: Sheet;
  readonly figure: Figure;
  readonly lists: readonly List[];
  readonly listing: Side["listing"];
  readonly rightToLeft: boolean;
  readonly top: number;
  readonly bottom: number;
}

export interface Arrangement {
  /** The size of the lists' type. */
  readonly size: number;
  readonly cell: number;
  readonly bottom: number;
  readonly drawings: readonly Drawing[];
}

interface Candidate extends Arrangement {
  /** What the arrangement is worth, apart from the sizes of its cells and type. */
  readonly bonus: number;
}

/** The space under a grid, in ems of the lists' type. */
export const GRID_GAP = 1.6;

/** The narrowest and widest column of clues, in ems. */
const CLUE_MEASURE = { least: 12.5, most: 34 };

export function wholeGrid(figure: Figure, x: number, y: number, cell: number): Drawing {
  const range = { row: 0, col: 0, rows: figure.rows, cols: figure.cols };
  return (canvas) => figure.draw(canvas, new View(range, x, y, cell, figure.mirrored));
}

export function centeredGrid({ sheet, figure, top }: Job, cell: number): Drawing {
  return wholeGrid(figure, (sheet.width - cell * figure.cols) / 2, top, cell);
}

/** The numbers of columns worth trying, the plainest first. */
export function columnCounts({ sheet, lists, listing }: Job, size: number): number[] {
  const fitting = (measure: number): number =>
    Math.max(1, Math.floor((sheet.width / size + COLUMN_GAP) / (measure + COLUMN_GAP)));
  if (listing === "clues") {
    const most = fitting(CLUE_MEASURE.least);
    const least = Math.min(most, fitting(CLUE_MEASURE.most) + 1);
    return Array.from({ length: most - least + 1 }, (_, index) => least + index);
  }
  const widths = lists.flatMap((list) => list.items.map((item) => item.text.width + list.gutter)).sort((a, b) => a - b);
  // A few long phrases may wrap rather than widen every column, but no word is broken.
  const widestWord = lists
    .flatMap((list) => list.items.map((item) => item.text.widestWord + list.gutter))
    .reduce((most, width) => Math.max(most, width), 0);
  const most = Math.min(fitting(Math.max(6, widestWord, widths[Math.floor(widths.length * 0.9)])), widths.length);
  const plain = Math.min(most, Math.max(3, Math.ceil(widths.length / 5)), 4);
  return Array.from({ length: most - plain + 1 }, (_, index) => plain + index);
}

/** The best way to get everything on one page with type no larger than `largest`, if there is a good one. */
export function arrange(job: Job, largest: number): Arrangement | undefined {
  const { sheet, figure, lists, top, bottom } = job;
  const fullCell = cellWithin(figure, sheet.width, bottom - top, sheet);
  const { least, good } = cellSizes(figure, sheet);
  if (fullCell < least) return undefined;
  if (lists.length === 0) {
    return {
      size: largest,
      cell: fullCell,
      bottom: top + fullCell * figure.rows,
      drawings: [centeredGrid(job, fullCell)],
    };
  }
  const smallestCell = Math.max(least, Math.min(good, fullCell * (sheet.largePrint ? 0.95 : 0.8)));
  const sizes = sheet.type[job.listing];
  // Larger cells matter until they are roomy, and larger type until it is easy to read. After that they matter little.
  const worth = ({ cell, size, bonus }: Candidate): number =>
    bonus + saturating(cell / (good * 1.35)) + 0.9 * saturating(size / sizes[Math.min(2, sizes.length - 1)]);
  let best: Candidate | undefined;
  for (const size of sizes.filter((each) => each <= largest)) {
    for (const candidate of candidates(job, size)) {
      if (candidate.cell >= smallestCell && (!best || worth(candidate) > worth(best))) best = candidate;
    }
  }
  return best;
}

function saturating(ratio: number): number {
  return ratio <= 1 ? ratio : 1 + (ratio - 1) * 0.3;
}

function* candidates(job: Job, size: number): Generator<Candidate> {
  for (const [index, count] of columnCounts(job, size).entries()) {
    const columns = columnsAcross(job.sheet.width, count, size, job.rightToLeft);
    const rowsOfLists = job.lists.map((list) => listRows(list, size, columns[0].width));
    const rows = rowsOfLists.flat();
    const bonus = -0.012 * index;
    const room = job.bottom - job.top;
    const running = balance(rows, columns, room);
    if (running) yield under(job, size, [running], bonus);
    if (rowsOfLists.length === 2 && count % 2 === 0) {
      const halves = [columns.slice(0, count / 2), columns.slice(count / 2)];
      const [first, second] = halves.map((half, side) => balance(rowsOfLists[side], half, room));
      if (first && second) yield under(job, size, [first, second], bonus + 0.06);
    }
    for (let beside = 1; beside <= count / 2; beside++) {
      const candidate = around(job, size, rows, columns, beside);
      if (candidate) yield { ...candidate, bonus: bonus - (job.listing === "clues" ? 0.03 : 0.1) };
    }
  }
}

/** The grid takes whatever the lists under it leave. */
function under(job: Job, size: number, flows: readonly Flow[], bonus: number): Candidate {
  const { sheet, figure, top, bottom } = job;
  const height = Math.max(...flows.map((flow) => flow.bottom));
  const cell = cellWithin(figure, sheet.width, bottom - top - height - size * GRID_GAP, sheet);
  const listTop = top + cell * figure.rows + size * GRID_GAP;
  const drawings = [centeredGrid(job, cell), ...flows.map((flow) => flowDrawing(flow, listTop, job.rightToLeft))];
  return { size, cell, bonus, bottom: listTop + height, drawings };
}

/** As in a newspaper: the first columns run the height of the page, and the grid stands on top of the others. */
function around(job: Job, size: number, rows: readonly Row[], all: Column[], beside: number): Arrangement | undefined {
  const { sheet, figure, top, rightToLeft } = job;
  const span = sheet.width - beside * (all[0].width + COLUMN_GAP * size);
  const cell = cellWithin(figure, span, job.bottom - top, sheet);
  const gridBottom = top + cell * figure.rows;
  const columns = all.map((column, index) => ({ ...column, top: index < beside ? top : gridBottom + size * GRID_GAP }));
  const flow = balance(rows, columns, job.bottom);
  if (!flow) return undefined;
  const x = (rightToLeft ? 0 : sheet.width - span) + (span - cell * figure.cols) / 2;
  const drawings = [wholeGrid(figure, x, top, cell), flowDrawing(flow, 0, rightToLeft)];
  return { size, cell, bottom: Math.max(gridBottom, flow.bottom), drawings };
}
