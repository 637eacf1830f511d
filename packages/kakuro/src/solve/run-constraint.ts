import { Network, type NetworkOptions, type Propagator } from "@gridwright/csp-core";
import { ALL_DIGITS, isSingle, NO_SUM, SUM_OF } from "../digits.js";
import type { Run } from "../puzzle.js";
import { filterExactly } from "./exact-filter.js";

/**
 * Narrows the first `count` masks, which are a run's open cells, given the sum that they must make and the digits
 * that the run already holds. An empty mask is a contradiction.
 */
export type RunFilter = (masks: Int32Array, count: number, sum: number, used: number) => void;

/** What the runs of one network have done. */
export class Tally {
  revisions = 0;
  lastFailed: Run | undefined;
  /** While this is set, each run that is revised is added to it. */
  revised: Run[] | undefined;
  /** By cell, the contradictions that its runs have met. */
  readonly failures: number[] = [];

  fail(run: Run): void {
    this.lastFailed = run;
    for (const cell of run.cells) this.failures[cell] = (this.failures[cell] ?? 0) + 1;
  }
}

const openCells = new Int32Array(9);
const before = new Int32Array(9);
const after = new Int32Array(9);

/** The rule of kakuro: a run's digits differ and add up to its sum. A cell is a variable, and digit d its value d - 1. */
export abstract class RunRule implements Propagator {
  abstract readonly scope: readonly number[];
  abstract revise(network: Network): boolean;

  protected narrow(network: Network, cells: readonly number[], sum: number, filter: RunFilter): boolean {
    let used = 0;
    let count = 0;
    for (let i = 0; i < cells.length; i++) {
      const mask = network.mask(cells[i]);
      if (isSingle(mask)) {
        if ((used & mask) !== 0) return false;
        used |= mask;
      } else {
        openCells[count] = cells[i];
        before[count] = after[count] = mask;
        count++;
      }
    }
    const rest = sum === NO_SUM ? NO_SUM : sum - SUM_OF[used];
    if (count === 0) return rest === 0;
    if (rest <= 0 && sum !== NO_SUM) return false;
    filter(after, count, rest, used);
    for (let i = 0; i < count; i++) {
      if (after[i] !== before[i] && !this.keep(network, openCells[i], after[i], before[i])) return false;
    }
    return true;
  }

  protected keep(network: Network, cell: number, mask: number, _before: number): boolean {
    return network.keepMask(cell, mask);
  }
}

/** Keeps exactly the digits that some sequence of the run has. Short runs are cheaper and tell more, so go first. */
class ExactRun extends RunRule {
  readonly scope: readonly number[];
  readonly priority: number;
  readonly idempotent = true;

  constructor(
    private readonly run: Run,
    private readonly tally: Tally,
  ) {
    super();
    this.scope = run.cells;
    this.priority = run.cells.length;
  }

  revise(network: Network): boolean {
    const { run, tally } = this;
    tally.revisions++;
    tally.revised?.push(run);
    if (this.narrow(network, run.cells, run.sum, filterExactly)) return true;
    tally.fail(run);
    return false;
  }
}

/** A network whose variable i is cell i with the candidates `masks[i]`. A cell with none is black, and takes no part. */
export function cellNetwork(masks: ArrayLike<number>, options?: NetworkOptions): Network {
  const network = new Network(options);
  for (let cell = 0; cell < masks.length; cell++) {
    network.addVariable(masks[cell] === 0 ? 1 : 9);
    if (masks[cell] !== 0 && masks[cell] !== ALL_DIGITS) network.keepMask(cell, masks[cell]);
  }
  return network;
}

export function postRuns(network: Network, runs: readonly Run[], tally: Tally = new Tally()): Network {
  for (const run of runs) network.post(new ExactRun(run, tally));
  return network;
}
