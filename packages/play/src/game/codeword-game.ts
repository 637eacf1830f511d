import { InputError } from "@gridwright/lexicon";
import type { CodewordPuzzle } from "@gridwright/puzzle";
import type { Words } from "../wording.js";
import { LetterGame } from "./letter-game.js";

/** A grid in which each number stands for one letter, so that an entry fills every cell of its number. */
export class CodewordGame extends LetterGame {
  /** Each cell's number, or 0. */
  readonly numbers: readonly number[];
  /** Each number in the grid, in order, with the first cell that has it. */
  readonly legend: readonly (readonly [number: number, cell: number])[];

  constructor(puzzle: CodewordPuzzle, words: Words) {
    super(withTwinsGiven(puzzle), words);
    const { open, solution } = this.setup;
    this.numbers = solution.map((letter, cell) => (open[cell] ? puzzle.code[letter] : 0));
    if (!this.numbers.every(Number.isInteger)) throw new InputError("a letter of the codeword has no number");
    const used = [...new Set(this.numbers)].filter(Boolean).sort((a, b) => a - b);
    this.legend = used.map((number) => [number, this.numbers.indexOf(number)]);
  }

  override twinsOf(cell: number): number[] {
    return [...this.numbers.keys()].filter((other) => this.numbers[other] === this.numbers[cell]);
  }

  /** The letters that have been written for more than one number. */
  get repeated(): ReadonlySet<string> {
    const letters = this.legend.map(([, cell]) => this.sheet.entries[cell]);
    return new Set(letters.filter((letter, at) => letter && letters.indexOf(letter) !== at));
  }
}

function withTwinsGiven(puzzle: CodewordPuzzle): CodewordPuzzle {
  const { crossword } = puzzle;
  const given = new Set(crossword.cells.map((cell) => cell.kind === "letter" && cell.given && cell.value));
  const cells = crossword.cells.map((cell) =>
    cell.kind === "letter" && cell.value && given.has(cell.value) ? { ...cell, given: true } : cell,
  );
  return { ...puzzle, crossword: { ...crossword, cells } };
}
