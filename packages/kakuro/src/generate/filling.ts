import type { Random } from "@gridwright/csp-core";
import { runsByCell } from "../board.js";
import { blackCell, clueCell, EMPTY, type KakuroGrid, type Run, runsOf } from "../puzzle.js";

const STIRS_PER_CELL = 8;

/** The intended solution of a pattern. No run ever repeats a digit, and the sums follow the digits. */
export class Filling {
  readonly runs: readonly Run[];
  readonly runsAt: readonly (readonly number[])[];
  readonly whites: readonly number[];
  /** By cell, with 0 for a black one. */
  readonly digits: Uint8Array;
  /** By run. */
  readonly sums: Uint8Array;

  /** Pairs of a cell and its digit before the last change. */
  private readonly undoLog: number[] = [];

  constructor(
    readonly pattern: KakuroGrid,
    random: Random,
  ) {
    const { width, cells } = pattern;
    this.runs = runsOf(pattern);
    this.runsAt = runsByCell(this.runs, cells.length);
    this.whites = [...cells.keys()].filter((cell) => cells[cell].kind === "white");
    this.digits = new Uint8Array(cells.length);
    this.sums = new Uint8Array(this.runs.length);
    // Diagonal stripes of the nine digits fit any pattern, and are then stirred away.
    const stripes = random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    for (const cell of this.whites) this.set(cell, stripes[(Math.floor(cell / width) + (cell % width)) % 9]);
    for (let left = STIRS_PER_CELL * this.whites.length; left > 0; left--) {
      this.change(random.pick(this.whites), 1 + random.int(9));
    }
  }

  /**
   * Gives `cell` another digit. A cell in one of its runs that has that digit takes the old one in exchange, if it is
   * among `free`. False, with nothing changed, when that would repeat a digit.
   */
  change(cell: number, digit: number, free?: ReadonlySet<number>): boolean {
    const old = this.digits[cell];
    this.undoLog.length = 0;
    if (digit === old) return false;
    const across = this.holder(this.runsAt[cell][0], digit);
    const down = this.holder(this.runsAt[cell][1], digit);
    if (free !== undefined && ((across >= 0 && !free.has(across)) || (down >= 0 && !free.has(down)))) return false;
    if ((across >= 0 && this.clashes(across, old, cell)) || (down >= 0 && this.clashes(down, old, cell))) return false;
    this.replace(cell, digit);
    if (across >= 0) this.replace(across, old);
    if (down >= 0) this.replace(down, old);
    return true;
  }

  undo(): void {
    for (let at = 0; at < this.undoLog.length; at += 2) this.set(this.undoLog[at], this.undoLog[at + 1]);
    this.undoLog.length = 0;
  }

  /** The puzzle: the pattern with the sums, and no digits. */
  toGrid(): KakuroGrid {
    const { pattern } = this;
    const clues = pattern.cells.map(() => ({ down: 0, across: 0 }));
    this.runs.forEach((run, index) => {
      clues[clueCell(pattern, run)][run.direction ?? "across"] = this.sums[index];
    });
    const cells = clues.map(({ down, across }, cell) => (this.digits[cell] > 0 ? EMPTY : blackCell(down, across)));
    return { ...pattern, cells };
  }

  private set(cell: number, digit: number): void {
    const runs = this.runsAt[cell];
    this.sums[runs[0]] += digit - this.digits[cell];
    this.sums[runs[1]] += digit - this.digits[cell];
    this.digits[cell] = digit;
  }

  private replace(cell: number, digit: number): void {
    this.undoLog.push(cell, this.digits[cell]);
    this.set(cell, digit);
  }

  /** The cell of a run that has a digit, or -1. */
  private holder(run: number, digit: number): number {
    const { cells } = this.runs[run];
    for (let at = 0; at < cells.length; at++) if (this.digits[cells[at]] === digit) return cells[at];
    return -1;
  }

  /** Whether a digit is already in one of a cell's runs, other than in `except`. */
  private clashes(cell: number, digit: number, except: number): boolean {
    const first = this.holder(this.runsAt[cell][0], digit);
    const second = this.holder(this.runsAt[cell][1], digit);
    return (first >= 0 && first !== except) || (second >= 0 && second !== except);
  }
}
