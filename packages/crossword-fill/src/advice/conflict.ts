// Narrows a proof that a grid has no fill down to a few slots: first the shortest list of suspects that has no fill on
// its own, then that list without each slot that it can spare. Every set that is reported has been proved unfillable.

import { type Slot, slotName } from "@gridwright/crossword";
import { type Budget, Random, type TableNetwork } from "@gridwright/csp-core";
import { firstFill } from "../first-fill.js";
import { EXHAUSTED, FillModel, type Obstacle } from "../model.js";

/** What the explanation may cost: beyond half of what the proof did, and at most. */
const STEPS = 20_000;
const MOST_STEPS = 100_000;
const STEPS_PER_TEST = 2000;
/** More slots than this are marked but not named. */
const MOST_NAMED = 12;

/** The open slots, those that failed most first, and then outwards from them. */
function suspects(model: FillModel, network: TableNetwork): Slot[] {
  const tables = [...model.openSlots.keys()];
  const failed = tables.filter((table) => network.failures[table] > 1);
  const order = new Set(failed.sort((a, b) => network.failures[b] - network.failures[a]).slice(0, 1));
  const isTight = (a: number, b: number): number =>
    network.failures[b] - network.failures[a] ||
    model.openSlots[a].candidates.words.length - model.openSlots[b].candidates.words.length;
  const frontier = new Set<number>();
  const reach = (table: number): void => {
    for (const variable of model.problem.tables[table].scope) {
      for (const other of network.occurrences[variable]) {
        if (other.table < tables.length && !order.has(other.table)) frontier.add(other.table);
      }
    }
  };
  order.forEach(reach);
  while (frontier.size > 0) {
    const ring = [...frontier].sort(isTight);
    // After a search, failures say more than distance does, so the best suspect's crossings join at once.
    const next = failed.length > 1 ? ring.slice(0, 1) : ring;
    for (const table of next) order.add(table) && frontier.delete(table);
    next.forEach(reach);
  }
  return [...new Set([...order, ...tables])].map((table) => model.openSlots[table].slot);
}

function sentence(model: FillModel, slots: readonly Slot[]): string {
  if (slots.length > MOST_NAMED)
    return `${slots.length} slots, from ${slotName(slots[0])} on, cannot be filled together`;
  const names = slots.map((slot) => {
    const shown = model.shown(slot);
    return /^\?+$/.test(shown) ? slotName(slot) : `${slotName(slot)} (${shown})`;
  });
  if (names.length === 1) return `every word that fits ${names[0]} is ruled out`;
  return `${names.slice(0, -1).join(", ")} and ${names.at(-1)} cannot be filled together`;
}

/** Why a model has no fill, once `network` has shown that in `proofSteps` steps. It ends the life of the network. */
export function explain(model: FillModel, network: TableNetwork, budget: Budget, proofSteps = 0): Obstacle {
  if (model.obstacle !== undefined) return model.obstacle;
  const allowance = budget.within({ steps: Math.min(STEPS + proofSteps / 2, MOST_STEPS) });
  const typed = model.typed.map(({ slot }) => slot);
  const isUnfillable = (slots: readonly Slot[]): boolean => {
    if (!allowance.spend(slots.length)) return false;
    const { grid, stock, maxSharedSubstring } = model;
    const part = new FillModel(grid, stock, { maxSharedSubstring, slots: [...typed, ...slots] });
    const setup = { budget: allowance.within({ steps: STEPS_PER_TEST + proofSteps / 8 }), random: new Random(1) };
    return firstFill(part, part.network(), setup).status === "impossible";
  };

  const all = suspects(model, network);
  let count = 2;
  while (count < all.length && !isUnfillable(all.slice(0, count))) count = Math.ceil(count * 1.5);
  let core = all.slice(0, count);
  for (let chunk = Math.ceil(core.length / 4); chunk >= 1; chunk = chunk > 1 ? Math.ceil(chunk / 3) : 0) {
    for (let end = core.length; end > 0; end -= chunk) {
      const rest = [...core.slice(0, Math.max(end - chunk, 0)), ...core.slice(end)];
      if (rest.length > 0 && isUnfillable(rest)) core = rest;
    }
  }
  if (core.length === all.length && core.length > MOST_NAMED) return EXHAUSTED;
  const slots = model.openSlots.map(({ slot }) => slot).filter((slot) => core.includes(slot));
  return { reason: sentence(model, slots), slots };
}
