import type { Budget, Part, Slice, SliceResult } from "@gridwright/csp-core";

/** All that another thread or machine needs to take part in a search. */
export interface JobSetup {
  /** Anything that survives JSON. */
  readonly settings: unknown;
  readonly data: Uint8Array;
}

export interface SliceOutput extends SliceResult {
  /** The solutions, as they are to be printed. */
  readonly text: string;
}

export type Searcher = (slice: Slice, budget?: Budget) => SliceOutput;

/** An exhaustive search, as the code that spreads it sees it. */
export interface Job {
  /** A script that calls `serveSlices`. */
  readonly script: URL;
  /** Searches in this thread. */
  readonly search: Searcher;
  /** Whether the solutions are printed, and not only counted. */
  readonly prints: boolean;
  setup(): JobSetup;
  /**
   * What makes this search differ from any other, by names that complete "made with another ...". Checkpoints hold a
   * hash of each, so a later release must give the same content for the same search.
   */
  identity(): Record<string, readonly (string | Uint8Array)[]>;
  /** A part as JSON that later releases can read. */
  storePart(part: Part): unknown;
  loadPart(stored: unknown): Part | undefined;
  /** For a job whose data can differ from one release to the next. Its checkpoints keep the data beside them. */
  readonly origin?: {
    /** What the user asked for, which is the same in every release. */
    request(): readonly (string | Uint8Array)[];
    /** The job on the data that a checkpoint kept, or on the first release's when the checkpoint is of version 1. */
    rebuild(kept: Uint8Array | undefined): Job;
  };
}
