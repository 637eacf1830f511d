import { type Cell, type Crossword, type LetterCell, VOID, withBlocksHidden } from "@gridwright/crossword";
import { graphemes } from "@gridwright/lexicon";
import type { Canvas } from "../page.js";
import { Path } from "../path.js";
import type { CellSizes, Figure } from "./content.js";
import { ANSWER_SIZES, LEAST_NUMBER } from "./sizes.js";
import type { View } from "./view.js";

const SHADE = 0.84;
/** The grey of the one-cell gaps that a free-form grid keeps as blocks. */
const HOLE = 0.65;

interface CrosswordLook {
  readonly freeform: boolean;
  readonly isAnswer: boolean;
  /** Each cell's number, and 0 for none. Absent from a grid that has no numbers. */
  readonly numbers: ArrayLike<number> | undefined;
  readonly sizes: CellSizes;
  /** Whether the letter of the cell at an index is written in. */
  shows(index: number): boolean;
}

export function crosswordFigure(crossword: Crossword, look: CrosswordLook): Figure {
  const { width, height, cells } = look.freeform ? withBlocksHidden(crossword) : crossword;
  const at = (row: number, col: number): Cell =>
    row < 0 || col < 0 || row >= height || col >= width ? VOID : cells[row * width + col];
  const draw = (canvas: Canvas, view: View): void => {
    const usual = Math.max(LEAST_NUMBER, Math.min(10.5, view.cell * 0.31));
    const size = canvas.legible(usual, view.cell * look.sizes.typeShare);
    const numbers = look.isAnswer && size > view.cell * 0.36 ? undefined : look.numbers;
    drawGrounds(canvas, view, at, look.freeform);
    view.forEachCell((row, col) => {
      const cell = at(row, col);
      if (cell.kind !== "letter") return;
      const index = row * width + col;
      if (numbers && numbers[index] > 0)
        drawNumber(canvas, view, { row, col, cell, size, number: `${numbers[index]}` });
      if (cell.value && look.shows(index)) drawLetter(canvas, view, row, col, cell.value, numbers ? size : 0);
    });
    drawLines(canvas, view, at, look.freeform);
  };
  return { rows: height, cols: width, sizes: look.sizes, mirrored: crossword.rightToLeft, draw };
}

type CellAt = (row: number, col: number) => Cell;

function drawGrounds(canvas: Canvas, view: View, at: CellAt, freeform: boolean): void {
  const has = (cell: Cell, mark: "shaded" | "circled"): boolean => cell.kind === "letter" && cell[mark] === true;
  const shaded = view.cells((row, col) => has(at(row, col), "shaded"));
  const blocks = view.cells((row, col) => at(row, col).kind === "block");
  const circles = new Path();
  view.forEachCell((row, col) => {
    const [x, y] = [view.x(col + 0.5), view.y(row + 0.5)];
    if (has(at(row, col), "circled")) circles.ring(x, y, x, y, view.cell * 0.475);
  });
  canvas.shape(shaded, { fill: SHADE });
  canvas.shape(blocks, { fill: freeform ? HOLE : 0 });
  canvas.shape(circles, { stroke: 0.25, lineWidth: view.hairline * 0.8 });
}

function drawLines(canvas: Canvas, view: View, at: CellAt, freeform: boolean): void {
  const inside = (cell: Cell): boolean => cell.kind !== "void";
  const lines = view.edges(at, (before, after) => inside(before) && inside(after));
  const rim = view.edges(at, (before, after) => inside(before) !== inside(after));
  const bars = view.edges(at, (before, after, upright) => {
    return (
      before.kind === "letter" && after.kind === "letter" && (upright ? before.barAfter : before.barBelow) === true
    );
  });
  canvas.shape(lines, { stroke: 0, lineWidth: view.hairline });
  canvas.shape(rim, { stroke: 0, lineWidth: view.hairline * (freeform ? 1.4 : 2.4) });
  canvas.shape(bars, { stroke: 0, lineWidth: Math.max(1.5, view.cell * 0.1) });
}

interface CellNumber {
  readonly row: number;
  readonly col: number;
  readonly cell: LetterCell;
  readonly number: string;
  readonly size: number;
}

function drawNumber(canvas: Canvas, view: View, { row, col, cell, number, size }: CellNumber): void {
  const [x, y] = [view.x(col + 0.075), view.y(row + 0.075) + size * 0.7];
  if (cell.circled) {
    // The circle is broken where it would run through the number.
    const width = canvas.typesetter.line(number).width * size + view.cell * 0.1;
    const corner = {
      x: view.x(col) - (view.mirrored ? width : 0),
      y: view.y(row),
      width,
      height: size * 0.8 + view.cell * 0.11,
    };
    canvas.shape(new Path().rectangle(corner), { fill: cell.shaded ? SHADE : 1 });
  }
  canvas.text(number, x, y, { size, align: view.mirrored ? "right" : "left", maxWidth: view.cell * 0.85 });
}

/** The letter stands lower where the cells have numbers, of `numberSize` points. */
function drawLetter(canvas: Canvas, view: View, row: number, col: number, value: string, numberSize: number): void {
  const [x, y] = [view.x(col + 0.5), view.y(row + 0.5) + numberSize * 0.38];
  const size = canvas.legible(view.cell * (numberSize > 0 ? 0.6 : 0.72), view.cell * ANSWER_SIZES.typeShare);
  const style = { size, maxWidth: view.cell * 0.9 };
  const letters = graphemes(value);
  if (letters.length <= 4) {
    canvas.centered(value, x, y, style);
    return;
  }
  const half = Math.ceil(letters.length / 2);
  const small = { ...style, size: canvas.legible(view.cell * 0.28, view.cell * 0.36) };
  canvas.centered(letters.slice(0, half).join(""), x, y - view.cell * 0.13, small);
  canvas.centered(letters.slice(half).join(""), x, y + view.cell * 0.16, small);
}
