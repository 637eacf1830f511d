import type { Progress } from "@gridwright/csp-core";
import { signal } from "@preact/signals";
import type { Call, Jobs, Reply, RequestOf, ResultOf } from "./protocol.js";

/** Rejects a job that the user cancelled, or a preview that is no longer wanted. */
export class Stopped extends Error {}

interface Job {
  readonly call: Call;
  readonly isPreview: boolean;
  readonly resolve: (result: never) => void;
  readonly reject: (error: Error) => void;
}

/**
 * A worker that does its jobs one at a time, in order. What the user asked for is `run`, and only `stop` cancels it. A
 * `preview` follows what is on the page, so the next one replaces it.
 *
 * The engines never yield, so the one way to stop a job is to end its worker. That also drops the lists that it has
 * loaded, so an unwanted job is first given `patience` milliseconds to end by itself.
 */
export class Lane<J extends Jobs> {
  /** Set while a job is wanted. */
  readonly progress = signal<Progress | undefined>();

  private worker: Worker | undefined;
  private running: Job | undefined;
  private wanted: readonly Job[] = [];
  private deadline: ReturnType<typeof setTimeout> | undefined;
  private isReleased = false;

  constructor(
    private readonly createWorker: () => Worker,
    private readonly patience = 0,
  ) {}

  run<Name extends keyof J & string>(name: Name, request: RequestOf<J, Name>): Promise<ResultOf<J, Name>> {
    return this.enqueue({ name, request }, false);
  }

  preview<Name extends keyof J & string>(name: Name, request: RequestOf<J, Name>): Promise<ResultOf<J, Name>> {
    this.dropPreview();
    return this.enqueue({ name, request }, true);
  }

  dropPreview(): void {
    this.cancel(({ isPreview }) => isPreview);
  }

  /** Cancels every job, as the user has asked. */
  stop(): void {
    this.cancel(() => true);
  }

  /** From now on, frees the worker's memory whenever no job is wanted. */
  release(): void {
    this.isReleased = true;
    this.dropPreview();
    if (this.wanted.length === 0) this.endWorker();
  }

  private enqueue<Result>(call: Call, isPreview: boolean): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.setWanted([...this.wanted, { call, isPreview, resolve, reject }]);
      this.startNext();
    });
  }

  private setWanted(jobs: readonly Job[]): void {
    if (jobs[0] !== this.wanted[0]) this.progress.value = jobs.length > 0 ? { steps: 0 } : undefined;
    this.wanted = jobs;
  }

  private cancel(isUnwanted: (job: Job) => boolean): void {
    for (const job of this.wanted.filter(isUnwanted)) job.reject(new Stopped());
    this.setWanted(this.wanted.filter((job) => !isUnwanted(job)));
    if (this.running === undefined || this.running === this.wanted[0]) return;
    if (this.patience === 0) this.endWorker();
    else this.deadline ??= setTimeout(() => this.endWorker(), this.patience);
  }

  private startNext(): void {
    if (this.running !== undefined || this.wanted.length === 0) return;
    this.running = this.wanted[0];
    this.worker ??= this.startWorker();
    this.worker.postMessage(this.running.call);
  }

  private startWorker(): Worker {
    const worker = this.createWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker === this.worker) this.receive(data);
    };
    worker.onerror = ({ message }) => {
      if (worker !== this.worker) return;
      worker.terminate();
      this.worker = undefined;
      this.receive({ kind: "failed", message: message || "part of the studio did not load; is its server running?" });
    };
    return worker;
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.moveOn();
  }

  private receive(reply: Reply): void {
    const job = this.running === this.wanted[0] ? this.running : undefined;
    if (reply.kind === "progress") {
      if (job !== undefined) this.progress.value = reply.progress;
      return;
    }
    if (job !== undefined) {
      this.setWanted(this.wanted.slice(1));
      if (reply.kind === "done") job.resolve(reply.result as never);
      else job.reject(new Error(reply.message));
    }
    if (this.isReleased && this.wanted.length === 0) this.endWorker();
    else this.moveOn();
  }

  private moveOn(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    this.running = undefined;
    this.startNext();
  }
}
