// The file that a checkpointed search prints to. It is cut back to the length that the checkpoint knows of, which is
// exact even after a power cut, and so it must first be known for the right file.

import * as fs from "node:fs";
import { saveFile } from "@gridwright/cli-kit";
import { explained, writeAll } from "@gridwright/cli-kit/internal";
import { InputError } from "@gridwright/lexicon";
import type { Printer } from "./printer.js";
import { digest, type Snapshot } from "./snapshot.js";

const ENDING_BYTES = 4096;
const CHUNK_BYTES = 1 << 20;
const NEWLINE = 10;

export function endingOf(printed: Buffer): Snapshot["ending"] {
  const last = printed.subarray(-ENDING_BYTES);
  return { length: last.length, digest: digest([last]) };
}

function readRange(path: string, start: number, end: number): Buffer {
  const bytes = Buffer.alloc(end - start);
  const descriptor = fs.openSync(path, "r");
  try {
    fs.readSync(descriptor, bytes, 0, bytes.length, start);
    return bytes;
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Whether a file that is long enough begins with what the snapshot has printed. */
function holdsPrinted(path: string, { count, written, ending }: Snapshot): boolean {
  if (written === 0) return true;
  if (ending !== undefined) return digest([readRange(path, written - ending.length, written)]) === ending.digest;
  // All that version 1 tells is how many solutions there are, and they have the same number of lines each.
  let lines = 0;
  for (let start = 0; start < written; start += CHUNK_BYTES) {
    const chunk = readRange(path, start, Math.min(start + CHUNK_BYTES, written));
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) lines++;
  }
  return lines % count === 0 && readRange(path, written - 1, written)[0] === NEWLINE;
}

/** Refuses to go on in any file but the one that was being written. That may have been moved, if it is unchanged. */
export function checkResumable(path: string, name: string, saved: Snapshot, checkpoint: string): void {
  const { written, output = name } = saved;
  const size = fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const fits = output === name ? size >= written : size === written;
  if (fits && explained("read", path, () => holdsPrinted(path, saved))) return;
  const cause =
    output === name
      ? `this file does not hold the ${written} bytes of fills that ${checkpoint} has written`
      : `${checkpoint} was writing its fills to ${output === "-" ? "standard output" : output}`;
  throw new InputError(`${cause}, so it is left alone; name a new checkpoint to start afresh`, { file: path });
}

/** Leaves the file as it is until there is something to print. */
export function growingFile(path: string, written: number, checkpoint: string): Printer {
  let descriptor: number | undefined;
  const append = (text: string): void => {
    if (descriptor === undefined) {
      if (fs.existsSync(path)) fs.truncateSync(path, written);
      descriptor = fs.openSync(path, "a");
    }
    writeAll(descriptor, text);
    fs.fsyncSync(descriptor);
  };
  return {
    commit(text: string, snapshot: string): void {
      if (text !== "") explained("write", path, () => append(text));
      saveFile(checkpoint, snapshot);
    },
    close(): void {
      if (descriptor !== undefined) fs.closeSync(descriptor);
    },
  };
}
