import { existsSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { note, readBytes, saveFile } from "@gridwright/cli-kit";
import type { Frontier } from "@gridwright/csp-core";
import { decodeText, InputError } from "@gridwright/lexicon";
import { checkResumable, endingOf, growingFile } from "./growing-file.js";
import type { Job } from "./job.js";
import { lock } from "./lock.js";
import { type Printer, standardOutput } from "./printer.js";
import { parseSnapshot, SnapshotFormat, type StoredSnapshot } from "./snapshot.js";

/** Where a search saves its progress. */
export interface Journal {
  /** The job that the progress belongs to. */
  readonly job: Job;
  /** Where an earlier run left off. */
  readonly saved: Frontier | undefined;
  /** Prints `text` and saves `frontier`, which already counts it. */
  commit(text: string, frontier: Frontier): void | Promise<void>;
  close(): void;
}

interface Paths {
  readonly path: string;
  readonly output?: string | undefined;
}

const keptPath = (checkpoint: string): string => `${checkpoint}.kept-words`;

/** The journal of --checkpoint. It has the checkpoint and the output file to itself until it is closed. */
export async function openCheckpoint(job: Job, { path, output }: Paths): Promise<Journal> {
  const held: (() => void)[] = [];
  const release = (): void => {
    for (const unlock of held) unlock();
  };
  try {
    held.push(await lock(path));
    (await lock(path, "scribe"))();
    if (job.prints && output !== undefined) held.push(await lock(output));
    return journalOf(job, { path, output }, release);
  } catch (error) {
    release();
    throw error;
  }
}

function journalOf(asked: Job, { path, output }: Paths, release: () => void): Journal {
  const text = existsSync(path) ? decodeText(readBytes(path), { file: path }) : "";
  const stored = text.trim() === "" ? undefined : parseSnapshot(text, path);
  const format = formatOf(asked, stored, path);
  const saved = stored && format.decode(stored, path);
  const { job } = format;
  const name = output === undefined ? "-" : relative(dirname(path), output).replaceAll(sep, "/");
  if (job.prints && output !== undefined && saved) checkResumable(output, name, saved, path);
  if (job !== asked) note("The built-in words have changed since this search began; it goes on with those it had");
  if (job.origin) saveFile(keptPath(path), job.setup().data);

  let { written = 0, ending } = saved ?? {};
  let printer: Printer = { commit: (_, snapshot) => saveFile(path, snapshot), close: () => {} };
  if (job.prints) printer = output === undefined ? standardOutput(path) : growingFile(output, written, path);
  return {
    job,
    saved,
    commit(batch: string, frontier: Frontier): void | Promise<void> {
      const bytes = Buffer.from(batch);
      written += bytes.length;
      if (bytes.length > 0) ending = endingOf(bytes);
      return printer.commit(
        batch,
        format.encode({ ...frontier, written, ending, ...(job.prints && { output: name }) }),
      );
    },
    close(): void {
      printer.close();
      release();
    },
  };
}

/** The format of the job as asked for, or as it began if only a new release has made it differ from the stored one. */
function formatOf(job: Job, stored: StoredSnapshot | undefined, path: string): SnapshotFormat {
  const format = new SnapshotFormat(job);
  if (stored === undefined || job.origin === undefined || format.difference(stored) === undefined) return format;
  if (stored.version === 1) return new SnapshotFormat(job.origin.rebuild(undefined));
  if (stored.request !== format.request) return format;
  try {
    return new SnapshotFormat(job.origin.rebuild(readBytes(keptPath(path))));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cause = `the built-in words have changed, and its own copy of them, ${keptPath(path)}, is missing or damaged`;
    throw new InputError(`this checkpoint cannot go on: ${cause}`, { file: path });
  }
}
