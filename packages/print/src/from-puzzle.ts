import { type KakuroPuzzle, type Puzzle, toCrossword, type WordSearchPuzzle } from "@gridwright/puzzle";
import type { Printable, PrintableKakuroCell } from "./printable.js";

/** What a puzzle puts on its page. A `Printable` is already that, and comes through with the same meaning. */
export function printableOf(puzzle: Puzzle | Printable): Printable {
  switch (puzzle.kind) {
    case "fill-in":
    case "codeword":
      return { ...puzzle, kind: "crossword", fillIn: puzzle.kind === "fill-in", crossword: toCrossword(puzzle) };
    case "crossword":
      return "author" in puzzle ? { ...puzzle, crossword: toCrossword(puzzle) } : puzzle;
    case "wordsearch":
      return wordSearchPage(puzzle as WordSearchPuzzle);
    default:
      return "kakuro" in puzzle ? kakuroPage(puzzle) : puzzle;
  }
}

function wordSearchPage(puzzle: WordSearchPuzzle): Printable {
  const words = puzzle.words.map((word) => ({ ...word, word: word.label ?? word.word }));
  return { subtitle: puzzle.author, ...puzzle, words };
}

function kakuroPage({ kakuro, solution, difficulty, title, author, lang }: KakuroPuzzle): Printable {
  const { width, height } = kakuro;
  const cells = kakuro.cells.map(
    (cell, at): PrintableKakuroCell =>
      cell.kind === "black" ? cell : { kind: "white", given: cell.digit, solution: solution?.[at] },
  );
  const grid = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
  return { kind: "kakuro", grid, title, subtitle: author, difficulty, lang };
}
