import { type Crossword, mirrorCells, type Symmetry, slotsOf, withBlocks } from "@gridwright/crossword";

/** No new entry may be shorter. */
export const SHORTEST_ENTRY = 3;

/** Cells in a row or a column. `step` is 1 for across and the grid's width for down. */
export interface Run {
  start: number;
  step: number;
  length: number;
}

/** Takes a board back to an earlier state. */
export type Checkpoint = number;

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

  /** Blocks out every new run that is too short for an entry. False if that meets a pinned cell. */
  closeShortRuns(): boolean {
    for (let before = -1; before !== this.added; ) {
      before = this.added;
      for (const line of this.lines) if (!this.closeLine(line)) return false;
    }
    return true;
  }

  checkpoint(): Checkpoint {
    return this.flipped.length;
  }

  revert(checkpoint: Checkpoint = 0): void {
    while (this.flipped.length > checkpoint) this.flip(this.flipped.pop() as number);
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
  }

  private closeLine({ start, step, length }: Run): boolean {
    for (let at = 0, open = 0; at <= length; at++) {
      if (at < length && !this.blocked[start + at * step]) {
        open++;
        continue;
      }
      if (open < SHORTEST_ENTRY && open < length) {
        for (let back = 1; back <= open; back++) if (!this.set(start + (at - back) * step, true)) return false;
      }
      open = 0;
    }
    return true;
  }
}
