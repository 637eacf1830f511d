// Which cells an autofill or a re-roll fills, and what it must not give again.
import { answerOf, type Crossword, letterOf, type Slot, slotsOf } from "@gridwright/crossword";
import type { FillResult, Obstacle } from "@gridwright/crossword-fill";
import { signal } from "@preact/signals";
import { newSeed } from "../seed.js";
import { notify, notifyFailure } from "../ui/notices.js";
import { changedCells, withoutLetters } from "./draft.js";
import type { FillOrder, FillProgress } from "./fill-worker.js";
import { fillLane } from "./lanes.js";
import { ghost, proposal, proposals, propose } from "./proposals.js";
import { draft, edits, grid, locked, selection, source } from "./state.js";

const MOST_NEW_BLOCKS = 8;
/** How many steps of undo are searched for letters that were just deleted. */
const STEPS_RECALLED = 100;

export const filling = fillLane.progress;

/** Why the last autofill found nothing. */
export const failure = signal<Obstacle | undefined>();

/** The cells that the filler has chosen, or is choosing now. */
let chosen: readonly number[] = [];

const lettersIn = ({ cells }: Crossword, some: readonly number[]): string =>
  some.map((cell) => letterOf(cells[cell]) ?? "").join();

function emptyCells({ cells }: Crossword): number[] {
  return [...cells.keys()].filter((at) => cells[at].kind === "letter" && !cells[at].value && !cells[at].unfilled);
}

/** The different ways in which these cells have been filled, in a proposal or in the grid. */
function fillsSeen(cells: readonly number[]): Crossword[] {
  const past = edits.history.value.past.slice(-STEPS_RECALLED).map(({ crossword }) => crossword);
  const whole = [...past, grid.value, ...proposals.value.map(({ filled }) => filled)].filter((each) =>
    cells.every((cell) => each.cells[cell] && letterOf(each.cells[cell])),
  );
  return [...new Map(whole.map((each) => [lettersIn(each, cells), { ...each, clues: [] }])).values()];
}

const run = (order: Omit<FillOrder, "words">): Promise<FillResult> =>
  fillLane.run("autofill", { ...order, words: source.value, seed: newSeed() });

/** Fills some cells afresh, and leaves the rest of the proposal on show as it is. */
function refill(cells: readonly number[], seen = fillsSeen(cells)): Promise<FillResult> {
  const open = withoutLetters(ghost.value ?? grid.value, cells);
  chosen = [...(proposal.value?.cells ?? []), ...cells];
  return run({ grid: open, seen, region: emptyCells(open).length > cells.length ? cells : undefined });
}

function show(result: FillResult): void {
  if (result.status === "filled") {
    propose(result.crossword, chosen);
    return;
  }
  const reason = result.status === "impossible" ? `No fill: ${result.reason}` : (result.reason ?? "No fill was found");
  const slots = result.status === "impossible" && result.slots.length > 0 ? result.slots : failure.value?.slots;
  if (ghost.value) notify("note", reason);
  else failure.value = { reason, slots: slots ?? [] };
}

async function fillAnew(cells: readonly number[]): Promise<void> {
  const seen = fillsSeen(cells);
  const result = await refill(cells, seen);
  // No slot is at fault when the fills have run out.
  if (result.status !== "impossible" || result.slots.length > 0 || seen.length === 0) return show(result);
  const isBare = emptyCells(ghost.value ?? grid.value).includes(cells[0]);
  if (isBare) {
    const again = await refill(cells, []);
    show(again);
    if (again.status !== "filled") return;
  }
  notify("note", "These cells have no fill that you have not seen. Select more of them, or use a larger list");
}

export function fillWithBlocks(): void {
  if (filling.value) return;
  chosen = [];
  const seen = proposals.value.map(({ filled }) => filled);
  run({ grid: grid.value, seen, addBlocks: MOST_NEW_BLOCKS, symmetry: draft.value.symmetry }).then(show, notifyFailure);
}

/**
 * Fills the selection's empty and proposed cells or, if it has none, all that are not locked. With no selection it
 * re-rolls the proposal, or fills the grid.
 */
export function autofill(): void {
  if (filling.value) return;
  const [shown, proposed] = [ghost.value ?? grid.value, proposal.value?.cells];
  const hasNewBlocks = changedCells(grid.value, shown).some((cell) => shown.cells[cell].kind === "block");
  const isFree = (cell: number): boolean => shown.cells[cell].kind === "letter" && !locked.value.has(cell);
  const loose = new Set([...emptyCells(shown), ...(proposed ?? [])]);
  const within = (selection.value ?? proposed ?? [...loose]).filter(isFree);
  const cells = within.some((cell) => loose.has(cell)) ? within.filter((cell) => loose.has(cell)) : within;
  if (hasNewBlocks && !selection.value) fillWithBlocks();
  else if (cells.length > 0) fillAnew(cells).catch(notifyFailure);
  else if (selection.value) notify("note", "The selection has only blocks and locked letters");
  else notify("note", "The grid is full. Select some cells to fill them in another way");
}

/** Stops the search, and proposes the best fill that it had found. */
export function cancelFill(): void {
  const best = (filling.value as FillProgress | undefined)?.best;
  fillLane.stop();
  if (best) propose(best, chosen);
}

/** Takes banned words out of the proposal, changing only their crossings if that can be done. */
async function dropBanned(): Promise<void> {
  if (!proposal.value) return;
  const { filled, cells } = proposal.value;
  const banned = new Set(source.value.rescored.flatMap(({ word, score }) => (score === 0 ? word : [])));
  const slots = slotsOf(filled);
  const cellsOf = (some: readonly Slot[]): number[] =>
    cells.filter((at) => some.some((slot) => slot.cells.includes(at)));
  const crossing = (area: readonly number[]): number[] =>
    cellsOf(slots.filter((slot) => slot.cells.some((cell) => area.includes(cell))));
  const own = cellsOf(slots.filter((slot) => banned.has(answerOf(filled, slot))));
  if (own.length === 0) return;
  const near = await refill(crossing(own), []);
  show(
    near.status === "filled"
      ? near
      : await refill(
          cells.filter((cell) => letterOf(filled.cells[cell])),
          [],
        ),
  );
}

function startAfresh(): void {
  if (filling.peek()) notify("note", "Autofill stopped, because the grid or the word lists changed");
  fillLane.stop();
  failure.value = undefined;
}

grid.subscribe(startAfresh);
source.subscribe(() => {
  startAfresh();
  dropBanned().catch(notifyFailure);
});
