import { Budget } from "@gridwright/csp-core";
import { isPalindrome } from "../alphabet.js";
import { Automaton } from "../automaton.js";
import { AXES, COL_STEPS, DIRECTIONS, ROW_STEPS } from "../directions.js";
import { type Grid, type Place, type Position, placeFrom } from "../puzzle.js";
import { CodedGrid, type Matching } from "./coded-grid.js";

/** One step of a scan. */
export type ScanEvent =
  /** The scan reads a cell. `prefix` is the longest run that ends there and begins some word. */
  | { readonly type: "read"; readonly at: Position; readonly prefix?: Place }
  /** `word` is an index into the words sought. */
  | { readonly type: "found"; readonly word: number; readonly place: Place };

export interface FindOptions extends Matching {
  /** Cuts the scan short. A step is one line of the grid, read one way. */
  readonly budget?: Budget;
  readonly onEvent?: (event: ScanEvent) => void;
}

/** Every place of every word, packed so that millions take little memory. Read it with `placesOf`. Plain data. */
export interface Matches {
  readonly width: number;
  /** For each cell, row by row, the index of the last listed word that uses it, or -1. */
  readonly owners: Int32Array;
  /** For each word, the number of its places. */
  readonly counts: Int32Array;
  /** False when the budget ended the scan early. */
  readonly complete: boolean;
  /** For each word, its length in cells. */
  readonly lengths: Int32Array;
  /** For each word, where its places start in `places`. */
  readonly offsets: Int32Array;
  /** Packed places, in a form that may change. */
  readonly places: Int32Array;
}

/**
 * Finds all the words at once, reading each line of the grid once each way. Time grows with the cells and the places
 * found, and hardly with the number of words.
 * @throws InputError for a grid with rows of different lengths, or past the size limit
 */
export function scanGrid(grid: Grid, words: readonly string[], options: FindOptions = {}): Matches {
  const { budget = new Budget(), onEvent } = options;
  const coded = new CodedGrid(grid, options);
  const scanner = new Scanner(coded, words, onEvent);
  for (let direction = 0; direction < DIRECTIONS.length; direction++) {
    budget.report(direction / DIRECTIONS.length);
    for (const [row, col] of lineStarts(coded, direction)) {
      if (!budget.spend()) return { ...scanner.gather(), width: coded.width, complete: false };
      scanner.read(row, col, direction);
    }
  }
  return { ...scanner.gather(), width: coded.width, complete: true };
}

/** The places of the word with this index, in the reading order of their first letters. */
export function* placesOf(matches: Matches, word: number): Generator<Place> {
  const { width, places, offsets, counts, lengths } = matches;
  for (let at = offsets[word]; at < offsets[word] + counts[word]; at++) {
    const cell = places[at] >> 3;
    yield placeFrom(Math.floor(cell / width), cell % width, places[at] & 7, lengths[word]);
  }
}

/** The cells where the lines of one direction enter the grid. */
function lineStarts({ width, height }: CodedGrid, direction: number): Position[] {
  const entryRow = ROW_STEPS[direction] === 0 ? -1 : ROW_STEPS[direction] > 0 ? 0 : height - 1;
  const entryCol = COL_STEPS[direction] === 0 ? -1 : COL_STEPS[direction] > 0 ? 0 : width - 1;
  const starts: Position[] = [];
  if (width === 0) return starts;
  if (entryRow >= 0) for (let col = 0; col < width; col++) starts.push([entryRow, col]);
  if (entryCol >= 0) for (let row = 0; row < height; row++) if (row !== entryRow) starts.push([row, entryCol]);
  return starts;
}

class Scanner {
  private readonly automaton: Automaton;
  private readonly lengths: Int32Array;
  /** For each word, how many directions to report: a palindrome read backwards is the same place, not another. */
  private readonly directions: Uint8Array;
  /** Pairs of a word and a packed place, as they are found. */
  private hits = new Int32Array(1024);
  private hitsEnd = 0;

  constructor(
    private readonly grid: CodedGrid,
    words: readonly string[],
    private readonly onEvent: FindOptions["onEvent"],
  ) {
    const spellings = words.map((word) => grid.spell(word));
    this.automaton = new Automaton(spellings, grid.alphabet.size);
    this.lengths = Int32Array.from(spellings, (spelling) => spelling.length);
    this.directions = Uint8Array.from(spellings, (spelling) => {
      if (spelling.length === 1) return 1;
      return isPalindrome(spelling) ? AXES : DIRECTIONS.length;
    });
  }

  /** Reads one line to its end. */
  read(firstRow: number, firstCol: number, direction: number): void {
    const { automaton, onEvent } = this;
    const { width, height, cells } = this.grid;
    const down = ROW_STEPS[direction];
    const right = COL_STEPS[direction];
    let state = 0;
    for (let row = firstRow, col = firstCol; row >= 0 && row < height && col >= 0 && col < width; ) {
      state = automaton.next(state, cells[row * width + col]);
      if (onEvent !== undefined) {
        const depth = automaton.depth[state];
        onEvent({ type: "read", at: [row, col], ...(depth > 0 && { prefix: placeTo(row, col, direction, depth) }) });
      }
      for (let match = automaton.match[state]; match !== 0; match = automaton.shorterMatch(match)) {
        const word = automaton.pattern[match];
        if (direction >= this.directions[word]) continue;
        const back = automaton.depth[match] - 1;
        this.record(word, (((row - down * back) * width + col - right * back) << 3) | direction);
        onEvent?.({ type: "found", word, place: placeTo(row, col, direction, back + 1) });
      }
      row += down;
      col += right;
    }
  }

  /** Sorts the hits by word. A word that repeats an earlier one shares its places. */
  gather(): Omit<Matches, "width" | "complete"> {
    const { hits, hitsEnd, lengths } = this;
    const counts = new Int32Array(lengths.length);
    for (let at = 0; at < hitsEnd; at += 2) counts[hits[at]]++;
    const offsets = new Int32Array(lengths.length);
    for (let word = 0, end = 0; word < counts.length; word++) {
      end += counts[word];
      offsets[word] = end;
    }
    const places = new Int32Array(hitsEnd / 2);
    for (let at = 0; at < hitsEnd; at += 2) places[--offsets[hits[at]]] = hits[at + 1];

    const owners = new Int32Array(this.grid.cells.length).fill(-1);
    this.automaton.original.forEach((original, word) => {
      counts[word] = counts[original];
      offsets[word] = offsets[original];
      if (original !== word || counts[word] === 0) return;
      this.cover(owners, word, places.subarray(offsets[word], offsets[word] + counts[word]).sort());
    });
    return { owners, counts, lengths, offsets, places };
  }

  private cover(owners: Int32Array, word: number, places: Int32Array): void {
    for (let at = 0; at < places.length; at++) {
      const step = ROW_STEPS[places[at] & 7] * this.grid.width + COL_STEPS[places[at] & 7];
      for (let i = 0, cell = places[at] >> 3; i < this.lengths[word]; i++, cell += step) owners[cell] = word;
    }
  }

  private record(word: number, place: number): void {
    if (this.hitsEnd === this.hits.length) {
      const larger = new Int32Array(this.hits.length * 2);
      larger.set(this.hits);
      this.hits = larger;
    }
    this.hits[this.hitsEnd++] = word;
    this.hits[this.hitsEnd++] = place;
  }
}

/** The place of `length` cells that ends at a cell. */
function placeTo(row: number, col: number, direction: number, length: number): Place {
  const back = length - 1;
  return placeFrom(row - ROW_STEPS[direction] * back, col - COL_STEPS[direction] * back, direction, length);
}
