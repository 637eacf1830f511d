// A box of cells held twice: as its rows, then as its columns. Both are "lines", so a word always takes consecutive
// positions of one line and no code needs to ask which way it runs. A cell's two positions are each other's twin.
// Lines are bit sets too, so one pass over a word's letters tests 32 starting places (the shift-and method).

import { lowestBit } from "@gridwright/csp-core";
import { liesWithin, type Placement, type Size } from "./arrangement.js";
import type { Words } from "./words.js";

/** No word, or no position. */
export const NONE = -1;

/** Empty lines before, between and after the rows and columns, so that neighbours are read without a bounds check. */
const MARGIN = 2;

export class Board {
  /** Positions from one line to the next: a multiple of 32, with at least one to spare after the last cell. */
  readonly stride: number;
  readonly lineCount: number;
  /** For each position, the same cell in the other direction. 0 outside the box. */
  readonly twins: Int32Array;
  /** For each position, the word that runs along its line there. */
  readonly owners: Int16Array;

  /** For each word, its first position. */
  readonly starts: Int32Array;
  /** For each word, how many others cross it. They are listed in `links`, from the word's offset on. */
  readonly degrees: Int32Array;
  readonly links: Int32Array;
  placed = 0;
  crossings = 0;

  /** The starts that `findPlaces` found. */
  readonly found: Int32Array;

  // Bit sets over positions, `chunks` integers to a line.
  private readonly chunks: number;
  private readonly inside: Int32Array;
  private readonly filled: Int32Array;
  /** Cells of a word that runs along the line. */
  private readonly taken: Int32Array;
  /** Empty cells with no letter on either side, where a word may put a new letter. */
  private readonly clear: Int32Array;
  /** One bit set for each letter: where it stands in a word of the other direction, and so can be crossed. */
  private readonly crossable: Int32Array;
  /** Cells that are clear or can be crossed. */
  private readonly open: Int32Array;

  private readonly firstColumn: number;
  /** Every row and column. */
  private readonly lines: Int32Array;

  constructor(
    readonly words: Words,
    readonly size: Size,
  ) {
    const { width, height } = size;
    this.chunks = (Math.max(width, height) >> 5) + 1;
    this.stride = this.chunks * 32;
    this.firstColumn = height + 2 * MARGIN;
    this.lineCount = this.firstColumn + width + MARGIN;
    const positions = this.lineCount * this.stride;
    this.twins = new Int32Array(positions);
    this.owners = new Int16Array(positions).fill(NONE);
    this.starts = new Int32Array(words.count).fill(NONE);
    this.degrees = new Int32Array(words.count);
    this.links = new Int32Array(words.letters.length);
    this.found = new Int32Array(2 * width * height);
    this.inside = new Int32Array(positions >> 5);
    this.filled = new Int32Array(positions >> 5);
    this.taken = new Int32Array(positions >> 5);
    this.crossable = new Int32Array(words.vowels.length * (positions >> 5));
    for (let row = 0; row < height; row++) {
      for (let col = 0; col < width; col++) {
        const across = this.positionOf(row, col, false);
        const down = this.positionOf(row, col, true);
        this.twins[across] = down;
        this.twins[down] = across;
        this.inside[across >> 5] |= 1 << across;
        this.inside[down >> 5] |= 1 << down;
      }
    }
    this.clear = this.inside.slice();
    this.open = this.inside.slice();
    this.lines = Int32Array.from({ length: height + width }, (_, i) => i + (i < height ? MARGIN : 2 * MARGIN));
  }

  positionOf(row: number, col: number, down: boolean): number {
    return down ? (this.firstColumn + col) * this.stride + row : (MARGIN + row) * this.stride + col;
  }

  lineOf(position: number): number {
    return (position / this.stride) | 0;
  }

  /** Whether `length` cells of a line, starting `before` cells ahead of `position`, all lie in the box. */
  hasRoom(position: number, before: number, length: number): boolean {
    const first = (position % this.stride) - before;
    return first >= 0 && first + length < this.stride && this.twins[position - before + length - 1] !== 0;
  }

  isFilled(position: number): boolean {
    return ((this.filled[position >> 5] >>> position) & 1) !== 0;
  }

  /** The word that passes through `position` in the other direction. */
  crosserAt(position: number): number {
    return this.owners[this.twins[position]];
  }

  /** The letter that `word`, which must be there, has at `position` of its own line. */
  letterOf(word: number, position: number): number {
    return this.words.letters[this.words.offsets[word] + position - this.starts[word]];
  }

  placementOf(word: number, start: number): Placement {
    const line = this.lineOf(start);
    const along = start % this.stride;
    const down = line >= this.firstColumn;
    return { word, row: down ? along : line - MARGIN, col: down ? line - this.firstColumn : along, down };
  }

  placements(): Placement[] {
    const placed = this.words.all().filter((word) => this.starts[word] !== NONE);
    return placed.map((word) => this.placementOf(word, this.starts[word]));
  }

  /** Puts a word down, unchecked. */
  place(word: number, start: number): void {
    this.starts[word] = start;
    this.placed++;
    this.toggle(word, start, word);
  }

  /** Puts the first word down: across if it fits, and otherwise down. */
  placeInMiddle(word: number): void {
    const { width, height } = this.size;
    const length = this.words.lengths[word];
    if (length <= width) this.place(word, this.positionOf(height >> 1, (width - length) >> 1, false));
    else this.place(word, this.positionOf((height - length) >> 1, width >> 1, true));
  }

  /** Takes a word up. Two words that crossed it side by side are left touching: see `touchingAt`. */
  lift(word: number): void {
    this.toggle(word, this.starts[word], NONE);
    this.starts[word] = NONE;
    this.placed--;
  }

