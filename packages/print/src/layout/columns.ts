import type { Drawing } from "../page.js";
import type { Row } from "./rows.js";

export interface Column {
  readonly x: number;
  readonly top: number;
  readonly width: number;
}

/** Rows poured into columns. */
export interface Flow {
  readonly placed: readonly { readonly row: Row; readonly column: Column; readonly top: number }[];
  /** Where the longest column ends. */
  readonly bottom: number;
}

/** The space between columns, in ems. */
export const COLUMN_GAP = 1.5;

/** Equal columns across a width, in reading order. */
export function columnsAcross(width: number, count: number, size: number, rightToLeft: boolean): Column[] {
  const pitch = (width + COLUMN_GAP * size) / count;
  return Array.from({ length: count }, (_, index) => ({
    x: pitch * (rightToLeft ? count - 1 - index : index),
    top: 0,
    width: pitch - COLUMN_GAP * size,
  }));
}

/** Fills each column down to `limit`, with as many of the rows as fit. */
export function pour(rows: readonly Row[], columns: readonly Column[], limit: number): Flow {
  const placed: Flow["placed"][number][] = [];
  let bottom = 0;
  for (const column of columns) {
    const first = placed.length;
    let kept = first;
    for (let y = column.top; placed.length < rows.length; ) {
      const row = rows[placed.length];
      const top = placed.length === first ? y : y + row.gap;
      y = top + row.height;
      if (y > limit + 1e-6) break;
      placed.push({ row, column, top });
      if (row.held) continue;
      kept = placed.length;
      bottom = Math.max(bottom, y);
    }
    placed.length = kept;
  }
  return { placed, bottom };
}

/** All the rows in columns that end as nearly level as they can, or nothing if they do not fit above `limit`. */
export function balance(rows: readonly Row[], columns: readonly Column[], limit: number): Flow | undefined {
  let best = pour(rows, columns, limit);
  if (best.placed.length < rows.length) return undefined;
  for (let low = 0; best.bottom - low > 2; ) {
    const middle = (low + best.bottom) / 2;
    const flow = pour(rows, columns, middle);
    if (flow.placed.length === rows.length) best = flow;
    else low = middle;
  }
  return best;
}

export function flowDrawing({ placed }: Flow, shift: number, rightToLeft: boolean): Drawing {
  return (canvas) => {
    for (const { row, column, top } of placed) {
      row.draw(canvas, { x: column.x, top: top + shift, width: column.width, rightToLeft });
    }
  };
}

/** The same rows, free to part anywhere. */
export function released(rows: readonly Row[]): Row[] {
  return rows.map((row) => ({ ...row, held: false }));
}
