// The saved state of a search, for checkpoint files and for the queue's server. docs/exhaustive-search.md has the format.

import { createHash } from "node:crypto";
import type { Frontier } from "@gridwright/csp-core";
import { InputError } from "@gridwright/lexicon";
import type { Job } from "./job.js";

const FORMAT = "gridwright-checkpoint";
const VERSION = 2;
const DAMAGED = "this checkpoint is damaged";

export interface Snapshot extends Frontier {
  /** How many bytes of solutions have been printed. */
  readonly written: number;
  /** The file that they went to, from the checkpoint's folder, or "-". Version 1 does not say. */
  readonly output?: string | undefined;
  /** The last bytes printed, by which that file is known again. */
  readonly ending?: { readonly length: number; readonly digest: string } | undefined;
}

/** A snapshot as it was read, not yet known to be whole or to belong to any job. */
export interface StoredSnapshot extends Partial<Omit<Snapshot, "parts">> {
  readonly format: string;
  readonly version: number;
  readonly identity?: Record<string, unknown>;
  readonly request?: unknown;
  readonly parts?: unknown;
}

export function digest(pieces: readonly (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece).update("\n");
  return hash.digest("hex");
}

/** @throws InputError, naming `file`, for anything but a snapshot that this release can read. */
export function parseSnapshot(text: string, file: string): StoredSnapshot {
  const stored = parseJson(text);
  if (stored?.format !== FORMAT) {
    const cause = text.includes(FORMAT) ? DAMAGED : "this is not a checkpoint, so it is left alone";
    throw new InputError(cause, { file });
  }
  if (stored.version !== 1 && stored.version !== VERSION)
    throw new InputError(`this checkpoint is of version ${stored.version}, which needs a later Gridwright`, { file });
  return stored;
}

/** Writes and reads the snapshots of one job. */
export class SnapshotFormat {
  private readonly identity: Record<string, string>;
  readonly request: string | undefined;

  constructor(readonly job: Job) {
    this.identity = Object.fromEntries(Object.entries(job.identity()).map(([name, pieces]) => [name, digest(pieces)]));
    this.request = job.origin && digest(job.origin.request());
  }

  /** A name that only this job has. */
  get fingerprint(): string {
    return digest(Object.values(this.identity)).slice(0, 32);
  }

  /** The name of the first thing that the stored search does not share with this job. */
  difference(stored: StoredSnapshot): string | undefined {
    return Object.keys(this.identity).find((name) => stored.identity?.[name] !== this.identity[name]);
  }

  encode({ parts, ...tallies }: Snapshot): string {
    const { identity, request, job } = this;
    const stored = parts.map((part) => job.storePart(part));
    return `${JSON.stringify({ format: FORMAT, version: VERSION, identity, request, ...tallies, parts: stored })}\n`;
  }

  /** @throws InputError, naming `file`, for anything but a whole snapshot of this job. */
  decode(stored: StoredSnapshot, file: string): Snapshot {
    const changed = this.difference(stored);
    if (changed !== undefined)
      throw new InputError(`this checkpoint was made with another ${changed}; name a new file to start afresh`, {
        file,
      });

    const { count, written, output, ending } = stored;
    const parts = Array.isArray(stored.parts) ? stored.parts.map((part) => this.job.loadPart(part)) : [undefined];
    if (
      !isTally(count) ||
      !isTally(written) ||
      (ending !== undefined && !(isTally(ending?.length) && ending.length <= written)) ||
      !parts.every((part) => part !== undefined)
    )
      throw new InputError(DAMAGED, { file });
    return { count, written, output, ending, parts };
  }
}

function isTally(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function parseJson(text: string): StoredSnapshot | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
