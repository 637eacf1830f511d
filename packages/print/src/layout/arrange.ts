// Chooses how a grid and its lists share one page, by trying each size of type, number of columns and place for the grid.
import type { Drawing } from "../page.js";
import type { Figure, Side } from "../puzzles/content.js";
import { View } from "../puzzles/view.js";
import { balance, COLUMN_GAP, type Column, columnsAcross, type Flow, flowDrawing, released } from "./columns.js";
import { headingRows, ITEM_GAP, itemRows, type List, listRows, type Row } from "./rows.js";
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

interface Arrangement {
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

/** The narrowest and widest column of clues, in ems. Large print needs two columns to a paperback's page. */
const CLUE_MEASURE = { least: 12.5, largePrint: 10, most: 34 };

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
    const most = fitting(sheet.largePrint ? CLUE_MEASURE.largePrint : CLUE_MEASURE.least);
    const least = Math.min(most, fitting(CLUE_MEASURE.most) + 1);
    return Array.from({ length: most - least + 1 }, (_, index) => least + index);
  }
  const widths = lists.flatMap((list) => list.items.map((item) => item.text.width + list.gutter)).sort((a, b) => a - b);
  // A few long phrases may wrap rather than widen every column, but no word is broken.
  const widestWord = lists
    .flatMap((list) => list.items.map((item) => item.text.widestWord + list.gutter))
    .reduce((most, width) => Math.max(most, width), 0);
  const most = Math.min(fitting(Math.max(6, widestWord, widths[Math.floor(widths.length * 0.9)])), widths.length);
  const plain = Math.min(most, Math.max(lists.length === 2 ? 2 : 3, Math.ceil(widths.length / 5)), 4);
  return Array.from({ length: most - plain + 1 }, (_, index) => plain + index);
}

/** The best way to get everything on one page with type no larger than `largest`, if there is a good one. */
export function arrange(job: Job, largest: number): Arrangement | undefined {
  const { sheet, figure, lists, top, bottom } = job;
  const fullCell = cellWithin(figure, sheet.width, bottom - top, sheet);
  const { least, good, legible } = cellSizes(figure, sheet);
  if (fullCell < least) return undefined;
  if (lists.length === 0) {
    return {
      size: largest,
      cell: fullCell,
      bottom: top + fullCell * figure.rows,
      drawings: [centeredGrid(job, fullCell)],
    };
  }
  const smallestCell = Math.max(least, Math.min(legible, fullCell), Math.min(good * 0.93, fullCell * 0.8));
  const sizes = sheet.type[job.listing];
  // Larger cells matter until they are roomy, and larger type until it is easy to read. After that they matter little.
  const worth = ({ cell, size, bonus }: Candidate): number =>
    bonus + saturating(cell / (good * 1.35)) + 0.9 * saturating(size / sizes[Math.min(2, sizes.length - 1)]);
  let best: Candidate | undefined;
  for (const size of sizes.filter((each) => each <= largest)) {
    for (const candidate of candidates(job, size, smallestCell)) {
      if (candidate.cell >= smallestCell && (!best || worth(candidate) > worth(best))) best = candidate;
    }
  }
  return best;
}

function saturating(ratio: number): number {
  return ratio <= 1 ? ratio : 1 + (ratio - 1) * 0.3;
}

function* candidates(job: Job, size: number, smallestCell: number): Generator<Candidate> {
  for (const [index, count] of columnCounts(job, size).entries()) {
    const columns = columnsAcross(job.sheet.width, count, size, job.rightToLeft);
    const rows = job.lists.flatMap((list) => listRows(list, size, columns[0].width));
    const bonus = -0.012 * index;
    const room = job.bottom - job.top - smallestCell * job.figure.rows;
    const running = balance(rows, columns, room);
    if (running) yield under(job, size, [running], bonus);
    if (running && job.lists.length === 2 && count % 2 === 0) {
      const halves = [columns.slice(0, count / 2), columns.slice(count / 2)];
      const [first, second] = halves.map((half, side) => underOwnHeading(job.lists[side], size, half, room));
      if (first && second) yield under(job, size, [...first, ...second], bonus + 0.12);
    }
    for (let beside = 1; beside <= count / 2; beside++) {
      const candidate = around(job, size, rows, { columns, beside, smallestCell });
      if (candidate) yield { ...candidate, bonus: bonus - (job.listing === "clues" ? 0.03 : 0.1) };
    }
  }
}

