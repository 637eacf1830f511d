// A cell is named by a number: row * width + column in a grid, and its own number in a run list.

/** A black cell, with the sums of the runs below it and to its right. */
export interface BlackCell {
  readonly kind: "black";
  readonly down?: number | undefined;
  readonly across?: number | undefined;
}

/** A white cell, with its digit if it has one. */
export interface WhiteCell {
  readonly kind: "white";
  readonly digit?: number | undefined;
}

export type Cell = BlackCell | WhiteCell;

/** A kakuro as it is printed. Its size includes the clue row and column, and its cells are in reading order. */
export interface KakuroGrid {
  readonly kind: "grid";
  readonly width: number;
  readonly height: number;
  readonly cells: readonly Cell[];
}

/** Cells that hold different digits. */
export interface Run {
  /** What the digits add up to, or 0 when that is not given. */
  readonly sum: number;
  readonly cells: readonly number[];
  /** Only in a grid. */
  readonly direction?: "across" | "down";
  /** Only in a run list: the digits to which every cell of the run is limited. */
  readonly digits?: readonly number[];
}

/** A kakuro with no picture: runs over cells numbered from 0. */
export interface RunList {
  readonly kind: "runs";
  readonly cellCount: number;
  readonly runs: readonly Run[];
}

export type Kakuro = KakuroGrid | RunList;

// Cells are made with all their fields, so that loops over them meet only two object shapes.

/** A black cell. A sum of 0 or less is none. */
export function blackCell(down: number, across: number): BlackCell {
  return { kind: "black", down: down > 0 ? down : undefined, across: across > 0 ? across : undefined };
}

/** A white cell. A digit of 0 is none. */
export function whiteCell(digit: number): WhiteCell {
  return { kind: "white", digit: digit > 0 ? digit : undefined };
}

export const BLANK = blackCell(0, 0);
export const EMPTY = whiteCell(0);

/** Every run, one-cell and unclued ones included. In a grid they come in the reading order of their first cells. */
export function runsOf(puzzle: Kakuro): readonly Run[] {
  if (puzzle.kind === "runs") return puzzle.runs;
  const { width, cells } = puzzle;
  const runs: Run[] = [];
  const whiteFrom = (first: number, step: number, end: number): number[] => {
    let length = 1;
    while (first + length * step < end && cells[first + length * step].kind === "white") length++;
    const run = new Array<number>(length);
    for (let at = 0; at < length; at++) run[at] = first + at * step;
    return run;
  };
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell].kind === "black") continue;
    const col = cell % width;
    const left = col === 0 ? BLANK : cells[cell - 1];
    const above = cell < width ? BLANK : cells[cell - width];
    if (left.kind === "black") {
      runs.push({ sum: left.across ?? 0, cells: whiteFrom(cell, 1, cell - col + width), direction: "across" });
    }
    if (above.kind === "black") {
      runs.push({ sum: above.down ?? 0, cells: whiteFrom(cell, width, cells.length), direction: "down" });
    }
  }
  return runs;
}

/** The black cell that holds a run's sum. A run that starts at the grid's edge has none, and gives its first cell. */
export function clueCell(grid: KakuroGrid, run: Run): number {
  const [first] = run.cells;
  if (run.direction === "across") return first % grid.width === 0 ? first : first - 1;
  return first < grid.width ? first : first - grid.width;
}

/** The grid with `digits[cell]` in each white cell. A 0 or a missing digit empties the cell. */
export function withDigits(grid: KakuroGrid, digits: ArrayLike<number>): KakuroGrid {
  return { ...grid, cells: grid.cells.map((cell, at) => (cell.kind === "white" ? whiteCell(digits[at]) : cell)) };
}

/** The grid with the clue row and the clue column added, where white cells reach its top or left edge. */
export function withBorder(grid: KakuroGrid): KakuroGrid {
  const top = Number(grid.cells.slice(0, grid.width).some((cell) => cell.kind === "white"));
  const left = Number(grid.cells.some((cell, at) => at % grid.width === 0 && cell.kind === "white"));
  const width = grid.width + left;
  const height = grid.height + top;
  const cells = Array.from({ length: width * height }, (_, at): Cell => {
    const row = Math.floor(at / width) - top;
    const col = (at % width) - left;
    return row < 0 || col < 0 ? BLANK : grid.cells[row * grid.width + col];
  });
  return { kind: "grid", width, height, cells };
}
