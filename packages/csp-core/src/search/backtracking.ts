import { Budget } from "../budget.js";
import { apply, Branch, type Decision, type Part, type SearchSpace, type Status, WHOLE } from "./search-space.js";

/** A branch on the search's stack. Alternative `count`, in a partial branch, bans all its values. */
class Frame extends Branch {
  /** How many alternatives have been entered. */
  entered = 0;

  get alternatives(): number {
    return this.partial ? this.count + 1 : this.count;
  }

  decisions(alternative: number): Decision[] {
    const { variable, values, count } = this;
    if (alternative < count) return [{ variable, value: values[alternative], equal: true }];
    return values.slice(0, count).map((value) => ({ variable, value, equal: false }));
  }

  /** The share of this branch's work that lies in the alternatives from `first` up to `end`. */
  share(first: number, end: number): number {
    if (this.partial) return (end - first) / this.alternatives;
    let inside = 0;
    let total = 0;
    for (let i = 0; i < this.count; i++) {
      total += this.weights[i];
      if (i >= first && i < end) inside += this.weights[i];
    }
    return total > 0 ? inside / total : (end - first) / this.count;
  }
}

const NODES_PER_REPORT = 4096;

/**
 * Depth-first search with an explicit stack, so that it can pause, go on, and hand over the work that is left.
 * Each node costs one step of the budget. `close` returns the space to the state it started in, propagated.
 */
export class Backtracking {
  /** Nodes visited. */
  nodes = 0;
  /** Nodes that ended in a contradiction. */
  failures = 0;

  private readonly frames: Frame[] = [];
  private depth = 0;
  /** Whether the space holds a node that has been entered and not yet visited. */
  private pending = false;
  /** Whether the starting state is saved in the space. */
  private open = false;

  constructor(
    private readonly space: SearchSpace,
    private readonly part: Part = WHOLE,
  ) {
    if (!space.propagate()) return;
    space.save();
    this.open = this.pending = true;
    for (const decision of part.decisions) apply(space, decision);
  }

  /**
   * Searches on to the next solution, which the space then holds. "impossible" means that no more exist.
   * After "out-of-budget", which also follows `failures` reaching `failureLimit`, another call goes on.
   */
  next(budget: Budget = new Budget(), failureLimit = Infinity): Status {
    while (this.pending || this.enterNext()) {
      if (this.failures >= failureLimit || !budget.spend()) return "out-of-budget";
      this.pending = false;
      // The first node reports too: a branch first taken after the loop is optimised has it all compiled again.
      if (this.nodes++ % NODES_PER_REPORT === 0) this.onProgress?.(this.done());
      if (!this.space.propagate()) this.failures++;
      else if (!this.pushBranch()) return "solved";
    }
    return "impossible";
  }

  /** Hears, every few thousand nodes, the estimated share of the whole search that this one has covered. */
  onProgress: ((share: number) => void) | undefined;

  /** The work not yet done, as independent parts, the next one first. Together they miss and repeat nothing. */
  remaining(): Part[] {
    const parts: Part[] = [];
    let { decisions, share } = this.part;
    for (const frame of this.frames.slice(0, this.depth)) {
      for (let i = frame.alternatives - 1; i >= frame.entered; i--) {
        parts.push({ decisions: [...decisions, ...frame.decisions(i)], share: share * frame.share(i, i + 1) });
      }
      decisions = [...decisions, ...frame.decisions(frame.entered - 1)];
      share *= frame.share(frame.entered - 1, frame.entered);
    }
    if (this.pending) parts.push({ decisions, share });
    return parts.reverse();
  }

  /** The decisions that lead to the node in hand, with a ban for each value that has been searched on the way. */
  path(): Decision[] {
    return this.frames
      .slice(0, this.depth)
      .flatMap(({ variable, values, count, entered }) =>
        values.slice(0, Math.min(entered, count)).map((value, i) => ({ variable, value, equal: i === entered - 1 })),
      );
  }

  /** Ends the search and undoes its decisions. */
  close(): void {
    for (; this.depth > 0; this.depth--) {
      if (this.frames[this.depth - 1].entered > 0) this.space.restore();
    }
    if (this.open) this.space.restore();
    this.open = this.pending = false;
  }

  private done(): number {
    let share = this.part.share;
    let done = 0;
    for (let level = 0; level < this.depth; level++) {
      const frame = this.frames[level];
      done += share * frame.share(0, frame.entered - 1);
      share *= frame.share(frame.entered - 1, frame.entered);
    }
    return done;
  }

  private pushBranch(): boolean {
    if (this.depth === this.frames.length) this.frames.push(new Frame());
    const frame = this.frames[this.depth];
    if (!this.space.choose(frame)) return false;
    frame.entered = 0;
    this.depth++;
    return true;
  }

  /** Backs up to the deepest branch with an alternative left, and enters that. */
  private enterNext(): boolean {
    const space = this.space;
    for (; this.depth > 0; this.depth--) {
      const frame = this.frames[this.depth - 1];
      if (frame.entered > 0) space.restore();
      if (frame.entered === frame.alternatives) continue;
      space.save();
      if (frame.entered < frame.count) space.assign(frame.variable, frame.values[frame.entered]);
      else for (let i = 0; i < frame.count; i++) space.exclude(frame.variable, frame.values[i]);
      frame.entered++;
      this.pending = true;
      return true;
    }
    return false;
  }
}
