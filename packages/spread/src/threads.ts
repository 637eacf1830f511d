import { parentPort, Worker, workerData } from "node:worker_threads";
import type { Slice } from "@gridwright/csp-core";
import type { JobSetup, Searcher, SliceOutput } from "./job.js";

/** A thread that searches slices of one job, in the order given. */
export class SearchThread {
  private readonly worker: Worker;
  private readonly waiting: { resolve(output: SliceOutput): void; reject(error: unknown): void }[] = [];
  private failure: unknown;
  /** Whether the thread has started and built its search. */
  ready = false;

  constructor(script: URL, setup: JobSetup) {
    this.worker = new Worker(script, { workerData: setup });
    this.worker.on("message", (output: SliceOutput | "ready") => {
      if (output === "ready") this.ready = true;
      else this.waiting.shift()?.resolve(output);
    });
    this.worker.on("error", (error) => {
      // Counting as ready gets it a slice, through which the error is heard.
      this.ready = true;
      this.failure = error;
      for (const { reject } of this.waiting.splice(0)) reject(error);
    });
  }

  search(slice: Slice): Promise<SliceOutput> {
    if (this.failure !== undefined) return Promise.reject(this.failure);
    this.worker.postMessage(slice);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  /** Ends the thread. Slices in hand are never answered. */
  close(): void {
    this.worker.unref();
    void this.worker.terminate();
  }
}

/** The whole of a job's script: builds the search, and answers slices. */
export function serveSlices(build: (setup: JobSetup) => Searcher): void {
  const port = parentPort;
  if (port === null) throw new Error("this script runs only as a worker thread");
  const search = build(workerData as JobSetup);
  port.on("message", (slice: Slice) => port.postMessage(search(slice)));
  port.postMessage("ready");
}
