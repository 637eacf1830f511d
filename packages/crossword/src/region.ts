import { InputError } from "@gridwright/lexicon";
import type { Crossword } from "./crossword.js";
import { findSlot } from "./slots.js";

/** The ninths of a grid, row by row. */
const COMPASS = ["nw", "n", "ne", "w", "c", "e", "sw", "s", "se"];

function rectangle({ width }: Crossword, top: number, left: number, bottom: number, right: number): number[] {
  const cells: number[] = [];
  for (let row = top; row <= bottom; row++) for (let col = left; col <= right; col++) cells.push(row * width + col);
  return cells;
}

/** The first and last of `count` rows in one of their thirds. The outer thirds take the odd rows. */
function third(index: number, count: number): [number, number] {
  const outer = Math.ceil(count / 3);
  if (index === 1) return [Math.floor(count / 3), count - 1 - Math.floor(count / 3)];
  return index === 0 ? [0, outer - 1] : [count - outer, count - 1];
}

function cellsOf(grid: Crossword, part: string): number[] {
  const { width, height } = grid;
  const point = COMPASS.indexOf(/^cent(re|er)$/i.test(part) ? "c" : part.toLowerCase());
  if (point >= 0) {
    const [[top, bottom], [left, right]] = [third(Math.floor(point / 3), height), third(point % 3, width)];
    return rectangle(grid, top, left, bottom, right);
  }
  const corners = /^r(\d+)c(\d+)(?:\s*[-:]\s*r(\d+)c(\d+))?$/i.exec(part);
  if (corners !== null) {
    const [rows, cols] = [1, 2].map((at) =>
      [corners[at], corners[at + 2] ?? corners[at]].map((text) => Number(text) - 1),
    );
    if (Math.min(...rows, ...cols) < 0 || Math.max(...rows) >= height || Math.max(...cols) >= width) {
      throw new InputError(`the region ${part} is outside the grid, which runs from r1c1 to r${height}c${width}`);
    }
    return rectangle(grid, Math.min(...rows), Math.min(...cols), Math.max(...rows), Math.max(...cols));
  }
  if (/^(\d+[-\s]?[a-z]+|[ad]\d+)$/i.test(part)) return [...findSlot(grid, part).cells];
  throw new InputError(`a region is a compass point (NW), a slot (17A) or a rectangle (r1c1-r5c6), not "${part}"`);
}

/**
 * The cells, by index, that compass points, slots and rectangles name, as in "NW,17A,r1c1-r5c6".
 * @throws InputError
 */
export function parseRegion(grid: Crossword, text: string): number[] {
  return [...new Set(text.split(",").flatMap((part) => cellsOf(grid, part.trim())))];
}
