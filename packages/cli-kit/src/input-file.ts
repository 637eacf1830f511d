import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { decodeText, InputError, LIMITS } from "@gridwright/lexicon";
import { noteInput } from "./inputs.js";
import { note } from "./streams.js";
import { codeOf, explained, whenReady } from "./system-error.js";
import { isTerminal } from "./terminal.js";

const CHUNK_BYTES = 1 << 16;

let stdinUsed = false;

/** What to call a file in messages. */
export function inputName(path: string): string {
  return path === "-" ? "standard input" : path;
}

function readSome(descriptor: number, into: Uint8Array, offset: number): number {
  try {
    return whenReady(() => readSync(descriptor, into, offset, into.length - offset, null));
  } catch (error) {
    // This is how Windows reports the end of a pipe.
    if (codeOf(error) === "EOF") return 0;
    throw error;
  }
}

/** A file of known size is read in one piece. A pipe is read in chunks, and given up as soon as it passes the limit. */
function readAll(descriptor: number, file: string): Uint8Array {
  const checkLength = (length: number): void => {
    if (length <= LIMITS.fileBytes) return;
    throw new InputError(`the file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`, { file });
  };
  const { size } = fstatSync(descriptor);
  checkLength(size);
  const chunks = [Buffer.allocUnsafeSlow(size + CHUNK_BYTES)];
  for (let total = 0, used = 0; ; ) {
    const chunk = chunks[chunks.length - 1];
    const count = readSome(descriptor, chunk, used);
    if (count === 0) return chunks.length === 1 ? chunk.subarray(0, total) : Buffer.concat(chunks, total);
    total += count;
    checkLength(total);
    used = (used + count) % chunk.length;
    if (used === 0) chunks.push(Buffer.allocUnsafeSlow(CHUNK_BYTES));
  }
}

/**
 * The bytes of a file, or of standard input for "-".
 * @throws InputError when it is missing, unreadable or past the size limit
 */
export function readBytes(path: string): Uint8Array {
  const file = inputName(path);
  if (path === "") throw new InputError("a file name is empty");
  return explained("read", file, () => {
    noteInput(path);
    if (path === "-") {
      if (stdinUsed) throw new InputError('"-" is given twice, but standard input can be read only once');
      stdinUsed = true;
      if (isTerminal(0)) note(`Reading standard input; end it with Ctrl-${process.platform === "win32" ? "Z" : "D"}.`);
      return readAll(0, file);
    }
    const descriptor = openSync(path, "r");
    try {
      return readAll(descriptor, file);
    } finally {
      closeSync(descriptor);
    }
  });
}

/** The text of a file or of "-", in any encoding that `decodeText` takes. */
export function readText(path: string): string {
  return decodeText(readBytes(path), { file: inputName(path) });
}
