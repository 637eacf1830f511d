// The rules of a block pattern, from its picture alone. It shares no code with the engine.
import { type Picture, runs } from "./brute-force.js";

const MIRRORS = {
  rotational: (r, c, height, width) => [height - 1 - r, width - 1 - c],
  "left-right": (r, c, _, width) => [r, width - 1 - c],
  "up-down": (r, c, height) => [height - 1 - r, c],
  diagonal: (r, c) => [c, r],
  none: (r, c) => [r, c],
};

export const mirrored = (picture: Picture, [r, c]: number[], symmetry: string): number[] =>
  MIRRORS[symmetry](r, c, picture.length, picture[0].length);

/** The names of the rules that a pattern breaks. */
export function patternFaults(picture: Picture, symmetry = "rotational", style = "american"): string[] {
  const cells = picture.flatMap((row, r) => row.map((_, c) => [r, c]));
  const isBlock = ([r, c]: number[]) => picture[r]?.[c] === "#";
  const white = cells.filter((cell) => !isBlock(cell));
  const slots = runs(picture);
  const uses = (cell: number[]) => slots.flat().filter(([r, c]) => r === cell[0] && c === cell[1]).length;
  const reached = new Set([String(white[0])]);
  for (const cell of reached) {
    for (const slot of slots) if (slot.map(String).includes(cell)) for (const next of slot) reached.add(String(next));
  }
  const broken = {
    symmetry: cells.some((cell) => isBlock(cell) !== isBlock(mirrored(picture, cell, symmetry))),
    connected: reached.size < white.length,
    "short entry": slots.some((slot) => slot.length < 3),
    unchecked:
      style === "american"
        ? white.some((cell) => uses(cell) < 2)
        : slots.some((slot) => slot.some((cell, at) => at > 0 && uses(cell) < 2 && uses(slot[at - 1]) < 2)),
    clump: cells.some(([r, c]) => [0, 1].every((y) => [0, 1].every((x) => isBlock([r + y, c + x])))),
  };
  return Object.keys(broken).filter((rule) => broken[rule]);
}
