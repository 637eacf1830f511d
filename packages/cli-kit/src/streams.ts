// Writes are synchronous. The event loop does not turn during a search, so a stream would hoard the output and miss
// a closed pipe.
import { writeSync } from "node:fs";
import type { WriteStream } from "node:tty";
import { printable, safeJson } from "@gridwright/lexicon";
import { load } from "./lazy.js";
import { codeOf, explained, whenReady } from "./system-error.js";
import { hasColour, isTerminal, STDERR, STDOUT, type Style, styled } from "./terminal.js";

/** Thrown by a write once the reader of standard output has gone. It unwinds the search, and the command ends quietly. */
export class OutputClosed extends Error {}

const BUFFER_CHARACTERS = 1 << 16;

let pending = "";
let hasOverlay = false;

/**
 * Shows a line, such as a progress bar, on the terminal until the next write. The cursor never leaves its row, because
 * a program further down a pipeline may be writing to the same terminal.
 */
export function showOverlay(line: string): void {
  hasOverlay = line !== "";
  writeError(`\r${line}\x1b[K\r`);
}

export function clearOverlay(): void {
  if (hasOverlay) showOverlay("");
}

const consoles: WriteStream[] = [];

/** A Windows console reads bytes in its own code page. Node's terminal stream hands it characters, and does so at once. */
function windowsConsole(descriptor: number): WriteStream | undefined {
  if (process.platform !== "win32" || (descriptor !== STDOUT && descriptor !== STDERR)) return undefined;
  if (isTerminal(descriptor))
    consoles[descriptor] ??= new (load<typeof import("node:tty")>("node:tty").WriteStream)(descriptor);
  return consoles[descriptor];
}

export function writeAll(descriptor: number, data: string | Uint8Array): void {
  const stream = windowsConsole(descriptor);
  if (stream !== undefined) return void stream.write(data);
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  try {
    for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(descriptor, bytes, done));
  } catch (error) {
    // A pipe made of sockets reports the loss of its reader as a reset.
    throw ["EPIPE", "ECONNRESET"].includes(codeOf(error) ?? "") ? new OutputClosed() : error;
  }
}

function send(data: string | Uint8Array): void {
  if (isTerminal()) clearOverlay();
  explained("write", "standard output", () => writeAll(STDOUT, data));
}

/** Sends what standard output has buffered. Notes, progress ticks and the end of a command all do so. */
export function flush(): void {
  const text = pending;
  pending = "";
  if (text !== "") send(text);
}

/** Writes to standard output, in constant memory however much is written. */
export function write(data: string | Uint8Array): void {
  if (typeof data !== "string") {
    flush();
    send(data);
    return;
  }
  pending += data;
  if (pending.length >= BUFFER_CHARACTERS || isTerminal()) flush();
}

/** Writes a line to standard output. Users' text should pass through `printable` first. */
export function print(line = ""): void {
  write(`${line}\n`);
}

/** A value as one line of JSON, with the control characters that JSON allows but a terminal obeys escaped as well. */
export function jsonLine(value: unknown): string {
  return `${safeJson(value)}\n`;
}

/** Writes a value to standard output as one line of JSON. */
export function printJson(value: unknown): void {
  write(jsonLine(value));
}

/** If this fails there is nowhere to say so, and the work goes on. */
function writeError(text: string): void {
  try {
    writeAll(STDERR, text);
  } catch {}
}

/** Writes a message to standard error. */
export function tell(message: string, label = "", style: Style = "bold"): void {
  clearOverlay();
  const prefix = label && `${hasColour(STDERR) ? styled(`${label}:`, [style]) : `${label}:`} `;
  writeError(`${prefix}${message.split("\n").map(printable).join("\n")}\n`);
}

/** Writes a line or lines to standard error, with control characters made harmless. */
export function note(message: string): void {
  flush();
  tell(message);
}

/** Like `note`, after "warning:". */
export function warn(message: string): void {
  flush();
  tell(message, "warning", "yellow");
}
