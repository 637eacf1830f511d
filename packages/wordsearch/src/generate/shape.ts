import { AXES, COL_STEPS, ROW_STEPS } from "../directions.js";

/** The cells that a puzzle may use. */
export interface Shape {
  readonly width: number;
  readonly height: number;
  /** 1 for each cell inside, row by row. */
  readonly inside: Uint8Array;
  /** The number of cells inside. */
  readonly area: number;
}

export function shapeOf(width: number, height: number, isInside?: (row: number, col: number) => boolean): Shape {
  const inside = new Uint8Array(width * height);
  let area = 0;
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      if (isInside !== undefined && !isInside(row, col)) continue;
      inside[row * width + col] = 1;
      area++;
    }
  }
  return { width, height, inside, area };
}

/** How far a cell is from the middle of a box, as a number to sort by. */
export function remoteness(row: number, col: number, { width, height }: Shape): number {
  const down = (2 * row + 1) / height - 1;
  const across = (2 * col + 1) / width - 1;
  return down * down + across * across;
}

/** The most cells in a straight line, in any of the directions that have a bit in `directions`. */
export function longestRun({ width, height, inside }: Shape, directions: number): number {
  let longest = 0;
  for (let axis = 0; axis < AXES; axis++) {
    if (((directions | (directions >> AXES)) & (1 << axis)) === 0) continue;
    const runs = new Uint16Array(inside.length);
    for (let row = 0; row < height; row++) {
      for (let col = 0; col < width; col++) {
        if (inside[row * width + col] === 0) continue;
        const fromRow = row - ROW_STEPS[axis];
        const fromCol = col - COL_STEPS[axis];
        const run = 1 + (fromRow >= 0 && fromCol >= 0 && fromCol < width ? runs[fromRow * width + fromCol] : 0);
        runs[row * width + col] = run;
        if (run > longest) longest = run;
      }
    }
  }
  return longest;
}
