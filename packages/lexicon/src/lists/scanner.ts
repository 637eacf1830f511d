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

/** Entries of the letter table besides a draft code plus one. */
const UNSEEN = 0;
const NOT_PLAIN = -1;

/** Lines in one call. Short calls let the engine swap in optimised code early, and never in mid-loop. */
const BATCH = 256;

export class Scanner {
  readonly #lines: Lines;
  readonly #builder: ListBuilder;
  readonly #separator: number;
  readonly #spelling: CellOptions;
  /** For each code point below U+10000. */
  readonly #table = new Int32Array(0x10000);

  constructor(lines: Lines, builder: ListBuilder, separator: string, spelling: CellOptions) {
    this.#lines = lines;
    this.#builder = builder;
    this.#separator = separator.charCodeAt(0);
    this.#spelling = spelling;
    this.#table.fill(NOT_PLAIN, 0, 128);
    for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789") this.#learnLetter(letter);
  }

  /** Takes lines for as long as they are plain. */
  scan(): void {
    while (scanBatch(this.#lines, this.#builder, this.#table, this.#separator));
  }

  /** Meets the letters of an answer that the general reader took, so that the next such line is plain. */
  learn(text: string): void {
    for (let at = 0; at < text.length; at++)
      if (this.#table[text.charCodeAt(at)] === UNSEEN) this.#learnLetter(text[at]);
  }

  #learnLetter(letter: string): void {
    const cells = standsAlone(letter) ? answerCells(letter, this.#spelling) : [];
    const isPlain = cells.length === 1 && isCell(cells[0]);
    this.#table[letter.charCodeAt(0)] = isPlain ? this.#builder.codeOf(cells[0]) + 1 : NOT_PLAIN;
  }
}

/**
 * Reads up to a batch of lines, and returns whether it got through them all. A last line with no line end is
 * left alone, as the line end is what stops each loop here.
 */
function scanBatch(lines: Lines, builder: ListBuilder, table: Int32Array, separator: number): boolean {
  const { bytes } = lines;
  const { cells, lengths, scores, perLength, uses } = builder;
  const limit = lines.lastLineStart;
  for (let left = BATCH; left > 0; left--) {
    let at = lines.position;
    const { count, cellCount } = builder;
    if (at >= limit || count === lengths.length) return false;

    let to = cellCount;
    let byte = bytes[at];
    for (;;) {
      let width = 1;
      let point = byte;
      if (byte >= 0xe0) {
        width = 3;
        point = byte >= 0xf0 ? 0 : ((byte & 15) << 12) | ((bytes[at + 1] & 63) << 6) | (bytes[at + 2] & 63);
      } else if (byte >= 0x80) {
        width = 2;
        point = ((byte & 31) << 6) | (bytes[at + 1] & 63);
      }
      const entry = table[point];
      if (entry > 0) cells[to++] = entry - 1;
      else if (byte === separator || to === cellCount || !isLoneBreak(byte, bytes[at + 1])) break;
      at += width;
      byte = bytes[at];
    }

    let score = DEFAULT_SCORE;
    if (byte === separator) {
      at = skipSpaces(bytes, at + 1);
      const first = at;
      for (score = 0; bytes[at] >= ZERO && bytes[at] <= ZERO + 9 && at < first + 9; at++) {
        score = score * 10 + bytes[at] - ZERO;
      }
      if (at === first) return false;
      if (bytes[at] === separator && separator !== SPACE) at = skipComment(bytes, at);
    }
    if (bytes[at] === SPACE) at = skipSpaces(bytes, at);
    const length = to - cellCount;
    if ((bytes[at] !== LF && bytes[at] !== CR) || length > MAX_ANSWER_CELLS || to > cells.length) return false;

    if (length > 0) {
      for (let cell = cellCount; cell < to; cell++) uses[cells[cell]]++;
      perLength[length]++;
      lengths[count] = length;
      scores[count] = score;
      builder.count = count + 1;
      builder.cellCount = to;
    } else if (byte === separator) return false;
    lines.position = at + (bytes[at] === CR && bytes[at + 1] === LF ? 2 : 1);
    lines.number++;
  }
  return true;
}

/** One space, hyphen or apostrophe is part of a phrase. Two together may be a separator, as in "cat - a pet". */
function isLoneBreak(byte: number, next: number): boolean {
  return (byte === SPACE || byte === HYPHEN || byte === APOSTROPHE) && next !== SPACE && next !== HYPHEN;
}

function skipSpaces(bytes: Uint8Array, from: number): number {
  let at = from;
  while (bytes[at] === SPACE) at++;
  return at;
}

/** Stops early at a quote, which may open a field of several lines. */
function skipComment(bytes: Uint8Array, from: number): number {
  let at = from;
  while (bytes[at] !== LF && bytes[at] !== CR && bytes[at] !== QUOTE) at++;
  return at;
}