/** A list in columns of its own, with its heading across all of them. */
function underOwnHeading(list: List, size: number, columns: readonly Column[], limit: number): Flow[] | undefined {
  const edges = columns.map((column) => column.x);
  const whole = { x: Math.min(...edges), top: 0, width: Math.max(...edges) - Math.min(...edges) + columns[0].width };
  const rows = released(headingRows(list.heading, size, whole.width));
  const heading = balance(rows, [whole], limit);
  const top = (heading?.bottom ?? 0) + size * ITEM_GAP;
  const items = balance(
    itemRows(list, size, columns[0].width),
    columns.map((column) => ({ ...column, top })),
    limit,
  );
  return heading && items && [heading, items];
}

/** A plain list of words is drawn together until it is centred, and no wider than its grid if it can help it. */
function gathered({ sheet, lists, rightToLeft }: Job, flow: Flow, size: number, gridWidth: number): Flow {
  if (lists.length > 1 || lists[0].heading.text !== "") return flow;
  const columns = [...new Set(flow.placed.map(({ column }) => column))];
  const width = size * (lists[0].gutter + lists[0].items.reduce((most, item) => Math.max(most, item.text.width), 0));
  if (width > columns[0].width) return flow;
  const tight = columns.length * (width + COLUMN_GAP * size) - COLUMN_GAP * size;
  const loose = tight + (columns.length - 1) * 5 * size;
  const span = Math.max(tight, Math.min(loose, gridWidth - 2 * size));
  const pitch = (span - width) / Math.max(1, columns.length - 1);
  const moved = (column: Column): Column => {
    const index = (rightToLeft ? columns.toReversed() : columns).indexOf(column);
    return { ...column, width, x: (sheet.width - span) / 2 + index * pitch };
  };
  return { ...flow, placed: flow.placed.map((place) => ({ ...place, column: moved(place.column) })) };
}

/** The grid takes whatever the lists under it leave. */
function under(job: Job, size: number, flows: readonly Flow[], bonus: number): Candidate {
  const { sheet, figure, top, bottom } = job;
  const height = Math.max(...flows.map((flow) => flow.bottom));
  const cell = cellWithin(figure, sheet.width, bottom - top - height - size * GRID_GAP, sheet);
  const listTop = top + cell * figure.rows + size * GRID_GAP;
  const lists: Drawing = (canvas) => {
    for (const flow of flows)
      flowDrawing(gathered(job, flow, size, cell * figure.cols), listTop, job.rightToLeft)(canvas);
  };
  return { size, cell, bonus, bottom: listTop + height, drawings: [centeredGrid(job, cell), lists] };
}

interface Wrapping {
  readonly columns: readonly Column[];
  /** How many of the columns stand beside the grid. */
  readonly beside: number;
  readonly smallestCell: number;
}

/** As in a newspaper: the first columns run the height of the page, and the grid stands on top of the others. */
function around(job: Job, size: number, rows: readonly Row[], wrapping: Wrapping): Arrangement | undefined {
  const { sheet, figure, top, rightToLeft } = job;
  const { columns, beside, smallestCell } = wrapping;
  const span = sheet.width - beside * (columns[0].width + COLUMN_GAP * size);
  const largestCell = cellWithin(figure, span, job.bottom - top, sheet);
  for (const cell of [1, 0.95, 0.9, 0.85, 0.8].map((share) => share * largestCell)) {
    if (cell < smallestCell) break;
    const gridBottom = top + cell * figure.rows;
    const lowered = columns.map((column, index) => ({
      ...column,
      top: index < beside ? top : gridBottom + size * GRID_GAP,
    }));
    const flow = balance(rows, lowered, job.bottom);
    if (!flow) continue;
    const x = (rightToLeft ? 0 : sheet.width - span) + (span - cell * figure.cols) / 2;
    const drawings = [wholeGrid(figure, x, top, cell), flowDrawing(flow, 0, rightToLeft)];
    return { size, cell, bottom: Math.max(gridBottom, flow.bottom), drawings };
  }
  return undefined;
}
