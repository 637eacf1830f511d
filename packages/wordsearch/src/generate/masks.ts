import { InputError } from "@gridwright/lexicon";
import { type Shape, shapeOf } from "./shape.js";

/** The built-in shapes. */
export const MASKS = ["circle", "diamond", "heart", "star", "triangle", "hexagon", "cross", "ring"] as const;

export type MaskName = (typeof MASKS)[number];

/** A picture of a shape: rows that hold true for each cell inside. */
export type MaskPicture = readonly (readonly boolean[])[];

/** Whether a point is inside. Both coordinates run from -1 to 1, with y growing downwards. */
type Outline = (x: number, y: number) => boolean;

// The corners of the right half of a five-pointed star, stouter than a regular one so that its arms hold words.
const HALF_STAR = [
  [0, -1.08],
  [0.31, -0.36],
  [1.08, -0.28],
  [0.52, 0.26],
  [0.68, 1.06],
  [0, 0.62],
];

const OUTLINES: Readonly<Record<MaskName, Outline>> = {
  circle: (x, y) => x * x + y * y <= 1,
  diamond: (x, y) => x + Math.abs(y) <= 1.0001,
  heart: (x, y) => (x - 0.5) * (x - 0.5) + (y + 0.45) * (y + 0.45) <= 0.3 || (y >= -0.3 && x <= (1.06 - y) * 0.84),
  star: (x, y) => isInPolygon(x, y, HALF_STAR),
  triangle: (x, y) => x <= (y + 1) / 2 + 0.02,
  hexagon: (x, y) => x + Math.abs(y) / 2 <= 1.02,
  cross: (x, y) => x <= 0.4 || Math.abs(y) <= 0.4,
  ring: (x, y) => x * x + y * y <= 1 && x * x + y * y >= 0.16,
};

/** Counts the edges that a ray to the right crosses. */
function isInPolygon(x: number, y: number, corners: readonly (readonly number[])[]): boolean {
  let isInside = false;
  for (let i = 1; i < corners.length; i++) {
    const [[x0, y0], [x1, y1]] = [corners[i - 1], corners[i]];
    if (y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)) isInside = !isInside;
  }
  return isInside;
}

/** A mask stretched over a box of cells. Without one, the whole box. */
export function maskedShape(mask: MaskName | MaskPicture | undefined, width: number, height: number): Shape {
  if (mask === undefined) return shapeOf(width, height);
  if (typeof mask === "string") {
    // Every outline is its own mirror image, so each is written for the right half.
    const outline = OUTLINES[mask];
    const isInside = (row: number, col: number): boolean =>
      outline(Math.abs(2 * col + 1 - width) / width, (2 * row + 1 - height) / height);
    return shapeOf(width, height, isInside);
  }
  const scale = (index: number, from: number, to: number): number => Math.floor(((index + 0.5) * to) / from);
  const isInside = (row: number, col: number): boolean =>
    mask[scale(row, height, mask.length)][scale(col, width, mask[0].length)];
  return shapeOf(width, height, isInside);
}

/** The mask in its own proportions, with `side` cells along its longer side. */
export function maskOfSide(mask: MaskName | MaskPicture | undefined, side: number): Shape {
  if (typeof mask !== "object") return maskedShape(mask, side, side);
  const longer = Math.max(mask.length, mask[0].length);
  const scaled = (length: number): number => Math.max(1, Math.round((length * side) / longer));
  return maskedShape(mask, scaled(mask[0].length), scaled(mask.length));
}

export function checkMask(mask: MaskName | MaskPicture): void {
  if (typeof mask === "string") {
    if (!MASKS.includes(mask)) throw new InputError(`there is no mask named "${mask}"; try ${MASKS.join(", ")}`);
  } else if (!mask.some((row) => row.includes(true))) {
    throw new InputError("the mask has no cell inside it");
  } else if (mask.some((row) => row.length !== mask[0].length)) {
    throw new InputError("the mask's rows differ in length");
  }
}
