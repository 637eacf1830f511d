// A message that is too short to take every unused cell comes first, with filler after it, so that the grid stays whole.

import { Random } from "@gridwright/csp-core";
import { fillByChance } from "./filler.js";
import { type Attempt, placeInShape } from "./fixed-size.js";
import type { Job } from "./job.js";
import type { Shape } from "./shape.js";

/** The message may spell a stray with the words around it, and then they are placed afresh. */
const MOST_TRIES = 200;

/** Places the words until the message and filler can be written round them. */
export function placeWithFiller(place: () => Attempt, job: Job): Attempt {
  const deadline = job.budget.steps + job.steps;
  for (let tries = 1; ; tries++) {
    const attempt = place();
    if (attempt.status !== "placed") return attempt;
    const { board } = attempt;
    const [open, fillerSeed] = [board.cells.slice(), job.random.uint32()];
    const fits = fillByChance(board, new Random(fillerSeed));
    board.cells.set(open);
    if (fits) return { ...attempt, fillerSeed };
    const goesOn = tries < MOST_TRIES && job.budget.spend(board.shape.area) && job.budget.steps < deadline;
    if (!goesOn) return { status: "gave-up", board };
  }
}

/** In a shape of a fixed size, the message takes every unused cell if it can. */
export function placeInShapeWithMessage(shape: Shape, job: Job): Attempt {
  const { letters, message } = job.words;
  const exact = shape.area <= letters.length + message.length ? placeInShape(shape, job, true) : undefined;
  return exact?.status === "placed" ? exact : placeWithFiller(() => placeInShape(shape, job), job);
}
