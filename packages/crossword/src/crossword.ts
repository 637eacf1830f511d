import { InputError, type InputPlace, isRightToLeft, LIMITS } from "@gridwright/lexicon";

export type Direction = "across" | "down";

/** A cell that holds, or will hold, a letter. With no other property it is open. */
export interface LetterCell {
  readonly kind: "letter";
  /** The fixed letter, in capitals. Several letters make a rebus, and "C/B" has two readings. */
  readonly value?: string;
  /** The only letters that may fill the cell. */
  readonly allowed?: readonly string[];
  /** Left empty by a filler, though some word must still fit each of its slots. */
  readonly unfilled?: boolean;
  /** The letter is shown to the solver from the start. */
  readonly given?: boolean;
  readonly circled?: boolean;
  readonly shaded?: boolean;
  /** A bar between this cell and the one in the next column. */
  readonly barAfter?: boolean;
  /** A bar between this cell and the one in the next row. */
  readonly barBelow?: boolean;
}

/** A block is drawn black. A void is outside the puzzle's shape and is not drawn. Both end a slot. */
export type Cell = LetterCell | { readonly kind: "block" } | { readonly kind: "void" };

/** Where a slot starts, counted from 0. Unlike its number, this survives changes elsewhere in the grid. */
export interface SlotPlace {
  readonly direction: Direction;
  readonly row: number;
  readonly col: number;
}

export interface Clue extends SlotPlace {
  /** Plain text, never markup. */
  readonly text: string;
  /** Word lengths without brackets, such as "3,4". */
  readonly enumeration?: string;
  /** The further slots that the answer runs on into, in order. */
  readonly continued?: readonly SlotPlace[];
  /** The answer belongs to the theme, or is one that the constructor asked for. */
  readonly theme?: boolean;
}

/**
 * A crossword, finished or not: a plain immutable value that survives `structuredClone` and JSON.
 *
 * Columns are always in reading order. When `rightToLeft` is set, column 0 is drawn at the right, so across entries
 * read from the right and numbering starts at the top right. Only code that draws needs to look at the flag.
 */
export interface Crossword {
  readonly width: number;
  readonly height: number;
  /** Row by row: a cell's index is `row * width + col`. */
  readonly cells: readonly Cell[];
  readonly clues: readonly Clue[];
  readonly title?: string;
  readonly author?: string;
  readonly copyright?: string;
  readonly notes?: string;
  readonly rightToLeft?: boolean;
}

export const BLOCK: Cell = Object.freeze({ kind: "block" });
export const VOID: Cell = Object.freeze({ kind: "void" });
export const OPEN: LetterCell = Object.freeze({ kind: "letter" });

/** Refuses a size that is not whole, is empty, or is past the limit: by default, that of a free-form layout. */
export function checkSize(
  width: number,
  height: number,
  where: InputPlace = {},
  most: number = LIMITS.layoutSide,
): void {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= most)) {
    throw new InputError(`the grid is ${width}x${height}, but grids run from 1x1 to ${most}x${most}`, where);
  }
}

/** A crossword of the given cells, or of open ones. */
export function createCrossword(width: number, height: number, cells?: readonly Cell[]): Crossword {
  checkSize(width, height);
  if (cells !== undefined && cells.length !== width * height) {
    throw new RangeError(`a ${width}x${height} grid has ${width * height} cells, not ${cells.length}`);
  }
  return { width, height, cells: cells ? [...cells] : new Array<Cell>(width * height).fill(OPEN), clues: [] };
}

/** The letter or rebus in a cell, if it has one. */
export function letterOf(cell: Cell): string | undefined {
  return cell.kind === "letter" ? cell.value : undefined;
}

/** The crossword, marked as right-to-left if its letters are of such a script (Hebrew, Arabic and their kin). */
export function withScriptDirection(crossword: Crossword): Crossword {
  const found = isRightToLeft(crossword.cells.map(letterOf).join(""));
  return found ? { ...crossword, rightToLeft: true } : crossword;
}
