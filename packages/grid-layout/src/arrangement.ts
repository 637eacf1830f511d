import type { Words } from "./words.js";

/** A number of columns and rows. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where one word lies. */
export interface Placement {
  readonly word: number;
  readonly row: number;
  readonly col: number;
  readonly down: boolean;
}

/** Placements as a value, cropped to their letters. */
export interface Arrangement extends Size {
  readonly placements: readonly Placement[];
}

export function areaOf({ width, height }: Size): number {
  return width * height;
}

export function shifted(placements: readonly Placement[], rows: number, cols: number): Placement[] {
  return placements.map(({ word, row, col, down }) => ({ word, row: row + rows, col: col + cols, down }));
}

/** A rectangle of cells. `bottom` and `right` lie just outside it. */
export interface Bounds {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

const NO_BOUNDS: Bounds = { top: Infinity, left: Infinity, bottom: -Infinity, right: -Infinity };

/** The smallest rectangle around `placements` and `around`. */
export function boundsOf(placements: readonly Placement[], words: Words, around: Bounds = NO_BOUNDS): Bounds {
  let { top, left, bottom, right } = around;
  for (const { word, row, col, down } of placements) {
    top = Math.min(top, row);
    left = Math.min(left, col);
    bottom = Math.max(bottom, row + (down ? words.lengths[word] : 1));
    right = Math.max(right, col + (down ? 1 : words.lengths[word]));
  }
  return { top, left, bottom, right };
}

export function sizeOf({ top, left, bottom, right }: Bounds): Size {
  return { width: right - left, height: bottom - top };
}

/** Moves at least one placement up against the top left corner, and measures the result. */
export function cropped(placements: readonly Placement[], words: Words): Arrangement {
  const bounds = boundsOf(placements, words);
  return { ...sizeOf(bounds), placements: shifted(placements, -bounds.top, -bounds.left) };
}

export function liesWithin(placement: Placement, words: Words, size: Size): boolean {
  const { top, left, bottom, right } = boundsOf([placement], words);
  return top >= 0 && left >= 0 && right <= size.width && bottom <= size.height;
}

export function fitsIn(size: Size, room: Size): boolean {
  return size.width <= room.width && size.height <= room.height;
}

/** The placements, moved to the middle of `room`. */
export function centred({ placements, width, height }: Arrangement, room: Size): Placement[] {
  return shifted(placements, (room.height - height) >> 1, (room.width - width) >> 1);
}

/** The same crossings with across and down exchanged. */
export function transposed({ placements, width, height }: Arrangement): Arrangement {
  return {
    placements: placements.map(({ word, row, col, down }) => ({ word, row: col, col: row, down: !down })),
    width: height,
    height: width,
  };
}
