import { type Clue, type Crossword, type Direction, rewriteClues, slotsOf } from "@gridwright/crossword";
import { DEFAULT_DICTIONARY } from "@gridwright/dictionaries";
import { batch, computed, signal } from "@preact/signals";
import { desks } from "../store/desks.js";
import { changer, kept } from "../store/kept.js";
import { notify } from "../ui/notices.js";
import { type Cursor, rectangle, slotAt } from "./cursor.js";
import { changedCells, languageOfDraft, withGrid } from "./draft.js";
import type { WordChoice } from "./word-source.js";

export const edits = desks.crossword;
export const draft = edits.state;

export const words = kept("words", { builtIn: DEFAULT_DICTIONARY, own: [], rescored: [], minScore: 1 });
export const changeWords = changer(words);

export const language = computed(() => languageOfDraft(draft.value));
const british = computed(() => draft.value.british);
const clueLevel = computed(() => draft.value.clueLevel);

/** The words and clues that this puzzle draws on. */
export const source = computed(
  (): WordChoice => ({ ...words.value, lang: language.value, british: british.value, clueLevel: clueLevel.value }),
);

const lockedCells = computed(() => draft.value.locked);
export const locked = computed((): ReadonlySet<number> => new Set(lockedCells.value));

export const crossword = computed(() => draft.value.crossword);
const cells = computed(() => crossword.value.cells);

/** The crossword without its texts. It changes only with the cells, so that writing a clue starts no search. */
export const grid = computed((): Crossword => {
  const { width, height, rightToLeft } = crossword.peek();
  return { width, height, rightToLeft, cells: cells.value, clues: [] };
});

export const slots = computed(() => slotsOf(grid.value));

const pointed = signal<Cursor>({ cell: 0, direction: "across" });
const anchor = signal<number | undefined>();

/** Always inside the grid, even after an undo has brought back a smaller one. */
export const cursor = computed(() =>
  pointed.value.cell < cells.value.length ? pointed.value : { ...pointed.value, cell: 0 },
);
export const currentSlot = computed(() => slotAt(slots.value, cursor.value));

/** The cells of the rectangle from the anchor to the cursor. */
export const selection = computed((): readonly number[] | undefined =>
  anchor.value !== undefined && anchor.value < cells.value.length
    ? rectangle(grid.value.width, anchor.value, cursor.value.cell)
    : undefined,
);

/** Letters to show faintly in the grid, by cell, while a word is pointed at. */
export const preview = signal<ReadonlyMap<number, string> | undefined>();

export function moveTo(
  cell: number,
  direction: Direction = currentSlot.value?.direction ?? cursor.value.direction,
): void {
  batch(() => {
    pointed.value = { cell, direction };
    anchor.value = undefined;
  });
}

/** Typing has reached the end of the slot, where the cursor stays. */
export function moveBeyond(): void {
  pointed.value = { ...cursor.value, isBeyond: true };
}

export function select(to: number, from = anchor.value ?? cursor.value.cell): void {
  batch(() => {
    pointed.value = { cell: to, direction: cursor.value.direction };
    anchor.value = from;
  });
}

export function sayLocked(cell: number): void {
  const { width } = grid.value;
  notify("note", `Row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1} is locked. The padlock frees it`);
}

/** Every change to the cells comes through here. One that would alter a locked cell is refused whole. */
export function editGrid(next: Crossword): void {
  const held = changedCells(grid.value, next).find((cell) => locked.value.has(cell));
  if (held !== undefined) sayLocked(held);
  else if (next.cells !== cells.value) edits.commit(withGrid(draft.value, next));
}

/** `tag` joins this edit to the last one with the same tag, as one step of undo. */
export function editClue(clue: Clue, tag?: string): void {
  edits.commit(rewriteClues(draft.value, [clue]), tag);
}

edits.id.subscribe(() => moveTo(slots.value[0]?.cells[0] ?? 0, "across"));
