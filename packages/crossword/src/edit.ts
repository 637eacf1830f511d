import {
  BLOCK,
  type Cell,
  type Clue,
  type Crossword,
  type Direction,
  type LetterCell,
  OPEN,
  type SlotPlace,
  VOID,
} from "./crossword.js";
import { mirrorCells, type Symmetry } from "./shape.js";
import { placeKey, slotsOf } from "./slots.js";

function cellAt(crossword: Crossword, index: number): Cell {
  const cell = crossword.cells[index];
  if (cell === undefined) throw new RangeError(`a ${crossword.width}x${crossword.height} grid has no cell ${index}`);
  return cell;
}

/** Replaces cells, given as `[index, cell]`. A clue or link is dropped when no slot starts at its place any more. */
export function withCells(crossword: Crossword, changes: Iterable<readonly [number, Cell]>): Crossword {
  const cells = [...crossword.cells];
  for (const [index, cell] of changes) {
    cellAt(crossword, index);
    cells[index] = cell;
  }
  const changed = { ...crossword, cells };
  if (crossword.clues.length === 0) return changed;
  const places = new Set(slotsOf(changed).map(placeKey));
  const exists = (place: SlotPlace): boolean => places.has(placeKey(place));
  const clues = crossword.clues
    .filter(exists)
    .map((clue) => (clue.continued ? { ...clue, continued: clue.continued.filter(exists) } : clue));
  return { ...changed, clues };
}

function withValue(cell: LetterCell, value: string | undefined): LetterCell {
  // Copying by spread is slow, and an exhaustive search writes millions of letters.
  if (cell === OPEN && value) return { kind: "letter", value };
  const { value: _old, ...rest } = cell;
  return value ? { ...rest, value } : rest;
}

/** Writes letters, given as `[index, value]`, keeping every mark. An empty or undefined value clears the cell. */
export function withLetters(crossword: Crossword, letters: Iterable<readonly [number, string | undefined]>): Crossword {
  const cells = [...crossword.cells];
  for (const [index, value] of letters) {
    const cell = cellAt(crossword, index);
    if (cell.kind !== "letter") throw new RangeError(`cell ${index} is a ${cell.kind} and cannot hold a letter`);
    cells[index] = withValue(cell, value);
  }
  return { ...crossword, cells };
}

/**
 * The crossword as a free-form one is drawn, with its blocks turned into voids. A block with letter cells on all four
 * sides stays, because their outlines would make the gap look like one more cell to fill.
 */
export function withBlocksHidden(crossword: Crossword): Crossword {
  const { width, cells } = crossword;
  const isWalledIn = (index: number): boolean =>
    index % width > 0 &&
    index % width < width - 1 &&
    [-width, -1, 1, width].every((step) => cells[index + step]?.kind === "letter");
  return {
    ...crossword,
    cells: cells.map((cell, index) => (cell.kind === "block" && !isWalledIn(index) ? VOID : cell)),
  };
}

/** Turns cells into blocks, or, when `blocked` is false, blocks into open cells. */
export function withBlocks(crossword: Crossword, indices: Iterable<number>, blocked = true): Crossword {
  const opened = (cell: Cell): Cell => (cell.kind === "letter" ? cell : OPEN);
  return withCells(
    crossword,
    Array.from(indices, (index) => [index, blocked ? BLOCK : opened(cellAt(crossword, index))]),
  );
}

/** Sets or clears the bar that ends an entry at a cell, and its mirror image. A bar stands only between letter cells. */
export function withBar(
  crossword: Crossword,
  { cell, direction }: { readonly cell: number; readonly direction: Direction },
  barred: boolean,
  symmetry: Symmetry = "none",
): Crossword {
  const { width, cells } = crossword;
  const next = cell + (direction === "across" ? 1 : width);
  if (next >= cells.length || (direction === "across" && next % width === 0)) return crossword;
  const [from, to] = [cell, next].map((side) => [side, mirrorCells(crossword, side, symmetry).at(-1) ?? side]);
  return from.reduce((grid, side, nth) => {
    const [first, second] = [Math.min(side, to[nth]), Math.max(side, to[nth])];
    const own = grid.cells[first];
    if (own.kind !== "letter" || (barred && grid.cells[second].kind !== "letter")) return grid;
    const bar = second - first === width ? "barBelow" : "barAfter";
    const { [bar]: _old, ...rest } = own;
    return withCells(grid, [[first, barred ? { ...rest, [bar]: true } : rest]]);
  }, crossword);
}

/**
 * Adds clues, each replacing the one at its place. A slot serves as a place: `{ ...slot, text }`. A theme answer stays
 * one under its new clue, unless that says `theme: false`.
 */
export function withClues(crossword: Crossword, clues: Iterable<Clue>): Crossword {
  const places = slotsOf(crossword).map(placeKey);
  const known = new Set(places);
  const placeOf = ({ direction, row, col }: SlotPlace): SlotPlace => {
    const place = { direction, row, col };
    if (!known.has(placeKey(place))) throw new RangeError(`no ${direction} slot starts at row ${row}, column ${col}`);
    return place;
  };
  const byPlace = new Map(crossword.clues.map((clue) => [placeKey(clue), clue]));
  for (const clue of clues) {
    const { text, enumeration, continued } = clue;
    const theme = clue.theme ?? byPlace.get(placeKey(clue))?.theme;
    const kept: Clue = {
      ...placeOf(clue),
      text,
      ...(enumeration ? { enumeration: enumeration.replace(/^\((.*)\)$/, "$1") } : {}),
      ...(continued?.length ? { continued: continued.map(placeOf) } : {}),
      ...(theme ? { theme } : {}),
    };
    if (text || enumeration || continued?.length || theme) byPlace.set(placeKey(clue), kept);
    else byPlace.delete(placeKey(clue));
  }
  return { ...crossword, clues: places.flatMap((place) => byPlace.get(place) ?? []) };
}
