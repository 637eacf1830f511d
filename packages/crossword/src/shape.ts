import type { Crossword } from "./crossword.js";
import { runsOn } from "./slots.js";

/** Most usual first. "rotational" is a half turn, and "diagonal" mirrors in the line from the first cell to the last. */
export const SYMMETRIES = ["rotational", "left-right", "up-down", "diagonal", "none"] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

type Size = Pick<Crossword, "width" | "height">;

function image({ width, height }: Size, index: number, symmetry: Symmetry): number {
  const row = Math.floor(index / width);
  const col = index % width;
  switch (symmetry) {
    case "rotational":
      return width * height - 1 - index;
    case "left-right":
      return row * width + (width - 1 - col);
    case "up-down":
      return (height - 1 - row) * width + col;
    case "diagonal":
      if (width !== height) throw new RangeError(`diagonal symmetry needs a square grid, not ${width}x${height}`);
      return col * width + row;
    case "none":
      return index;
    default:
      throw new RangeError(`a symmetry is one of ${SYMMETRIES.join(", ")}, not ${symmetry}`);
  }
}

/** The cells that must change together to keep a symmetry: `index` itself, then its mirror image if that differs. */
export function mirrorCells(size: Size, index: number, symmetry: Symmetry): number[] {
  const other = image(size, index, symmetry);
  return other === index ? [index] : [index, other];
}

/** The cells that an entry can step to from `index`, forwards or backwards. */
function neighbours(crossword: Crossword, index: number): number[] {
  const found: number[] = [];
  for (const direction of ["across", "down"] as const) {
    const step = direction === "across" ? 1 : crossword.width;
    if (runsOn(crossword, index, direction)) found.push(index + step);
    if (runsOn(crossword, index - step, direction)) found.push(index - step);
  }
  return found;
}

/** The symmetries of the blocks and bars, in the order of `SYMMETRIES`. The last is always "none". */
export function symmetriesOf(crossword: Crossword): Symmetry[] {
  const { cells, width, height } = crossword;
  const links = cells.map((_, index) => neighbours(crossword, index));
  const holds = (symmetry: Symmetry): boolean =>
    cells.every((cell, index) => {
      const other = image(crossword, index, symmetry);
      if ((cell.kind === "letter") !== (cells[other].kind === "letter")) return false;
      return links[index].every((next) => links[other].includes(image(crossword, next, symmetry)));
    });
  return SYMMETRIES.filter((symmetry) => (symmetry !== "diagonal" || width === height) && holds(symmetry));
}

/** The letter cells, in groups that entries join together. A connected grid has one. */
function regionsOf(crossword: Crossword): number[][] {
  const seen = new Set<number>();
  const regions: number[][] = [];
  crossword.cells.forEach((cell, start) => {
    if (cell.kind !== "letter" || seen.has(start)) return;
    const region = new Set([start]);
    for (const index of region) {
      seen.add(index);
      for (const next of neighbours(crossword, index)) region.add(next);
    }
    regions.push([...region].sort((a, b) => a - b));
  });
  return regions;
}

/** Whether every letter cell can be reached from every other along entries. */
export function isConnected(crossword: Crossword): boolean {
  return regionsOf(crossword).length <= 1;
}
