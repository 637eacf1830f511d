// The grid as a person has it on paper. A cell's candidates are the digits that both of its runs could still use,
// less those that earlier steps struck out. Every technique starts from these.
import { type Board, runsByCell } from "../board.js";
import { ALL_DIGITS, bitOf, isSingle, NO_SUM, setsOf, usableDigits } from "../digits.js";
import { Agenda } from "./agenda.js";
import type { OpenRun } from "./open-run.js";
import { RUN_TECHNIQUES } from "./run-techniques.js";

export class Worksheet {
  private constructor(
    readonly board: Board,
    /** For each cell, the numbers of its runs. */
    readonly runsAt: readonly (readonly number[])[],
    /** The digit written in each cell, or 0. */
    readonly digits: Uint8Array,
    /** The candidates of each cell: for a filled one its digit, and for a black one none. */
    readonly masks: Uint16Array,
    /** A technique that finds nothing in a run is spared it until the run changes. */
    readonly agenda: Agenda,
    /** The empty cells that have one candidate or none, in the order in which that came about. */
    readonly decided: Set<number>,
    /** The pencil marks that the work began from, by cell. */
    readonly marks: readonly number[],
  ) {}

  /** The board must have a solution. `marks` are candidates to start from, by cell. */
  static of(board: Board, marks: readonly number[] = []): Worksheet {
    const { runs, allowed, digits } = board;
    const masks = Uint16Array.from(allowed, (mask, cell) =>
      digits[cell] > 0 ? bitOf(digits[cell]) : mask & (marks[cell] || ALL_DIGITS),
    );
    const decided = [...allowed.keys()].filter((cell) => allowed[cell] && !digits[cell] && isSingle(masks[cell]));
    const sheet = new Worksheet(
      board,
      runsByCell(runs, allowed.length),
      Uint8Array.from(digits),
      masks,
      Agenda.empty(RUN_TECHNIQUES.length, runs.length),
      new Set(decided),
      marks,
    );
    for (let run = runs.length - 1; run >= 0; run--) sheet.refresh(run);
    return sheet;
  }

  copy(): Worksheet {
    const { board, runsAt, digits, masks, agenda, decided, marks } = this;
    return new Worksheet(board, runsAt, digits.slice(), masks.slice(), agenda.copy(), new Set(decided), marks);
  }

  isEmpty(cell: number): boolean {
    return this.digits[cell] === 0 && this.board.allowed[cell] !== 0;
  }

  emptyCells(): number[] {
    return [...this.digits.keys()].filter((cell) => this.isEmpty(cell));
  }

  emptyCount(run: number): number {
    let count = 0;
    for (const cell of this.board.runs[run].cells) if (this.digits[cell] === 0) count++;
    return count;
  }

  open(index: number): OpenRun {
    const run = this.board.runs[index];
    const cells: number[] = [];
    const masks: number[] = [];
    let { sum } = run;
    let used = 0;
    for (const cell of run.cells) {
      if (this.digits[cell] === 0) {
        cells.push(cell);
        masks.push(this.masks[cell]);
      } else {
        used |= this.masks[cell];
        if (run.sum !== NO_SUM) sum -= this.digits[cell];
      }
    }
    // A digit is only ever written where a set holds it, so the sum stays positive while cells are empty.
    const sets = setsOf(sum, cells.length).filter((set) => (set & used) === 0);
    return { puzzle: this.board.puzzle, run, cells, masks, sum, used, sets };
  }

  keep(cell: number, mask: number): void {
    if ((this.masks[cell] & ~mask) === 0) return;
    this.masks[cell] &= mask;
    for (const run of this.runsAt[cell]) this.agenda.add(run);
    if (isSingle(this.masks[cell])) this.decided.add(cell);
  }

  /** The digit must be one of the cell's candidates. */
  write(cell: number, digit: number): void {
    this.digits[cell] = digit;
    this.masks[cell] = bitOf(digit);
    this.decided.delete(cell);
    for (const run of this.runsAt[cell]) this.refresh(run);
  }

  private refresh(run: number): void {
    const { cells, sum, used } = this.open(run);
    const usable = usableDigits(sum, cells.length, used);
    this.agenda.add(run);
    for (const cell of cells) this.keep(cell, usable);
  }
}
