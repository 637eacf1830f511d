// What the keys and the toolbar do to the grid.
import {
  type Direction,
  letterOf,
  mirrorCells,
  type Slot,
  withBar,
  withBlocks,
  withCells,
  withLetters,
} from "@gridwright/crossword";
import { answerCells } from "@gridwright/lexicon";
import { batch } from "@preact/signals";
import { createRef } from "preact";
import { notify } from "../ui/notices.js";
import { neighbourSlot, stepped, turned } from "./cursor.js";
import { changedCells, withoutLetters } from "./draft.js";
import {
  crossword,
  currentSlot,
  cursor,
  draft,
  editGrid,
  edits,
  language,
  locked,
  moveBeyond,
  moveTo,
  sayLocked,
  select,
  selection,
  slots,
} from "./state.js";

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

/** The cells of a text, as the puzzle's language writes them. */
export const spelled = (text: string): string[] => answerCells(text, { lang: language.value });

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
  editGrid(withLetters(opened, [[cell, value]]));
}

export function toggleBlocks(): void {
  const [cells, before] = [targets(), crossword.value];
  editGrid(withBlocks(before, mirrored(cells), cells.some(holdsLetter)));
  if (changedCells(before, crossword.value).some((cell) => letterOf(before.cells[cell]) && !cells.includes(cell))) {
    notify("note", "The mirrored block covers a letter, which comes back if you remove the block");
  }
}

export function toggleMark(mark: "circled" | "shaded"): void {
  const { cells } = crossword.value;
  const chosen = targets().flatMap((index) => (cells[index].kind === "letter" ? [[index, cells[index]] as const] : []));
  const on = chosen.some(([, cell]) => !cell[mark]);
  if (chosen.length === 0) return;
  editGrid(
    withCells(
      crossword.value,
      chosen.map(([index, { [mark]: _old, ...cell }]) => [index, on ? { ...cell, [mark]: true } : cell]),
    ),
  );
}

/** A bar ends the entry that runs this way through a cell. */
export function toggleBars(direction: Direction): void {
  const { cells } = crossword.value;
  const bar = direction === "across" ? "barAfter" : "barBelow";
  const barred = targets().some((cell) => cells[cell].kind === "letter" && !cells[cell][bar]);
  const { symmetry } = draft.value;
  editGrid(targets().reduce((grid, cell) => withBar(grid, { cell, direction }, barred, symmetry), crossword.value));
}

/** The letters and blocks of the selection, or else of the current entry. */
const lockable = (): number[] =>
  (selection.value ?? currentSlot.value?.cells ?? targets()).filter(
    (cell) => !holdsLetter(cell) || letterOf(crossword.value.cells[cell]),
  );

export const isLocked = (): boolean => lockable().length > 0 && lockable().every((cell) => locked.value.has(cell));

export function toggleLock(): void {
  const cells = new Set(lockable());
  const others = [...locked.value].filter((cell) => !cells.has(cell));
  if (cells.size === 0) notify("note", "There are no letters or blocks here to lock");
  else edits.commit({ ...draft.value, locked: isLocked() ? others : [...others, ...cells] });
}

/** Typing stops at the end of a slot, so that a letter too many cannot knock out a block. */
function typeLetter(letter: string): void {
  writeCell(letter);
  const slot = currentSlot.value;
  const next = slot?.cells[slot.cells.indexOf(cursor.value.cell) + 1];
  moveTo(next ?? cursor.value.cell);
  if (next === undefined) moveBeyond();
}

/** Straight after a slot's last letter, it steps over the block that is already there. */
function typeBlock(): void {
  const [{ cell, isBeyond }, selected, direction] = [cursor.value, selection.value, heading()];
  const after = (from: number): number => stepped(crossword.value, { cell: from, direction }, 1);
  if (isBeyond) {
    moveTo(holdsLetter(after(cell)) ? after(cell) : after(after(cell)), direction);
    if (cursor.value.cell === cell) moveBeyond();
    return;
  }
  toggleBlocks();
  if (!selected) moveTo(after(cell), direction);
}

export function type(text: string): void {
  batch(() => {
    if (text === " ") turn();
    else if (text === "." || text === "#") typeBlock();
    else if (text === "*") toggleMark("circled");
    else if (text === "|" || text === "_") toggleBars(text === "|" ? "across" : "down");
    else if (text === "!") toggleLock();
    else for (const letter of spelled(text)) if (/[\p{L}\p{N}]/u.test(letter)) typeLetter(letter);
  });
}

/** Locked letters stay. */
export function clearLetters(cells = targets()): void {
  const written = cells.filter((cell) => letterOf(crossword.value.cells[cell]));
  const free = written.filter((cell) => !locked.value.has(cell));
  if (free.length > 0) editGrid(withoutLetters(crossword.value, free));
  else if (written.length > 0) sayLocked(written[0]);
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
  editGrid(
    withLetters(
      crossword.value,
      cells.map((cell, at) => [cell, letters[at]]),
    ),
  );
}
