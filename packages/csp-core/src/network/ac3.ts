import type { Network } from "./network.js";
import type { Propagator } from "./propagator.js";

const NONE = -1;
const IDLE = -2;

/** AC-3 (Mackworth, 1977), over a priority queue of propagators: first in, first out within each priority. */
export class Ac3 {
  readonly propagators: Propagator[] = [];
  /** For each propagator, one more than the contradictions it has found. */
  readonly weights: number[] = [];

  // A linked list of waiting propagators for each priority.
  private readonly priorities: number[] = [];
  private readonly heads: number[] = [];
  private readonly tails: number[] = [];
  /** The next propagator in the list, NONE at its end, or IDLE when not waiting. */
  private readonly links: number[] = [];

  /** Adds a propagator, which waits for its first revision, and returns its number. */
  add(propagator: Propagator): number {
    const priority = propagator.priority ?? 1;
    if (!(Number.isInteger(priority) && priority >= 0 && priority < 32)) {
      throw new RangeError(`a priority must be a whole number from 0 to 31, not ${priority}`);
    }
    while (this.heads.length <= priority) {
      this.heads.push(NONE);
      this.tails.push(NONE);
    }
    const index = this.propagators.push(propagator) - 1;
    this.weights.push(1);
    this.priorities.push(priority);
    this.links.push(IDLE);
    this.wake(index);
    return index;
  }

  wake(index: number): void {
    if (this.links[index] !== IDLE) return;
    const priority = this.priorities[index];
    this.links[index] = NONE;
    if (this.heads[priority] === NONE) this.heads[priority] = index;
    else this.links[this.tails[priority]] = index;
    this.tails[priority] = index;
  }

  /** Revises until nothing waits. False means a contradiction. */
  run(network: Network): boolean {
    for (let index = this.pop(); index !== NONE; index = this.pop()) {
      const propagator = this.propagators[index];
      // An idempotent propagator counts as waiting while it runs, so that it cannot wake itself.
      if (!propagator.idempotent) this.links[index] = IDLE;
      const holds = propagator.revise(network) && !network.failed;
      if (propagator.idempotent) this.links[index] = IDLE;
      if (!holds) {
        this.weights[index]++;
        return false;
      }
    }
    return true;
  }

  clear(): void {
    for (let index = this.pop(); index !== NONE; index = this.pop()) this.links[index] = IDLE;
  }

  private pop(): number {
    const heads = this.heads;
    for (let priority = 0; priority < heads.length; priority++) {
      const index = heads[priority];
      if (index === NONE) continue;
      heads[priority] = this.links[index];
      return index;
    }
    return NONE;
  }
}
