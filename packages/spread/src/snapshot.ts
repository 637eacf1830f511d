// The saved state of a search, for checkpoint files and for the queue's server. docs/exhaustive-search.md has the format.

import { createHash } from "node:crypto";
import type { Frontier } from "@gridwright/csp-core";
import { InputError } from "@gridwright/lexicon";
import type { Job } from "./job.js";

const FORMAT = "gridwright-checkpoint";
const VERSION = 1;

export interface Snapshot extends Frontier {
  /** How many bytes of solutions have been printed. */
  readonly written: number;
}

function digest(pieces: readonly (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece).update("\n");
  return hash.digest("hex");
}

/** Writes and reads the snapshots of one job. */
export class SnapshotFormat {
  private readonly identity: Record<string, string>;

  constructor(private readonly job: Job) {
    this.identity = Object.fromEntries(Object.entries(job.identity()).map(([name, pieces]) => [name, digest(pieces)]));
  }

  /** A name that only this job has. */
  get fingerprint(): string {
    return digest(Object.values(this.identity)).slice(0, 32);
  }

  encode({ count, written, parts }: Snapshot): string {
    const stored = parts.map((part) => this.job.storePart(part));
    return `${JSON.stringify({ format: FORMAT, version: VERSION, identity: this.identity, count, written, parts: stored })}\n`;
  }

  /** @throws InputError, naming `file`, for anything but a snapshot of this job. */
  decode(text: string, file: string): Snapshot {
    const refuse = (cause: string): InputError => new InputError(cause, { file });
    const saved = parse(text);
    if (saved?.format !== FORMAT)
      throw refuse(
        text.includes(FORMAT) ? "this checkpoint is damaged" : "this is not a checkpoint, so it is left alone",
      );
    if (saved.version !== VERSION)
      throw refuse(`this checkpoint is of version ${saved.version}, which needs a later Gridwright`);
    const changed = Object.keys(this.identity).find((name) => saved.identity?.[name] !== this.identity[name]);
    if (changed !== undefined)
      throw refuse(`this checkpoint was made with another ${changed}; name a new file to start afresh`);

    const { count, written } = saved;
    const parts = Array.isArray(saved.parts) ? saved.parts.map((part) => this.job.loadPart(part)) : [undefined];
    if (!isTally(count) || !isTally(written) || !parts.every((part) => part !== undefined))
      throw refuse("this checkpoint is damaged");
    return { count, written, parts };
  }
}

function isTally(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function parse(text: string): ({ identity?: Record<string, unknown> } & Record<string, unknown>) | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
