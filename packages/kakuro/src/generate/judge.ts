// Says how far the techniques of one level get with a filling's sums, again and again as a few of them change. Each
// run has a switch in the network. The runs that will not change are switched on and propagated once; each judgement
// starts from there, so it costs only the reasoning that depends on the changing runs, and is still exact.
// The runs outside the district where the search is working are propagated more seldom still.
import { bitCount, ln, type Network } from "@gridwright/csp-core";
import { ALL_DIGITS, bitOf, isSingle, lowestDigit } from "../digits.js";
import type { Difficulty } from "../explain/step.js";
import { filterExactly } from "../solve/exact-filter.js";
import { cellNetwork, type RunFilter, RunRule } from "../solve/run-constraint.js";
import { refutes } from "../solve/search.js";
import type { Filling } from "./filling.js";
import { filterEasily, filterModerately } from "./level-filters.js";

const FILTERS: Record<Difficulty, RunFilter> = {
  easy: filterEasily,
  medium: filterModerately,
  hard: filterExactly,
  expert: filterExactly,
};

/** A trial is short if it reaches its contradiction within this many looks at a run. */
const TRIAL_REVISIONS = 20;

/** Doubt is counted in whole numbers, so that no rounding builds up. This many make one bit. */
export const DOUBT_PER_BIT = 16;
const DOUBT = Int32Array.from({ length: ALL_DIGITS + 1 }, (_, mask) =>
  mask === 0 ? 0 : Math.round((DOUBT_PER_BIT * ln(bitCount(mask))) / Math.LN2),
);

const ON = 1;

/** A saved judgement. Only an expert judge lists the `open` cells, for its trials. */
interface Outcome {
  readonly unsolved: number;
  readonly doubt: number;
  readonly open: readonly number[];
}

export class Judge {
  /** After a judgement: the cells left unsolved, and the logarithms of their numbers of candidates, added up. */
  unsolved = 0;
  doubt = 0;
  /** How many more revisions may do anything. */
  fuel = Infinity;

  private readonly network: Network;
  private readonly switches: number[];
  private district: readonly number[];
  private changing: readonly number[] = [];
  /** What the runs outside the district leave, and what all the unchanging runs do. */
  private outside: Outcome;
  private base: Outcome;

  constructor(
    private readonly filling: Filling,
    private readonly level: Difficulty,
  ) {
    const network = cellNetwork(Array.from(filling.digits, (digit) => (digit === 0 ? 0 : ALL_DIGITS)));
    this.network = network;
    this.switches = filling.runs.map(() => network.addVariable(2));
    filling.runs.forEach(({ cells }, run) => {
      network.post(new SwitchedRun(cells, this.switches[run], run, filling.sums, FILTERS[level], this));
    });
    network.propagate();
    this.district = [...filling.runs.keys()];
    this.outside = this.base = this.blank();
    for (let depth = 0; depth < 3; depth++) network.save();
  }

  /** Prepares for patches among these runs alone, which at first are all of them. `focus` must follow. */
  enter(district: readonly number[]): void {
    const inside = new Set(district);
    const others = [...this.switches.keys()].filter((run) => !inside.has(run));
    this.district = district;
    this.reopen(3);
    this.switchOn(others, this.blank());
    this.outside = this.base = this.save();
    this.network.save();
  }

  /** Prepares for changes to the sums of these runs of the district alone. With none, that is also a judgement. */
  focus(changing: readonly number[]): void {
    const others = this.district.filter((run) => !changing.includes(run));
    this.changing = changing;
    this.reopen(2);
    this.switchOn(others, this.outside);
    this.base = this.save();
  }

  /** Judges the sums as they stand. */
  judge(): void {
    this.reopen(1);
    this.switchOn(this.changing, this.base);
  }

  solves(cell: number): boolean {
    return isSingle(this.network.mask(cell));
  }

  /** Hears of every change to a cell's candidates. */
  narrowed(before: number, after: number): void {
    this.doubt += DOUBT[after] - DOUBT[before];
    if (isSingle(after)) this.unsolved--;
  }

  private blank(): Outcome {
    const { whites } = this.filling;
    return { unsolved: whites.length, doubt: whites.length * DOUBT[ALL_DIGITS], open: whites };
  }

  /** Takes the network back by some saves, and keeps that state for next time. */
  private reopen(saves: number): void {
    for (let left = saves; left > 0; left--) this.network.restore();
    this.network.save();
  }

  private save(): Outcome {
    this.network.save();
    const open = this.level === "expert" ? this.filling.whites.filter((cell) => !this.solves(cell)) : [];
    return { unsolved: this.unsolved, doubt: this.doubt, open };
  }

  private switchOn(runs: readonly number[], from: Outcome): void {
    const { network, switches } = this;
    this.unsolved = from.unsolved;
    this.doubt = from.doubt;
    for (let at = 0; at < runs.length; at++) network.keepMask(switches[runs[at]], ON);
    network.propagate();
    if (this.level === "expert") this.tryPairs(from.open);
  }

  /** Tries the wrong digit of each cell that has two candidates, until none of those trials fails. */
  private tryPairs(cells: readonly number[]): void {
    const { network } = this;
    for (let before = -1; this.unsolved > 0 && this.unsolved !== before; ) {
      before = this.unsolved;
      for (const cell of cells) {
        const mask = network.mask(cell);
        const right = bitOf(this.filling.digits[cell]);
        if (bitCount(mask) !== 2 || !this.fails(cell, mask & ~right)) continue;
        this.narrowed(mask, right);
        network.keepMask(cell, right);
        network.propagate();
      }
    }
  }

  private fails(cell: number, mask: number): boolean {
    const { network, unsolved, doubt } = this;
    this.fuel = TRIAL_REVISIONS;
    const refuted = refutes(network, cell, lowestDigit(mask));
    this.fuel = Infinity;
    this.unsolved = unsolved;
    this.doubt = doubt;
    return refuted;
  }
}

/** A run that says nothing until its switch is on, and then has the sum that the filling gives it. */
class SwitchedRun extends RunRule {
  readonly scope: readonly number[];
  readonly priority: number;
  readonly idempotent: boolean;

  constructor(
    private readonly cells: readonly number[],
    private readonly variable: number,
    private readonly run: number,
    private readonly sums: Uint8Array,
    private readonly filter: RunFilter,
    private readonly judge: Judge,
  ) {
    super();
    this.scope = [...cells, variable];
    this.priority = cells.length <= 2 ? 0 : cells.length <= 4 ? 1 : 2;
    this.idempotent = filter === filterExactly || (filter === filterModerately && cells.length <= 4);
  }

  revise(network: Network): boolean {
    if (network.mask(this.variable) !== ON || this.judge.fuel-- <= 0) return true;
    return this.narrow(network, this.cells, this.sums[this.run], this.filter);
  }

  protected override keep(network: Network, cell: number, mask: number, before: number): boolean {
    this.judge.narrowed(before, mask);
    return network.keepMask(cell, mask);
  }
}
