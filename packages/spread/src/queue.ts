// What the submitter and the workers of a queue agree on.
//
// Slices are jobs on one BullMQ queue that all searches share. A worker answers with a job on the search's own queue
// of results. Either job may be delivered twice, so a slice has an id, and only the first answer to it counts.

import type { Slice } from "@gridwright/csp-core";
import type { Redis } from "ioredis";
import type { SliceOutput } from "./job.js";

/** Holds the protocol's version: machines whose releases number the parts differently never meet. */
export const PREFIX = "gridwright-1";
export const SLICES = "slices";
export const resultsOf = (search: string): string => `results-${search}`;
/** A hash of the search's `settings`, `data`, `snapshot` and `owner`, and `since` when that submitter has had it. */
export const keyOf = (search: string): string => `${PREFIX}:search:${search}`;

export interface SliceMessage {
  readonly search: string;
  readonly id: string;
  readonly slice: Slice;
}

export type ResultMessage = { readonly id: string } & ({ readonly output: SliceOutput } | { readonly error: string });

export const TIDY = { removeOnComplete: true, removeOnFail: true } as const;
/** A job whose worker has been silent for a few seconds goes to another, however often that happens. */
export const RECOVERY = { lockDuration: 4000, stalledInterval: 2000, maxStalledCount: 1_000_000 } as const;

const RESULTS_KEEP_SECONDS = 24 * 3600;
const RESULTS_KEYS = ["meta", "id", "events", "marker", "wait", "active", "stalled"];

/** BullMQ keeps a queue for ever. This lets a search's results, and the `jobs` among them, expire once nobody uses them. */
export async function expireResults(redis: Redis, search: string, ...jobs: string[]): Promise<void> {
  const keys = [...RESULTS_KEYS, ...jobs].map((name) => `${PREFIX}:${resultsOf(search)}:${name}`);
  await redis.eval(
    'for _, key in ipairs(KEYS) do redis.call("EXPIRE", key, ARGV[1]) end',
    keys.length,
    ...keys,
    RESULTS_KEEP_SECONDS,
  );
}
