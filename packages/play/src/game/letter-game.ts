import { type Direction, letterOf } from "@gridwright/crossword";
import { answerCells, foldAccents, graphemes } from "@gridwright/lexicon";
import type { LetterPuzzle } from "@gridwright/puzzle";
import type { Words } from "../wording.js";
import { type Light, lightsOf } from "./clues.js";
import { Game, type Step } from "./game.js";

const LONGEST_REBUS = 20;

/** A crossword, and the typing that fill-ins and codewords share with it. */
export class LetterGame extends Game {
  readonly lights: readonly Light[];
  /** Every letter in the solution. */
  readonly alphabet: ReadonlySet<string>;
  /** While set, typing adds to the cell at the cursor. */
  rebus = false;
  #direction: Direction = "across";
  /** The cell that took the last letter, while the next may join it as the J of a Dutch IJ does. */
  #lastTyped: number | undefined;
  /** Takes back the text that an input method is still composing. */
  #dropDraft: (() => void) | undefined;

  constructor(
    readonly puzzle: LetterPuzzle,
    words: Words,
  ) {
    const { width, height, cells } = puzzle.crossword;
    const solution = cells.map((cell) => letterOf(cell)?.normalize() ?? "");
    const start = cells.map((cell, at) => (cell.kind === "letter" && cell.given ? solution[at] : ""));
    const open = cells.map((cell) => cell.kind === "letter");
    super({ width, height, open, start, solution, identity: [puzzle.kind, width, open, solution] }, words);
    this.lights = lightsOf(puzzle.crossword, words);
    this.alphabet = new Set(solution.flatMap((value) => this.#cellsOf(value)));
    if (this.lights.length > 0) this.select(0);
  }

  get solved(): boolean {
    return this.setup.open.every((open, cell) => !open || (this.sheet.entries[cell] !== "" && this.isRight(cell)));
  }

  /** The slot being worked on. A cell that stands alone has none. */
  get light(): Light | undefined {
    const here = this.#lightsAt(this.cursor);
    return here.find(({ direction }) => direction === this.#direction) ?? here[0];
  }
  get crossing(): Light | undefined {
    const { light } = this;
    return this.#lightsAt(this.cursor).find((other) => other !== light);
  }
  /** The cells of the whole answer at the cursor, through all its linked parts. */
  get answerCells(): number[] {
    return this.light?.parts.flatMap((part) => this.lights[part].cells) ?? [this.cursor];
  }

  isFilled({ cells }: Light): boolean {
    return cells.every((cell) => this.sheet.entries[cell] !== "");
  }

  /** A tap on the cursor's own cell changes direction. */
  override point(cell: number): void {
    if (cell === this.cursor) this.turn();
    else super.point(cell);
    this.#stopTyping();
  }

  turn(): void {
    this.#direction = this.crossing?.direction ?? this.#direction;
  }

  /** An arrow across the present direction first turns to face that way. */
  override move([down, across]: Step): void {
    const direction = down === 0 ? "across" : "down";
    if (this.crossing?.direction !== direction)
      super.move([down, this.puzzle.crossword.rightToLeft ? -across : across]);
    this.#direction = direction;
    this.#stopTyping();
  }

  /** Goes to a slot's first empty cell. */
  select(index: number): void {
    const { cells, direction } = this.lights[index];
    this.cursor = cells.find((cell) => this.sheet.entries[cell] === "") ?? cells[0];
    this.#direction = direction;
    this.#stopTyping();
  }

  /** Goes to the next or previous slot that is unfinished, if any is. */
  nextLight(by: 1 | -1): void {
    const { lights, light } = this;
    const from = light ? lights.indexOf(light) : 0;
    const order = lights.map((_, step) => (from + by * (step + 1) + lights.length) % lights.length);
    if (order.length > 0) this.select(order.slice(0, -1).find((index) => !this.isFilled(lights[index])) ?? order[0]);
  }

  toEnd(end: 0 | -1): void {
    this.cursor = this.light?.cells.at(end) ?? this.cursor;
    this.#stopTyping();
  }

  toggleRebus(): void {
    const wasOn = this.rebus;
    if (wasOn) this.#advance(false);
    this.rebus = !wasOn;
  }

  /** Writes typed text from the cursor on. A draft is an input method's unfinished text, which the next call replaces. */
  type(text: string, isDraft = false): void {
    if (!this.solved) this.#dropDraft?.();
    const [{ moment, past }, direction, lastTyped] = [this, this.#direction, this.#lastTyped];
    const dropDraft = (): void => {
      [this.moment, this.past, this.#direction, this.#lastTyped] = [moment, past, direction, lastTyped];
    };
    this.#dropDraft = isDraft ? dropDraft : undefined;
    for (const letter of this.#cellsOf(text)) this.#typeLetter(this.#asInGrid(letter));
  }

  /** Backspace: empties the cell, or if it has nothing to take out, the one before. */
  erase(): void {
    const entry = this.sheet.entries[this.cursor];
    this.#lastTyped = undefined;
    if (!this.rebus && (entry === "" || this.isLocked(this.cursor))) this.#stepAlong(-1);
    this.enter(this.cursor, this.rebus ? graphemes(entry).slice(0, -1).join("") : "");
  }

  enter(cell: number, entry: string): void {
    this.write(this.twinsOf(cell), entry, entry && this.pencil ? "1" : "");
  }

  /** The cells that always hold the same letter as this one, itself among them. */
  twinsOf(cell: number): readonly number[] {
    return [cell];
  }

  protected entriesAt(scope: "cell" | "word"): number[] {
    return (scope === "cell" ? [this.cursor] : this.answerCells).flatMap((cell) => this.twinsOf(cell));
  }

  protected canHold(cell: number): boolean {
    return this.setup.open[cell];
  }

  /** As in the newspapers, a rebus's first letter will do, and so will either reading of "C/B". */
  protected override isRight(cell: number): boolean {
    const [entry, right] = [this.sheet.entries[cell], this.setup.solution[cell]];
    if (entry === right) return true;
    const readings = right.split("/");
    return [readings.join(""), ...readings, this.#cellsOf(right)[0]].includes(entry);
  }

  #typeLetter(letter: string): void {
    const { entries } = this.sheet;
    const last = this.#lastTyped;
    if (this.rebus) {
      this.enter(this.cursor, (entries[this.cursor] + letter).slice(0, LONGEST_REBUS));
    } else if (last !== undefined && entries[last] && this.#cellsOf(entries[last] + letter).length === 1) {
      this.enter(last, (entries[last] + letter).normalize());
      this.#lastTyped = undefined;
    } else if (this.alphabet.has(letter) || /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(letter)) {
      const cell = this.cursor;
      this.enter(cell, letter);
      this.#advance(entries[cell] === "");
      this.#lastTyped = cell;
    }
  }

  /**
   * On through the answer, over its letters if the solver is filling gaps and not writing over them. From its end, back to
   * a gap in it, or on to the next unfinished answer.
   */
  #advance(toGap: boolean): void {
    const { cursor } = this;
    while (this.#stepAlong(1)) if (!toGap || this.sheet.entries[this.cursor] === "") return;
    if (this.lights.every((light) => this.isFilled(light))) {
      this.cursor = cursor;
      return;
    }
    const gap = this.light?.parts.find((part) => !this.isFilled(this.lights[part]));
    if (gap === undefined) this.nextLight(1);
    else this.select(gap);
  }

  #stepAlong(by: 1 | -1): boolean {
    const { light } = this;
    const path = (light?.parts ?? []).flatMap((part) =>
      this.lights[part].cells.map((cell) => ({ cell, on: this.lights[part] })),
    );
    const next = path[path.findIndex(({ cell, on }) => cell === this.cursor && on === light) + by];
    if (next) [this.cursor, this.#direction] = [next.cell, next.on.direction];
    return next !== undefined;
  }

  #stopTyping(): void {
    this.rebus = false;
    this.#lastTyped = undefined;
  }

  #lightsAt(cell: number): Light[] {
    return this.lights.filter(({ cells }) => cells.includes(cell));
  }

  #cellsOf(text: string): string[] {
    return answerCells(text, { lang: this.words.spelling });
  }

  /** The grid's own form of a letter: without its accent, or in the other kana. */
  #asInGrid(letter: string): string {
    const otherKana = letter.replace(/[ぁ-ゖァ-ヶ]/, (kana) =>
      String.fromCharCode(kana.charCodeAt(0) + (kana < "ァ" ? 96 : -96)),
    );
    return [letter, foldAccents(letter), otherKana].find((form) => this.alphabet.has(form)) ?? letter;
  }
}
