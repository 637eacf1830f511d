// Choosing the grid's size: roomy enough to be a pleasant puzzle, or as small as the search can make it.

import { LIMITS } from "@gridwright/lexicon";
import { Board, directionIndex, firstCell, NONE, placementAt } from "./board.js";
import { type Attempt, crowdedSlack, fewestCells } from "./fixed-size.js";
import type { Job } from "./job.js";
import { Packing } from "./packing.js";
import { longestRun, type Shape } from "./shape.js";

/** One outline at any size. */
export type Scalable = (side: number) => Shape;

const GROWTH = 1.06;
const SHORT_LIST = 32;
/** A list shorter than this does better afresh at each size: its long words seldom move once they are down. */
const LONG_LIST = 200;
/** A size that is to be left behind anyway gets this share of the effort before a larger one is tried. */
const BRIEF = 1 / 30;

/** The smallest side at which the shape has `area` cells and holds the longest word, or else the largest allowed. */
export function sideFor(shapeAt: Scalable, area: number, job: Job): number {
  const { longest } = job.words;
  let side = Math.max(longest, Math.ceil(Math.sqrt(area)));
  while (side < LIMITS.wordSearchSide) {
    const shape = shapeAt(side);
    const lack = Math.max(Math.sqrt(area / (shape.area || 1)), longest / (longestRun(shape, job.directions) || 1));
    if (lack <= 1) break;
    // Half of the way that proportion suggests, so as not to overshoot.
    side += Math.max(1, Math.floor((side * (Math.min(lack, 2) - 1)) / 2));
  }
  return Math.min(side, LIMITS.wordSearchSide);
}

/** Scatters the words over a shape of about `area` cells, or a larger one if they need it. */
export function placeWithRoom(shapeAt: Scalable, area: number, job: Job): Attempt {
  return grow(shapeAt, sideFor(shapeAt, area, job), job, "scatter", 0).attempt;
}

/** Packs the words, then takes off a row and a column for as long as they can be made to fit again. */
export function placeTightly(shapeAt: Scalable, job: Job): Attempt {
  // One word more or less is much of a short list's share, so that is allowed only when it gains a size.
  let slack = job.words.count < SHORT_LIST ? 0 : crowdedSlack(job);
  const fewest = fewestCells(job);
  const first = grow(shapeAt, sideFor(shapeAt, job.words.letters.length, job), job, "pack", slack);
  if (first.attempt.status !== "placed") return first.attempt;

  let best = first.attempt.board;
  const deadline = job.budget.steps + job.steps;
  for (let side = first.side - 1; side > 0 && job.budget.steps < deadline; side--) {
    const shape = shapeAt(side);
    if (shape.area < fewest || longestRun(shape, job.directions) < job.words.longest) break;
    job.budget.report(undefined, `fits ${best.shape.width}x${best.shape.height}`);
    const board = job.words.count < LONG_LIST ? new Board(shape, job.words) : carriedOver(best, shape);
    const packing = new Packing(board, job, false);
    if (!packing.start("pack", slack) && !(slack === 0 && packing.improve(job.steps / 8, 0))) {
      slack = crowdedSlack(job);
      if (!packing.improve(Math.max(0, deadline - job.budget.steps), slack)) break;
    }
    best = board;
  }
  return { status: "placed", board: best };
}

function grow(
  shapeAt: Scalable,
  from: number,
  job: Job,
  manner: "scatter" | "pack",
  slack: number,
): { attempt: Attempt; side: number } {
  for (let side = from, failures = 0; ; failures++) {
    const packing = new Packing(new Board(shapeAt(side), job.words), job, false);
    // A narrow shape may have no room for some direction at any size near this one.
    const looser = slack + Math.floor(failures / 8);
    if (packing.start(manner, looser) || packing.improve(job.steps * BRIEF, looser)) {
      return { attempt: { status: "placed", board: packing.board }, side };
    }
    if (job.budget.exhausted || side === LIMITS.wordSearchSide) {
      return { attempt: { status: "gave-up", board: packing.restoreFullest() }, side };
    }
    const lack = job.words.letters.length / Math.max(1, packing.board.placedLetters);
    side = Math.min(LIMITS.wordSearchSide, Math.max(side + 1, Math.floor(side * Math.min(lack, 2) * GROWTH)));
  }
}

/** A board of a new shape, with the words of `from` that still lie inside it. */
function carriedOver(from: Board, shape: Shape): Board {
  const board = new Board(shape, from.words);
  from.placements.forEach((old, word) => {
    const [row, col] = from.positionOf(firstCell(old));
    if (old === NONE || row >= shape.height || col >= shape.width) return;
    const placement = placementAt(board.cellAt(row, col), directionIndex(old));
    if (board.overlap(word, placement) !== NONE) board.put(word, placement);
  });
  return board;
}
