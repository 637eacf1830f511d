import { COL_STEPS, ROW_STEPS } from "../directions.js";
import { OUTSIDE, type Place, type Position, placeFrom } from "../puzzle.js";
import type { Shape } from "./shape.js";
import type { WordSet } from "./word-set.js";

export const EMPTY = 0;
export const WALL = -1;
/** No placement, or no word. */
export const NONE = -1;

/** Letters share this many bit planes. Plane 0 is that of the empty cells, and the last that of the whole shape. */
const PLANES = 64;
/** Walls after the last row, so that a 32-bit read which starts inside a plane stays inside it. */
const TAIL = 64;

/** A placement is a word's first cell and its direction, packed into one number. */
export const placementAt = (cell: number, direction: number): number => (cell << 3) | direction;
export const firstCell = (placement: number): number => placement >> 3;
export const directionIndex = (placement: number): number => placement & 7;

/**
 * Words laid in a shape. Cells are numbered row by row with walls all round, so that a step in any direction is one
 * addition. Putting a word down and lifting it cost its length, and allocate nothing.
 */
export class Board {
  readonly stride: number;
  /** The numbers of the top left cell, and of the one after the bottom right. */
  readonly first: number;
  readonly end: number;
  /** What to add to a cell's number to move in each direction. */
  readonly steps: Int32Array;
  /** For each cell, its letter, EMPTY or WALL. */
  readonly cells: Int32Array;
  /** For each word, its placement or NONE. */
  readonly placements: Int32Array;
  readonly directionCounts = new Int32Array(8);
  placedWords = 0;
  placedLetters = 0;
  /** The cells that words cover. */
  usedCells = 0;

  /** A bit for each cell in each plane, for testing many placements at once. */
  readonly bits: DataView;
  readonly shapePlane: number;
  private readonly bytes: Uint8Array;
  private readonly planeBytes: number;

  // The words through a cell, as a linked list of indexes into the words' letters.
  private readonly firstUse: Int32Array;
  private readonly nextUse: Int32Array;
  private readonly wordOfUse: Int32Array;

  constructor(
    readonly shape: Shape,
    readonly words: WordSet,
  ) {
    const { width, height, inside } = shape;
    this.stride = width + 1;
    this.first = this.stride + 1;
    this.end = this.first + height * this.stride - 1;
    this.steps = Int32Array.from(ROW_STEPS, (rows, direction) => rows * this.stride + COL_STEPS[direction]);
    this.cells = new Int32Array(this.end + this.stride + TAIL).fill(WALL);
    this.placements = new Int32Array(words.count).fill(NONE);

    this.planeBytes = (this.cells.length >> 3) + 1;
    this.shapePlane = Math.min(words.alphabet.size, PLANES) * this.planeBytes;
    this.bytes = new Uint8Array(this.shapePlane + this.planeBytes);
    this.bits = new DataView(this.bytes.buffer);
    for (let row = 0; row < height; row++) {
      for (let col = 0, cell = this.cellAt(row, 0); col < width; col++, cell++) {
        if (inside[row * width + col] === 0) continue;
        this.cells[cell] = EMPTY;
        this.bytes[cell >> 3] |= 1 << (cell & 7);
      }
    }
    this.bytes.copyWithin(this.shapePlane, 0, this.planeBytes);

    this.firstUse = new Int32Array(this.cells.length).fill(NONE);
    this.nextUse = new Int32Array(words.letters.length);
    this.wordOfUse = new Int32Array(words.letters.length);
    for (let word = 0; word < words.count; word++) {
      this.wordOfUse.fill(word, words.offsets[word], words.offsets[word + 1]);
    }
  }

  get isComplete(): boolean {
    return this.placedWords === this.words.count;
  }

  cellAt(row: number, col: number): number {
    return this.first + row * this.stride + col;
  }

  positionOf(cell: number): Position {
    return [Math.floor((cell - this.first) / this.stride), (cell - this.first) % this.stride];
  }

  placeOf(word: number, placement = this.placements[word]): Place {
    return placeFrom(...this.positionOf(firstCell(placement)), directionIndex(placement), this.words.lengths[word]);
  }

  /** Where a letter's plane starts in `bits`. A large alphabet shares planes, so a set bit means only "perhaps". */
  planeOf(letter: number): number {
    return (letter < PLANES ? letter : 1 + (letter % (PLANES - 1))) * this.planeBytes;
  }

  /** The number of letters that a placement would share, or NONE when it meets a wall or another letter. */
  overlap(word: number, placement: number): number {
    const { letters, offsets } = this.words;
    const step = this.steps[directionIndex(placement)];
    let shared = 0;
    for (let at = offsets[word], cell = firstCell(placement); at < offsets[word + 1]; at++, cell += step) {
      const held = this.cells[cell];
      if (held === letters[at]) shared++;
      else if (held !== EMPTY) return NONE;
    }
    return shared;
  }

