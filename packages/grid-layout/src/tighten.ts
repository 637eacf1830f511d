import { type Arrangement, centred, cropped, type Size } from "./arrangement.js";
import { movedInto, smallerBoxes } from "./boxes.js";
import { Packing } from "./packing.js";
import { seatLast } from "./seating.js";
import type { Task } from "./task.js";

/** With fewer than this share of the words placed, the rest are taken not to fit. */
const WITHIN_REACH = 0.9;
/** Even when all seem within reach, one round in this many settles for as many as possible. */
const SALVAGE_EVERY = 8;
/** Rounds spent on a box before trying another shape. Each setback adds as many again. */
const PATIENCE = 3;

/** Works in the words that `start` left out, until they are all placed or the budget is spent. */
export function placeMissing(task: Task, start: Arrangement): Arrangement {
  const { words, goal, room, budget } = task;
  if (start.placements.length === goal) return start;
  const hasSpares = words.count > goal;
  let mainland = centred(start, room);
  const packing = new Packing(task, room, mainland, words.all());
  for (let round = 1; packing.fullest.length < goal && budget.spend(); round++) {
    const seated = hasSpares ? undefined : seatLast(task, room, mainland, words.all());
    if (seated) return seated;
    const nearlyThere = !hasSpares && packing.fullest.length >= Math.floor(WITHIN_REACH * goal);
    mainland = packing.run(nearlyThere && round % SALVAGE_EVERY !== 0 ? "all" : "most");
    task.report(`${packing.fullest.length} of ${goal} words placed`);
  }
  return packing.fullest.length > start.placements.length ? cropped(packing.fullest, words) : start;
}

/** Fits the words of `start` into ever smaller boxes until the budget is spent. Returns each layout, the best last. */
export function tighten(task: Task, start: Arrangement): Arrangement[] {
  const found = [start];
  for (let best = start, setbacks = 0; best.placements.length > 1 && task.budget.spend(); ) {
    const boxes = smallerBoxes(task, best);
    if (boxes.length === 0) break;
    const box = setbacks === 0 || boxes.length === 1 ? boxes[0] : task.random.pick(boxes.slice(1));
    const smaller = fitInto(task, best, box, PATIENCE * (1 + setbacks));
    setbacks = smaller ? 0 : setbacks + 1;
    if (smaller) found.push(smaller);
    best = smaller ?? best;
  }
  return found;
}

function fitInto(task: Task, from: Arrangement, box: Size, rounds: number): Arrangement | undefined {
  const wanted = from.placements.map(({ word }) => word);
  const packing = new Packing(task, box, movedInto(task, from, box), wanted);
  for (let round = 0; round < rounds && task.budget.spend(); round++) {
    task.report(`best so far ${from.width}x${from.height}`);
    const mainland = packing.run("all");
    if (packing.complete) return cropped(mainland, task.words);
    const seated = seatLast(task, box, mainland, wanted);
    if (seated) return seated;
  }
  return undefined;
}
