import { hasColour, type Made, renderBlankGrid, renderClues, renderGrid, type Style } from "@gridwright/cli-kit";
import { answerOf, type Crossword, entriesOf, givensOf, slotsOf, toRows } from "@gridwright/crossword";
import { type Layout, secureFillIn } from "@gridwright/grid-layout";
import { counted, printable } from "@gridwright/lexicon";
import { fromLayout } from "@gridwright/puzzle";

const FILE_WIDTH = 100;

interface Setting {
  /** That of the layout's list. */
  readonly title: string | undefined;
  /** That of all `count` layouts. */
  readonly bookTitle: string | undefined;
  readonly count: number;
  readonly fillIn: boolean | undefined;
}

export function presented(made: Layout, { title, bookTitle, count, fillIn }: Setting): Made {
  const layout = fillIn ? { ...made, crossword: secureFillIn(made.crossword) } : made;
  const heading = (index: number): string =>
    [bookTitle ?? title, count > 1 && `Puzzle ${index + 1}`].filter(Boolean).join(": ") ||
    (fillIn ? "Fill-in" : "Crossword");
  return {
    puzzle: { ...fromLayout(layout, { title }), kind: fillIn ? "fill-in" : "crossword" },
    json: () => ({ ...jsonOf(layout), ...(fillIn && { kind: "fill-in", givens: givensOf(layout.crossword) }) }),
    text: (index, isForScreen) => (index > 0 ? "\n" : "") + textOf(layout, heading(index), isForScreen, fillIn),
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

/** The solution, the blank numbered grid and the clues, or a fill-in's words. */
function textOf(layout: Layout, heading: string, isForScreen: boolean, fillIn = false): string {
  const { crossword, words, crossings, points } = layout;
  const figures = [counted(words.length, "word"), counted(crossings, "crossing"), counted(points, "point")];
  const colour = isForScreen && hasColour();
  const parts = [
    `${printable(heading)} (${crossword.width}x${crossword.height}, ${figures.join(", ")})\n`,
    solutionOf(crossword, colour),
    renderBlankGrid(crossword, { hideBlocks: true, numbered: !fillIn }),
    fillIn ? wordsByLength(crossword) : renderClues(crossword, isForScreen ? {} : { colour, width: FILE_WIDTH }),
  ];
  return parts.join("\n");
}

function wordsByLength(crossword: Crossword): string {
  const slots = slotsOf(crossword);
  const lengths = [...new Set(slots.map(({ cells }) => cells.length))].sort((a, b) => a - b);
  const ofLength = (length: number): string[] =>
    slots.filter(({ cells }) => cells.length === length).map((slot) => answerOf(crossword, slot));
  return lengths
    .map((length) => `${counted(length, "letter")}: ${printable(ofLength(length).sort().join(" "))}\n`)
    .join("");
}

function solutionOf(crossword: Crossword, colour: boolean): string {
  const { rightToLeft } = crossword;
  const rows = toRows(crossword).map((row) => row.map((cell) => (cell === "#" ? "." : cell)));
  const style = (row: number, col: number): Style[] => (colour ? [rows[row][col] === "." ? "dim" : "bold"] : []);
  // Drawn as for a terminal wherever it goes, so that a right-to-left solution is mirrored like the blank grid.
  return renderGrid(rows, { rightToLeft, style, colour: true });
}
