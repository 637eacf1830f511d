import type { Crossword, Direction, Slot } from "@gridwright/crossword";

export interface Cursor {
  readonly cell: number;
  readonly direction: Direction;
  /** The slot's last letter has just been typed here, so a block typed next belongs after it. */
  readonly isBeyond?: boolean;
}

export const turned = (direction: Direction): Direction => (direction === "across" ? "down" : "across");

/** The slot that runs the cursor's way or, failing that, the one that crosses there. */
export function slotAt(slots: readonly Slot[], { cell, direction }: Cursor): Slot | undefined {
  const through = slots.filter(({ cells }) => cells.includes(cell));
  return through.find((slot) => slot.direction === direction) ?? through[0];
}

/** The next cell forwards or backwards, or the same one at the edge. */
export function stepped({ width, height }: Crossword, { cell, direction }: Cursor, step: 1 | -1): number {
  const [row, col] = [
    Math.floor(cell / width) + (direction === "down" ? step : 0),
    (cell % width) + (direction === "across" ? step : 0),
  ];
  return row >= 0 && row < height && col >= 0 && col < width ? row * width + col : cell;
}

/** The slot after or before this one, going round through the across slots and then the down ones. */
export function neighbourSlot(slots: readonly Slot[], slot: Slot | undefined, step: 1 | -1): Slot | undefined {
  return slot === undefined ? slots[0] : slots.at((slots.indexOf(slot) + step) % slots.length);
}

/** The cells of the rectangle with these two corners. */
export function rectangle(width: number, from: number, to: number): number[] {
  const span = (a: number, b: number): number[] =>
    Array.from({ length: Math.abs(a - b) + 1 }, (_, at) => Math.min(a, b) + at);
  const cols = span(from % width, to % width);
  return span(Math.floor(from / width), Math.floor(to / width)).flatMap((row) => cols.map((col) => row * width + col));
}
