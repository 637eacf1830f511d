// -j with --quick: differently seeded searches race to the first fill.

import type { Session } from "@gridwright/cli-kit";
import { type FillResult, fill } from "@gridwright/crossword-fill";
import { type Budget, Random } from "@gridwright/csp-core";
import { race } from "@gridwright/spread";
import { type FillSetup, type PackedSetup, pack, unpack } from "./fill-setup.js";

function search({ grid, words, options }: FillSetup, budget: Budget, seed = options.seed): FillResult | undefined {
  const result = fill(grid, words, { ...options, seed, budget });
  return result.status === "out-of-budget" ? undefined : result;
}

/** The search of one of the other threads. */
export function searchLane(setup: PackedSetup, lane: number, budget: Budget): FillResult | undefined {
  const random = new Random(setup.options.seed);
  return search(unpack(setup), budget, Array.from({ length: lane }, () => random.uint32())[lane - 1]);
}

export async function raceFill(setup: FillSetup, threads: number, session: Session): Promise<FillResult> {
  const result = await race<PackedSetup, FillResult>({
    session,
    threads,
    script: new URL("./race-thread.js", import.meta.url),
    setup: () => pack(setup),
    search: (budget) => search(setup, budget),
  });
  return result ?? { status: "out-of-budget", outcome: "out-of-budget" };
}