  /** Whether the cell at `position` and the next both hold letters, though no word joins them. */
  touchingAt(position: number): boolean {
    return this.owners[position] === NONE && this.isFilled(position) && this.isFilled(position + 1);
  }

  /** Lists in `found` the legal starts for `word` that cross another word, and returns their number. */
  findPlaces(word: number, lines: Int32Array = this.lines, lineCount: number = lines.length): number {
    const { chunks, found } = this;
    if (chunks === 1) return this.findInShortLines(word, lines, lineCount);
    let count = 0;
    for (let i = 0; i < lineCount; i++) {
      for (let chunk = lines[i] * chunks; chunk < (lines[i] + 1) * chunks; chunk++) {
        for (let starts = this.startsInChunk(word, chunk); starts !== 0; starts &= starts - 1) {
          found[count++] = chunk * 32 + lowestBit(starts);
        }
      }
    }
    return count;
  }

  private startsInChunk(word: number, chunk: number): number {
    const { clear, crossable, filled } = this;
    const { letters, offsets, lengths } = this.words;
    const first = offsets[word];
    const length = lengths[word];
    let starts = ~((filled[chunk] << 1) | (filled[chunk - 1] >>> 31)) & ~bitsFrom(filled, chunk, length);
    let crossing = 0;
    for (let i = 0; i < length && starts !== 0; i++) {
      const matches = bitsFrom(crossable, letters[first + i] * filled.length + chunk, i);
      starts &= bitsFrom(clear, chunk, i) | matches;
      crossing |= matches;
    }
    return starts & crossing;
  }

  /** The same search where a line is one integer. Most lines have no room for the word, which three shifts show. */
  private findInShortLines(word: number, lines: Int32Array, lineCount: number): number {
    const { clear, crossable, filled, open, found } = this;
    const { letters, offsets, lengths } = this.words;
    const first = offsets[word];
    const length = lengths[word];
    const planeSize = filled.length;
    const second = Math.min(length - 2, 2);
    const third = Math.min(length - 2 - second, 4);
    let count = 0;
    for (let index = 0; index < lineCount; index++) {
      const line = lines[index];
      let starts = open[line] & (open[line] >>> 1);
      starts &= starts >>> second;
      starts &= (starts >>> third) & ~((filled[line] << 1) | (filled[line] >>> length));
      let crossing = 0;
      for (let i = 0; i < length && starts !== 0; i++) {
        const matches = crossable[letters[first + i] * planeSize + line];
        starts &= (clear[line] | matches) >>> i;
        crossing |= matches >>> i;
      }
      for (starts &= crossing; starts !== 0; starts &= starts - 1) found[count++] = line * 32 + lowestBit(starts);
    }
    return count;
  }

  /** Placing and lifting flip the same bits. */
  private toggle(word: number, start: number, owner: number): void {
    const { twins, owners, filled, taken, crossable, chunks } = this;
    const { letters, offsets, lengths } = this.words;
    const length = lengths[word];
    for (let i = 0; i < length; i++) {
      const at = start + i;
      const twin = twins[at];
      const plane = letters[offsets[word] + i] * filled.length;
      const crosser = owners[twin];
      owners[at] = owner;
      taken[at >> 5] ^= 1 << at;
      if (crosser === NONE) {
        filled[at >> 5] ^= 1 << at;
        filled[twin >> 5] ^= 1 << twin;
        crossable[plane + (twin >> 5)] ^= 1 << twin;
      } else {
        crossable[plane + (at >> 5)] ^= 1 << at;
        if (owner === NONE) this.unlink(word, crosser);
        else this.link(word, crosser);
      }
    }
    for (let chunk = start >> 5; chunk <= (start + length - 1) >> 5; chunk++) this.refresh(chunk - chunks, 3);
    this.refresh((twins[start] >> 5) - chunks, length + 2);
  }

  /** Works out `clear` and `open` again for one chunk in each of some consecutive lines. */
  private refresh(first: number, lines: number): void {
    const { clear, open, inside, filled, taken, chunks } = this;
    for (let chunk = first; chunk < first + lines * chunks; chunk += chunks) {
      clear[chunk] = inside[chunk] & ~(filled[chunk - chunks] | filled[chunk] | filled[chunk + chunks]);
      open[chunk] = clear[chunk] | (filled[chunk] & ~taken[chunk]);
    }
  }

  private link(word: number, other: number): void {
    const { offsets } = this.words;
    this.links[offsets[word] + this.degrees[word]++] = other;
    this.links[offsets[other] + this.degrees[other]++] = word;
    this.crossings++;
  }

  /** Only for a word that is losing all its links. */
  private unlink(word: number, other: number): void {
    const first = this.words.offsets[other];
    let at = first;
    while (this.links[at] !== word) at++;
    this.links[at] = this.links[first + --this.degrees[other]];
    this.degrees[word]--;
    this.crossings--;
  }
}

/** The 32 bits that begin `shift` bits into `bits[chunk]`. */
function bitsFrom(bits: Int32Array, chunk: number, shift: number): number {
  const at = chunk + (shift >> 5);
  return (bits[at] >>> shift) | ((bits[at + 1] << 1) << ~shift);
}

/** A board that holds those of `placements` that lie inside `size`, less any that this leaves touching. */
export function boardWith(words: Words, size: Size, placements: readonly Placement[]): Board {
  const board = new Board(words, size);
  for (const placement of placements) {
    const { word, row, col, down } = placement;
    if (liesWithin(placement, words, size)) board.place(word, board.positionOf(row, col, down));
  }
  for (let settled = board.placed === placements.length; !settled; ) {
    settled = true;
    for (let position = 0; position < board.owners.length - 1; position++) {
      if (!board.touchingAt(position)) continue;
      board.lift(board.crosserAt(position));
      settled = false;
    }
  }
  return board;
}
