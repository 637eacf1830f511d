import { type Box, Path } from "../path.js";

/** A block of a grid's cells. */
export interface Range {
  readonly row: number;
  readonly col: number;
  readonly rows: number;
  readonly cols: number;
}

/** Where on a page a range of cells is drawn. */
export class View {
  readonly box: Box;

  constructor(
    readonly range: Range,
    x: number,
    y: number,
    readonly cell: number,
    readonly mirrored = false,
  ) {
    this.box = { x, y, width: range.cols * cell, height: range.rows * cell };
  }

  /** The x of the edge before a column, in reading order. Add a half for the column's middle. */
  x(col: number): number {
    const offset = (col - this.range.col) * this.cell;
    return this.box.x + (this.mirrored ? this.box.width - offset : offset);
  }

  y(row: number): number {
    return this.box.y + (row - this.range.row) * this.cell;
  }

  /** The width of the lines between cells. */
  get hairline(): number {
    return Math.min(0.8, Math.max(0.35, this.cell / 40));
  }

  forEachCell(visit: (row: number, col: number) => void): void {
    const { row: top, col: first, rows, cols } = this.range;
    for (let row = top; row < top + rows; row++) for (let col = first; col < first + cols; col++) visit(row, col);
  }

  /** The cells that pass a test, as one path. */
  cells(test: (row: number, col: number) => boolean): Path {
    const path = new Path();
    const { row: top, col: first, rows, cols } = this.range;
    for (let row = top; row < top + rows; row++) {
      for (const [start, end] of stretches(first, cols, (col) => test(row, col))) {
        const x = Math.min(this.x(start), this.x(end));
        path.rectangle({ x, y: this.y(row), width: (end - start) * this.cell, height: this.cell });
      }
    }
    return path;
  }

  /**
   * The edges between cells that pass a test, joined into long lines. The test gets the cells on either side, first
   * the one above or before. At the rim one of them lies outside the grid.
   */
  edges<T>(at: (row: number, col: number) => T, test: (before: T, after: T, upright: boolean) => boolean): Path {
    const path = new Path();
    const { row: top, col: first, rows, cols } = this.range;
    for (let row = top; row <= top + rows; row++) {
      for (const [start, end] of stretches(first, cols, (col) => test(at(row - 1, col), at(row, col), false))) {
        path.line(this.x(start), this.y(row), this.x(end), this.y(row));
      }
    }
    for (let col = first; col <= first + cols; col++) {
      for (const [start, end] of stretches(top, rows, (row) => test(at(row, col - 1), at(row, col), true))) {
        path.line(this.x(col), this.y(start), this.x(col), this.y(end));
      }
    }
    return path;
  }
}

/** The start and end of each unbroken stretch of indices that pass a test. */
function stretches(first: number, count: number, test: (index: number) => boolean): [number, number][] {
  const found: [number, number][] = [];
  for (let index = first; index < first + count; index++) {
    if (!test(index)) continue;
    const last = found.at(-1);
    if (last?.[1] === index) last[1]++;
    else found.push([index, index + 1]);
  }
  return found;
}
