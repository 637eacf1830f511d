// An autofill is a proposal: it shows as ghost letters, and lapses when the grid or the words change.
import { type Crossword, letterOf, withCells, withScriptDirection } from "@gridwright/crossword";
import type { FillResult } from "@gridwright/crossword-fill";
import { computed, effect, signal } from "@preact/signals";
import { newSeed } from "../seed.js";
import { notify, notifyFailure } from "../ui/notices.js";
import { fillLane } from "./lanes.js";
import { crossword, edit, grid, selection, words } from "./state.js";

interface Scope {
  readonly region?: readonly number[] | undefined;
  readonly addBlocks?: number | undefined;
}

const outcome = signal<{ readonly result: FillResult; readonly scope: Scope } | undefined>();

export const filling = fillLane.progress;

export const ghost = computed(() =>
  outcome.value?.result.status === "filled" ? outcome.value.result.crossword : undefined,
);

/** Why the last autofill found nothing. */
export const failure = computed(() => (outcome.value?.result.status === "filled" ? undefined : outcome.value?.result));

export function dropGhost(): void {
  fillLane.stop();
  outcome.value = undefined;
}

effect(() => {
  void [grid.value, words.value];
  if (filling.peek()) notify("note", "Autofill stopped, because the grid or the word lists changed");
  dropGhost();
});

export function showGhost(filled: Crossword): void {
  outcome.value = { result: { status: "filled", outcome: "done", crossword: filled }, scope: {} };
}

/** With no scope it re-rolls the ghost on show, or else fills the selection or the grid. */
export function autofill(scope: Scope = (ghost.value && outcome.value?.scope) || { region: selection.value }): void {
  if (filling.value) return;
  const { region, addBlocks } = scope;
  const { cells } = grid.value;
  const chosen = region?.map((index) => cells[index]) ?? cells;
  if (chosen.every((cell) => cell.kind !== "letter" || cell.value || cell.unfilled)) {
    notify(
      "note",
      `${region ? "The selection" : "The grid"} has no empty cell. Select some letters and delete them to fill there again`,
    );
    return;
  }
  if (!ghost.value) outcome.value = undefined;
  fillLane
    .run("autofill", { grid: grid.value, words: words.value, seed: newSeed(), region, addBlocks })
    .then((result) => {
      outcome.value = { result, scope };
    }, notifyFailure);
}

export function acceptGhost(): void {
  const [filled, { cells }] = [ghost.value, crossword.value];
  if (!filled) return;
  const changes = [...filled.cells.entries()].filter(
    ([index, cell]) => cell.kind !== cells[index].kind || letterOf(cell) !== letterOf(cells[index]),
  );
  edit(withScriptDirection(withCells(crossword.value, changes)));
}
