import type { Budget } from "@gridwright/csp-core";
import { generateKakuro } from "@gridwright/kakuro";
import { gridRoom } from "@gridwright/print";
import { fromKakuro } from "@gridwright/puzzle";
import type { Order } from "../orders.js";
import type { Size } from "../plan.js";
import type { Made } from "./maker.js";
import { givenSize } from "./words.js";

/** A larger grid than this is longer to solve, and no better. */
const WIDEST = { easy: 9, medium: 10, hard: 11, expert: 11 };
const SMALLEST = 6;

export function makeKakuro(order: Order, budget: Budget): Made {
  const { pattern, difficulty, seed } = order;
  const made = generateKakuro({
    ...(pattern ? { pattern } : (givenSize(order) ?? suitedSize(order))),
    difficulty,
    seed,
    budget,
  });
  return made.outcome === "done" ? { puzzle: fromKakuro(made) } : { failure: made.reason };
}

/** A grid in the shape of its page. */
function suitedSize({ page, difficulty = "medium" }: Order): Size {
  const room = gridRoom("kakuro", page);
  const scale = Math.min(1, WIDEST[difficulty] / Math.min(room.width, room.height));
  const [width, height] = [room.width, room.height].map((side) => Math.max(SMALLEST, Math.floor(side * scale + 1e-9)));
  return { width, height };
}
