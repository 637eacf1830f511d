import type { Progress } from "@gridwright/csp-core";
import { signal } from "@preact/signals";
import type { Call, Jobs, Reply, RequestOf, ResultOf } from "./protocol.js";

/** Rejects a job that was cancelled, or that a newer one replaced. */
export class Stopped extends Error {}

interface Job {
  readonly call: Call;
  readonly resolve: (result: never) => void;
  readonly reject: (error: Error) => void;
}

/**
 * A worker that does one job at a time, where only the newest job matters. The engines never yield, so the one way to
 * stop a job is to end its worker. That also drops the lists that it has loaded, so an unwanted job is first given
 * `patience` milliseconds to end by itself.
 */
export class Lane<J extends Jobs> {
  /** Set while a job is wanted. */
  readonly progress = signal<Progress | undefined>();

  private worker: Worker | undefined;
  private running: Job | undefined;
  private wanted: Job | undefined;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly createWorker: () => Worker,
    private readonly patience = 0,
  ) {}

  run<Name extends keyof J & string>(name: Name, request: RequestOf<J, Name>): Promise<ResultOf<J, Name>> {
    this.stop();
    return new Promise((resolve, reject) => {
      this.wanted = { call: { name, request }, resolve, reject };
      this.progress.value = { steps: 0 };
      this.startWanted();
    });
  }

  stop(): void {
    this.wanted?.reject(new Stopped());
    this.wanted = undefined;
    this.progress.value = undefined;
    if (this.running === undefined) return;
    if (this.patience === 0) this.endWorker();
    else this.deadline ??= setTimeout(() => this.endWorker(), this.patience);
  }

  /** Stops, and frees the worker's memory. A later job starts another. */
  close(): void {
    this.stop();
    this.endWorker();
  }

  private startWanted(): void {
    if (this.running !== undefined || this.wanted === undefined) return;
    this.running = this.wanted;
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
    const job = this.running === this.wanted ? this.wanted : undefined;
    if (reply.kind === "progress") {
      if (job !== undefined) this.progress.value = reply.progress;
      return;
    }
    if (job !== undefined) {
      this.wanted = undefined;
      this.progress.value = undefined;
      if (reply.kind === "done") job.resolve(reply.result as never);
      else job.reject(new Error(reply.message));
    }
    this.moveOn();
  }

  private moveOn(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    this.running = undefined;
    this.startWanted();
  }
}
