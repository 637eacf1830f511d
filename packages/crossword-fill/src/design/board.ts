import { type Crossword, mirrorCells, type Symmetry, slotsOf, withBlocks } from "@gridwright/crossword";

/** No new entry may be shorter. */
export const SHORTEST_ENTRY = 3;

/** Cells in a row or a column. `step` is 1 for across and the grid's width for down. */
export interface Run {
  start: number;
  step: number;
  length: number;
}

export const cellsOf = ({ start, step, length }: Run): number[] =>
  new Array<number>(length).fill(start).map((first, at) => first + at * step);

/** Thirty well-mixed bits for a cell. */
const keyOf = (cell: number): number => Math.imul(Math.imul(cell + 1, 0x9e3779b1) >>> 9, (2 * cell + 1) * 40503) >>> 2;

/**
 * A grid whose blocks are being changed. Its lines are the slots of the grid that it started from, which new blocks cut
 * into runs, so that grid's own blocks, bars and short entries need no special care. Every change is mirrored.
 */
export class Board {
  readonly width: number;
  readonly height: number;
  readonly lines: readonly Run[];
  /** For each cell, whether it is anything but a letter cell. */
  readonly blocked: Uint8Array;
  /** For each cell, whether it must stay as it is. */
  readonly pinned: Uint8Array;
  /** The number of blocks added. */
  added = 0;
  /** A Zobrist hash of the blocks: equal boards have equal hashes, and others hardly ever. */
  hash = 0;

  /** For each cell, its across line at twice its index and its down line after that, or -1. */
  private readonly lineAt: Int32Array;
  private readonly mirror: Int32Array;
  /** The cells flipped since the last `commit`. */
  private readonly flipped: number[] = [];

  constructor(
    readonly base: Crossword,
    symmetry: Symmetry,
  ) {
    this.width = base.width;
    this.height = base.height;
    this.lines = slotsOf(base).map(({ cells }) => ({
      start: cells[0],
      step: cells[1] - cells[0],
      length: cells.length,
    }));
    this.lineAt = new Int32Array(2 * base.cells.length).fill(-1);
    this.lines.forEach(({ start, step, length }, line) => {
      for (let at = 0; at < length; at++) this.lineAt[2 * (start + at * step) + Number(step === base.width)] = line;
    });
    this.blocked = Uint8Array.from(base.cells, (cell) => Number(cell.kind !== "letter"));
    this.pinned = Uint8Array.from(base.cells, (cell) =>
      Number(
        cell.kind !== "letter" || Boolean(cell.value || cell.allowed || cell.unfilled || cell.circled || cell.shaded),
      ),
    );
    this.mirror = Int32Array.from(base.cells, (_, cell) => mirrorCells(base, cell, symmetry).at(-1) as number);
  }

  /** Blocks or opens a cell and its mirror image. False, with nothing changed, if either is pinned the other way. */
  set(cell: number, block: boolean): boolean {
    const { blocked, pinned } = this;
    const image = this.mirror[cell];
    if (blocked[cell] === Number(block)) return true;
    if (pinned[cell] || pinned[image]) return false;
    this.flip(cell);
    this.flipped.push(cell);
    return true;
  }

  /** Blocks out the runs that changes since the last `commit` left too short. False if that meets a pinned cell. */
  closeShortRuns(): boolean {
    const { flipped } = this;
    for (let next = 0; next < flipped.length; next++) {
      if (!this.closeAround(flipped[next]) || !this.closeAround(this.mirror[flipped[next]])) return false;
    }
    return true;
  }

  /** Takes back the changes since the last `commit`. */
  revert(): void {
    while (this.flipped.length > 0) this.flip(this.flipped.pop() as number);
  }

  /** Forgets how to revert. */
  commit(): void {
    this.flipped.length = 0;
  }

  /** The cells of the added blocks, ascending. */
  addedCells(): number[] {
    const cells: number[] = [];
    this.blocked.forEach((block, cell) => {
      if (block && this.base.cells[cell].kind === "letter") cells.push(cell);
    });
    return cells;
  }

  crossword(): Crossword {
    return withBlocks(this.base, this.addedCells());
  }

  private flip(cell: number): void {
    const image = this.mirror[cell];
    const block = 1 - this.blocked[cell];
    this.blocked[cell] = this.blocked[image] = block;
    this.added += (image === cell ? 1 : 2) * (block ? 1 : -1);
    this.hash ^= keyOf(Math.min(cell, image));
  }

  private closeAround(cell: number): boolean {
    for (let side = 2 * cell; side <= 2 * cell + 1; side++) {
      const line = this.lines[this.lineAt[side]];
      if (line === undefined) continue;
      const { step } = line;
      if (
        !(this.blocked[cell]
          ? this.closeRun(line, cell - step) && this.closeRun(line, cell + step)
          : this.closeRun(line, cell))
      )
        return false;
    }
    return true;
  }

  /** Blocks out the run through a cell of a line, if there is one and it is too short. */
  private closeRun({ start, step, length }: Run, cell: number): boolean {
    const { blocked } = this;
    const end = start + length * step;
    if (cell < start || cell >= end || blocked[cell]) return true;
    const enough = Math.min(SHORTEST_ENTRY, length) * step;
    let from = cell;
    let to = cell + step;
    while (to - from < enough && from > start && !blocked[from - step]) from -= step;
    while (to - from < enough && to < end && !blocked[to]) to += step;
    if (to - from < enough) for (; from < to; from += step) if (!this.set(from, true)) return false;
    return true;
  }
}