  /** Lays down a word that is not on the board, where it fits. */
  put(word: number, placement: number): void {
    const { letters, offsets } = this.words;
    const step = this.steps[directionIndex(placement)];
    for (let at = offsets[word], cell = firstCell(placement); at < offsets[word + 1]; at++, cell += step) {
      if (this.firstUse[cell] === NONE) {
        this.cells[cell] = letters[at];
        this.flip(cell, letters[at]);
        this.usedCells++;
      }
      this.nextUse[at] = this.firstUse[cell];
      this.firstUse[cell] = at;
    }
    this.placements[word] = placement;
    this.count(word, placement, 1);
  }

  /** Takes a word off the board. The letters that it shares stay. */
  lift(word: number): void {
    const { firstUse, nextUse } = this;
    const { letters, offsets } = this.words;
    const placement = this.placements[word];
    const step = this.steps[directionIndex(placement)];
    for (let at = offsets[word], cell = firstCell(placement); at < offsets[word + 1]; at++, cell += step) {
      let before = firstUse[cell];
      if (before !== at) {
        while (nextUse[before] !== at) before = nextUse[before];
        nextUse[before] = nextUse[at];
        continue;
      }
      firstUse[cell] = nextUse[at];
      if (nextUse[at] !== NONE) continue;
      this.cells[cell] = EMPTY;
      this.flip(cell, letters[at]);
      this.usedCells--;
    }
    this.placements[word] = NONE;
    this.count(word, placement, -1);
  }

  /** Lifts every word, and puts down those that have a placement in `placements`. */
  arrange(placements: Int32Array): void {
    for (let word = 0; word < placements.length; word++) if (this.placements[word] !== NONE) this.lift(word);
    for (let word = 0; word < placements.length; word++)
      if (placements[word] !== NONE) this.put(word, placements[word]);
  }

  /** The word laid last through a cell, or NONE. */
  wordAt(cell: number): number {
    const use = this.firstUse[cell];
    return use === NONE ? NONE : this.wordOfUse[use];
  }

  /** Whether more than one word runs through a cell that holds one. */
  isShared(cell: number): boolean {
    return this.nextUse[this.firstUse[cell]] !== NONE;
  }

  /** How many of a word's cells other words run through. */
  sharedCells(word: number): number {
    const placement = this.placements[word];
    if (placement === NONE) return 0;
    const step = this.steps[directionIndex(placement)];
    let shared = 0;
    for (let i = this.words.lengths[word], cell = firstCell(placement); i > 0; i--, cell += step) {
      if (this.isShared(cell)) shared++;
    }
    return shared;
  }

  /** Whether one word of at least `length` letters covers both cells, and so all between them. */
  hasWordOver(from: number, to: number, length: number): boolean {
    for (let use = this.firstUse[from]; use !== NONE; use = this.nextUse[use]) {
      const word = this.wordOfUse[use];
      if (this.words.lengths[word] < length) continue;
      for (let other = this.firstUse[to]; other !== NONE; other = this.nextUse[other]) {
        if (this.wordOfUse[other] === word) return true;
      }
    }
    return false;
  }

  /** The cells of the shape that no word covers, in reading order. */
  unusedCells(): Int32Array {
    const unused = new Int32Array(this.shape.area - this.usedCells);
    let count = 0;
    for (let cell = this.first; cell < this.end; cell++) {
      if (this.cells[cell] !== WALL && this.firstUse[cell] === NONE) unused[count++] = cell;
    }
    return unused.subarray(0, count);
  }

  /** A cell as text, "" when it is empty. */
  textAt(cell: number): string {
    const letter = this.cells[cell];
    return letter === WALL ? OUTSIDE : this.words.alphabet.letters[letter];
  }

  /** The cells as text, or without their letters, the bare shape. */
  toGrid(withLetters = true): string[][] {
    return Array.from({ length: this.shape.height }, (_, row) => {
      const texts = new Array<string>(this.shape.width);
      for (let col = 0, cell = this.cellAt(row, 0); col < texts.length; col++, cell++) {
        texts[col] = withLetters || this.cells[cell] === WALL ? this.textAt(cell) : "";
      }
      return texts;
    });
  }

  private flip(cell: number, letter: number): void {
    const bit = 1 << (cell & 7);
    this.bytes[cell >> 3] ^= bit;
    this.bytes[this.planeOf(letter) + (cell >> 3)] ^= bit;
  }

  private count(word: number, placement: number, change: number): void {
    this.directionCounts[directionIndex(placement)] += change;
    this.placedWords += change;
    this.placedLetters += change * this.words.lengths[word];
  }
}
