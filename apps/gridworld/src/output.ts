import {
  hasColour,
  isPrintOutput,
  type Printable,
  printJson,
  renderBlankGrid,
  renderClues,
  renderGrid,
  type Style,
  saveFile,
  write,
  writeCrosswords,
  writePrint,
} from "@gridwright/cli-kit";
import { type Crossword, entriesOf, toRows } from "@gridwright/crossword";
import type { Layout } from "@gridwright/grid-layout";
import { counted, printable } from "@gridwright/lexicon";
import type { Flags, Request } from "./request.js";

const FILE_WIDTH = 100;

/** Prints a puzzle as soon as it is made, unless it is only to be saved. `number` counts from 1. */
export function showPuzzle(layout: Layout, number: number, request: Request, flags: Flags): void {
  if (flags.json) printJson(jsonOf(layout));
  else if (!flags.output) write(textOf(layout, number, request, flags));
}

export async function savePuzzles(layouts: readonly Layout[], request: Request, flags: Flags): Promise<void> {
  const { output, author } = flags;
  if (output === undefined) return;
  const title = flags.title ?? request.title;
  const signed = ({ crossword }: Layout): Crossword => ({ ...crossword, ...(author && { author }) });
  if (isPrintOutput(output)) {
    const pages = layouts.map(
      (layout): Printable => ({ kind: "crossword", style: "freeform", crossword: signed(layout), words: layout.words }),
    );
    await writePrint(output, pages, { ...flags, title });
  } else if (output.format === "txt") {
    saveFile(output.path, layouts.map((layout, index) => textOf(layout, index + 1, request, flags)).join(""));
  } else {
    const crosswords = layouts.map((layout) => ({ ...signed(layout), ...(title && { title }) }));
    await writeCrosswords(output, crosswords);
  }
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
function textOf(layout: Layout, number: number, request: Request, flags: Flags): string {
  const { crossword, words, crossings, points } = layout;
  const name = [flags.title ?? request.title, request.count > 1 && `Puzzle ${number}`].filter(Boolean).join(": ");
  const figures = [counted(words.length, "word"), counted(crossings, "crossing"), counted(points, "point")];
  const colour = !flags.output && hasColour();
  const parts = [
    `${printable(name || "Crossword")} (${crossword.width}x${crossword.height}, ${figures.join(", ")})\n`,
    solutionOf(crossword, colour),
    renderBlankGrid(crossword, { hideBlocks: true }),
    renderClues(crossword, flags.output ? { colour, width: FILE_WIDTH } : {}),
  ];
  return (number > 1 ? "\n" : "") + parts.join("\n");
}

function solutionOf(crossword: Crossword, colour: boolean): string {
  const { rightToLeft } = crossword;
  const rows = toRows(crossword).map((row) => row.map((cell) => (cell === "#" ? "." : cell)));
  const style = (row: number, col: number): Style[] => (colour ? [rows[row][col] === "." ? "dim" : "bold"] : []);
  // Drawn as for a terminal wherever it goes, so that a right-to-left solution is mirrored like the blank grid.
  return renderGrid(rows, { rightToLeft, style, colour: true });
}
