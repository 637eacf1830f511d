import { randomUUID } from "node:crypto";
import { note, warn } from "@gridwright/cli-kit";
import type { Part, Runner } from "@gridwright/csp-core";
import { InputError } from "@gridwright/lexicon";
import { Queue, Worker } from "bullmq";
import type { Job, SliceOutput } from "./job.js";
import type { Journal } from "./journal.js";
import {
  connect,
  hangUp,
  keyOf,
  PREFIX,
  RECOVERY,
  type ResultMessage,
  resultsOf,
  type Server,
  SLICES,
  type SliceMessage,
  TIDY,
} from "./queue.js";
import type { SnapshotFormat } from "./snapshot.js";

const SLICE_SECONDS = 1;
const SCARCE_SLICE_SECONDS = 0.1;
const SLICE_SOLUTIONS = 20_000;
/** With more slices than this in hand, each runs longer, so that the submitter gets no more answers a second. */
const COMFORTABLE_CAPACITY = 300;
const CHECK_INTERVAL_MS = 250;
const IDLE_NOTE_MS = 5000;
/** Slices still unanswered after the queue has stood empty this long were lost with the server's data. */
const LOST_AFTER_MS = 10_000;
/** An abandoned search leaves the server after this long. */
const KEEP_SECONDS = 30 * 24 * 3600;

interface Pending {
  readonly message: SliceMessage;
  resolve(output: SliceOutput): void;
  reject(error: unknown): void;
}

/** The submitter's end of a queue: it stands for all the workers, however many there are just now. */
export class QueueRunner implements Runner<SliceOutput> {
  capacity = 2;

  private readonly search: string;
  /** Tells this run's slices from those of a submitter that ran before it. */
  private readonly owner = randomUUID();
  private readonly slices: Queue<SliceMessage>;
  private readonly results: Worker<ResultMessage>;
  private readonly pending = new Map<string, Pending>();
  private issued = 0;
  private failure: unknown;
  private timer: NodeJS.Timeout | undefined;
  private closed = false;
  private lastAnswer = performance.now();
  private lastSignOfLife = performance.now();
  private saidIdle = false;

  private constructor(
    private readonly server: Server,
    private readonly job: Job,
    private readonly format: SnapshotFormat,
  ) {
    const options = { connection: server.redis, prefix: PREFIX };
    this.search = format.fingerprint;
    this.slices = new Queue(SLICES, options);
    this.results = new Worker(resultsOf(this.search), async ({ data }) => this.receive(data), {
      ...options,
      ...RECOVERY,
      concurrency: 8,
    });
    // BullMQ reconnects by itself, and throws if nobody listens.
    this.slices.on("error", () => {});
    this.results.on("error", () => {});
    server.redis.on("ready", () => note(`The queue server at ${server.name} is back`));
  }

  static async open(url: string, job: Job, format: SnapshotFormat): Promise<QueueRunner> {
    const runner = new QueueRunner(await connect(url), job, format);
    await runner.publish().catch((error: unknown) => Promise.reject(runner.refusal(error)));
    runner.watch();
    return runner;
  }

  run(parts: readonly Part[], scarce: boolean): Promise<SliceOutput> {
    if (this.failure !== undefined) return Promise.reject(this.failure);
    const seconds = (scarce ? SCARCE_SLICE_SECONDS : SLICE_SECONDS) * Math.max(1, this.capacity / COMFORTABLE_CAPACITY);
    const message = {
      search: this.search,
      id: `${this.owner}-${this.issued++}`,
      slice: { parts, seconds, solutions: SLICE_SOLUTIONS },
    };
    return new Promise((resolve, reject) => {
      this.pending.set(message.id, { message, resolve, reject });
      this.slices.add("slice", message, TIDY).catch((error: unknown) => reject(this.refusal(error)));
    });
  }

  /** Saves the search's progress on the server, for a submitter that restarts. */
  async journal(): Promise<Journal> {
    const { redis, name } = this.server;
    const text = await redis.hget(keyOf(this.search), "snapshot");
    return {
      saved: text === null ? undefined : this.format.decode(text, name),
      // Any one snapshot is exact, so the search need not wait for this one, nor mind if it is lost.
      commit: (_, snapshot) => {
        if (redis.status === "ready")
          redis.hset(keyOf(this.search), "snapshot", this.format.encode(snapshot)).catch(() => {});
      },
      close: () => {},
    };
  }

  /** Hangs up. A search that has finished is first taken off the server. */
  async close(finished: boolean): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    const { redis } = this.server;
    const results = new Queue(resultsOf(this.search), { connection: redis, prefix: PREFIX }).on("error", () => {});
    const leave = async (): Promise<void> => {
      await this.results.close(true);
      if (finished) await Promise.all([redis.del(keyOf(this.search)), results.obliterate({ force: true })]);
      await Promise.all([results.close(), this.slices.close(), redis.ping()]);
    };
    await hangUp(this.server, [leave()]);
  }

  private async publish(): Promise<void> {
    const { settings, data } = this.job.setup();
    await this.server.redis.hset(keyOf(this.search), {
      settings: JSON.stringify(settings),
      data: Buffer.from(data),
      owner: this.owner,
    });
  }

  private receive(result: ResultMessage): void {
    const pending = this.pending.get(result.id);
    this.pending.delete(result.id);
    this.lastAnswer = this.lastSignOfLife = performance.now();
    this.saidIdle = false;
    if ("output" in result) pending?.resolve(result.output);
    else pending?.reject(new Error(`a worker failed: ${result.error}`));
  }

  private watch(): void {
    if (this.closed) return;
    this.timer = setTimeout(() => {
      this.noteIdleness();
      const check = this.server.redis.status === "ready" ? this.check() : Promise.resolve();
      check.catch((error: unknown) => this.fail(this.refusal(error))).finally(() => this.watch());
    }, CHECK_INTERVAL_MS);
  }

  private noteIdleness(): void {
    if (this.saidIdle || performance.now() - this.lastAnswer < IDLE_NOTE_MS) return;
    this.saidIdle = true;
    const { redis, name } = this.server;
    if (redis.status === "ready") note(`Waiting for workers on ${name}: start them with "crossw worker --queue URL"`);
    else warn(`lost the queue server at ${name}; waiting for it`);
  }

  /** Keeps a few more slices on the queue than there are threads at work, and mends what the server has lost. */
  private async check(): Promise<void> {
    const { redis } = this.server;
    const [owner, { active, waiting }] = await Promise.all([
      redis.hget(keyOf(this.search), "owner"),
      this.slices.getJobCounts("active", "waiting"),
      redis.expire(keyOf(this.search), KEEP_SECONDS),
    ]);
    if (this.closed) return;
    if (owner !== null && owner !== this.owner)
      return this.fail(new InputError("another submitter has taken this search over"));
    this.capacity = active + Math.max(2, Math.ceil(active / 2));
    if (active + waiting > 0) this.lastSignOfLife = performance.now();
    if (owner !== null && performance.now() - this.lastSignOfLife < LOST_AFTER_MS) return;
    this.lastSignOfLife = performance.now();
    await this.publish();
    await this.slices.addBulk(
      [...this.pending.values()].map(({ message }) => ({ name: "slice", data: message, opts: TIDY })),
    );
  }

  private fail(error: unknown): void {
    this.failure = error;
    for (const { reject } of this.pending.values()) reject(error);
  }

  private refusal(error: unknown): InputError {
    return new InputError(`the queue server at ${this.server.name} says: ${(error as Error).message}`);
  }
}
