import { note, percent, type Session, type Sink } from "@gridwright/cli-kit";
import { prepareToLoad } from "@gridwright/cli-kit/internal";
import { Budget, Coordinator, type Part, type Runner } from "@gridwright/csp-core";
import type { Journal } from "./checkpoint.js";
import type { Job, SliceOutput } from "./job.js";
import { localRunners } from "./local-runners.js";
import type { QueueRunner } from "./queue-runner.js";

export interface SpreadOptions {
  readonly session: Session;
  /** How many threads search on this machine, when there is no queue. */
  readonly threads: number;
  /** Takes the printed solutions, when there is no checkpoint. */
  readonly sink: Sink;
  /** The file to save progress in and resume from, and the file that solutions go to in place of standard output. */
  readonly checkpoint?: { readonly path: string; readonly output?: string | undefined } | undefined;
  /** The URL of a Redis or Valkey server whose workers do the searching. */
  readonly queue?: string | undefined;
}

export interface SpreadResult {
  readonly count: number;
  readonly finished: boolean;
  /** The estimated share of the search that is done. */
  readonly share: number;
}

const SAVE_INTERVAL_MS = 250;
/** Saving may take up one part in this many of the time. */
const SAVE_PATIENCE = 40;
const MOST_UNSAVED_CHARACTERS = 1 << 22;
const PROGRESS_INTERVAL_MS = 100;

const shareDone = (parts: readonly Part[]): number => Math.max(0, 1 - parts.reduce((sum, { share }) => sum + share, 0));

/** Runs an exhaustive search on threads or through a queue, saving and resuming as the options ask. */
export async function spreadSearch(asked: Job, options: SpreadOptions): Promise<SpreadResult> {
  const { session, checkpoint, queue } = options;
  let journal = checkpoint && (await (await import("./checkpoint.js")).openCheckpoint(asked, checkpoint));
  const job = journal?.job ?? asked;
  // Not the budget of the session, whose progress would take turns on the bar with that of the whole search.
  const local = localRunners(job, options.threads, new Budget({ signal: session }));
  let remote: QueueRunner | undefined;
  let finished = false;
  try {
    if (queue !== undefined) {
      prepareToLoad();
      remote = await (await import("./queue-runner.js")).QueueRunner.open(queue, job);
      // Printed solutions are safe to resume only from a checkpoint, which is kept in step with them.
      if (!job.prints) journal ??= remote.journal();
    }
    const result = await drive(remote ? [remote] : local.runners, journal, options);
    finished = result.finished;
    return result;
  } finally {
    local.close();
    journal?.close();
    await remote?.close(finished);
  }
}

async function drive(
  runners: readonly Runner<SliceOutput>[],
  journal: Journal | undefined,
  { session, sink }: SpreadOptions,
): Promise<SpreadResult> {
  const saved = journal?.saved;
  if (saved?.parts.length === 0) note(`This search had already finished, with ${saved.count} found`);
  else if (saved) note(`Resuming from about ${percent(shareDone(saved.parts))} done, with ${saved.count} found`);
  const coordinator = new Coordinator(saved);
  let unsaved = "";
  let nextSave = 0;
  let nextProgress = 0;

  async function save(): Promise<void> {
    const start = performance.now();
    const text = unsaved;
    unsaved = "";
    await journal?.commit(text, coordinator.frontier);
    nextSave =
      performance.now() +
      Math.max(SAVE_INTERVAL_MS, Math.min(performance.now() - start, SAVE_INTERVAL_MS) * SAVE_PATIENCE);
  }

  await coordinator.run(runners, {
    onResult({ text }: SliceOutput): void {
      if (journal !== undefined) unsaved += text;
      else if (text !== "") sink(text);
    },
    async proceed(): Promise<boolean> {
      const now = performance.now();
      if (journal !== undefined && (now >= nextSave || unsaved.length >= MOST_UNSAVED_CHARACTERS)) await save();
      if (now >= nextProgress) {
        nextProgress = now + PROGRESS_INTERVAL_MS;
        const { count, parts } = coordinator.frontier;
        session.showProgress({ steps: 0, fraction: shareDone(parts), note: `${count} found` });
      }
      return !session.aborted;
    },
  });
  await save();
  const { count, parts } = coordinator.frontier;
  return { count, finished: coordinator.finished, share: shareDone(parts) };
}

/** Serves the searches on a queue with `threads` threads that run `script`, until the session is stopped. */
export async function workOnQueue(url: string, script: URL, threads: number, session: Session): Promise<void> {
  prepareToLoad();
  return (await import("./queue-worker.js")).work(url, script, threads, session);
}
