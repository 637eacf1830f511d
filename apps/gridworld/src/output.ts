import {
  isPrintOutput,
  type Printable,
  printJson,
  renderBlankGrid,
  renderClues,
  renderGrid,
  saveFile,
  write,
  writeCrosswords,
  writePrint,
} from "@gridwright/cli-kit";
import { type Crossword, entriesOf, toRows } from "@gridwright/crossword";
import type { Layout } from "@gridwright/grid-layout";
import { printable } from "@gridwright/lexicon";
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
  };
}

/** The solution, the blank numbered grid and the clues. */
function textOf(layout: Layout, number: number, request: Request, flags: Flags): string {
  const { crossword, words, crossings, points } = layout;
  const { width, height, rightToLeft } = crossword;
  const name = [flags.title ?? request.title, request.count > 1 && `Puzzle ${number}`].filter(Boolean).join(": ");
  const figures = [counted(words.length, "word"), counted(crossings, "crossing"), counted(points, "point")];
  const rows = toRows(crossword).map((row) => row.map((cell) => (cell === "#" ? "." : cell)));
  const view = flags.output ? { colour: false, width: FILE_WIDTH } : {};
  const parts = [
    `${printable(name || "Crossword")} (${width}x${height}, ${figures.join(", ")})\n`,
    renderGrid(rows, { ...view, rightToLeft, style: (row, col) => (rows[row][col] === "." ? ["dim"] : ["bold"]) }),
    renderBlankGrid(crossword, { hideBlocks: true }),
    renderClues(crossword, view),
  ];
  return (number > 1 ? "\n" : "") + parts.join("\n");
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
