import { chooseCodePage, decodeAs, type MarkedWord } from "./code-pages.js";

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
export function decodeLegacy(
  bytes: Uint8Array,
  isWestern = false,
  onDoubt?: (remark: string, encoding: string) => void,
): string {
  const lineEnd = /(\r\n|\r|\n)/;
  const lines = new TextDecoder().decode(bytes).split(lineEnd);
  const body = bytes.subarray(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0);
  // A U+FFFD that was saved as such is no sign of a code page.
  const raw = decodeAs(body, "windows-1252").split(lineEnd);
  const isBroken = (i: number): boolean => lines[i].split("\ufffd").length > raw[i].split("ï¿½").length;
  const { encoding, doubt } = chooseCodePage(isWestern ? [] : sampleWords(body, (line) => isBroken(2 * line - 2)));
  if (doubt !== undefined) onDoubt?.(doubt, encoding);
  const legacy = decodeAs(body, encoding).split(lineEnd);
  return lines.map((line, i) => (isBroken(i) ? legacy[i] : line)).join("");
}

function isWordByte(byte: number): boolean {
  return byte >= 0x80 || ((byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a);
}

/** The first different words with bytes above 0x7F, from the lines that are not UTF-8. */
function sampleWords(bytes: Uint8Array, isLegacy: (line: number) => boolean): MarkedWord[] {
  const words = new Map<string, MarkedWord>();
  for (let at = 0, line = 1, tries = 0; at < bytes.length && words.size < SAMPLE_WORDS && tries < SAMPLE_TRIES; at++) {
    const first = at;
    while (at - first < SAMPLE_WORD_BYTES && isWordByte(bytes[at])) at++;
    const word = bytes.subarray(first, at);
    if (word.some((byte) => byte >= 0x80) && isLegacy(line)) {
      const key = String.fromCharCode(...word);
      if (!words.has(key)) words.set(key, { bytes: word, line });
      tries++;
    }
    if (bytes[at] === 10 || (bytes[at] === 13 && bytes[at + 1] !== 10)) line++;
  }
  return [...words.values()];
}
