import { BLOCK, createCrossword, fromRows, slotsOf, withScriptDirection } from "@gridwright/crossword";
import { compose } from "../src/compose.js";
import { builtInFonts } from "../src/node.js";

export const fonts = builtInFonts();

function withCluesFrom(crossword, clueOf) {
  const clues = slotsOf(crossword).map(({ direction, row, col }, index) => ({
    direction,
    row,
    col,
    text: clueOf(index),
  }));
  return { kind: "crossword", crossword: { ...crossword, clues } };
}

export function crosswordOf(rows, clueOf = (index) => `Clue ${"abcdefgh"[index]}`) {
  return withCluesFrom(withScriptDirection(fromRows(rows.map((row) => [...row]))), clueOf);
}

export const mini = (clueOf?) => crosswordOf(["CAT", "O#O", "WAY"], clueOf);

export function crossword(width, height, clueOf = (index) => `Something to solve, number${index}`) {
  const cells = Array.from({ length: width * height }, (_, index) =>
    ((index % width) + 2 * Math.floor(index / width)) % 7 === 4 ? BLOCK : { kind: "letter", value: "Q" },
  );
  return withCluesFrom(createCrossword(width, height, cells), clueOf);
}

export function wordSearch(width, height, words = ["ONE", "TWO"]) {
  const grid = Array.from({ length: height }, () => new Array(width).fill("Z"));
  const found = [{ start: [0, 0], end: [0, width - 1] }];
  return { kind: "wordsearch", grid, words: words.map((word) => ({ word, found })) };
}

export function kakuro(width, height) {
  const cell = (row, col) =>
    row > 0 && col > 0 ? { kind: "white", solution: 7 } : { kind: "black", down: col && 17, across: row && 24 };
  const grid = Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, col) => cell(row, col)));
  return { kind: "kakuro", grid };
}

/** The pages, each with its shapes, and its lines of text with the boxes that they cover. */
export function pagesOf(puzzles, options = {}) {
  return drawnPages(compose([puzzles].flat(), { format: "pdf", fonts, ...options }));
}

export function drawnPages({ book, warnings }) {
  const pages = book.pages.map((page) => {
    const marks = page.marks();
    const texts = marks
      .filter((mark) => mark.kind === "text")
      .map(({ line, x, y, size, fill }) => {
        const [left, bottom] = [page.left + x, page.top + y];
        return {
          text: line.text,
          line,
          size,
          fill,
          left,
          right: left + line.width * size,
          top: bottom - size * 0.72,
          bottom,
        };
      });
    const shapes = marks.filter((mark) => mark.kind === "shape");
    return { ...page, texts, shapes, strings: texts.map(({ text }) => text) };
  });
  return { ...book, width: pages[0].width, height: pages[0].height, pages, warnings };
}

export const count = (page, text) => page.strings.filter((each) => each === text).length;
