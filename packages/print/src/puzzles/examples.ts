// A tiny puzzle of each kind that needs one, which a book shows beside its answer.
import { fromRows } from "@gridwright/crossword";
import type { Kind } from "../labels.js";
import type { Printable, PrintableKakuroCell, PrintableWord } from "../printable.js";

const cellsOf = (...rows: string[]): string[][] => rows.map((row) => [...row]);
const sums = (down = 0, across = 0): PrintableKakuroCell => ({ kind: "black", down, across });
const digit = (solution: number): PrintableKakuroCell => ({ kind: "white", solution });
const hidden = (word: string, ...[row, col, lastRow, lastCol]: number[]): PrintableWord => ({
  word,
  found: [{ start: [row, col], end: [lastRow, lastCol] }],
});

export function exampleOf(kind: Kind): Printable | undefined {
  const crossword = fromRows(cellsOf("TREE", "E##A", "N##S", "TEST"));
  switch (kind) {
    case "fillIn":
      return { kind: "crossword", crossword, fillIn: true };
    case "codeword": {
      const cells = crossword.cells.map((cell) => ({ ...cell, given: cell.kind === "letter" && cell.value === "T" }));
      return { kind: "crossword", crossword: { ...crossword, cells }, code: { T: 5, R: 2, E: 9, A: 4, S: 7, N: 1 } };
    }
    case "wordsearch": {
      const words = [hidden("CAT", 0, 0, 0, 2), hidden("DOG", 1, 1, 3, 3), hidden("HEN", 0, 4, 2, 4)];
      return { kind, grid: cellsOf("CATRH", "LDWSE", "NIOAN", "SEPGU"), words };
    }
    case "kakuro": {
      const grid = [
        [sums(), sums(4), sums(7), sums()],
        [sums(0, 3), digit(1), digit(2), sums(16)],
        [sums(0, 16), digit(3), digit(4), digit(9)],
        [sums(), sums(0, 8), digit(1), digit(7)],
      ];
      return { kind, grid };
    }
    default:
      return undefined;
  }
}
