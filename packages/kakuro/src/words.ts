// The phrases that messages and explanations share. Rows and columns count from 1, the clue row and column included.
import { digitsIn, largestSum, NO_SUM, smallestSum } from "./digits.js";
import { clueCell, type Kakuro, type KakuroGrid, type Run } from "./puzzle.js";

/** "a, b and c". */
export function listOf(items: readonly (string | number)[], conjunction: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "1, 2 or 4-9": ascending numbers, with four or more in a row written as a range. */
export function anyNumber(numbers: readonly number[]): string {
  const stretches: number[][] = [];
  numbers.forEach((number, at) => {
    if (number === numbers[at - 1] + 1) stretches[stretches.length - 1].push(number);
    else stretches.push([number]);
  });
  return listOf(
    stretches.flatMap((own) => (own.length > 3 ? `${own[0]}-${own.at(-1)}` : own.map(String))),
    "or",
  );
}

export function anyOf(mask: number): string {
  return anyNumber(digitsIn(mask));
}

/** "1+2+4". */
export function addition(set: number): string {
  return digitsIn(set).join("+");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "3 different digits add up to 6-24". */
export function sumRange(length: number): string {
  if (length === 1) return "one digit is 1-9";
  return `${length} different digits add up to ${length === 9 ? 45 : `${smallestSum(length)}-${largestSum(length)}`}`;
}

/** A cell as explanations name it: "r2c3" in a grid, and "cell 4" in a run list. */
export function cellName(puzzle: Kakuro, cell: number): string {
  if (puzzle.kind === "runs") return `cell ${cell}`;
  return `r${Math.floor(cell / puzzle.width) + 1}c${(cell % puzzle.width) + 1}`;
}

/** A cell as messages name it: "row 2, column 3". */
export function cellPlace(puzzle: Kakuro, cell: number): string {
  if (puzzle.kind === "runs") return `cell ${cell}`;
  return `row ${Math.floor(cell / puzzle.width) + 1}, column ${(cell % puzzle.width) + 1}`;
}

/** A run as messages name it: "the 16 across at row 2, column 1". */
export function runPlace(puzzle: Kakuro, run: Run): string {
  if (puzzle.kind === "runs") {
    const cells = `${run.cells.length === 1 ? "cell" : "cells"} ${run.cells.join(", ")}`;
    return run.sum === NO_SUM ? `the run over ${cells}` : `the sum ${run.sum} over ${cells}`;
  }
  if (run.sum === NO_SUM) return `the ${run.direction} run from ${cellPlace(puzzle, run.cells[0])}`;
  return `the ${run.sum} ${run.direction} at ${cellPlace(puzzle, clueCell(puzzle, run))}`;
}

/** A run as explanations name it: "the 16 across in row 2", or by its first cell where that could be another run. */
export function runName(puzzle: Kakuro, run: Run): string {
  if (puzzle.kind === "runs") return runPlace(puzzle, run);
  const [first] = run.cells;
  if (run.sum === NO_SUM) return `the ${run.direction} run from ${cellName(puzzle, first)}`;
  if (hasTwin(puzzle, run)) return `the ${run.sum} ${run.direction} from ${cellName(puzzle, first)}`;
  if (run.direction === "across") return `the ${run.sum} across in row ${Math.floor(first / puzzle.width) + 1}`;
  return `the ${run.sum} down in column ${(first % puzzle.width) + 1}`;
}

function hasTwin({ width, height, cells }: KakuroGrid, { sum, direction = "across", cells: [first] }: Run): boolean {
  const col = first % width;
  const [start, step, count] = direction === "across" ? [first - col, 1, width] : [col, width, height];
  let same = 0;
  for (let i = 0; i < count; i++) {
    const cell = cells[start + i * step];
    if (cell.kind === "black" && cell[direction] === sum) same++;
  }
  return same > 1;
}
