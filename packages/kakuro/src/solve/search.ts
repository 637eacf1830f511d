import { Budget, failureWeighted, type Network, type Propagator, type Status, solve } from "@gridwright/csp-core";
import { type Board, startingMasks } from "../board.js";
import { usableDigits } from "../digits.js";
import type { Run } from "../puzzle.js";
import { cellNetwork, postRuns, Tally } from "./run-constraint.js";

const RESTARTS = { first: 100, growth: 1.5 };

/** Finds a board's solutions one at a time, each as a digit for every cell and 0 for a black one. */
export class Search {
  readonly solutions: number[][] = [];
  private readonly tally = new Tally();
  private readonly network: Network;
  /** Set when propagation alone gave the solution, which proves that there is no other. */
  private forced = false;
  /** A run with a cell that is allowed no digit at all. */
  private readonly barren: Run | undefined;

  /** @param preferred digits to try first, which steer the search to a solution near them */
  constructor(
    private readonly board: Board,
    private preferred: readonly number[] = [],
  ) {
    const masks = startingMasks(board);
    if (board.puzzle.kind === "runs") this.barren = board.runs.find((run) => run.cells.some((cell) => !masks[cell]));
    // A first pass that costs far less than the revisions that it saves.
    for (const { sum, cells } of board.runs) {
      const usable = usableDigits(sum, cells.length, 0);
      for (const cell of cells) masks[cell] = masks[cell] & usable || masks[cell];
    }
    const valueOrder = (values: number[], cell: number): void => {
      const place = values.indexOf(this.preferred[cell] - 1);
      if (place > 0) values.unshift(...values.splice(place, 1));
    };
    this.network = postRuns(cellNetwork(masks, { variableOrder: failureWeighted, valueOrder }), board.runs, this.tally);
  }

  /** Looks for a solution that is not yet in `solutions`, and adds it. */
  next(budget: Budget = new Budget()): Status {
    if (this.forced || this.barren !== undefined) return "impossible";
    const last = this.solutions.at(-1);
    if (last !== undefined) {
      this.preferred = last;
      this.network.post(differentFrom(last, this.network));
    }
    const outcome = solve(this.network, () => this.read(), { budget, restarts: RESTARTS });
    if (outcome.status === "solved") {
      this.solutions.push(outcome.solution);
      this.forced = outcome.nodes === 1;
    }
    return outcome.status;
  }

  /** The run that has met the most contradictions. */
  culprit(): Run {
    const [worst] = [...this.tally.failures].sort((a, b) => b[1] - a[1]);
    return this.barren ?? worst?.[0] ?? this.board.runs[0];
  }

  private read(): number[] {
    return this.board.allowed.map((mask, cell) => (mask === 0 ? 0 : this.network.value(cell) + 1));
  }
}

/** Some cell that is still open must differ from `solution`. */
function differentFrom(solution: readonly number[], network: Network): Propagator {
  const scope = [...solution.keys()].filter((cell) => network.size(cell) > 1);
  return {
    scope,
    priority: 10,
    revise: () => scope.some((cell) => network.mask(cell) !== 1 << (solution[cell] - 1)),
  };
}
