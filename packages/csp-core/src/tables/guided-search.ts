// The search for one solution of a hard table network, by streamlining (Gomes and Sellmann, 2004). A fifth of a table's
// rows hold most of its belief, and without the rest a region can be searched to its end hundreds of times sooner. When
// what is left proves to have no solution, the tables round the failures get rows back. At last they have all of them,
// so the search is complete.

import { Budget } from "../budget.js";
import type { Random } from "../random.js";
import { Backtracking } from "../search/backtracking.js";
import type { Status } from "../search/search-space.js";
import { Beliefs, type Preference } from "./beliefs.js";
import { GuidedSpace } from "./guided-space.js";
import type { TableNetwork } from "./table-network.js";

export interface GuidedSearchOptions {
  /** For a table, how much each row of its relation is wanted. Solutions of wanted rows tend to come first. */
  readonly preference?: Preference | undefined;
  /** Adds noise to the order of values, so that seeds lead to different solutions. */
  readonly random?: Random | undefined;
}

/** A run ends after this many failures without progress, and each run may meet this many times more than the last. */
const FIRST_CUTOFF = 100;
const CUTOFF_GROWTH = 1.3;
/** What is left of the failure counts after a restart. */
const DECAY = 0.5;
/** The share of its belief that a table first gives up. Once one's loss is below the least, all keep every row. */
const FIRST_LOSS = 0.35;
const LEAST_LOSS = 0.02;
/** After this many failures, a search whose loss has become small turns to proving that there is no solution. */
const LONG_SEARCH = 50_000;
const SMALL_LOSS = 0.08;
/** The first run of that proof may meet this many times the failures so far. */
const PROOF_CUTOFF = 5;
/** Wanted rows alone may hold no solution, so after this many failures the preference is dropped. */
const PREFERENCE_FAILURES = 4000;
/** Tables narrower than this cost the search less, and give up less. */
const FULL_ARITY = 7;
/** What is left of a loss after a refutation: near the failures, and elsewhere. */
const NEAR_WIDENING = 0.55;
const FAR_WIDENING = 0.9;
/** Weighing this many rows, or sifting them, takes about as long as a node, and is charged as one step. */
const WEIGHED_PER_STEP = 300;
const SIFTED_PER_STEP = 2000;

/**
 * Searches a table network for a solution, with restarts. The first run is on the tables as they are, which is all that
 * an easy problem needs. `close` returns the network to the state it started in, propagated.
 */
export class GuidedSearch {
  private readonly space: GuidedSpace;
  private beliefs: Beliefs | undefined;
  /** For each table, the share of its belief that lies in the rows left out. */
  private readonly losses: Float64Array;
  private run: Backtracking | undefined;
  /** Whether the starting state is saved in the network. */
  private open: boolean;
  private cutoff = FIRST_CUTOFF;
  /** The run's failures at which it ends, and the progress that it had made when that was set. */
  private runEnd = 0;
  private finished = 0;
  /** The network's failure counts when the run began. */
  private readonly failuresBefore: Float64Array;
  private readonly past = { nodes: 0, failures: 0 };

  constructor(
    private readonly network: TableNetwork,
    private readonly options: GuidedSearchOptions = {},
  ) {
    this.space = new GuidedSpace(network, options.preference, options.random);
    this.losses = new Float64Array(network.failures.length);
    this.failuresBefore = network.failures.slice();
    this.open = network.propagate();
    if (this.open) network.save();
  }

  /** Nodes visited. */
  get nodes(): number {
    return this.past.nodes + (this.run?.nodes ?? 0);
  }

  /** Nodes that ended in a contradiction. */
  get failures(): number {
    return this.past.failures + (this.run?.failures ?? 0);
  }

