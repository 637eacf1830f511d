// Puzzles and results as text and as JSON.
import { paint, renderGrid } from "@gridwright/cli-kit";
import {
  formatKakuro,
  type Kakuro,
  type KakuroGrid,
  type Step,
  TECHNIQUES,
  toTokens,
  withDigits,
} from "@gridwright/kakuro";

/** The forms in which an unsolved puzzle can be written. */
export const FORMS = ["tokens", "url"] as const;
export type Form = (typeof FORMS)[number];

export function rowsOf<T>({ width, height }: KakuroGrid, cells: readonly T[]): T[][] {
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

/** Rows of tokens, with `digits` filled in. A run list has no picture, so its cells make one row. */
export function tokenRows(puzzle: Kakuro, digits?: readonly number[]): string[][] {
  if (puzzle.kind === "grid") return toTokens(digits ? withDigits(puzzle, digits) : puzzle);
  return [Array.from({ length: puzzle.cellCount }, (_, cell) => String(digits?.[cell] ?? "_"))];
}

export function solutionText(puzzle: Kakuro, solution: readonly number[]): string {
  if (puzzle.kind === "grid") return formatKakuro(withDigits(puzzle, solution));
  return candidatesText(
    puzzle,
    solution.map((digit) => [digit]),
  );
}

export function candidatesText(puzzle: Kakuro, digits: readonly (readonly number[])[]): string {
  if (puzzle.kind === "runs") return digits.map((own, cell) => `${cell}: [${own.join(", ")}]\n`).join("");
  const tokens = toTokens(puzzle).flat();
  const cells = puzzle.cells.map((cell, at) => (cell.kind === "black" ? tokens[at] : `[${digits[at].join("")}]`));
  return renderGrid(rowsOf(puzzle, cells));
}

/** The grid with the row and column names that the steps use. Nothing for a run list. */
export function labelledGrid(puzzle: Kakuro): string {
  if (puzzle.kind === "runs") return "";
  const rows = toTokens(puzzle);
  const heading = ["", ...rows[0].map((_, col) => `c${col + 1}`)];
  return `${renderGrid([heading, ...rows.map((row, at) => [`r${at + 1}`, ...row])])}\n`;
}

/** A line for each step, with a trial's consequences indented below it. */
export function stepsText(steps: readonly Step[], colour: boolean): string {
  const width = String(steps.length).length;
  const lines = steps.flatMap(({ technique, sentence, consequences = [] }, at) => {
    const name = `${TECHNIQUES[technique].name}:`;
    const number = steps.length === 1 ? "" : `${String(at + 1).padStart(width)}. `;
    const indent = " ".repeat(number.length + 2);
    const supposing = consequences.map(
      (step, place) => `${indent}${place === 0 ? "If so:" : "Then: "} ${step.sentence}`,
    );
    return [`${number}${colour ? paint(name, "bold") : name} ${sentence}`, ...supposing];
  });
  return lines.map((line) => `${line}\n`).join("");
}

/** A cell in JSON: [row, column] in a grid, and its number in a run list. */
export function cellJson(puzzle: Kakuro, cell: number): number | number[] {
  return puzzle.kind === "runs" ? cell : [Math.floor(cell / puzzle.width), cell % puzzle.width];
}

export function stepJson(puzzle: Kakuro, step: Step): object {
  const placed = <T extends { cell: number }>(item: T): object => ({ ...item, cell: cellJson(puzzle, item.cell) });
  return {
    ...step,
    cells: step.cells.map((cell) => cellJson(puzzle, cell)),
    placements: step.placements.map(placed),
    eliminations: step.eliminations.map(placed),
    consequences: step.consequences?.map((each) => stepJson(puzzle, each)),
  };
}
