import { hasColour, type Made, renderBlankGrid, renderClues, renderGrid, type Style } from "@gridwright/cli-kit";
import { type Crossword, entriesOf, toRows } from "@gridwright/crossword";
import type { Layout } from "@gridwright/grid-layout";
import { counted, printable } from "@gridwright/lexicon";
import { fromLayout } from "@gridwright/puzzle";

const FILE_WIDTH = 100;

/** One of `count` layouts. `title` is its list's, and `bookTitle` that of them all. */
export function presented(
  layout: Layout,
  title: string | undefined,
  bookTitle: string | undefined,
  count: number,
): Made {
  const heading = (index: number): string =>
    [bookTitle ?? title, count > 1 && `Puzzle ${index + 1}`].filter(Boolean).join(": ") || "Crossword";
  return {
    puzzle: fromLayout(layout, { title }),
    json: () => jsonOf(layout),
    text: (index, isForScreen) => (index > 0 ? "\n" : "") + textOf(layout, heading(index), isForScreen),
  };
}

function jsonOf({ crossword, unplaced, points }: Layout): object {
  return {
    grid: toRows(crossword),
    entries: entriesOf(crossword),
    unplaced: unplaced.map(({ answer, cause, reason }) => ({ answer, reason, cause })),
    points,
    ...(crossword.rightToLeft && { rightToLeft: true }),
  };
}

/** The solution, the blank numbered grid and the clues. */
function textOf(layout: Layout, heading: string, isForScreen: boolean): string {
  const { crossword, words, crossings, points } = layout;
  const figures = [counted(words.length, "word"), counted(crossings, "crossing"), counted(points, "point")];
  const colour = isForScreen && hasColour();
  const parts = [
    `${printable(heading)} (${crossword.width}x${crossword.height}, ${figures.join(", ")})\n`,
    solutionOf(crossword, colour),
    renderBlankGrid(crossword, { hideBlocks: true }),
    renderClues(crossword, isForScreen ? {} : { colour, width: FILE_WIDTH }),
  ];
  return parts.join("\n");
}

function solutionOf(crossword: Crossword, colour: boolean): string {
  const { rightToLeft } = crossword;
  const rows = toRows(crossword).map((row) => row.map((cell) => (cell === "#" ? "." : cell)));
  const style = (row: number, col: number): Style[] => (colour ? [rows[row][col] === "." ? "dim" : "bold"] : []);
  // Drawn as for a terminal wherever it goes, so that a right-to-left solution is mirrored like the blank grid.
  return renderGrid(rows, { rightToLeft, style, colour: true });
}
