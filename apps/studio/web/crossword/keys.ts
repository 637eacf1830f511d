import type { KeyGuide } from "../ui/keys-dialog.js";
import { arrow, backspace, erase, goToNeighbour } from "./actions.js";
import { autofill, cancelFill, filling } from "./autofill.js";
import { acceptGhost, dropGhost, ghost, stepGhost } from "./proposals.js";
import { crossword, currentSlot, cursor, moveTo, select, selection } from "./state.js";

export const KEYS: KeyGuide = [
  ["Arrows", "Move, or turn to face that way"],
  ["Space", "Turn between across and down"],
  ["Tab, Shift+Tab", "Next or previous entry"],
  ["Home, End", "First or last cell of the entry"],
  [".", "Add or remove a block"],
  ["*", "Add or remove a circle"],
  ["|  _", "Add or remove a bar after the cell, or below it"],
  ["!", "Lock or unlock the entry or selection"],
  ["Insert", "Put several letters in a cell"],
  ["Backspace, Delete", "Erase"],
  ["Shift + arrows", "Select cells; Ctrl+A selects all"],
  ["Ctrl+Enter", "Autofill, or re-roll"],
  ["Page Up, Page Down", "Earlier or later proposal"],
  ["Enter", "Accept the autofill, or go to the side panel"],
  ["Escape", "Drop the autofill or selection, or leave the grid"],
  ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
];

export interface KeyTargets {
  readonly onRebus: () => void;
  /** Moves the focus to the side panel: to its tabs, or to what it offers for the current slot. */
  readonly onLeave: (to: "tabs" | "content") => void;
}

function shortcut(key: string): (() => void) | undefined {
  if (key === "Enter") return autofill;
  if (key.toLowerCase() === "a") return () => select(0, crossword.value.cells.length - 1);
  return undefined;
}

function escapeFrom({ onLeave }: KeyTargets): void {
  if (filling.value) cancelFill();
  else if (ghost.value) dropGhost();
  else if (selection.value) moveTo(cursor.value.cell);
  else onLeave("tabs");
}

/** Does what a key means in the grid, and returns whether it means anything. Text comes by another way. */
export function pressKey({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent, targets: KeyTargets): boolean {
  if (altKey) return false;
  const right = crossword.value.rightToLeft ? -1 : 1;
  const toEnd = (at: number) => (): void => moveTo(currentSlot.value?.cells.at(at) ?? cursor.value.cell);
  const actions: Readonly<Record<string, () => void>> = {
    ArrowRight: () => arrow("across", right, shiftKey),
    ArrowLeft: () => arrow("across", right === 1 ? -1 : 1, shiftKey),
    ArrowDown: () => arrow("down", 1, shiftKey),
    ArrowUp: () => arrow("down", -1, shiftKey),
    Tab: () => goToNeighbour(shiftKey ? -1 : 1),
    Home: toEnd(0),
    End: toEnd(-1),
    PageUp: () => stepGhost(-1),
    PageDown: () => stepGhost(1),
    Backspace: backspace,
    Delete: erase,
    Insert: targets.onRebus,
    Enter: () => (ghost.value ? acceptGhost() : targets.onLeave("content")),
    Escape: () => escapeFrom(targets),
  };
  const action = ctrlKey || metaKey ? shortcut(key) : actions[key];
  action?.();
  return action !== undefined;
}
