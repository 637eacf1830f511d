import { decodeAs } from "./code-pages.js";
import { decodeLegacy } from "./decode-legacy.js";
import { InputError, withFile } from "./input-error.js";
import { LIMITS } from "./limits.js";

/** How many bytes at the start of a file decide what kind of file it is. */
const SAMPLE = 4096;

const SAVE_AS_TEXT = 'use "Save As" and choose "CSV UTF-8" or "Plain Text"';

/** Files that people mistake for text, by their first bytes. */
const SIGNATURES: readonly (readonly [start: string, reason: string])[] = [
  ["PK\x03\x04", `this is a spreadsheet, document or archive (.xlsx, .docx, .ods, .zip), not text; ${SAVE_AS_TEXT}`],
  ["\xd0\xcf\x11\xe0", `this is an Excel or Word file (.xls, .doc), not text; ${SAVE_AS_TEXT}`],
  ["{\\rtf", 'this is rich text (.rtf); save it as "Plain Text" (in TextEdit: Format > Make Plain Text)'],
  ["%PDF-", "this is a PDF, not text; copy its text into a plain text file"],
  ["\x1f\x8b", "this is a compressed file (.gz), not text; unpack it first"],
];

/** Options of {@link decodeText}. */
export interface DecodeOptions {
  /** The name to give in errors. */
  readonly file?: string | undefined;
  /** The file's encoding, in place of any guess: "utf-8", "windows-1250", "shift_jis". */
  readonly encoding?: string | undefined;
  /** Gets a remark for the user whenever the encoding is a guess, and the encoding that was taken. */
  readonly onDoubt?: ((remark: string, encoding: string) => void) | undefined;
  /** Take what is not Unicode for Windows-1252 whatever its words, as in a format that prescribes it. */
  readonly isWestern?: boolean | undefined;
}

/**
 * The text of a file, in composed form (NFC) and without a byte-order mark. It reads UTF-8, UTF-16, Windows-1252, and
 * the other Latin code pages where the words give them away. A string is only tidied in the same way.
 * @throws InputError when the file is not text, is past the size limit, or is in a code page that cannot be told.
 * @throws RangeError for an `encoding` that is not known.
 */
export function decodeText(input: Uint8Array | string, options: DecodeOptions = {}): string {
  checkIsText(input, options);
  const text = typeof input === "string" ? input : withFile(options.file, () => decodeBytes(input, options));
  // Files joined end to end carry a mark at each seam, and DOS ends a file with Ctrl-Z.
  const tidy = text.replaceAll("\ufeff", "").normalize("NFC");
  return tidy.endsWith("\x1a") ? tidy.slice(0, -1) : tidy;
}

/** Refuses a file that is too large or is not text, looking only at its start. */
export function checkIsText(input: Uint8Array | string, { file, encoding }: DecodeOptions): void {
  if (typeof input !== "string" && !ArrayBuffer.isView(input)) {
    throw new TypeError(`expected a string or a Uint8Array, got ${typeof input}`);
  }
  if (input.length > LIMITS.fileBytes) {
    throw new InputError(`the file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`, { file });
  }
  const start = typeof input === "string" ? input.slice(0, 8) : String.fromCharCode(...input.subarray(0, 8));
  for (const [signature, reason] of SIGNATURES) {
    if (start.startsWith(signature)) throw new InputError(reason, { file });
  }
  if (start.startsWith("\xff\xfe\0\0") || start.startsWith("\0\0\xfe\xff")) {
    throw new InputError("this is UTF-32 text; save it as UTF-8", { file });
  }
  if (typeof input !== "string" && encoding === undefined && looksBinary(input)) {
    throw new InputError("this is not a text file; save it as plain text (UTF-8)", { file });
  }
}

/** A tenth of random bytes are control codes. Text has a stray one at most, or the escapes of coloured output. */
function looksBinary(bytes: Uint8Array): boolean {
  if (utf16Order(bytes) !== undefined) return false;
  const end = Math.min(bytes.length, SAMPLE);
  let controls = 0;
  for (let at = 0; at < end; at++) {
    const byte = bytes[at];
    if (byte < 7 || (byte > 13 && byte < 32 && byte !== 0x1b)) controls++;
  }
  return controls > 3 && controls * 25 > end;
}

/** The byte order of UTF-16 text, by its mark or else by where the zero bytes fall. Undefined for anything else. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, SAMPLE);
  if (bytes.length % 2 === 1 || !sample.includes(0)) return undefined;
  if (isAlphabeticUtf16(sample, 1)) return "utf-16le";
  return isAlphabeticUtf16(sample, 0) ? "utf-16be" : undefined;
}

/** Whether nearly every pair of bytes is a printable character below U+0900, given which of the two is high. */
function isAlphabeticUtf16(sample: Uint8Array, high: 0 | 1): boolean {
  let plausible = 0;
  for (let at = 0; at < sample.length; at += 2) {
    const unit = (sample[at + high] << 8) | sample[at + 1 - high];
    if (unit < 9) return false;
    if (unit < 0x900 && (unit >= 32 || unit <= 13)) plausible += 2;
  }
  return plausible >= sample.length * 0.8;
}

function decodeBytes(bytes: Uint8Array, { encoding, onDoubt, isWestern }: DecodeOptions): string {
  if (encoding !== undefined) return decodeNamed(bytes, encoding);
  const order = utf16Order(bytes);
  if (order !== undefined) return new TextDecoder(order).decode(bytes);
  const text = new TextDecoder().decode(bytes);
  return text.includes("\ufffd") ? decodeLegacy(bytes, isWestern, onDoubt) : text;
}

function decodeNamed(bytes: Uint8Array, encoding: string): string {
  const text = decodeAs(bytes, encoding);
  const lost = text.indexOf("\ufffd");
  if (lost < 0) return text;
  const line = splitLines(text.slice(0, lost + 1)).length;
  throw new InputError(`this is not text in ${encoding}; name another encoding, or none`, { line });
}

/** The lines of a text, without their ends (LF, CRLF or CR). Blank lines stay, so line N is at index N - 1. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r\n|\n|\r/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** The lines that are not empty, each with its number from 1, one at a time: a reader can give up on a huge text. */
export function* numberedLines(text: string): Generator<{ readonly text: string; readonly number: number }> {
  const lineEnd = /[\r\n]/g;
  for (let start = 0, number = 1; start < text.length; number++) {
    let end = start;
    if (text[start] !== "\n" && text[start] !== "\r") {
      lineEnd.lastIndex = start;
      end = lineEnd.test(text) ? lineEnd.lastIndex - 1 : text.length;
      yield { text: text.slice(start, end), number };
    }
    start = end + (text[end] === "\r" && text[end + 1] === "\n" ? 2 : 1);
  }
}
