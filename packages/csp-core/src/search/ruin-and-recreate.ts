import type { Random } from "../random.js";
import { type Annealed, type AnnealOptions, anneal, type LocalState } from "./annealing.js";

export interface Rebuildable extends LocalState {
  /** Takes a random piece of the solution out. */
  ruin(random: Random): void;
  /**
   * Rebuilds what is missing. The result is kept if its cost is at most `limit`, which the rebuilding may use as a
   * bound. False rejects it outright. `undo` takes back the ruin and the rebuilding together.
   */
  recreate(random: Random, limit: number): boolean;
}

/** Large-neighbourhood search (Schrimpf and others, 2000): ruin a piece, rebuild it, accept by the annealing rule. */
export function ruinAndRecreate(state: Rebuildable, options: AnnealOptions): Annealed {
  return anneal(
    {
      cost: (progress) => state.cost(progress),
      move(random: Random, limit: number): boolean {
        state.ruin(random);
        return state.recreate(random, limit);
      },
      undo: () => state.undo(),
      accept: () => state.accept?.(),
      keepBest: () => state.keepBest?.(),
    },
    options,
  );
}
