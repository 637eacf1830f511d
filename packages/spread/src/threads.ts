import { parentPort, Worker } from "node:worker_threads";
import { Budget, type Slice } from "@gridwright/csp-core";
import type { JobSetup, Searcher, SliceOutput } from "./job.js";

/** A counter in shared memory. Unlike a message, it reaches a thread that is busy searching. */
export type Bell = Int32Array;

export const newBell = (): Bell => new Int32Array(new SharedArrayBuffer(4));
export const ring = (bell: Bell): void => void Atomics.add(bell, 0, 1);

/** A signal that is aborted once the bell has rung more than `rings` times. */
export function nextRing(bell: Bell, rings = Atomics.load(bell, 0)): { readonly aborted: boolean } {
  return {
    get aborted(): boolean {
      return Atomics.load(bell, 0) !== rings;
    },
  };
}

/** A thread's first message. It rings `answered` after each of its own, and `recall` ends its slices. */
interface Start {
  readonly setup: JobSetup;
  readonly answered: Bell;
  readonly recall: Bell;
}

interface Order {
  readonly slice: Slice;
  /** How often `recall` had rung when this was sent. Without it, the slice runs its course. */
  readonly rings: number | undefined;
}

let spare: { readonly script: URL; readonly worker: Worker } | undefined;

/** Starts a thread for the next search to use, so that it loads its code while this one reads the input. */
export function prepareThread(script: URL): void {
  // One that fails so early is forgotten, and the search meets the fault in a new one.
  const worker = new Worker(script).on("error", () => {
    spare = undefined;
  });
  // The first listener for messages undoes `unref`, so it must not be left for a profiler or the like to add.
  worker.on("message", () => {}).unref();
  spare = { script, worker };
}

function takeWorker(script: URL): Worker {
  if (spare?.script !== script) return new Worker(script);
  const { worker } = spare;
  spare = undefined;
  worker.ref();
  return worker;
}

/** A thread that searches slices of one job, in the order given. */
export class SearchThread {
  private readonly worker: Worker;
  private readonly recall = newBell();
  private readonly waiting: { resolve(output: SliceOutput): void; reject(error: unknown): void }[] = [];
  private failure: unknown;
  /** Whether the thread has started and built its search. */
  ready = false;

  constructor(script: URL, setup: JobSetup, answered = newBell()) {
    this.worker = takeWorker(script);
    this.worker.postMessage({ setup, answered, recall: this.recall } satisfies Start);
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

  search(slice: Slice, mayHurry = false): Promise<SliceOutput> {
    if (this.failure !== undefined) return Promise.reject(this.failure);
    this.worker.postMessage({ slice, rings: mayHurry ? Atomics.load(this.recall, 0) : undefined } satisfies Order);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  /** Has the slices in hand that may be hurried answered at once, with whatever is left of them. */
  hurry(): void {
    ring(this.recall);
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
  port.once("message", ({ setup, answered, recall }: Start) => {
    const search = build(setup);
    const answer = (message: SliceOutput | "ready"): void => {
      port.postMessage(message);
      ring(answered);
    };
    port.on("message", ({ slice, rings }: Order) =>
      answer(search(slice, rings === undefined ? undefined : new Budget({ signal: nextRing(recall, rings) }))),
    );
    answer("ready");
  });
}
