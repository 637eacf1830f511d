import { randomUUID } from "node:crypto";
import { note, warn } from "@gridwright/cli-kit";
import type { Part, Runner } from "@gridwright/csp-core";
import { InputError } from "@gridwright/lexicon";
import { Queue, Worker } from "bullmq";
import type { Journal } from "./checkpoint.js";
import type { Job, SliceOutput } from "./job.js";
import {
  expireResults,
  keyOf,
  PREFIX,
  RECOVERY,
  type ResultMessage,
  resultsOf,
  SLICES,
  type SliceMessage,
  TIDY,
} from "./queue.js";
import { QueueServer } from "./queue-server.js";
import { parseSnapshot, SnapshotFormat } from "./snapshot.js";

const SLICE_SECONDS = 1;
const SCARCE_SLICE_SECONDS = 0.1;
const SLICE_SOLUTIONS = 20_000;
/** With more slices than this in hand, each runs longer, so that the submitter gets no more answers a second. */
const COMFORTABLE_CAPACITY = 300;
const CHECK_INTERVAL_MS = 250;
const IDLE_NOTE_MS = 5000;
/** A slice whose answer is this late is sent again, in case the server has lost it. */
const LOST_AFTER_MS = 10_000;
/** An abandoned search leaves the server after this long. */
const KEEP_SECONDS = 30 * 24 * 3600;

interface Pending {
  readonly message: SliceMessage;
  /** When to send it again. */
  due: number;
  resolve(output: SliceOutput): void;
  reject(error: unknown): void;
}

/** The submitter's end of a queue: it stands for all the workers, however many there are just now. */
export class QueueRunner implements Runner<SliceOutput> {
  capacity = 2;

  private readonly search: string;
  /** Tells this run's slices from those of a submitter that ran before it. */
  private readonly owner = randomUUID();
  /** Later than that of every submitter before it, whatever the clocks say. */
  private readonly since: number;
  private readonly slices: Queue<SliceMessage>;
  private readonly results: Worker<ResultMessage>;
  private readonly pending = new Map<string, Pending>();
  private issued = 0;
  private failure: unknown;
  private timer: NodeJS.Timeout | undefined;
  private closed = false;
  private lastAnswer = performance.now();
  private saidIdle = false;

  private constructor(
    private readonly server: QueueServer,
    private readonly format: SnapshotFormat,
    private readonly found: { readonly since: string | null; readonly snapshot: string | null },
  ) {
    const options = { connection: server.redis, prefix: PREFIX };
    this.search = format.fingerprint;
    this.since = Math.max(Date.now(), Number(found.since) + 1);
    server.onRefusal = (error) => this.fail(error);
    this.publish().catch(server.report);
    this.slices = new Queue<SliceMessage>(SLICES, options).on("error", server.report);
    this.results = new Worker<ResultMessage>(resultsOf(this.search), async ({ data }) => this.receive(data), {
      ...options,
      ...RECOVERY,
      concurrency: 8,
    }).on("error", server.report);
    server.redis.on("ready", () => {
      note(`The queue server at ${server.name} is back`);
      for (const pending of this.pending.values()) pending.due = 0;
    });
    this.watch();
  }

  static async open(url: string, job: Job): Promise<QueueRunner> {
    const format = new SnapshotFormat(job);
    const server = await QueueServer.connect(url);
    const [since, snapshot] = await server.promptly(server.redis.hmget(keyOf(format.fingerprint), "since", "snapshot"));
    return new QueueRunner(server, format, { since, snapshot });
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
      const pending = { message, due: 0, resolve, reject };
      this.pending.set(message.id, pending);
      this.send(pending);
    });
  }

  /** Saves the search's progress on the server, for a submitter that restarts. */
  journal(): Journal {
    const { redis, name, report } = this.server;
    const { format, found } = this;
    return {
      job: format.job,
      saved: found.snapshot === null ? undefined : format.decode(parseSnapshot(found.snapshot, name), name),
      // Any one snapshot is exact, so the search need not wait for this one, nor mind if it is lost.
      commit: (_, frontier) => {
        if (redis.status === "ready")
          redis.hset(keyOf(this.search), "snapshot", format.encode({ ...frontier, written: 0 })).catch(report);
      },
      close: () => {},
    };
  }

  /** Takes its slices and results off the server, and the search too if that has finished, and hangs up. */
  async close(finished: boolean): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    const { redis, report } = this.server;
    const leave = async (): Promise<void> => {
      await this.results.close(true);
      await Promise.all([...this.pending.keys()].map((id) => this.slices.remove(id)));
      // After a takeover, the results are the other submitter's.
      if ((await redis.hget(keyOf(this.search), "owner")) !== this.owner) return;
      const results = new Queue(resultsOf(this.search), { connection: redis, prefix: PREFIX }).on("error", report);
      await Promise.all([finished && redis.del(keyOf(this.search)), results.obliterate({ force: true })]);
    };
    await this.server.hangUp(leave());
  }

  private async publish(): Promise<void> {
    const { redis } = this.server;
    const { settings, data } = this.format.job.setup();
    const { owner, since } = this;
    await Promise.all([
      redis.hset(keyOf(this.search), { settings: JSON.stringify(settings), data: Buffer.from(data), owner, since }),
      redis.expire(keyOf(this.search), KEEP_SECONDS),
    ]);
  }

  /** Sending a slice that the server still has does nothing, because its id is the job's. */
  private send(pending: Pending): void {
    const { message } = pending;
    pending.due = performance.now() + (message.slice.seconds ?? 0) * 1000 + LOST_AFTER_MS;
    this.slices.add("slice", message, { ...TIDY, jobId: message.id }).catch(this.server.report);
  }

  private receive(result: ResultMessage): void {
    const pending = this.pending.get(result.id);
    this.pending.delete(result.id);
    this.lastAnswer = performance.now();
    this.saidIdle = false;
    if ("output" in result) pending?.resolve(result.output);
    else pending?.reject(new Error(`a worker failed: ${result.error}`));
  }

  private watch(): void {
    if (this.closed) return;
    this.timer = setTimeout(() => {
      this.noteIdleness();
      const check = this.server.redis.status === "ready" ? this.check() : Promise.resolve();
      check.catch(this.server.report).finally(() => this.watch());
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
    const [[owner, since], { active }] = await Promise.all([
      redis.hmget(keyOf(this.search), "owner", "since"),
      this.slices.getJobCounts("active"),
      redis.expire(keyOf(this.search), KEEP_SECONDS),
      expireResults(redis, this.search),
    ]);
    if (this.closed) return;
    // An earlier owner, or none, means that the server has restarted from an older dump, or empty.
    const forgotten = owner !== this.owner;
    if (forgotten && Number(since) >= this.since)
      return this.fail(new InputError("another submitter has taken this search over"));
    this.capacity = active + Math.max(2, Math.ceil(active / 2));
    if (forgotten) await this.publish();
    for (const pending of this.pending.values()) if (forgotten || pending.due <= performance.now()) this.send(pending);
  }

  private fail(error: unknown): void {
    this.failure ??= error;
    for (const { reject } of this.pending.values()) reject(error);
  }
}
