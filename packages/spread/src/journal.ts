// Where a search saves its progress. Printing a batch of solutions and saving the snapshot that counts them must
// happen together or not at all, or a resumed search would miss or repeat that batch.

import { fork } from "node:child_process";
import * as fs from "node:fs";
import { readBytes, saveFile } from "@gridwright/cli-kit";
import { clearOverlay, explained, OutputClosed, writeAll } from "@gridwright/cli-kit/internal";
import { decodeText, InputError } from "@gridwright/lexicon";
import type { Snapshot, SnapshotFormat } from "./snapshot.js";

export interface Journal {
  /** Where an earlier run left off. */
  readonly saved: Snapshot | undefined;
  /** Prints `text` and saves `snapshot`, which already counts it. */
  commit(text: string, snapshot: Snapshot): void | Promise<void>;
  close(): void;
}

/** What the scribe is sent, and what it answers. */
export interface ScribeOrder {
  readonly text: string;
  readonly path: string;
  readonly snapshot: string;
}
export interface ScribeAnswer {
  readonly closed?: boolean;
  readonly error?: string;
}

type Printer = Pick<Journal, "close"> & { commit(text: string, snapshot: string): void | Promise<void> };

/** The journal of --checkpoint. `output` is where solutions go: a file's path, or null for standard output. */
export function checkpointJournal(path: string, format: SnapshotFormat, output: string | null | undefined): Journal {
  const text = fs.existsSync(path) ? decodeText(readBytes(path), { file: path }) : "";
  const saved = text.trim() === "" ? undefined : format.decode(text, path);
  let printer: Printer = { commit: (_, snapshot) => saveFile(path, snapshot), close: () => {} };
  if (output === null) printer = scribe(path);
  else if (output !== undefined) printer = growingFile(output, saved?.written ?? 0, path);
  return { saved, commit: (batch, snapshot) => printer.commit(batch, format.encode(snapshot)), close: printer.close };
}

/** A file can be cut back to the length that the snapshot knows of, which is exact even after a power cut. */
function growingFile(output: string, written: number, checkpoint: string): Printer {
  const size = fs.statSync(output, { throwIfNoEntry: false })?.size ?? 0;
  if (size < written) {
    throw new InputError(`${checkpoint} has put ${written} bytes of fills in this file, but it holds only ${size}`, {
      file: output,
    });
  }
  const descriptor = explained("write", output, () => {
    if (size > written) fs.truncateSync(output, written);
    return fs.openSync(output, "a");
  });
  return {
    commit(text: string, snapshot: string): void {
      explained("write", output, () => {
        writeAll(descriptor, text);
        fs.fsyncSync(descriptor);
      });
      saveFile(checkpoint, snapshot);
    },
    close: () => fs.closeSync(descriptor),
  };
}

/** Standard output cannot be cut back, so a second process does both steps. It outlives a kill long enough to finish. */
function scribe(path: string): Printer {
  const child = fork(new URL("./scribe.js", import.meta.url), {
    detached: true,
    execArgv: [],
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  let answer: (answer: ScribeAnswer) => void = () => {};
  const lost = { error: `${path}: the process that writes this checkpoint has ended` };
  child.on("message", (message: ScribeAnswer) => answer(message));
  child.on("error", () => answer(lost)).on("exit", () => answer(lost));
  return {
    async commit(text: string, snapshot: string): Promise<void> {
      if (text !== "") clearOverlay();
      const { closed, error } = await new Promise<ScribeAnswer>((resolve) => {
        answer = resolve;
        child.send({ text, path, snapshot } satisfies ScribeOrder);
      });
      if (closed) throw new OutputClosed();
      if (error !== undefined) throw new InputError(error);
    },
    close(): void {
      if (child.connected) child.disconnect();
    },
  };
}
