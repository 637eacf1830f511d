import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import * as kit from "@gridwright/cli-kit";
import type { Crossword } from "@gridwright/crossword";
import { ExhaustiveSearch, isOwnTranspose, type SearchOptions } from "@gridwright/crossword-fill";
import { InputError, type WordList } from "@gridwright/lexicon";
import type { SpreadResult } from "@gridwright/spread";
import { EXHAUST_SCRIPT, type ExhaustSettings, exhaustJob } from "./exhaust-job.js";
import type { Source } from "./word-lists.js";

export interface ExhaustFlags extends kit.CommonOptions {
  readonly all?: boolean;
  readonly count?: boolean;
  readonly jobs?: number;
  readonly skipMirrors?: boolean;
  readonly checkpoint?: string;
  readonly queue?: string;
  readonly clues?: boolean;
}

export function addExhaustOptions(command: kit.Command): void {
  command
    .option("--all", "print every fill, as it is found")
    .option("--count", "print only the number of fills")
    .option("--skip-mirrors", "with --all or --count: keep one of two fills that only swap across and down")
    .option("--checkpoint <FILE>", "with --all or --count: save progress in FILE, and resume from it")
    .option("--queue <URL>", "with --all or --count: use the workers on a Redis or Valkey server");
}

/** Whether the flags ask for an exhaustive search. Refuses those that contradict each other. */
export function wantsExhaust(flags: ExhaustFlags): boolean {
  const { all, count, number, output, checkpoint } = flags;
  if ([all, count, number].filter(Boolean).length > 1) throw new InputError("give only one of -n, --all and --count");
  if (!all && !count) {
    const stray = Object.entries({
      "--skip-mirrors": flags.skipMirrors,
      "--checkpoint": checkpoint,
      "--queue": flags.queue,
    }).find(([, value]) => value !== undefined);
    if (stray) throw new InputError(`${stray[0]} needs --all or --count`);
    return false;
  }
  if (flags.clues || (output !== undefined && !["txt", "json"].includes(output.format))) {
    throw new InputError(
      "--all and --count give plain grids or JSON lines, and save only as .txt or .json; use -n for clues or other formats",
    );
  }
  if (
    checkpoint === "-" ||
    (checkpoint !== undefined && resolve(kit.outputFile(checkpoint).path) === resolve(output?.path ?? ""))
  ) {
    throw new InputError("--checkpoint needs a file of its own");
  }
  return true;
}

/** Call this before reading the words, so that a second thread starts meanwhile. */
export async function prepareExhaust({ queue, jobs = availableParallelism() }: ExhaustFlags): Promise<void> {
  if (queue === undefined && jobs > 1) (await import("@gridwright/spread")).prepareThread(EXHAUST_SCRIPT);
}

export async function exhaust(
  grid: Crossword,
  { words: allWords, lists }: { words: WordList; lists: readonly Source[] },
  { exclude, ...rules }: SearchOptions & { exclude: WordList },
  flags: ExhaustFlags,
): Promise<kit.ExitCode> {
  const { skipMirrors, checkpoint, queue, jobs = availableParallelism() } = flags;
  const words = allWords.filter({ exclude });
  const options = { ...rules, skipMirrors };
  const search = new ExhaustiveSearch(grid, words, options);
  const json = flags.json || flags.output?.format === "json";
  const printed = json ? "json" : "text";
  const settings: ExhaustSettings = { grid, options, output: flags.count ? "count" : printed };
  const path = flags.output?.path === "-" ? undefined : flags.output?.path;
  const { spreadSearch } = await import("@gridwright/spread");

  const run = async (sink: kit.Sink): Promise<SpreadResult> => {
    const result = await kit.withSession({ timeout: flags.timeout, label: "Searching" }, (session) =>
      spreadSearch(exhaustJob(search, words, settings, { lists, exclude }), {
        session,
        sink,
        queue,
        threads: jobs,
        checkpoint: checkpoint === undefined ? undefined : { path: checkpoint, output: path },
      }),
    );
    if (flags.count) sink(json ? kit.jsonLine({ status: statusOf(result), count: result.count }) : `${result.count}\n`);
    return result;
  };
  // With a checkpoint, the fills' file grows in place from one run to the next.
  const result = await kit.withOutput(flags.all && checkpoint !== undefined ? undefined : path, run);

  if (!result.finished) return reportStop(result, grid, flags);
  if (result.count > 0) return kit.EXIT.done;
  return kit.reportNoFill(
    grid,
    { status: "impossible", outcome: "impossible", ...search.obstacle },
    { json: flags.json && flags.all },
    words,
  );
}

function statusOf({ finished, count }: SpreadResult): string {
  if (!finished) return "timeout";
  return count > 0 ? "filled" : "impossible";
}

function reportStop({ count, share }: SpreadResult, grid: Crossword, flags: ExhaustFlags): kit.ExitCode {
  kit.warn(`stopped with about ${kit.percent(share)} searched, so there may be more than these ${count} fills`);
  const resumes = flags.checkpoint !== undefined || (flags.queue !== undefined && flags.count);
  kit.note(resumes ? "Run the same command again to go on" : "With --checkpoint FILE, a search can be resumed");
  if (!flags.skipMirrors && isOwnTranspose(grid))
    kit.note("This grid's fills come in mirrored pairs: --skip-mirrors searches for one of each");
  // Some of the fills are a result, but part of a count is not.
  return flags.all && count > 0 ? kit.EXIT.done : kit.EXIT.outOfTime;
}
