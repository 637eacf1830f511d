import { checkIsText, type DecodeOptions, decodeText } from "../decode.js";

const LF = 10;
const CR = 13;
const CTRL_Z = 0x1a;

/** A file as composed UTF-8 with no byte-order mark. An ASCII file, which most big lists are, is not copied. */
export function toUtf8(input: Uint8Array | string, options: DecodeOptions): Uint8Array {
  checkIsText(input, options);
  if (typeof input === "string" || options.encoding !== undefined || !isAscii(input)) {
    return new TextEncoder().encode(decodeText(input, options));
  }
  // A plain view, so that hot loops never meet a subclass such as Node's Buffer.
  return new Uint8Array(input.buffer, input.byteOffset, input.length - (input.at(-1) === CTRL_Z ? 1 : 0));
}

function isAscii(bytes: Uint8Array): boolean {
  // Zero bytes may be UTF-16 with no mark.
  if (bytes.subarray(0, 4096).includes(0)) return false;
  const decoder = new TextDecoder();
  for (let at = 0; at < bytes.length; at += 0x10000) {
    const piece = bytes.subarray(at, at + 0x10000);
    const text = decoder.decode(piece);
    if (text.length !== piece.length || text.includes("\ufffd")) return false;
  }
  return true;
}

/** A cursor over the lines of UTF-8 text. The fields are open so that a reader can look ahead and go back. */
export class Lines {
  readonly bytes: Uint8Array;
  /** Every line that starts before this position has a line end. */
  readonly lastLineStart: number;
  /** Where the next line starts. */
  position = 0;
  /** The number of the last line read, from 1. */
  number = 0;

  readonly #decoder = new TextDecoder();

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.lastLineStart = bytes.findLastIndex((byte) => byte === LF || byte === CR) + 1;
  }

  /** The next line without its end, or undefined after the last. */
  next(): string | undefined {
    const { bytes, position: start } = this;
    if (start >= bytes.length) return undefined;
    let end = start;
    while (end < bytes.length && bytes[end] !== LF && bytes[end] !== CR) end++;
    this.position = end + (bytes[end] === CR && bytes[end + 1] === LF ? 2 : 1);
    this.number++;
    return end === start ? "" : this.#decoder.decode(bytes.subarray(start, end));
  }

  /** A function that brings the cursor back to where it is now. */
  mark(): () => void {
    const { position, number } = this;
    return () => {
      this.position = position;
      this.number = number;
    };
  }
}

/** Whether more than `most` lines are neither blank nor comments. It allocates nothing. */
export function hasMoreLinesThan(bytes: Uint8Array, most: number): boolean {
  if (bytes.length < most * 2) return false;
  let count = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] <= 32) continue;
    if (bytes[at] !== 0x23 && ++count > most) return true;
    while (at < bytes.length && bytes[at] !== LF && bytes[at] !== CR) at++;
  }
  return false;
}
