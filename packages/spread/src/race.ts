// Differently seeded searches for one result, a thread each. The winner is the one that took the fewest steps, not
// the least time, so that a race ends the same way on every machine.

import { parentPort, Worker, workerData } from "node:worker_threads";
import type { Session } from "@gridwright/cli-kit";
import { Budget } from "@gridwright/csp-core";

export interface RaceOptions<Setup, Result> {
  readonly session: Session;
  readonly threads: number;
  /** A script that calls `serveRace`. */
  readonly script: URL;
  /** What the script needs. It is asked for only if the race is run. */
  setup(): Setup;
  /** The search of lane 0, which runs in this thread. Undefined means that the budget ended it. */
  search(budget: Budget): Result | undefined;
}

interface Finish<Result> {
  readonly result: Result | undefined;
  readonly steps: number;
}

interface Entry<Setup> {
  readonly setup: Setup;
  readonly lane: number;
  /** The steps of the best finish so far. */
  readonly record: BigInt64Array;
}

/** The other lanes start this many steps late, so an easy search is over before any thread is made. */
const HEAD_START = 2000;
const POLL_MS = 50;

function runLane<Result>(
  search: (budget: Budget) => Result | undefined,
  record: BigInt64Array,
  handicap: number,
  outer: Budget,
  onPoll?: (steps: number) => void,
): Finish<Result> {
  const budget: Budget = outer.within({
    signal: {
      get aborted(): boolean {
        onPoll?.(budget.steps);
        return budget.steps + handicap > Atomics.load(record, 0);
      },
    },
  });
  const result = search(budget);
  const steps = budget.steps + handicap;
  // Two finishes may write at once. Either leaves a record that some lane did reach, which is all that stopping needs.
  if (result !== undefined && steps < Atomics.load(record, 0)) Atomics.store(record, 0, BigInt(steps));
  return { result, steps };
}

/** Returns the result of the lane that needs the fewest steps, or undefined if the session stops before any has one. */
export async function race<Setup, Result>(options: RaceOptions<Setup, Result>): Promise<Result | undefined> {
  const { session, threads, script } = options;
  const record = new BigInt64Array(new SharedArrayBuffer(8)).fill(BigInt(Number.MAX_SAFE_INTEGER));
  const finishes: Promise<Finish<Result>>[] = [];
  const startOthers = (steps: number): void => {
    if (steps <= HEAD_START || finishes.length > 0) return;
    const setup = options.setup();
    for (let lane = 1; lane < threads; lane++) {
      const worker = new Worker(script, { workerData: { setup, lane, record } satisfies Entry<Setup> });
      finishes.push(new Promise((resolve, reject) => worker.once("message", resolve).once("error", reject)));
    }
  };

  const own = runLane(options.search, record, 0, session.budget, startOthers);
  if (!session.aborted) startOthers(own.steps);
  const stopOthers = (): void => {
    if (session.aborted) Atomics.store(record, 0, 0n);
  };
  const timer = setInterval(stopOthers, POLL_MS);
  const all = [own, ...(await Promise.all(finishes).finally(() => clearInterval(timer)))];
  return all.filter(({ result }) => result !== undefined).sort((a, b) => a.steps - b.steps)[0]?.result;
}

/** The whole of a race's script. Lanes are numbered from 1. */
export function serveRace<Setup, Result>(
  search: (setup: Setup, lane: number, budget: Budget) => Result | undefined,
): void {
  const { setup, lane, record } = workerData as Entry<Setup>;
  parentPort?.postMessage(runLane((budget) => search(setup, lane, budget), record, HEAD_START, new Budget()));
}