  /**
   * As `Backtracking.next`, except that a solution may come more than once, unless a rule has since ruled it out.
   * "impossible" means that every solution has been seen.
   */
  next(budget: Budget = new Budget(), failureLimit = Infinity): Status {
    while (this.open) {
      const run = this.run ?? this.startRun();
      const status = run.next(budget, Math.min(this.runEnd, failureLimit - this.past.failures));
      if (status === "solved") return status;
      if (status === "impossible") {
        if (this.losses.every((loss) => loss === 0)) break;
        this.widen(budget);
      } else if (budget.exhausted || this.failures >= failureLimit) return status;
      else if (this.space.mostFinished > this.finished) this.extendRun(run);
      else this.restart(run, budget);
    }
    return "impossible";
  }

  close(): void {
    this.endRun();
    if (this.open) this.network.restore();
    this.open = false;
  }

  private startRun(): Backtracking {
    this.failuresBefore.set(this.network.failures);
    this.space.restart();
    this.run = new Backtracking(this.space);
    this.extendRun(this.run);
    return this.run;
  }

  private extendRun(run: Backtracking): void {
    this.finished = this.space.mostFinished;
    this.runEnd = run.failures + this.cutoff;
  }

  private endRun(): void {
    this.past.nodes = this.nodes;
    this.past.failures = this.failures;
    this.run?.close();
    this.run = undefined;
  }

  private restart(run: Backtracking, budget: Budget): void {
    const { network } = this;
    this.space.remember(run.path());
    this.endRun();
    this.cutoff *= CUTOFF_GROWTH;
    network.failures.set(network.failures.map((count) => 1 + (count - 1) * DECAY));
    if (this.beliefs === undefined) this.weigh(this.options.preference, budget);
    else if (this.beliefs.isBiased && this.failures > PREFERENCE_FAILURES) this.weigh(undefined, budget);
  }

  /** Forms the beliefs from the starting state, and streamlines by them. */
  private weigh(preference: Preference | undefined, budget: Budget): void {
    const { network } = this;
    network.restore();
    network.save();
    budget.spend(Math.ceil(this.liveRows() / WEIGHED_PER_STEP));
    const beliefs = new Beliefs(network, preference);
    this.beliefs = beliefs;
    this.space.preference = (table) => beliefs.rows[table];
    this.losses.fill(FIRST_LOSS);
    this.streamline(budget);
  }

  /** Gives rows back, most of all to the tables that failed most in the last run and to their neighbours. */
  private widen(budget: Budget): void {
    const { losses } = this;
    this.endRun();
    const failed = this.network.failures.map((count, table) => count - this.failuresBefore[table]);
    const most = failed.reduce((a, b) => Math.max(a, b));
    const isHot = (table: number): boolean => failed[table] >= most / 4;
    this.space.neighbours.forEach((others, table) => {
      losses[table] *= isHot(table) || others.some(isHot) ? NEAR_WIDENING : FAR_WIDENING;
    });
    const least = losses.reduce((a, b) => Math.min(a, b));
    const isProving = this.failures > LONG_SEARCH && least < SMALL_LOSS;
    if (isProving || least < LEAST_LOSS) losses.fill(0);
    if (isProving) {
      this.space.aimAtProof();
      this.cutoff = PROOF_CUTOFF * this.failures;
    }
    this.streamline(budget);
  }

  /** Goes back to the starting state, and leaves out of each table the rows that make up its loss. */
  private streamline(budget: Budget): void {
    const { network } = this;
    const beliefs = this.beliefs as Beliefs;
    this.space.forget();
    network.restore();
    network.save();
    budget.spend(Math.ceil(this.liveRows() / SIFTED_PER_STEP));
    network.problem.tables.forEach(({ scope }, table) => {
      const width = Math.min(scope.length / FULL_ARITY, 1);
      const least = beliefs.threshold(table, this.losses[table] * width * width);
      const rows = beliefs.rows[table];
      network.keepRows(table, (row) => rows[row] >= least);
    });
  }

  private liveRows(): number {
    return this.losses.reduce((sum, _, table) => sum + this.network.rowCount(table), 0);
  }
}
