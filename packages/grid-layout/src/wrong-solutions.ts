// A fill-in as a constraint network: a variable for each slot, whose values are the words of its length. Crossing slots
// agree on their shared letter, and no word is used twice.
import { allDifferent, arc, Budget, failureWeighted, Network, solve } from "@gridwright/csp-core";

type Slot = readonly number[];

/**
 * A proof is given up after this many dead ends, and all of them after this many steps times the number of slots. A
 * letter is then given in place of a proof that it is not needed.
 */
const MOST_FAILURES = 200;
const MOST_WORK = 5_000_000;

export class WrongSolutions {
  /** For each wrong solution met so far, the cells in which it differs from the right one. */
  readonly differences: number[][] = [];

  /** For each slot, the slots of its length. A value is a place in that list, and stands for the word there. */
  private readonly peers: Slot[][];
  /** For each slot, its right value. */
  private readonly right: number[];
  /** For each cell, the slots through it and its place in each. */
  private readonly places = new Map<number, [slot: number, at: number][]>();
  private readonly budget: Budget;
  private readonly network = new Network({
    variableOrder: failureWeighted,
    // Keeping words where they belong finds the wrong solutions that differ least, which say the most.
    valueOrder: (values, slot) =>
      values.sort((a, b) => Number(b === this.right[slot]) - Number(a === this.right[slot])),
  });

  constructor(
    private readonly slots: readonly Slot[],
    private readonly letters: readonly (string | undefined)[],
  ) {
    this.budget = new Budget({ steps: Math.ceil(MOST_WORK / (slots.length || 1)) });
    const lengths = new Set(slots.map((slot) => slot.length));
    const byLength = new Map(Array.from(lengths, (length) => [length, slots.filter((slot) => slot.length === length)]));
    this.peers = slots.map((slot) => byLength.get(slot.length) ?? []);
    this.right = slots.map((slot, index) => this.peers[index].indexOf(slot));
    for (const [index, slot] of slots.entries()) {
      this.network.addVariable(this.peers[index].length);
      for (const [at, cell] of slot.entries()) this.places.set(cell, [...(this.places.get(cell) ?? []), [index, at]]);
    }
    for (const [[first, i], crossing] of this.places.values()) {
      if (crossing === undefined) continue;
      const [second, j] = crossing;
      this.network.post(arc(first, second, (a, b) => this.letter(first, a, i) === this.letter(second, b, j)));
    }
    for (const peers of byLength.values()) this.network.post(allDifferent(peers.map((slot) => slots.indexOf(slot))));
    this.network.propagate();
  }

  /**
   * The further cells to give so that, with these, no wrong solution is left. Any wrong solution has a first slot that
   * is wrong, so each slot is proved in turn with those before it right. The last slots, whose proofs are easy, go first.
   */
  ruleOut(given: readonly number[]): number[] {
    const { network } = this;
    network.save();
    this.give(given);
    const open: number[] = [];
    for (const slot of this.slots.keys()) {
      if (network.size(slot) === 1) continue;
      open.push(slot);
      network.save();
      network.assign(slot, this.right[slot]);
      network.propagate();
    }
    const more: number[] = [];
    for (const slot of open.reverse()) {
      network.restore();
      for (let cell = this.nextNeeded(slot, more); cell !== undefined; cell = this.nextNeeded(slot, more))
        more.push(cell);
    }
    network.restore();
    return more;
  }

  private letter(slot: number, value: number, at: number): string | undefined {
    return this.letters[this.peers[slot][value][at]];
  }

  private give(cells: readonly number[]): void {
    for (const cell of cells) {
      for (const [slot, at] of this.places.get(cell) ?? []) {
        this.network.keep(slot, (value) => this.letter(slot, value, at) === this.letters[cell]);
      }
    }
    this.network.propagate();
  }

  /** The cells of a slot that a value would get wrong. */
  private wrongCells(slot: number, value: number): number[] {
    return this.slots[slot].filter((cell, at) => this.letter(slot, value, at) !== this.letters[cell]);
  }

  /** A cell to give if the slot can still hold a wrong word. */
  private nextNeeded(slot: number, given: readonly number[]): number | undefined {
    const { network } = this;
    this.give(given);
    const wrong = network.values(slot).filter((value) => this.wrongCells(slot, value).length > 0);
    if (wrong.length === 0) return undefined;
    network.save();
    network.keep(slot, (value) => wrong.includes(value));
    const outcome = solve(network, (solved) => solved.solution(), { maxFailures: MOST_FAILURES, budget: this.budget });
    network.restore();
    if (outcome.status !== "solved") {
      return outcome.status === "impossible" ? undefined : this.wrongCells(slot, wrong[0])[0];
    }
    this.differences.push([...new Set(outcome.solution.flatMap((value, each) => this.wrongCells(each, value)))]);
    return this.wrongCells(slot, outcome.solution[slot])[0];
  }
}
