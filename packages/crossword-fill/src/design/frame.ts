// The size and symmetry of a grid to be designed, and the places that they leave for an answer.

import { mirrorCells, SYMMETRIES, type Symmetry } from "@gridwright/crossword";
import { InputError } from "@gridwright/lexicon";
import { type Run, SHORTEST_ENTRY } from "./board.js";
import { GRID_STYLES, type GridStyle } from "./styles.js";

/** The largest width or height that can be designed. */
export const LARGEST_DESIGN = 31;
const MINI_CELLS = 49;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Frame extends Size {
  readonly symmetry: Symmetry;
  readonly style: GridStyle;
}

export const isMini = ({ width, height }: Size): boolean => width * height <= MINI_CELLS;

export function checkFrame({ width, height, symmetry, style }: Frame): void {
  if (!SYMMETRIES.includes(symmetry))
    throw new RangeError(`symmetry must be one of ${SYMMETRIES.join(", ")}, not ${symmetry}`);
  if (!GRID_STYLES.includes(style))
    throw new RangeError(`style must be one of ${GRID_STYLES.join(", ")}, not ${style}`);
  const size = `${width}x${height}`;
  if (![width, height].every((side) => Number.isInteger(side) && side >= SHORTEST_ENTRY && side <= LARGEST_DESIGN)) {
    throw new InputError(`patterns are designed from 3x3 to ${LARGEST_DESIGN}x${LARGEST_DESIGN}, not at ${size}`);
  }
  if (symmetry === "diagonal" && width !== height)
    throw new InputError(`diagonal symmetry needs a square grid, not ${size}`);
  if (style === "british" && (width % 2 === 0 || height % 2 === 0)) {
    throw new InputError(`a British lattice needs an odd width and height, not ${size}`);
  }
}

export const isAcross = ({ step }: Run): boolean => step === 1;

export function imageOf(frame: Frame, run: Run): Run {
  const [first, last] = [run.start, run.start + (run.length - 1) * run.step]
    .map((cell) => mirrorCells(frame, cell, frame.symmetry).at(-1) as number)
    .sort((a, b) => a - b);
  return { start: first, step: (last - first) / (run.length - 1), length: run.length };
}

/** Every place for an answer that is its own mirror image, or else every place that is clear of its mirror image. */
export function placesFor(frame: Frame, length: number, alone: boolean): Run[] {
  const { width, height } = frame;
  const places: Run[] = [];
  for (let start = 0; start < width * height; start++) {
    if ((start % width) + length <= width) places.push({ start, step: 1, length });
    if (Math.floor(start / width) + length <= height) places.push({ start, step: width, length });
  }
  return places.filter((run) => {
    const image = imageOf(frame, run);
    const isOwnImage = image.start === run.start && image.step === run.step;
    return alone ? isOwnImage : image.step !== run.step || gapBetween(frame, run, image) > 0;
  });
}

/** The run's row and first column, or for a down run its column and first row, and how many of each the grid has. */
export function coordinatesOf({ width, height }: Size, run: Run): Record<"line" | "from" | "lines" | "span", number> {
  const [row, col] = [Math.floor(run.start / width), run.start % width];
  return isAcross(run)
    ? { line: row, from: col, lines: height, span: width }
    : { line: col, from: row, lines: width, span: height };
}

/** The cells just before and after a run. */
export function endsOf(size: Size, run: Run): number[] {
  const { from, span } = coordinatesOf(size, run);
  const { start, step, length } = run;
  return [...(from > 0 ? [start - step] : []), ...(from + length < span ? [start + length * step] : [])];
}

/** How many rows apart two runs lie side by side. Infinity if they do not. */
export function gapBetween(size: Size, one: Run, other: Run): number {
  const [a, b] = [coordinatesOf(size, one), coordinatesOf(size, other)];
  const overlap = one.step === other.step && a.from < b.from + other.length && b.from < a.from + one.length;
  return overlap ? Math.abs(a.line - b.line) : Infinity;
}
