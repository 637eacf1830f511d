import { chooseCodePage, type MarkedWord } from "./code-pages.js";

/** Code units turned into a string at once. */
const PIECE = 4096;

/** The code page is chosen from the starts of this many different words. */
const SAMPLE_WORDS = 500;
const SAMPLE_WORD_BYTES = 60;
/** A file that repeats a few words is not searched to its end for more. */
const SAMPLE_TRIES = 20_000;

/**
 * Text in an 8-bit code page, or UTF-8 with some of that pasted in. Each line is judged alone: a pair of accented
 * letters can happen to be valid UTF-8, but a whole line of them hardly can.
 * @throws InputError when the code page cannot be told.
 */
export function decodeLegacy(bytes: Uint8Array, isWestern = false, onDoubt?: (remark: string) => void): string {
  const units = new Uint16Array(bytes.length);
  const { characters, doubt } = chooseCodePage(isWestern ? [] : sampleWords(bytes, units));
  if (doubt !== undefined) onDoubt?.(doubt);
  let size = 0;
  for (let start = textStart(bytes), end = start; start < bytes.length; start = end) {
    end = lineEnd(bytes, start);
    const after = putUtf8(bytes, start, end, units, size);
    if (after >= 0) size = after;
    else for (let at = start; at < end; at++) units[size++] = characters.charCodeAt(bytes[at]);
  }
  const pieces: string[] = [];
  for (let at = 0; at < size; at += PIECE) {
    pieces.push(Reflect.apply(String.fromCharCode, undefined, units.subarray(at, Math.min(at + PIECE, size))));
  }
  return pieces.join("");
}

function textStart(bytes: Uint8Array): number {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
}

/** Where the line after the one at `start` begins. */
function lineEnd(bytes: Uint8Array, start: number): number {
  let end = start;
  while (end < bytes.length && bytes[end] !== 10 && bytes[end] !== 13) end++;
  return Math.min(end + (bytes[end] === 13 && bytes[end + 1] === 10 ? 2 : 1), bytes.length);
}

function isWordByte(byte: number): boolean {
  return byte >= 0x80 || ((byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a);
}

/** The first different words with bytes above 0x7F, from the lines that are not UTF-8. */
function sampleWords(bytes: Uint8Array, scratch: Uint16Array): MarkedWord[] {
  const words = new Map<string, MarkedWord>();
  let tries = 0;
  for (let start = textStart(bytes), end = start, line = 1; start < bytes.length; start = end, line++) {
    end = lineEnd(bytes, start);
    if (putUtf8(bytes, start, end, scratch, 0) >= 0) continue;
    for (let at = start; at < end; at++) {
      const first = at;
      while (at < end && at - first < SAMPLE_WORD_BYTES && isWordByte(bytes[at])) at++;
      const word = at > first ? bytes.subarray(first, at) : undefined;
      if (!word?.some((byte) => byte >= 0x80)) continue;
      const key = String.fromCharCode(...word);
      if (!words.has(key)) words.set(key, { bytes: word, line });
      if (words.size === SAMPLE_WORDS || ++tries === SAMPLE_TRIES) return [...words.values()];
    }
  }
  return [...words.values()];
}

const SMALLEST_POINT = [0, 0x80, 0x800, 0x10000];

/** Appends the bytes to `units` and returns the new size, or -1 when they are not UTF-8. */
function putUtf8(bytes: Uint8Array, start: number, end: number, units: Uint16Array, offset: number): number {
  let size = offset;
  for (let at = start; at < end; ) {
    let point = bytes[at++];
    if (point >= 0x80) {
      const trailing = Math.clz32(~(point << 24)) - 1;
      if (trailing < 1 || trailing > 3 || at + trailing > end) return -1;
      point &= 0x3f >> trailing;
      for (let i = 0; i < trailing; i++) {
        if ((bytes[at] & 0xc0) !== 0x80) return -1;
        point = (point << 6) | (bytes[at++] & 0x3f);
      }
      if (point < SMALLEST_POINT[trailing] || point > 0x10ffff || point >> 11 === 0x1b) return -1;
    }
    if (point > 0xffff) units[size++] = 0xd7c0 + (point >> 10);
    units[size++] = point > 0xffff ? 0xdc00 + (point & 0x3ff) : point;
  }
  return size;
}
