import { apply, type Decision, type SearchSpace } from "./search-space.js";

function commonLength(a: readonly Decision[], b: readonly Decision[]): number {
  const differing = a.findIndex(
    ({ variable, value, equal }, i) => variable !== b[i]?.variable || value !== b[i].value || equal !== b[i].equal,
  );
  return differing < 0 ? a.length : differing;
}

/**
 * The first decisions that successive parts have in common. They stay in force from one part to the next, because
 * propagating from the root can cost more than the whole of a small part.
 */
export class Stem {
  /** The state before each of these is saved in the space. */
  private readonly held: Decision[] = [];

  constructor(private readonly space: SearchSpace) {}

  /** Leaves only some of `decisions` in force, and at least those that `next` begins with too. */
  moveTo(decisions: readonly Decision[], next: readonly Decision[]): void {
    const { space, held } = this;
    this.cutTo(commonLength(held, decisions));
    for (const decision of decisions.slice(held.length, commonLength(decisions, next))) {
      if (!space.propagate()) return;
      space.save();
      held.push(decision);
      apply(space, decision);
    }
  }

  cutTo(length: number): void {
    for (; this.held.length > length; this.held.pop()) this.space.restore();
  }
}
