import { InputError } from "@gridwright/lexicon";
import type { Words } from "../wording.js";
import { isProgress, type Progress, type Sheet, storageKey } from "./progress.js";

/** Every cell is an element of the page. */
const LONGEST_SIDE = 150;

/** How much to check or reveal. */
export type Scope = "cell" | "word" | "puzzle";

export type Step = readonly [down: number, across: number];

export interface Setup {
  readonly width: number;
  readonly height: number;
  /** For each cell of the grid, whether the cursor may rest there. */
  readonly open: readonly boolean[];
  /** The entries at the start. One that is set is a given. */
  readonly start: readonly string[];
  /** The right entries, with "" for one that is not known. */
  readonly solution: readonly string[];
  /** What tells this puzzle from others. It leaves out titles and clues, so that correcting one loses no progress. */
  readonly identity: unknown;
}

interface Moment {
  readonly sheet: Sheet;
  readonly cursor: number;
}

/** What every kind of puzzle shares: a cursor, entries, undo, check, reveal and the finish. It knows nothing of the DOM. */
export abstract class Game {
  readonly key: string;
  sheet: Sheet;
  cursor: number;
  seconds = 0;
  pencil = false;
  /** A message for the solver, until the next move. */
  notice = "";
  protected past: readonly Moment[] = [];
  #future: readonly Moment[] = [];
  /** The entries that a check found wrong, as they then stood. */
  readonly #failed = new Map<number, string>();

  constructor(
    readonly setup: Setup,
    readonly words: Words,
  ) {
    const { width, height, open } = setup;
    if (Math.max(width, height) > LONGEST_SIDE) {
      throw new InputError(
        `the grid is ${width}x${height}, and a browser can play up to ${LONGEST_SIDE}x${LONGEST_SIDE}`,
      );
    }
    if (!Number.isInteger(width) || width < 1 || open.length !== width * height)
      throw new InputError("the grid's cells do not match its size");
    if (!open.includes(true)) throw new InputError("the grid has no cell to fill");
    this.key = storageKey(setup.identity);
    this.sheet = this.#blank();
    this.cursor = open.indexOf(true);
  }

  abstract get solved(): boolean;
  /** The entries at the cursor, or of the word or runs there. */
  protected abstract entriesAt(scope: "cell" | "word"): readonly number[];
  /** Whether a stored entry could have been made in this game. */
  protected abstract canHold(index: number, entry: string): boolean;

  get hasAnswers(): boolean {
    return this.setup.solution.some(Boolean);
  }
  get canUndo(): boolean {
    return this.past.length > 0;
  }
  get canRedo(): boolean {
    return this.#future.length > 0;
  }
  get progress(): Progress {
    return { version: 1, ...this.sheet, seconds: this.seconds, solved: this.solved };
  }

  /** Takes up stored progress. Returns false, and changes nothing, if it is not this puzzle's. */
  resume(progress: unknown): boolean {
    const { start } = this.setup;
    if (!isProgress(progress, start.length)) return false;
    const { marks, revealed, seconds } = progress;
    const entries = progress.entries.map((entry, index) => start[index] || entry);
    if (!entries.every((entry, index) => entry === "" || this.canHold(index, entry))) return false;
    this.sheet = { entries, marks, revealed };
    this.seconds = seconds;
    return true;
  }

  isLocked(index: number): boolean {
    return this.setup.start[index] !== "" || this.sheet.revealed.includes(index);
  }
  isMarkedWrong(index: number): boolean {
    return this.#failed.get(index) === this.sheet.entries[index];
  }
  protected isRight(index: number): boolean {
    return this.sheet.entries[index] === this.setup.solution[index];
  }

  point(cell: number): void {
    if (this.setup.open[cell]) this.cursor = cell;
  }

  /** Moves to the next open cell that way, over any others. */
  move([down, across]: Step): void {
    const { width, height, open } = this.setup;
    let [row, col] = [Math.floor(this.cursor / width) + down, (this.cursor % width) + across];
    for (; row >= 0 && row < height && col >= 0 && col < width; row += down, col += across) {
      if (!open[row * width + col]) continue;
      this.cursor = row * width + col;
      return;
    }
  }

  check(scope: Scope): void {
    const { entries } = this.sheet;
    const wrong = this.#answered(scope).filter((index) => entries[index] !== "" && !this.isRight(index));
    for (const index of wrong) this.#failed.set(index, entries[index]);
    this.notice = wrong.length > 0 ? `${this.words.mistakes}: ${wrong.length}` : this.words.noMistakes;
  }

  reveal(scope: Scope): void {
    const shown = new Set(this.#answered(scope).filter((index) => !this.isRight(index)));
    if (shown.size === 0 || this.solved) return;
    const { entries, marks, revealed } = this.sheet;
    this.commit({
      entries: entries.map((entry, index) => (shown.has(index) ? this.setup.solution[index] : entry)),
      marks: marks.map((mark, index) => (shown.has(index) ? "" : mark)),
      revealed: [...revealed, ...shown],
    });
  }

  restart(): void {
    this.commit(this.#blank());
    this.#failed.clear();
    this.seconds = 0;
  }

  undo(): void {
    const last = this.past.at(-1);
    if (!last) return;
    this.#future = [...this.#future, this.moment];
    this.past = this.past.slice(0, -1);
    this.moment = last;
  }

  redo(): void {
    const next = this.#future.at(-1);
    if (!next) return;
    this.past = [...this.past, this.moment];
    this.#future = this.#future.slice(0, -1);
    this.moment = next;
  }

  protected get moment(): Moment {
    return { sheet: this.sheet, cursor: this.cursor };
  }
  protected set moment({ sheet, cursor }: Moment) {
    this.sheet = sheet;
    this.cursor = cursor;
  }

  /** Writes one entry and its mark in several places, as one step. */
  protected write(indices: readonly number[], entry: string, mark: string): void {
    const { entries, marks, revealed } = this.sheet;
    const changed = indices.filter((at) => !this.isLocked(at) && (entries[at] !== entry || marks[at] !== mark));
    if (changed.length === 0 || this.solved) return;
    const put = (list: readonly string[], text: string): string[] =>
      list.map((old, index) => (changed.includes(index) ? text : old));
    this.commit({ entries: put(entries, entry), marks: put(marks, mark), revealed });
  }

  protected commit(sheet: Sheet): void {
    this.past = [...this.past, this.moment];
    this.#future = [];
    this.sheet = sheet;
    const isFull = this.setup.solution.every((right, index) => !right || sheet.entries[index]);
    if (isFull && this.hasAnswers && !this.solved) this.notice = this.words.notYet;
  }

  #answered(scope: Scope): number[] {
    const { solution } = this.setup;
    return [...(scope === "puzzle" ? solution.keys() : this.entriesAt(scope))].filter((index) => solution[index]);
  }

  #blank(): Sheet {
    return { entries: this.setup.start, marks: this.setup.start.map(() => ""), revealed: [] };
  }
}
