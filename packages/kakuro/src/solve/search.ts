// A large puzzle is many loosely joined knots, and plain backtracking would solve each again for every way through
// the others. So the search first removes the digits that fail at once, then goes where runs have failed before, and
// after a restart tries the digits that it last held.
import { Budget, bitCount, type Network, type Propagator, type Status, solve } from "@gridwright/csp-core";
import { type Board, startingMasks } from "../board.js";
import { bitOf, digitsIn, isSingle, lowestDigit, usableDigits } from "../digits.js";
import type { Run } from "../puzzle.js";
import { cellNetwork, postRuns, Tally } from "./run-constraint.js";

/** Many short runs find a first solution soonest. The search for another is mostly a proof, which needs long ones. */
const FINDING = { first: 10, growth: 1.02 };
const PROVING = { first: 100, growth: 1.3 };
/** Only cells with this many candidates or fewer are probed. */
const MOST_PROBED = 3;

/** Finds a board's solutions one at a time, each as a digit for every cell and 0 for a black one. */
export class Search {
  readonly solutions: number[][] = [];
  private readonly tally = new Tally();
  private readonly network: Network;
  /** A run with a cell that is allowed no digit at all. */
  private readonly barren: Run | undefined;
  /** The cells that propagation and probing leave open. */
  private open: number[] = [];
  /** The digit to try first in each cell. */
  private preferred: number[];

  /** @param preferred digits to try first, which steer the search to a solution near them */
  constructor(
    private readonly board: Board,
    preferred: readonly number[] = [],
  ) {
    const masks = startingMasks(board);
    if (board.puzzle.kind === "runs") this.barren = board.runs.find((run) => run.cells.some((cell) => !masks[cell]));
    // A first pass that costs far less than the revisions that it saves. It leaves contradictions for them to place.
    for (const { sum, cells } of board.runs) {
      const usable = usableDigits(sum, cells.length, 0);
      for (const cell of cells) masks[cell] = masks[cell] & usable || masks[cell];
    }
    this.preferred = [...preferred];
    const network = cellNetwork(masks, {
      variableOrder: () => this.nextCell(),
      valueOrder: (values, cell) => {
        const place = values.indexOf(this.preferred[cell] - 1);
        if (place > 0) values.unshift(...values.splice(place, 1));
      },
    });
    this.network = postRuns(network, board.runs, this.tally);
    network.propagate();
    for (let cell = 0; cell < masks.length; cell++) if (!isSingle(network.mask(cell))) this.open.push(cell);
  }

  /** Whether the board is solved without any search, which proves that it has no other solution. */
  get forced(): boolean {
    return this.open.length === 0 && !this.network.failed;
  }

  /** Looks for a solution that is not yet in `solutions`, and adds it. */
  next(budget: Budget = new Budget()): Status {
    const last = this.solutions.at(-1);
    if (this.barren !== undefined || (last !== undefined && this.forced)) return "impossible";
    if (last === undefined) this.probe(budget);
    else {
      this.preferred = [...last];
      this.network.post(differentFrom(last, this.open));
    }
    const outcome = solve(this.network, () => this.read(), { budget, restarts: last ? PROVING : FINDING });
    if (outcome.status === "solved") this.solutions.push(outcome.solution);
    return outcome.status;
  }

  /** The run that met the last contradiction. */
  culprit(): Run {
    return this.barren ?? this.tally.lastFailed ?? this.board.runs[0];
  }

  /** Removes each digit that propagation alone refutes, until there is none. */
  private probe(budget: Budget): void {
    const { network } = this;
    for (let progress = this.open.length > 0; progress && !network.failed; ) {
      progress = false;
      const isRefuted = refuter(network, this.tally, this.board.allowed.length);
      for (const cell of this.open) {
        if (network.size(cell) > MOST_PROBED) continue;
        for (const digit of digitsIn(network.mask(cell))) {
          if (network.size(cell) === 1 || !isRefuted(cell, digit)) continue;
          progress = true;
          network.exclude(cell, digit - 1);
          if (!network.propagate()) return;
        }
        if (!budget.spend()) return;
      }
      this.open = this.open.filter((cell) => network.size(cell) > 1);
    }
  }

  /** The open cell with the fewest candidates for the most failures of its runs. It notes the digits of the others. */
  private nextCell(): number {
    const { network, open, preferred } = this;
    const { failures } = this.tally;
    let best = -1;
    let bestRank = Infinity;
    for (let at = 0; at < open.length; at++) {
      const cell = open[at];
      const mask = network.mask(cell);
      if (isSingle(mask)) preferred[cell] = lowestDigit(mask);
      else {
        const rank = bitCount(mask) / (1 + (failures[cell] ?? 0));
        if (rank < bestRank) [best, bestRank] = [cell, rank];
      }
    }
    return best;
  }

  private read(): number[] {
    return this.board.allowed.map((mask, cell) => (mask === 0 ? 0 : lowestDigit(this.network.mask(cell))));
  }
}

/** Whether supposing a digit leads propagation to a contradiction. The network is left as it was. */
export function refutes(network: Network, cell: number, digit: number, whileHolding?: () => void): boolean {
  network.save();
  network.keepMask(cell, bitOf(digit));
  const holds = network.propagate();
  if (holds) whileHolding?.();
  network.restore();
  return !holds;
}

/**
 * `refutes`, for one pass over many cells. The digits that a harmless supposition forces are harmless too, and are not
 * tried: a chain of runs is then walked once, and not once from each of its cells.
 */
export function refuter(network: Network, tally: Tally, cellCount: number): (cell: number, digit: number) => boolean {
  /** By cell, as a mask. */
  const harmless = new Uint16Array(cellCount);
  const noteForced = (): void => {
    for (const { cells } of tally.revised ?? []) {
      for (const cell of cells) if (isSingle(network.mask(cell))) harmless[cell] |= network.mask(cell);
    }
  };
  return (cell, digit) => {
    if (harmless[cell] & bitOf(digit)) return false;
    tally.revised = [];
    const refuted = refutes(network, cell, digit, noteForced);
    tally.revised = undefined;
    return refuted;
  };
}

/** Some cell of `scope` must differ from `solution`. */
function differentFrom(solution: readonly number[], scope: readonly number[]): Propagator {
  return {
    scope,
    priority: 10,
    revise: (network) => scope.some((cell) => network.mask(cell) !== bitOf(solution[cell])),
  };
}
