import type { Arrangement } from "./arrangement.js";
import { greedy } from "./greedy.js";
import type { Plan } from "./options.js";
import type { Task } from "./task.js";
import { placeMissing, tighten } from "./tighten.js";

/** Steps at effort 1: about a second's work. */
const STEPS = 110_000;
/** A short list has few layouts, and needs only this many steps for each pair of words. */
const STEPS_PER_PAIR = 1000;

/** Past this mean length, a step's work grows with the square of it, so there are fewer steps. */
const USUAL_LENGTH = 12;

export function stepsFor({ words, goal }: Pick<Task, "words" | "goal">, effort: number): number {
  const stretch = Math.max(1, words.letters.length / words.count / USUAL_LENGTH);
  return Math.ceil((effort * Math.min(STEPS, STEPS_PER_PAIR * goal * goal)) / (stretch * stretch));
}

/** One whole search. It returns the layouts that it passed through with the most words, the best last. */
export function search(
  task: Task,
  { strategy, tries }: Pick<Plan, "strategy" | "tries">,
  steps: number,
): Arrangement[] {
  const start = greedy(task, tries);
  if (strategy === "greedy") return [start];
  const whole = task.budget.within({ steps });
  const share = (part: number): Task => ({ ...task, budget: whole.within({ steps: part * steps }) });

  const fullest = placeMissing(share(0.6), start);
  if (fullest.placements.length === task.goal) return tighten(share(1), fullest);
  // Tightening may clear the very room that was lacking.
  const tight = tighten(share(0.2), fullest);
  const again = placeMissing(share(0.2), tight[tight.length - 1]);
  return again.placements.length > fullest.placements.length ? tighten(share(1), again) : tight;
}
