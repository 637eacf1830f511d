import { answerCells } from "@gridwright/lexicon";
import type { LetterPuzzle } from "@gridwright/puzzle";
import type { Words } from "../wording.js";
import { LetterGame } from "./letter-game.js";

export interface ListedWord {
  /** As the maker typed it. */
  readonly text: string;
  readonly letters: readonly string[];
}

/** A crossword whose answers are listed. Any grid that uses them all is right. */
export class FillInGame extends LetterGame {
  /** By length, then in alphabetical order. */
  readonly list: readonly ListedWord[];

  constructor(puzzle: LetterPuzzle, words: Words) {
    super(puzzle, words);
    const ways = [{ dropArticles: true }, { foldAccents: true }, {}];
    const typed = new Map(
      ways.flatMap((way) =>
        (puzzle.words ?? []).map((word) => [answerCells(word, { ...way, lang: words.spelling }).join(""), word]),
      ),
    );
    const { compare } = new Intl.Collator(words.lang);
    this.list = this.lights
      .map(({ cells }) => cells.map((cell) => this.setup.solution[cell]))
      .map((letters) => ({ letters, text: typed.get(letters.join("")) ?? letters.join("") }))
      .sort((a, b) => a.letters.length - b.letters.length || compare(a.text, b.text));
  }

  override get solved(): boolean {
    return super.solved || this.placed.size === this.list.length;
  }

  /** The listed words that stand in the grid. */
  get placed(): ReadonlySet<ListedWord> {
    const written = this.lights.map(({ cells }) => cells.map((cell) => this.sheet.entries[cell] || " ").join(""));
    return new Set(
      this.list.filter(({ letters }) => {
        const at = written.indexOf(letters.join(""));
        return at >= 0 && written.splice(at, 1);
      }),
    );
  }

  /** Whether a word is as long as the slot at the cursor, and agrees with the letters there that cannot change. */
  fits({ letters }: ListedWord): boolean {
    const cells = this.light?.cells ?? [];
    const agrees = (cell: number, at: number): boolean =>
      !this.isLocked(cell) || this.sheet.entries[cell] === letters[at];
    return cells.length === letters.length && cells.every(agrees);
  }

  /** Writes a word in the slot at the cursor, as one step. */
  place(word: ListedWord): void {
    const cells = this.light?.cells ?? [];
    if (!this.fits(word) || this.solved) return;
    const entries = this.sheet.entries.map((entry, cell) => word.letters[cells.indexOf(cell)] ?? entry);
    this.commit({ ...this.sheet, entries });
  }
}
