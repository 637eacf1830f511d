import { InputError } from "./input-error.js";

/** Bytes 0x80-0x9F of Windows-1252. Some releases of Node decode that label as Latin-1, which lacks them. */
const WINDOWS_1252_HIGH = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Mac Roman's common small accented letters, where Windows-1252 has nothing that would follow a small letter. */
const MAC_LETTERS = [0x88, 0x89, 0x8a, 0x8b, 0x8c, 0x8d, 0x8e, 0x8f, 0x90, 0x98, 0x9d, 0x9f];

/** Code units turned into a string at once. */
const PIECE = 4096;

/** What the bytes above 0x7F say about an encoding that is not UTF-8. */
class Evidence {
  readonly #seen = new Uint8Array(256);
  #high = 0;
  #inRuns = 0;
  #macLead = 0;

  add(bytes: Uint8Array, start: number, end: number): void {
    for (let at = start, before = 0; at < end; before = bytes[at++]) {
      const byte = bytes[at];
      if (byte < 0x80) continue;
      this.#seen[byte] = 1;
      this.#high++;
      if (before >= 0x80) this.#inRuns++;
      if (byte >= 0xe0) this.#macLead--;
      else if (before >= 0x61 && before <= 0x7a && MAC_LETTERS.includes(byte)) this.#macLead++;
    }
  }

  /** Accented letters stand among plain ones, while another script's letters make whole words. */
  get isOtherScript(): boolean {
    return this.#inRuns > this.#high * 0.6 && this.#seen.reduce((sum, seen) => sum + seen) >= 8;
  }

  get isMacRoman(): boolean {
    return this.#macLead > 0;
  }
}

/**
 * Windows-1252, or UTF-8 with some of it pasted in. Each line is judged alone: a pair of Windows-1252 letters can
 * happen to be valid UTF-8, but a whole line of them hardly can. The old Mac encoding is read where it is evident.
 * @throws InputError for the 8-bit encodings of other scripts, which cannot be told apart.
 */
export function decodeLegacy(bytes: Uint8Array): string {
  const units = new Uint16Array(bytes.length);
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const evidence = new Evidence();
  let size = 0;
  for (let start = hasMark ? 3 : 0, end = start; start < bytes.length; start = end) {
    while (end < bytes.length && bytes[end] !== 10 && bytes[end] !== 13) end++;
    end = Math.min(end + 1, bytes.length);
    const after = putUtf8(bytes, start, end, units, size);
    if (after < 0) evidence.add(bytes, start, end);
    size = after >= 0 ? after : putWindows1252(bytes, start, end, units, size);
  }
  if (evidence.isOtherScript) {
    throw new InputError(
      'the text is in an old encoding for a non-Latin script; save it as UTF-8 ("CSV UTF-8" in Excel)',
    );
  }
  if (evidence.isMacRoman) return new TextDecoder("macintosh").decode(bytes);
  const pieces: string[] = [];
  for (let at = 0; at < size; at += PIECE) {
    pieces.push(Reflect.apply(String.fromCharCode, undefined, units.subarray(at, Math.min(at + PIECE, size))));
  }
  return pieces.join("");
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

function putWindows1252(bytes: Uint8Array, start: number, end: number, units: Uint16Array, offset: number): number {
  let size = offset;
  for (let at = start; at < end; at++) {
    const byte = bytes[at];
    units[size++] = byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252_HIGH.charCodeAt(byte - 0x80) : byte;
  }
  return size;
}
