import { slotsOf } from "@gridwright/crossword";
import { parseKakuro } from "@gridwright/kakuro";

/** Rows of cells with spaces between, and # for a block. `cells` and `clues` add to those at an index. */
export function crosswordOf(rows, { cells = {}, clues = {}, grid = {}, ...details } = {}) {
  const values = rows.flatMap((row) => row.split(" "));
  const bare = {
    ...grid,
    width: values.length / rows.length,
    height: rows.length,
    cells: values.map((value, at) => (value === "#" ? { kind: "block" } : { kind: "letter", value, ...cells[at] })),
  };
  const clued = slotsOf(bare).map(({ direction, row, col }, at) => ({
    direction,
    row,
    col,
    text: `Clue ${at}`,
    ...clues[at],
  }));
  return { kind: "crossword", style: "newspaper", crossword: { ...bare, clues: clued }, ...details };
}

/** Its slots are CAT, BEE, COB and TIE. */
export const RING = ["C A T", "O # I", "B E E"];
export const crossword = crosswordOf(RING, { title: "Ring" });
export const fillIn = { ...crosswordOf(RING, { cells: { 1: { given: true } } }), kind: "fill-in" };
export const codeword = {
  ...crosswordOf(RING, { cells: { 0: { given: true } } }),
  kind: "codeword",
  code: { C: 3, A: 7, T: 1, O: 2, I: 6, B: 5, E: 4 },
};

const hidden = (word, start, end, more) => ({ word, found: [{ start, end }], ...more });
export const wordSearch = {
  kind: "wordsearch",
  grid: ["CATS", "HOIU", "WXWN"].map((row) => [...row]),
  words: [hidden("CAT", [0, 0], [0, 2]), hidden("COW", [0, 0], [2, 2]), hidden("SUN", [0, 3], [2, 3])],
  message: "Hi!",
  filler: true,
};

export const kakuro = {
  kind: "kakuro",
  kakuro: parseKakuro("\\ 4\\ 7\\\n\\3 _ _\n\\8 _ _\n"),
  solution: [0, 0, 0, 0, 1, 2, 0, 3, 5],
};

export const ALL = [crossword, fillIn, codeword, wordSearch, kakuro];
