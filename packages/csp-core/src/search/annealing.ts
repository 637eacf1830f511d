import type { Budget } from "../budget.js";
import { exp, ln } from "../portable-math.js";
import type { Random } from "../random.js";

/** A solution that local search changes in place, to lower its cost. */
export interface LocalState {
  /**
   * The cost of the state as it stands. It is asked before and after every move, so keep it up to date as the state
   * changes. `progress` runs from 0 to 1, for penalties that rise as the search goes on.
   */
  cost(progress: number): number;
  /** Takes back the last move. Every move is followed by `undo` or by `accept`. */
  undo(): void;
  accept?(): void;
  /** Called when the state is the cheapest so far, the first state included: the moment to copy it. */
  keepBest?(): void;
}

export interface Annealable extends LocalState {
  /**
   * Makes one random change. It will be kept if the cost is then at most `limit`, so a move may give up as soon as
   * it cannot meet that. False rejects the move outright; `undo` still follows.
   */
  move(random: Random, limit: number): boolean;
}

export interface AnnealOptions {
  /** The number of moves to try. Each also costs one step of the budget. */
  readonly steps: number;
  /** The temperature falls geometrically from the first to the second. `[0, 0]` never accepts a worse state. */
  readonly temperature: readonly [start: number, end: number];
  readonly random: Random;
  readonly budget?: Budget;
  /** Stop as soon as the cost is this low. */
  readonly target?: number;
}

export interface Annealed {
  /** The lowest cost seen. The state is left as the last accepted move made it, which may cost more. */
  readonly best: number;
  readonly steps: number;
}

/** Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983). */
export function anneal(state: Annealable, options: AnnealOptions): Annealed {
  const { steps, random, budget, target = -Infinity } = options;
  const [start, end] = options.temperature;
  if (!(start >= end && (end > 0 || start === 0))) {
    throw new RangeError(`the temperature must fall to more than 0, or stay at 0, not go from ${start} to ${end}`);
  }
  const cooling = start === end ? 1 : exp(ln(end / start) / steps);
  let temperature = start;
  let best = state.cost(0);
  state.keepBest?.();

  let step = 0;
  for (; step < steps && best > target && (budget?.spend() ?? true); step++) {
    const progress = step / steps;
    // Drawing the threshold before the move is the Metropolis rule, and lets the move use it as a bound.
    const limit = state.cost(progress) - temperature * ln(1 - random.float());
    temperature *= cooling;
    const cost = state.move(random, limit) ? state.cost(progress) : Number.NaN;
    if (!(cost <= limit)) {
      state.undo();
      continue;
    }
    state.accept?.();
    if (cost < best) {
      best = cost;
      state.keepBest?.();
    }
  }
  return { best, steps: step };
}
