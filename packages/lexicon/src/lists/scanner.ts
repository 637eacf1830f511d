/**
 * The fast path for scored lists: plain `WORD`, `WORD;SCORE` and `WORD;SCORE;comment` lines go from bytes to letter
 * codes with no string or object in between. At any other line it stops, and leaves that line to the general reader.
 * Whatever it accepts, it must read exactly as the general reader would.
 */
import { answerCells, type CellOptions } from "../cells.js";
import { standsAlone } from "../graphemes.js";
import { DEFAULT_SCORE, type ListBuilder, MAX_ANSWER_CELLS } from "../list-builder.js";
import type { Lines } from "./lines.js";
import { isCell } from "./list-reader.js";

const LF = 10;
const CR = 13;
const SPACE = 32;
const QUOTE = 34;
const APOSTROPHE = 39;
const HYPHEN = 45;
const ZERO = 48;

/** Lines in one call. Short calls let the engine swap in optimised code early, and never in mid-loop. */
const BATCH = 256;

export class Scanner {
  readonly #lines: Lines;
  readonly #builder: ListBuilder;
  readonly #separator: number;
  readonly #spelling: CellOptions;
  /** A letter's draft code plus one, or 0 until the general reader has met it: by byte for ASCII, else by code point. */
  readonly #ascii = new Int32Array(256);
  readonly #wide = new Int32Array(0x10000);
  readonly #notPlain = new Set<string>();

  constructor(lines: Lines, builder: ListBuilder, separator: string, spelling: CellOptions) {
    this.#lines = lines;
    this.#builder = builder;
    this.#separator = separator.charCodeAt(0);
    this.#spelling = spelling;
  }

  /** Takes lines for as long as they are plain. */
  scan(): void {
    const [lines, builder] = [this.#lines, this.#builder];
    while (scanBatch(lines, builder, this.#ascii, this.#wide, this.#separator) || this.#meetLetters());
  }

  /**
   * Takes a line that is plain but for letters not met before. Most lists then never start the general reader, whose
   * first run costs as much as ten thousand lines here.
   */
  #meetLetters(): boolean {
    const goBack = this.#lines.mark();
    const [, word, separator, score = DEFAULT_SCORE] =
      /^([A-Za-z0-9]{1,99})(?:(\W)(\d{1,9}))?$/.exec(this.#lines.next() ?? "") ?? [];
    if (word === undefined || (separator !== undefined && separator.charCodeAt(0) !== this.#separator)) {
      goBack();
      return false;
    }
    this.#builder.add(answerCells(word, this.#spelling), Number(score));
    this.learn(word);
    return true;
  }

  /** Meets the letters of an answer that the general reader has added, so that the next such line is plain. */
  learn(text: string): void {
    for (let at = 0; at < text.length; at++) {
      const point = text.charCodeAt(at);
      const table = point < 0x80 ? this.#ascii : this.#wide;
      if (table[point] !== 0 || this.#notPlain.has(text[at])) continue;
      const cells = standsAlone(text[at]) ? answerCells(text[at], this.#spelling) : [];
      if (cells.length === 1 && isCell(cells[0])) table[point] = (this.#builder.codeOf(cells[0]) ?? -1) + 1;
      else this.#notPlain.add(text[at]);
    }
  }
}

/**
 * Reads up to a batch of lines, and returns whether it got through them all. A last line with no line end is
 * left alone, as the line end is what stops each loop here.
 */
function scanBatch(
  lines: Lines,
  builder: ListBuilder,
  ascii: Int32Array,
  wide: Int32Array,
  separator: number,
): boolean {
  const { bytes, lastLineStart } = lines;
  const { cells, lengths, scores, perLength } = builder;
  let { position, number } = lines;
  let { count, cellCount } = builder;
  const lastNumber = number + BATCH;
  while (number < lastNumber && position < lastLineStart && count < lengths.length) {
    let at = position;
    let to = cellCount;
    let byte = 0;
    for (;;) {
      for (let entry = ascii[bytes[at]]; entry !== 0; entry = ascii[bytes[++at]]) cells[to++] = entry - 1;
      byte = bytes[at];
      if (byte === separator || byte <= CR) break;
      if (byte < 0x80) {
        if (to === cellCount || !isLoneBreak(byte, bytes[at + 1])) break;
        at++;
      } else {
        const entry = wide[codePointAt(bytes, at)];
        if (entry === 0) break;
        cells[to++] = entry - 1;
        at += byte < 0xe0 ? 2 : 3;
      }
    }

    const length = to - cellCount;
    let score = DEFAULT_SCORE;
    if (byte === separator) {
      do byte = bytes[++at];
      while (byte === SPACE);
      const first = at;
      for (score = 0; byte >= ZERO && byte <= ZERO + 9 && at < first + 9; byte = bytes[++at]) {
        score = score * 10 + byte - ZERO;
      }
      if (at === first || length === 0) break;
      if (byte === separator && separator !== SPACE) {
        // A comment, unless a quote opens a field of several lines.
        while (byte !== LF && byte !== CR && byte !== QUOTE) byte = bytes[++at];
      }
    }
    while (byte === SPACE) byte = bytes[++at];
    if ((byte !== LF && byte !== CR) || length > MAX_ANSWER_CELLS) break;

    if (length > 0) {
      perLength[length]++;
      lengths[count] = length;
      scores[count++] = score;
      cellCount = to;
    }
    position = at + (byte === CR && bytes[at + 1] === LF ? 2 : 1);
    number++;
  }
  lines.position = position;
  lines.number = number;
  builder.count = count;
  builder.cellCount = cellCount;
  return number === lastNumber;
}

/** The character that starts here in valid UTF-8, or 0 when it takes four bytes. */
function codePointAt(bytes: Uint8Array, at: number): number {
  const lead = bytes[at];
  if (lead < 0xe0) return ((lead & 31) << 6) | (bytes[at + 1] & 63);
  return lead < 0xf0 ? ((lead & 15) << 12) | ((bytes[at + 1] & 63) << 6) | (bytes[at + 2] & 63) : 0;
}

/** One space, hyphen or apostrophe is part of a phrase. Two together may be a separator, as in "cat - a pet". */
function isLoneBreak(byte: number, next: number): boolean {
  return (byte === SPACE || byte === HYPHEN || byte === APOSTROPHE) && next !== SPACE && next !== HYPHEN;
}
