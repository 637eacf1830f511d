// What the keys and the toolbar do to the grid.
import {
  type Direction,
  letterOf,
  mirrorCells,
  type Slot,
  withBlocks,
  withCells,
  withLetters,
  withScriptDirection,
} from "@gridwright/crossword";
import { answerCells } from "@gridwright/lexicon";
import { batch } from "@preact/signals";
import { createRef } from "preact";
import { neighbourSlot, stepped, turned } from "./cursor.js";
import { crossword, currentSlot, cursor, draft, edit, moveTo, select, selection, slots } from "./state.js";

export const gridInput = createRef<HTMLInputElement>();

export const focusGrid = (): void => gridInput.current?.focus({ preventScroll: true });

/** Once the page has been drawn, moves the focus to the grid, except where that would raise a keyboard. */
export function resumeTyping(): void {
  if (!matchMedia("(pointer: coarse)").matches) requestAnimationFrame(focusGrid);
}

/** The cells that an action applies to. */
const targets = (): readonly number[] => selection.value ?? [cursor.value.cell];
const holdsLetter = (cell: number): boolean => crossword.value.cells[cell].kind === "letter";
const heading = (): Direction => currentSlot.value?.direction ?? cursor.value.direction;
const mirrored = (cells: readonly number[]): number[] =>
  cells.flatMap((cell) => mirrorCells(crossword.value, cell, draft.value.symmetry));

function step(by: 1 | -1): void {
  const direction = heading();
  moveTo(stepped(crossword.value, { cell: cursor.value.cell, direction }, by), direction);
}

export function turn(): void {
  moveTo(cursor.value.cell, turned(heading()));
}

/** An arrow across the cursor's way first turns it, as in other editors. */
export function arrow(direction: Direction, by: 1 | -1, selecting: boolean): void {
  const { cell } = cursor.value;
  const next = stepped(crossword.value, { cell, direction }, by);
  if (selecting) select(next);
  else if (
    direction !== heading() &&
    slots.value.some((slot) => slot.direction === direction && slot.cells.includes(cell))
  ) {
    moveTo(cell, direction);
  } else moveTo(next, direction);
}

export function goToSlot({ cells, direction }: Slot): void {
  moveTo(cells.find((cell) => !letterOf(crossword.value.cells[cell])) ?? cells[0], direction);
}

export function goToNeighbour(by: 1 | -1): void {
  const slot = neighbourSlot(slots.value, currentSlot.value, by);
  if (slot) goToSlot(slot);
}

/** Writes one cell, which several letters make a rebus. A block there gives way, with its mirror image. */
export function writeCell(value: string): void {
  const { cell } = cursor.value;
  const opened = holdsLetter(cell) ? crossword.value : withBlocks(crossword.value, mirrored([cell]), false);
  edit(withScriptDirection(withLetters(opened, [[cell, value]])));
}

export function toggleBlocks(): void {
  const cells = targets();
  edit(withBlocks(crossword.value, mirrored(cells), cells.some(holdsLetter)));
}

export function toggleMark(mark: "circled" | "shaded"): void {
  const { cells } = crossword.value;
  const chosen = targets().flatMap((index) => (cells[index].kind === "letter" ? [[index, cells[index]] as const] : []));
  const on = chosen.some(([, cell]) => !cell[mark]);
  if (chosen.length === 0) return;
  edit(
    withCells(
      crossword.value,
      chosen.map(([index, { [mark]: _old, ...cell }]) => [index, on ? { ...cell, [mark]: true } : cell]),
    ),
  );
}

/** Typing stops at the end of a slot, so that a letter too many cannot knock out a block. */
function typeLetter(letter: string): void {
  writeCell(letter);
  const slot = currentSlot.value;
  moveTo(slot?.cells[slot.cells.indexOf(cursor.value.cell) + 1] ?? cursor.value.cell);
}

function typeBlock(): void {
  const [selected, direction] = [selection.value, heading()];
  toggleBlocks();
  if (!selected) moveTo(stepped(crossword.value, { cell: cursor.value.cell, direction }, 1), direction);
}

export function type(text: string): void {
  batch(() => {
    if (text === " ") turn();
    else if (text === "." || text === "#") typeBlock();
    else if (text === "*") toggleMark("circled");
    else for (const letter of answerCells(text)) if (/[\p{L}\p{N}]/u.test(letter)) typeLetter(letter);
  });
}

export function clearLetters(cells = targets()): void {
  const written = cells.filter((cell) => letterOf(crossword.value.cells[cell]));
  if (written.length > 0)
    edit(
      withLetters(
        crossword.value,
        written.map((cell) => [cell, undefined]),
      ),
    );
}

/** Clears the letter or block at the cursor. */
export function erase(): void {
  if (selection.value || holdsLetter(cursor.value.cell)) clearLetters();
  else toggleBlocks();
}

/** On an empty cell it steps back first, and then spares a block. */
export function backspace(): void {
  batch(() => {
    const cell = crossword.value.cells[cursor.value.cell];
    if (selection.value || cell.kind !== "letter" || cell.value) return erase();
    if (currentSlot.value?.cells[0] === cursor.value.cell) return;
    step(-1);
    clearLetters();
  });
}

export function writeWord({ cells }: Slot, letters: readonly string[]): void {
  edit(
    withScriptDirection(
      withLetters(
        crossword.value,
        cells.map((cell, at) => [cell, letters[at]]),
      ),
    ),
  );
}
