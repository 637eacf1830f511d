// A plain solver and some puzzles for the tests. It shares no code with the engine.
import type { Random } from "@gridwright/csp-core";
import type { KakuroGrid } from "../src/index.js";

export const SMALL = String.raw`\   3\ 21\ \
\9  _  _   4\
\14 _  _   _
\   \5 _   _
`;
export const SMALL_DIGITS = "1829341";

export const whiteDigits = (solution: readonly number[]) => solution.filter(Boolean).join("");

/** Each unbroken line of white cells, with the sum before it. */
export function linesOf({ width, height, cells }: KakuroGrid) {
  const lines: { sum: number | undefined; cells: number[] }[] = [];
  for (const direction of ["across", "down"] as const) {
    const [outer, inner] = direction === "across" ? [height, width] : [width, height];
    for (let i = 0; i < outer; i++) {
      lines.push({ sum: undefined, cells: [] });
      for (let j = 0; j < inner; j++) {
        const at = direction === "across" ? i * width + j : j * width + i;
        const cell = cells[at];
        if (cell.kind === "black") lines.push({ sum: cell[direction], cells: [] });
        else lines[lines.length - 1].cells.push(at);
      }
    }
  }
  return lines.filter((line) => line.cells.length > 0);
}

/** Up to `limit` solutions, by trying every digit in reading order. */
export function bruteForce(grid: KakuroGrid, limit = 2): number[][] {
  const lines = linesOf(grid);
  const through = grid.cells.map((_, at) => lines.filter((line) => line.cells.includes(at)));
  const digits = grid.cells.map(() => 0);
  const holds = ({ sum, cells }: (typeof lines)[number]) => {
    const written = cells.map((at) => digits[at]).filter(Boolean);
    if (new Set(written).size < written.length) return false;
    if (sum === undefined) return true;
    const left = cells.length - written.length;
    const rest = sum - written.reduce((a, b) => a + b, 0);
    return rest >= (left * (left + 1)) / 2 && rest <= (left * (19 - left)) / 2;
  };
  const found: number[][] = [];
  const fill = (at: number): void => {
    const cell = grid.cells[at];
    if (cell === undefined) found.push([...digits]);
    else if (cell.kind === "black") fill(at + 1);
    else {
      for (let digit = cell.digit ?? 1; digit <= (cell.digit ?? 9) && found.length < limit; digit++) {
        digits[at] = digit;
        if (through[at].every(holds)) fill(at + 1);
      }
      digits[at] = 0;
    }
  };
  fill(0);
  return found;
}

/** A grid that has a solution, with one-cell runs, unclued runs and givens as chance has it. */
export function randomGrid(random: Random, width: number, height: number, givens = 0.2, unclued = 0.1): KakuroGrid {
  const inside = (at: number) => at >= width && at % width > 0;
  const white = Array.from(
    { length: width * height },
    (_, at) => at === width + 1 || (inside(at) && random.chance(0.8)),
  );
  const cells: { kind: "black" | "white"; digit?: number; across?: number; down?: number }[] = white.map((isWhite) => ({
    kind: isWhite ? "white" : "black",
  }));
  const grid = { kind: "grid", width, height, cells } as KakuroGrid;
  const lines = linesOf(grid);
  const digits = cells.map(() => 0);
  for (const at of [...white.keys()].filter((cell) => white[cell])) {
    const taken = lines.filter((line) => line.cells.includes(at)).flatMap((line) => line.cells.map((c) => digits[c]));
    const free = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => !taken.includes(digit));
    if (free.length === 0) return randomGrid(random, width, height, givens, unclued);
    digits[at] = random.pick(free);
    if (random.chance(givens)) cells[at].digit = digits[at];
  }
  cells.forEach((cell, at) => {
    for (const [direction, step] of [
      ["across", 1],
      ["down", width],
    ] as const) {
      let sum = 0;
      for (let next = at + step; white[next]; next += step) sum += digits[next];
      if (!white[at] && sum > 0 && !random.chance(unclued)) cell[direction] = sum;
    }
  });
  return grid;
}
