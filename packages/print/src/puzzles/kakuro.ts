import { InputError, LIMITS } from "@gridwright/lexicon";
import type { Settings } from "../options.js";
import type { Canvas } from "../page.js";
import { Path } from "../path.js";
import type { PrintableKakuro } from "../printable.js";
import type { Content, Figure, Side } from "./content.js";
import { ANSWER_SIZES, LEAST_NUMBER, PUZZLE_SIZES } from "./sizes.js";
import type { View } from "./view.js";

/** Grey, not black: it saves toner, and a sum stays legible on a photocopy. */
const CLUE_GROUND = 0.8;

type Grid = PrintableKakuro["grid"];

export function kakuroContent({ grid, title, subtitle }: PrintableKakuro, { labels }: Settings): Content {
  checkKakuro(grid);
  const side = (solved: boolean, notes: string[]): Side => {
    return { figure: figureOf(grid, solved), notes, sections: [], listing: "words" };
  };
  const hasSolution = grid.some((row) => row.some((cell) => cell.kind === "white" && cell.solution));
  return {
    kind: "kakuro",
    title,
    subtitle: subtitle ?? "",
    copyright: "",
    puzzle: side(false, [labels.kakuroRules]),
    answer: hasSolution ? side(true, []) : undefined,
    letters: new Set(),
    warnings: [],
  };
}

function checkKakuro(grid: Grid): void {
  const [cols, most] = [grid[0]?.length ?? 0, LIMITS.gridSide + 1];
  if (cols === 0 || Math.max(cols, grid.length) > most) {
    throw new InputError(`the kakuro is ${cols}x${grid.length}, but grids run from 1x1 to ${most}x${most}`);
  }
  grid.forEach((cells, row) => {
    if (cells.length !== cols) throw new InputError(`row ${row + 1} has ${cells.length} cells, but row 1 has ${cols}`);
    const col = cells.findIndex((cell) => cell?.kind !== "black" && cell?.kind !== "white");
    if (col >= 0) throw new InputError(`the cell in row ${row + 1}, column ${col + 1} is neither black nor white`);
  });
}

function figureOf(grid: Grid, solved: boolean): Figure {
  const draw = (canvas: Canvas, view: View): void => {
    const black = view.cells((row, col) => grid[row][col].kind === "black");
    canvas.shape(black, { fill: CLUE_GROUND });
    const diagonals = new Path();
    const sumSize = canvas.legible(view.cell * 0.37, view.cell * PUZZLE_SIZES.kakuro.typeShare);
    const showsSums = !solved || sumSize >= Math.max(LEAST_NUMBER, canvas.least.type);
    const digitSize = canvas.legible(view.cell * (showsSums ? 0.66 : 0.74), view.cell * ANSWER_SIZES.typeShare);
    view.forEachCell((row, col) => {
      const cell = grid[row][col];
      if (cell.kind === "white") {
        const digit = cell.given || (solved && cell.solution);
        const style = { size: digitSize, bold: Boolean(cell.given) };
        if (digit) canvas.centered(`${digit}`, view.x(col + 0.5), view.y(row + 0.5), style);
      } else if (showsSums && (cell.across || cell.down)) {
        const style = { size: sumSize, maxWidth: view.cell * 0.45 };
        diagonals.line(view.x(col), view.y(row), view.x(col + 1), view.y(row + 1));
        if (cell.across) canvas.centered(`${cell.across}`, view.x(col + 0.715), view.y(row + 0.27), style);
        if (cell.down) canvas.centered(`${cell.down}`, view.x(col + 0.285), view.y(row + 0.73), style);
      }
    });
    canvas.shape(diagonals, { stroke: 0, lineWidth: view.hairline * 0.8 });
    drawLines(canvas, view, grid);
  };
  return { rows: grid.length, cols: grid[0].length, sizes: solved ? ANSWER_SIZES : PUZZLE_SIZES.kakuro, draw };
}

function drawLines(canvas: Canvas, view: View, grid: Grid): void {
  const inside = (row: number, col: number): boolean => grid[row]?.[col] !== undefined;
  const lines = view.edges(inside, (before, after) => before && after);
  const rim = view.edges(inside, (before, after) => before !== after);
  canvas.shape(lines, { stroke: 0, lineWidth: view.hairline });
  canvas.shape(rim, { stroke: 0, lineWidth: view.hairline * 2.4 });
}
