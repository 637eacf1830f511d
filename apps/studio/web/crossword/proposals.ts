// A fill is first a proposal. It shows as ghost letters, and lapses with the others when the grid changes.
import type { Crossword } from "@gridwright/crossword";
import { batch, computed, signal } from "@preact/signals";
import { changedCells } from "./draft.js";
import { editGrid, grid } from "./state.js";

export interface Proposal {
  readonly filled: Crossword;
  /** The cells that the filler chose, and so that a re-roll may change. */
  readonly cells: readonly number[];
}

/** Every proposal for the grid as it stands, the earliest first. */
export const proposals = signal<readonly Proposal[]>([]);
export const shownAt = signal<number | undefined>();

export const proposal = computed(() => (shownAt.value === undefined ? undefined : proposals.value[shownAt.value]));
export const ghost = computed(() => proposal.value?.filled);

export function propose(filled: Crossword, chosen: readonly number[] = []): void {
  const cells = [...new Set([...chosen, ...changedCells(grid.value, filled)])];
  batch(() => {
    shownAt.value = proposals.value.length;
    proposals.value = [...proposals.value, { filled, cells }];
  });
}

export function dropGhost(): void {
  shownAt.value = undefined;
}

/** With none on show, it brings back the last. */
export function stepGhost(by: 1 | -1): void {
  const at = shownAt.value === undefined ? proposals.value.length - 1 : shownAt.value + by;
  if (proposals.value[at]) shownAt.value = at;
}

export function acceptGhost(): void {
  if (ghost.value) editGrid(ghost.value);
}

grid.subscribe(() => {
  dropGhost();
  proposals.value = [];
});
