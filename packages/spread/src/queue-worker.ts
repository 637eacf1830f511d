import { setTimeout as sleep } from "node:timers/promises";
import { note, type Session } from "@gridwright/cli-kit";
import { Queue, Worker } from "bullmq";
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
import { SearchThread } from "./threads.js";

const POLL_MS = 100;

/** One thread's share of the work. The search runs off the main thread, which stays free to keep BullMQ's locks. */
class Seat {
  private current: { search: string; thread: SearchThread; results: Queue<ResultMessage> } | undefined;

  constructor(
    private readonly server: QueueServer,
    private readonly script: URL,
    private readonly onJoin: (search: string) => void,
  ) {}

  async answer({ search, id, slice }: SliceMessage): Promise<void> {
    // A slice may be left over from a search that has finished.
    if (!(await this.server.redis.hexists(keyOf(search), "data"))) return;
    if (this.current?.search !== search) await this.join(search);
    if (this.current === undefined) return;
    const { thread, results } = this.current;
    const result = await thread.search(slice).then(
      (output) => ({ id, output }),
      (error: Error) => ({ id, error: error.message }),
    );
    const job = await results.add("result", result, TIDY);
    await expireResults(this.server.redis, search, String(job.id));
    if ("error" in result) await this.leave();
  }

  async leave(): Promise<void> {
    const left = this.current;
    this.current = undefined;
    left?.thread.close();
    await left?.results.close();
  }

  private async join(search: string): Promise<void> {
    await this.leave();
    const { redis } = this.server;
    const [settings, data] = await redis.hmgetBuffer(keyOf(search), "settings", "data");
    if (settings === null || data === null) return;
    const thread = new SearchThread(this.script, {
      settings: JSON.parse(settings.toString()),
      data: new Uint8Array(data),
    });
    const results = new Queue<ResultMessage>(resultsOf(search), {
      connection: redis,
      prefix: PREFIX,
      skipMetasUpdate: true,
    });
    results.on("error", this.server.report);
    this.current = { search, thread, results };
    this.onJoin(search);
  }
}

export async function work(url: string, script: URL, threads: number, session: Session): Promise<void> {
  const server = await QueueServer.connect(url);
  let latest = "";
  const onJoin = (search: string): void => {
    if (search !== latest) note(`Joined search ${search.slice(0, 8)}`);
    latest = search;
  };
  const seats = Array.from({ length: threads }, () => new Seat(server, script, onJoin));
  const free = [...seats];
  let answered = 0;
  const worker = new Worker<SliceMessage>(
    SLICES,
    async ({ data }) => {
      const seat = free.pop() as Seat;
      await seat.answer(data).finally(() => free.push(seat));
      answered++;
    },
    { connection: server.redis, prefix: PREFIX, concurrency: threads, ...RECOVERY },
  );
  worker.on("error", server.report).on("failed", (_, error) => server.report(error));
  let refusal: Error | undefined;
  server.onRefusal = (error) => {
    refusal ??= error;
  };
  note(`Working for ${server.name} on ${threads === 1 ? "1 thread" : `${threads} threads`}; Ctrl-C stops`);

  while (!session.aborted && refusal === undefined) await sleep(POLL_MS);
  await server.hangUp(worker.close(refusal !== undefined));
  for (const seat of seats) void seat.leave();
  if (refusal !== undefined) throw refusal;
  note(`Searched ${answered} slices`);
}
