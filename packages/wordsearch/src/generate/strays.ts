// A stray is a word that reads where it should not: a second place of a listed word, or any place of a banned one.
// Inside a longer word of the list it is no stray, as SUN in SUNFLOWER.

import { AXES } from "../directions.js";
import { type Board, directionIndex, EMPTY, firstCell, NONE } from "./board.js";
import { BANNED } from "./word-set.js";

/** Looks for strays on a board, along just the lines that a change has touched. */
export class Strays {
  /** A cell of the stray found last. */
  lastCell = NONE;
  /** When set, a stray that a word still to be placed could yet cover is let pass. Proofs need that. */
  onlyCertain = false;
  /** When set, the cells without a word hold the message, and what that spells along a row is not chance. */
  holdsMessage = false;

  constructor(private readonly board: Board) {}

  /** Whether the word just put down makes a stray, or has no place of its own because a longer word holds it. */
  madeBy(word: number): boolean {
    const { board } = this;
    const length = board.words.lengths[word];
    const placement = board.placements[word];
    const along = directionIndex(placement) % AXES;
    const step = board.steps[directionIndex(placement)];
    const start = firstCell(placement);
    const end = start + step * (length - 1);
    if (this.count(Math.min(start, end), Math.max(start, end), along) > 0) return true;
    for (let i = 0, cell = start; i < length; i++, cell += step) {
      if (board.isShared(cell)) continue;
      for (let axis = 0; axis < AXES; axis++) if (axis !== along && this.count(cell, cell, axis) > 0) return true;
    }
    return false;
  }

  /** Whether a stray runs through a cell along an axis, given the automaton's state at the cell before. */
  through(cell: number, axis: number, state: number): boolean {
    return this.scan(state, cell, cell, cell, this.board.steps[axis]) > 0;
  }

  /** The number of strays on the whole board. One of a single letter counts on every axis. */
  total(): number {
    const { cells, steps, first, end } = this.board;
    let total = 0;
    for (let cell = first; cell < end; cell++) {
      if (cells[cell] <= EMPTY) continue;
      for (let axis = 0; axis < AXES; axis++) {
        if (cells[cell - steps[axis]] <= EMPTY) total += this.count(cell, end, axis);
      }
    }
    return total;
  }

  /** The number of strays there would be with the message in the unused cells, as far as it goes. */
  totalWithMessage(): number {
    const { cells, words } = this.board;
    const unused = this.board.unusedCells().subarray(0, words.message.length);
    for (let i = 0; i < unused.length; i++) cells[unused[i]] = words.message[i];
    this.holdsMessage = true;
    const total = this.total();
    this.holdsMessage = false;
    for (const cell of unused) cells[cell] = EMPTY;
    return total;
  }

  /** The strays along an axis that touch the cells from `low` to `high`. */
  private count(low: number, high: number, axis: number): number {
    const { cells, words } = this.board;
    const step = this.board.steps[axis];
    let cell = low;
    for (let back = words.longestPattern; back > 1 && cells[cell - step] > EMPTY; back--) cell -= step;
    return this.scan(0, cell, low, high, step);
  }

  private scan(before: number, start: number, low: number, high: number, step: number): number {
    const { cells } = this.board;
    const { automaton } = this.board.words;
    const { match, depth } = automaton;
    let strays = 0;
    for (let state = before, cell = start; cells[cell] > EMPTY; cell += step) {
      state = automaton.next(state, cells[cell]);
      if (cell - (depth[state] - 1) * step > high) break;
      if (cell < low) continue;
      for (let found = match[state]; found !== 0; found = automaton.shorterMatch(found)) {
        const from = cell - (depth[found] - 1) * step;
        if (from > high || !this.isStray(found, from, cell, step)) continue;
        this.lastCell = from;
        strays++;
      }
    }
    return strays;
  }

  private isStray(state: number, from: number, to: number, step: number): boolean {
    const { board } = this;
    const { automaton, patternWords, nested } = board.words;
    const pattern = automaton.pattern[state];
    const length = automaton.depth[state];
    const word = patternWords[pattern];
    const isCovered = nested[pattern] === 1 && board.hasWordOver(from, to, length + 1);
    const placement = word === BANNED ? NONE : board.placements[word];
    if (placement !== NONE) {
      const start = firstCell(placement);
      const end = start + board.steps[directionIndex(placement)] * (length - 1);
      // A word's own place is at fault only when a longer word has swallowed it.
      if (Math.min(start, end) === from && Math.max(start, end) === to) return isCovered;
    }
    if (isCovered) return false;
    if (this.onlyCertain) return nested[pattern] === 0 && (word === BANNED || placement !== NONE);
    return !(word === BANNED && this.holdsMessage && step === 1 && this.isUnused(from, to));
  }

  private isUnused(from: number, to: number): boolean {
    for (let cell = from; cell <= to; cell++) if (this.board.wordAt(cell) !== NONE) return false;
    return true;
  }
}
