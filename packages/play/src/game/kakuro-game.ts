import { combinations, type Run, runsOf } from "@gridwright/kakuro";
import type { KakuroPuzzle } from "@gridwright/puzzle";
import type { Words } from "../wording.js";
import { Game } from "./game.js";

export class KakuroGame extends Game {
  readonly #runs: readonly Run[];

  constructor(
    readonly puzzle: KakuroPuzzle,
    words: Words,
  ) {
    const { width, height, cells } = puzzle.kakuro;
    const open = cells.map((cell) => cell.kind === "white");
    const start = cells.map((cell) => `${(cell.kind === "white" && cell.digit) || ""}`);
    const solution = cells.map((_, cell) => `${puzzle.solution?.[cell] || ""}`);
    const sums = cells.map((cell) => cell.kind === "black" && [cell.across, cell.down]);
    super({ width, height, open, start, solution, identity: [width, sums, start] }, words);
    this.#runs = runsOf(puzzle.kakuro);
  }

  /** By the rules, so that a puzzle with several solutions takes any of them. */
  get solved(): boolean {
    const { entries } = this.sheet;
    return this.setup.open.every((open, cell) => !open || entries[cell] !== "") && this.brokenRuns.length === 0;
  }

  /** Across, then down. */
  get cursorRuns(): Run[] {
    const here = this.#runs.filter(({ cells }) => cells.includes(this.cursor));
    return here[0]?.direction === "down" ? here.reverse() : here;
  }

  /** The runs that repeat a digit, or can no longer reach their sums. */
  get brokenRuns(): Run[] {
    return this.#runs.filter(
      (run) => run.cells.some((cell) => this.sheet.entries[cell]) && this.#setsLeft(run).length === 0,
    );
  }

  /** Every way to make a run's sum, and whether the digits written still allow it. */
  setsOf(run: Run): { readonly addition: string; readonly possible: boolean }[] {
    const left = this.#setsLeft(run).map((set) => set.join("+"));
    const all = run.sum ? combinations({ sum: run.sum, length: run.cells.length }).sets : [];
    return all.map((set) => ({ addition: set.join("+"), possible: left.includes(set.join("+")) }));
  }

  /** Writes a digit, or adds or removes it as a mark. Marks stay under a digit, and come back when it is erased. */
  enter(digit: string, asMark = this.pencil): void {
    const marks = this.sheet.marks[this.cursor];
    const toggled = marks.includes(digit) ? marks.replace(digit, "") : [...marks, digit].sort().join("");
    if (!asMark) this.write([this.cursor], digit, marks);
    else if (this.sheet.entries[this.cursor] === "") this.write([this.cursor], "", toggled);
  }

  /** Takes out the digit or, if there is none, the marks. */
  erase(): void {
    const { entries, marks } = this.sheet;
    this.write([this.cursor], "", entries[this.cursor] ? marks[this.cursor] : "");
  }

  protected entriesAt(scope: "cell" | "word"): number[] {
    return scope === "cell" ? [this.cursor] : [...new Set(this.cursorRuns.flatMap((run) => run.cells))];
  }

  protected canHold(cell: number, entry: string): boolean {
    return this.setup.open[cell] && /^[1-9]$/.test(entry);
  }

  #setsLeft({ sum, cells }: Run): number[][] {
    const written = cells.map((cell) => [...this.sheet.entries[cell]].map(Number));
    return combinations({ sum: sum || undefined, length: cells.length, cells: written }).sets;
  }
}
