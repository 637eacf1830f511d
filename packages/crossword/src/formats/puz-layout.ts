// The layout of Across Lite's .puz: a header, the solution, the solver's state, NUL-ended strings, then sections.
import type { Slot } from "../slots.js";

/** Offsets from the start of the header. Numbers are little-endian. */
export const HEADER = {
  fileSum: 0x00,
  magic: 0x02,
  boardSum: 0x0e,
  maskedSums: 0x10,
  version: 0x18,
  width: 0x2c,
  height: 0x2d,
  clueCount: 0x2e,
  kind: 0x30,
  solutionState: 0x32,
  end: 0x34,
} as const;

/** Flags of a cell in the GEXT section. */
export const CIRCLED = 0x80;
export const GIVEN = 0x40;

/** Bytes in the solution that end a slot. Diagramless puzzles use the colon. */
export const BLOCKS = ".:";
/** Bytes in the solution for a cell that has no answer yet. */
export const BLANKS = "-? \0";

export function checksum(bytes: Uint8Array, start = 0): number {
  let sum = start;
  for (const byte of bytes) sum = (((sum >> 1) | ((sum & 1) << 15)) + byte) & 0xffff;
  return sum;
}

/** `strings` are the title, author, copyright, clues and notes. Empty ones add nothing, and clues omit their NUL. */
export function textChecksum(strings: readonly Uint8Array[], start = 0): number {
  return strings.reduce((sum, bytes, index) => {
    const ended = bytes.length > 0 && (index < 3 || index === strings.length - 1);
    return ended ? checksum(Uint8Array.of(0), checksum(bytes, sum)) : checksum(bytes, sum);
  }, start);
}

/** Clues are stored by number, across before down. */
export function inFileOrder<T extends Pick<Slot, "number">>(acrossThenDown: readonly T[]): T[] {
  return acrossThenDown.toSorted((a, b) => a.number - b.number);
}
