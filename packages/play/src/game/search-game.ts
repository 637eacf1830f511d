import { answerCells, InputError } from "@gridwright/lexicon";
import type { WordSearchPuzzle } from "@gridwright/puzzle";
import { OUTSIDE, type Position } from "@gridwright/wordsearch";
import type { Words } from "../wording.js";
import { Game, type Scope } from "./game.js";

/** The first and last cells of a straight line. */
export type Line = readonly [from: number, to: number];

export interface HiddenWord {
  readonly text: string;
  /** Listed in its place, until it is found. */
  readonly clue: string | undefined;
  readonly secret: boolean;
  readonly lines: readonly Line[];
}

/** A word search. Its entries are words, not cells. A secret word may be ringed, but the finish does not wait for it. */
export class SearchGame extends Game {
  readonly letters: readonly string[];
  readonly hidden: readonly HiddenWord[];
  /** The indices of the listed words, in the order of the list. */
  readonly listed: readonly number[];
  /** The end of a word that has been picked, while the other has not. */
  anchor: number | undefined;
  /** The listed word that the solver has picked to reveal. */
  chosen: number | undefined;

  constructor(
    readonly puzzle: WordSearchPuzzle,
    words: Words,
  ) {
    const { grid } = puzzle;
    const width = Math.max(...grid.map((row) => row.length));
    const letters = grid.flatMap((row) => Array.from({ length: width }, (_, col) => row[col] ?? OUTSIDE));
    const open = letters.map((letter) => letter !== OUTSIDE && letter.trim() !== "");
    const cellAt = ([row, col]: Position): number => {
      if (grid[row]?.[col] === undefined) throw new InputError("a word is said to lie outside the grid");
      return row * width + col;
    };
    const hidden = puzzle.words
      .filter(({ found }) => found.length > 0)
      .map(({ word, label, clue, secret, found }) => ({
        text: label ?? word,
        clue: (puzzle.listing === "clues" && clue) || undefined,
        secret: secret === true,
        lines: found.map(({ start, end }): Line => [cellAt(start), cellAt(end)]),
      }));
    if (hidden.length === 0) throw new InputError("the word search has no words to find");
    const [start, solution] = [hidden.map(() => ""), hidden.map(() => "0")];
    super(
      { width, height: grid.length, open, start, solution, identity: [grid, hidden.map(({ lines }) => lines)] },
      words,
    );
    this.letters = letters;
    this.hidden = hidden;
    const { compare } = new Intl.Collator(words.lang);
    const shown = (index: number): string => hidden[index].clue ?? hidden[index].text;
    this.listed = [...hidden.keys()]
      .filter((index) => !hidden[index].secret)
      .sort((a, b) => compare(shown(a), shown(b)));
  }

  /** The words that finish the puzzle: those listed, or all where none is. */
  get wanted(): readonly number[] {
    return this.listed.length > 0 ? this.listed : [...this.hidden.keys()];
  }
  get solved(): boolean {
    return this.wanted.every((word) => this.isRight(word));
  }
  get tally(): string {
    return `${this.wanted.filter((word) => this.isRight(word)).length} / ${this.wanted.length}`;
  }

  /** How many of the unused letters the message takes. */
  get messageLength(): number {
    return answerCells(this.puzzle.message ?? "", { lang: this.words.spelling }).length;
  }

  /** Where a word is ringed. At the finish, that goes for the secret ones too. */
  ringOf(word: number): Line | undefined {
    const entry = this.sheet.entries[word];
    return entry !== "" || (this.hidden[word].secret && this.solved)
      ? this.hidden[word].lines[Number(entry)]
      : undefined;
  }

  cellsOn([from, to]: Line): number[] {
    const [down, across] = this.#offset(from, to);
    const step = Math.sign(down) * this.setup.width + Math.sign(across);
    return Array.from({ length: Math.max(Math.abs(down), Math.abs(across)) + 1 }, (_, at) => from + at * step);
  }

  /** The line from the anchor to the cursor, if it is straight. */
  get selection(): Line | undefined {
    if (this.anchor === undefined || this.solved) return undefined;
    const [down, across] = this.#offset(this.anchor, this.cursor);
    return [this.anchor, down * across === 0 || Math.abs(down) === Math.abs(across) ? this.cursor : this.anchor];
  }

  /** Moves the cursor along the one of the eight directions from `from` that is nearest a point, given in cells. */
  aim(from: number, row: number, col: number): void {
    const { width, height, open } = this.setup;
    const [fromRow, fromCol] = [Math.floor(from / width), from % width];
    const angle = (Math.round(Math.atan2(row - fromRow, col - fromCol) / (Math.PI / 4)) * Math.PI) / 4;
    const [down, across] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
    const reach = Math.round(((row - fromRow) * down + (col - fromCol) * across) / (down ** 2 + across ** 2));
    this.cursor = from;
    for (let step = 1; step <= reach; step++) {
      const [r, c] = [fromRow + step * down, fromCol + step * across];
      if (r >= 0 && r < height && c >= 0 && c < width && open[r * width + c]) this.cursor = r * width + c;
    }
  }

  /** Takes the cursor as one end of a word. If it ends none, it starts another try, unless `again` is false. */
  pick(again = true): void {
    const { anchor, cursor } = this;
    const ends = [anchor ?? cursor, cursor];
    const isPicked = ([from, to]: Line): boolean => `${[from, to]}` === `${ends}` || `${[to, from]}` === `${ends}`;
    const word = this.hidden.findIndex(({ lines }, index) => !this.isRight(index) && lines.some(isPicked));
    this.anchor = word < 0 && again && anchor !== cursor && !this.solved ? cursor : undefined;
    if (word < 0) return;
    this.write([word], `${this.hidden[word].lines.findIndex(isPicked)}`, "");
    this.notice = `✓ ${this.hidden[word].text}`;
  }

  /** Only real words can be ringed, so a check has just the count to give. */
  override check(): void {
    this.notice = `${this.words.noMistakes} ${this.words.found}: ${this.tally}`;
  }

  override reveal(scope: Scope): void {
    if (scope === "cell") this.write(this.entriesAt(), "", "1");
    else super.reveal(scope);
  }

  protected override isRight(word: number): boolean {
    return this.sheet.entries[word] !== "";
  }

  protected entriesAt(): number[] {
    const left = this.wanted.filter((word) => !this.isRight(word));
    return this.chosen !== undefined && left.includes(this.chosen) ? [this.chosen] : left.slice(0, 1);
  }

  protected canHold(word: number, entry: string): boolean {
    return Number(entry) in this.hidden[word].lines;
  }

  #offset(from: number, to: number): [down: number, across: number] {
    const { width } = this.setup;
    return [Math.floor(to / width) - Math.floor(from / width), (to % width) - (from % width)];
  }
}
