import * as fs from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { InputError } from "@gridwright/lexicon";
import { catchInterrupt } from "./interrupt.js";
import { flush, write, writeAll } from "./streams.js";
import { explained, whenFree } from "./system-error.js";

/** A place to save to, checked before the work starts. */
export interface OutputFile {
  readonly path: string;
  /** The extension in lower case, without its dot. */
  readonly format: string;
}

/** Takes the next piece of a file. */
export type Sink = (data: string | Uint8Array) => void;

const STDOUT_NAMES = ["-", "/dev/stdout", "/dev/fd/1"];
const BUFFER_CHARACTERS = 1 << 16;

/** The file that a path leads to through symbolic links, even when that file is yet to be made. */
function linkTarget(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return linkTarget(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function checkWritable(path: string): void {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory() || /[/\\]$/.test(path))
    throw new InputError("give a file's name, not a folder's", { file: path });
  if (existing) fs.accessSync(path, fs.constants.W_OK);
  if (existing && !existing.isFile()) return;
  const folder = dirname(linkTarget(path));
  if (!fs.existsSync(folder))
    throw new InputError(`cannot write it: the folder ${folder} does not exist`, { file: path });
  fs.accessSync(folder, fs.constants.W_OK);
}

/**
 * Checks that a path can be written, and that its extension is one of `formats`. A name with no extension, "-"
 * included, takes the first format. Without `formats`, any name will do.
 * @throws InputError
 */
export function outputFile(path: string, formats?: readonly string[]): OutputFile {
  if (path === "") throw new InputError("the output file's name is empty");
  const format = extname(path).slice(1).toLowerCase() || (formats?.[0] ?? "");
  if (formats && !formats.includes(format)) {
    const offered = formats.map((name) => `.${name}`).join(", ");
    throw new InputError(`cannot save as .${format}: the formats are ${offered}`, { file: path });
  }
  if (!STDOUT_NAMES.includes(path)) explained("write", path, () => checkWritable(path));
  return { path, format };
}

/** Whether a path names standard output, a device or a pipe, which is written to and never replaced. */
function isStream(path: string): boolean {
  if (/^\/dev\/(?:std|fd\/)/.test(path)) return true;
  return path === "-" || fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false;
}

/** The name for one of several puzzles that each need a file: "out.puz" gives "out-01.puz" for index 0 of 12. */
export function numberedPath(path: string, index: number, count: number): string {
  if (count === 1 || explained("write", path, () => isStream(path))) return path;
  const extension = extname(path);
  const number = String(index + 1).padStart(String(count).length, "0");
  return `${path.slice(0, path.length - extension.length)}-${number}${extension}`;
}

/** A file being written. Until `commit`, whatever was at its path is untouched. */
class PendingFile {
  private readonly descriptor: number;
  /** Undefined for a device or pipe, which is written in place. */
  private readonly move: { readonly from: string; readonly to: string; readonly mode?: number } | undefined;
  private readonly releaseInterrupt: (() => void) | undefined;
  private buffered = "";
  private used = false;
  private closed = false;

  constructor(path: string) {
    if (isStream(path)) {
      this.descriptor = fs.openSync(path, "w");
      return;
    }
    const to = linkTarget(path);
    const from = join(dirname(to), `.${basename(to).slice(0, 40)}.${Math.random().toString(36).slice(2)}.tmp`);
    const mode = fs.statSync(to, { throwIfNoEntry: false })?.mode;
    this.descriptor = fs.openSync(from, "wx", mode);
    this.move = { from, to, mode };
    // Dying of Ctrl-C would leave the temporary file behind.
    this.releaseInterrupt = catchInterrupt();
  }

  add(data: string | Uint8Array): void {
    this.used = true;
    if (typeof data === "string") this.buffered += data;
    if (typeof data !== "string" || this.buffered.length >= BUFFER_CHARACTERS) this.drain();
    if (typeof data !== "string") writeAll(this.descriptor, data);
  }

  commit(): void {
    if (!this.used) return;
    this.drain();
    // The mask that a new file is opened under may have taken permissions that the old one had.
    if (this.move?.mode !== undefined && fs.fstatSync(this.descriptor).mode !== this.move.mode) {
      fs.fchmodSync(this.descriptor, this.move.mode);
    }
    if (this.move) fs.fsyncSync(this.descriptor);
    this.close();
    const { move } = this;
    if (move) whenFree(() => fs.renameSync(move.from, move.to));
  }

  /** Clears up, whether or not the file was committed. */
  dispose(): void {
    this.close();
    if (this.move) fs.rmSync(this.move.from, { force: true });
    this.releaseInterrupt?.();
  }

  private drain(): void {
    writeAll(this.descriptor, this.buffered);
    this.buffered = "";
  }

  private close(): void {
    if (this.closed) return;
    this.closed = true;
    fs.closeSync(this.descriptor);
  }
}

const FATAL_SIGNALS = ["SIGTERM", "SIGHUP"] as const;

/**
 * Has a signal that ends the process clear the file up first, until the function returned is called. Only for
 * asynchronous work: a listener would hold the signal back until synchronous work had ended.
 */
function disposeOnSignal(file: PendingFile): () => void {
  const release = (): void => {
    for (const signal of FATAL_SIGNALS) process.off(signal, die);
  };
  const die = (signal: NodeJS.Signals): void => {
    release();
    file.dispose();
    process.kill(process.pid, signal);
  };
  for (const signal of FATAL_SIGNALS) process.on(signal, die);
  return release;
}

/**
 * Hands `produce`, synchronous or not, a sink for output of any length. With a path, the output goes to a temporary
 * file that replaces the named one only when `produce` has used the sink and succeeded. Without one it goes to
 * standard output.
 */
export function withOutput<T>(path: string | undefined, produce: (sink: Sink) => T): T {
  if (path === undefined || STDOUT_NAMES.includes(path)) return produce(write);
  flush();
  const file = explained("write", path, () => new PendingFile(path));
  const commit = <Value>(value: Value): Value => {
    explained("write", path, () => file.commit());
    return value;
  };
  let result: T | undefined;
  try {
    result = produce((data) => explained("write", path, () => file.add(data)));
    if (!(result instanceof Promise)) return commit(result);
    return result
      .then(commit)
      .finally(() => file.dispose())
      .finally(disposeOnSignal(file)) as T;
  } finally {
    if (!(result instanceof Promise)) file.dispose();
  }
}

/** Saves a whole file through a temporary one, so that a failure loses nothing. No path means standard output. */
export function saveFile(path: string | undefined, data: string | Uint8Array): void {
  withOutput(path, (sink) => sink(data));
}
