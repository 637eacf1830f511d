// Threads on this machine. A slice begins by propagating from the root again, so slices are long, and are cut short
// only when another thread needs something: this one's when a helper has answered, a helper's when someone is idle.

import { setImmediate as nextTurn } from "node:timers/promises";
import type { Budget, Part, Runner } from "@gridwright/csp-core";
import type { Job, SliceOutput } from "./job.js";
import { newBell, nextRing, SearchThread } from "./threads.js";

/** A lone thread counts its slices in steps, so that the solutions come in the same order on every machine. */
const LONE_SLICE = { steps: 20_000 };
const FIRST_SLICE = { seconds: 0.01 };
const SCARCE_SLICE = { seconds: 0.005 };
const LONG_SLICE = { seconds: 0.2 };
const MOST_PRINTED = 5000;

/** This thread and its helpers, which join only once a first slice has failed to finish the search. */
export function localRunners(
  job: Job,
  count: number,
  budget: Budget,
): { runners: Runner<SliceOutput>[]; close(): void } {
  const threads: SearchThread[] = [];
  const answered = newBell();
  const solutions = job.prints ? MOST_PRINTED : undefined;
  let closed = false;
  const own: Runner<SliceOutput> = {
    capacity: 1,
    async run(parts: readonly Part[], scarce: boolean): Promise<SliceOutput> {
      // Answers that rang before this are read in the turn that follows.
      const signal = nextRing(answered);
      await nextTurn();
      if (count === 1) return job.search({ parts, solutions, ...LONE_SLICE }, budget);
      const limit = threads.length === 0 ? FIRST_SLICE : scarce ? SCARCE_SLICE : LONG_SLICE;
      const output = job.search({ parts, solutions, ...limit }, budget.within({ signal }));
      if (threads.length === 0 && output.remaining.length > 0 && !closed) {
        const setup = job.setup();
        while (threads.length < count - 1) threads.push(new SearchThread(job.script, setup, answered));
      }
      return output;
    },
  };
  const helpers = Array.from(
    { length: count - 1 },
    (_, index): Runner<SliceOutput> => ({
      // One slice to work on, and one to go on to while this thread deals.
      get capacity(): number {
        return threads[index]?.ready ? 2 : 0;
      },
      run: (parts, scarce) =>
        threads[index].search({ parts, solutions, ...(scarce ? SCARCE_SLICE : LONG_SLICE) }, !scarce),
      hurry: () => threads[index]?.hurry(),
    }),
  );
  const close = (): void => {
    closed = true;
    for (const thread of threads) thread.close();
  };
  return { runners: [own, ...helpers], close };
}
