// Crossword Compiler's XML. Cells count from 1, and a clue points to a word that lists its cells.
import { InputError } from "@gridwright/lexicon";
import type { XmlElement } from "@rgrove/parse-xml";
import { BLOCK, type Cell, checkSize, VOID } from "../crossword.js";
import { addBar, type Draft, type DraftClue, directionNamed, letterCell } from "./draft.js";
import { isShade } from "./markup.js";
import { elementsIn, textIn } from "./xml.js";

/** Cells in one answer, however many slots it runs through. A short range in the file stands for many cells. */
const LONGEST_ANSWER = 1000;

const isTrue = (attribute: string | undefined): boolean => attribute === "true" || attribute === "1";

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The positions, from 0, that "3" or "3-7" or "7-3" stands for. None when they leave the grid. */
function span(text: string | undefined, size: number): number[] {
  const [from, to = from] = (text ?? "").split("-", 2).map(Number);
  if (![from, to].every((end) => Number.isInteger(end) && end >= 1 && end <= size)) return [];
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from - 1 + step * Math.sign(to - from));
}

/** The cells of a run along a row or down a column. */
function runOf({ attributes: { x, y } }: XmlElement, { width, height }: Size): number[] {
  const [cols, rows] = [span(x, width), span(y, height)];
  return cols.length > 1 && rows.length > 1 ? [] : rows.flatMap((row) => cols.map((col) => row * width + col));
}

function readCells(grid: XmlElement, size: Size): { cells: Cell[]; labels: Map<string, number> } {
  const cells = new Array<Cell>(size.width * size.height).fill(VOID);
  const labels = new Map<string, number>();
  const placed = elementsIn(grid, "cell").map((element) => {
    const { x, y, type = "letter", solution, number, ...look } = element.attributes;
    const run = runOf(element, size);
    if (run.length === 0)
      throw new InputError(`the cell at x=${x}, y=${y} is outside the ${size.width}x${size.height} grid`);
    // A cell of the type "clue" holds an arrowword's clues, or else a letter for the solver.
    const given = isTrue(look.hint) || (type === "clue" && elementsIn(element, "clue").length === 0);
    const letter = solution || (given ? look["solve-state"] : undefined);
    const marks = { given, circled: look["background-shape"] === "circle", shaded: isShade(look["background-color"]) };
    const isBlock = type === "block" || (type === "clue" && !(given && letter));
    const cell = type === "void" ? VOID : isBlock ? BLOCK : letterCell(letter, marks);
    for (const index of run) cells[index] = cell;
    if (number && cell.kind === "letter") labels.set(number, run[0]);
    return { index: run[0], look };
  });
  if (placed.length === 0) throw new InputError("the grid has no cells");
  for (const { index, look } of placed) {
    for (const side of ["left", "right", "top", "bottom"] as const) {
      if (isTrue(look[`${side}-bar`])) addBar(cells, size.width, index, side);
    }
  }
  return { cells, labels };
}

function readClues(puzzle: XmlElement, grid: XmlElement, size: Size): DraftClue[] {
  const words = new Map(elementsIn(puzzle, "word").map((word) => [word.attributes.id, word]));
  // A word is used once, so that the work stays in proportion to the file.
  const takeCells = (id: string): number[] => {
    const word = words.get(id);
    words.delete(id);
    const cells: number[] = [];
    for (const part of word ? [word, ...elementsIn(word, "cells")] : []) {
      if (cells.length <= LONGEST_ANSWER) cells.push(...runOf(part, size));
    }
    return cells;
  };
  // An arrowword keeps its clues in the grid's cells.
  return [...elementsIn(puzzle, "clues"), grid].flatMap((list) => {
    const direction = directionNamed(textIn(elementsIn(list, "title")[0]));
    const clues = elementsIn(list, "clue").filter((clue) => clue.attributes["is-link"] === undefined);
    return clues.map((clue) => {
      const { word, number = "", format } = clue.attributes;
      return { label: number, direction, text: textIn(clue), enumeration: format, cells: takeCells(word) };
    });
  });
}

export function readJpz(root: XmlElement): Draft {
  const puzzle = elementsIn(root, "crossword")[0];
  const grid = elementsIn(puzzle, "grid")[0];
  if (grid === undefined) throw new InputError("this XML is not a .jpz crossword: it has no <crossword> with a <grid>");
  const size = { width: Number(grid.attributes.width), height: Number(grid.attributes.height) };
  if (Number.isNaN(size.width + size.height)) throw new InputError("the <grid> has no width and height");
  checkSize(size.width, size.height);
  const places = ["metadata", "applet-settings"].flatMap((name) => elementsIn(root, name));
  const field = (name: string): string =>
    places.map((place) => textIn(elementsIn(place, name)[0]).trim()).find(Boolean) ?? "";
  const instructions = textIn(elementsIn(root, "instructions")[0]).trim();
  return {
    ...size,
    ...readCells(grid, size),
    clues: readClues(puzzle, grid, size),
    ...{ title: field("title"), author: field("creator"), copyright: field("copyright") },
    theme: root.children.flatMap((node) =>
      "content" in node && "name" in node && node.name === "gridwright-theme" ? node.content : [],
    )[0],
    notes: [...new Set([field("description"), instructions])].filter(Boolean).join("\n\n"),
  };
}
