import { answerCells, type CellOptions, foldAccents, graphemes, InputError, LIMITS } from "@gridwright/lexicon";
import { Alphabet, foldCase } from "../alphabet.js";
import { type Grid, OUTSIDE } from "../puzzle.js";

/** How words are matched with a grid's letters. */
export interface Matching extends Pick<CellOptions, "lang" | "dropArticles"> {
  readonly ignoreCase?: boolean | undefined;
  /** Match É with E, in the words and in the grid. */
  readonly foldAccents?: boolean | undefined;
}

/** A grid with its letters as numbers, and 0 outside its shape. */
export class CodedGrid {
  readonly width: number;
  readonly height: number;
  readonly cells: Int32Array;
  readonly alphabet = new Alphabet();
  /** The number of each letter as it has been met in a word, 0 for one that the grid lacks. */
  private readonly met = new Map<string, number>();

  constructor(
    grid: Grid,
    private readonly matching: Matching,
  ) {
    this.height = grid.length;
    this.width = grid[0]?.length ?? 0;
    checkGridSize(this.width, this.height);
    this.cells = new Int32Array(this.width * this.height);
    const numbers = new Map([
      [OUTSIDE, 0],
      ["", 0],
    ]);
    grid.forEach((cells, row) => {
      if (cells.length !== this.width) {
        throw new InputError(`row ${row + 1} has ${cells.length} cells, but row 1 has ${this.width}`);
      }
      for (let col = 0; col < cells.length; col++) {
        let number = numbers.get(cells[col]);
        if (number === undefined) {
          number = this.alphabet.add(this.comparable(cells[col]));
          numbers.set(cells[col], number);
        }
        this.cells[row * this.width + col] = number;
      }
    });
  }

  /**
   * A word in the grid's numbers, or empty when the grid lacks one of its letters. It is taken as typed if that can
   * be, and otherwise without its spaces and punctuation. A language's own spelling comes before both.
   */
  spell(word: string): number[] {
    const { ignoreCase, foldAccents, lang, dropArticles } = this.matching;
    const options = { keepCase: !ignoreCase, foldAccents };
    const own = lang === undefined ? undefined : this.coded(answerCells(word, { ...options, lang, dropArticles }));
    return own ?? this.coded(graphemes(word.normalize("NFC"))) ?? this.coded(answerCells(word, options)) ?? [];
  }

  private coded(letters: readonly string[]): number[] | undefined {
    const numbers = letters.map(this.numberOf);
    return numbers.includes(0) ? undefined : numbers;
  }

  private readonly numberOf = (letter: string): number => {
    let number = this.met.get(letter);
    if (number === undefined) {
      number = this.alphabet.numberOf(this.comparable(letter));
      this.met.set(letter, number);
    }
    return number;
  };

  private comparable(cell: string): string {
    const letter = this.matching.foldAccents ? foldAccents(cell).normalize("NFC") : cell.normalize("NFC");
    return this.matching.ignoreCase ? foldCase(letter) : letter;
  }
}

export function checkGridSize(width: number, height: number, line?: number): void {
  const most = LIMITS.wordSearchSide;
  if (width <= most && height <= most) return;
  throw tooLarge(width > most ? `${width} cells wide` : `${height} rows tall`, line);
}

export function tooLarge(excess: string, line?: number): InputError {
  const most = LIMITS.wordSearchSide;
  return new InputError(`a word search is at most ${most}x${most}, and this one is ${excess}`, { line });
}
