import { lowestBit } from "@gridwright/csp-core";
import { type Board, EMPTY, placementAt } from "./board.js";

/** A 32-bit read from any bit of a byte holds at least this many whole bits. */
const LANES = 24;
const ALL_LANES = (1 << LANES) - 1;

/**
 * Lists where a word may go. Each letter costs one AND for 24 starting cells, and on a crowded board two or three
 * letters rule them all out. The list may hold a few placements too many; `Board.overlap` has the last word.
 */
export class Fits {
  /** The first `count` are the result of the last search. */
  placements = new Int32Array(1024);
  count = 0;
  /** The groups of starting cells tested so far: a measure of work. */
  tested = 0;

  /** For each letter of each word, the plane of the filled cells that it may share. */
  private readonly planes: Int32Array;

  constructor(
    private readonly board: Board,
    overlap: boolean,
  ) {
    this.planes = Int32Array.from(board.words.letters, (letter) => board.planeOf(overlap ? letter : EMPTY));
  }

  /**
   * Finds the placements that agree with the board, and whose middles lie from cell `low` up to `high`.
   * @param directions a bit for each direction to try
   * @param clashing find instead those that disagree with the board in exactly one cell
   */
  find(word: number, directions: number, low: number, high: number, clashing = false): void {
    const { board } = this;
    this.count = 0;
    for (let rest = directions; rest !== 0; rest &= rest - 1) {
      const direction = lowestBit(rest);
      const step = board.steps[direction];
      const span = step * (board.words.lengths[word] - 1);
      const from = Math.max(low - (span >> 1), board.first - Math.min(0, span));
      const to = Math.min(high - (span >> 1), board.end - Math.max(0, span));
      for (let start = from; start < to; start += LANES) {
        const lanes = clashing ? this.clashingLanes(word, start, step) : this.agreeingLanes(word, start, step);
        if (lanes !== 0) this.add(lanes, start, direction);
        this.tested++;
      }
    }
  }

  private agreeingLanes(word: number, start: number, step: number): number {
    const { planes } = this;
    const { bits, words } = this.board;
    const end = words.offsets[word + 1];
    let lanes = ALL_LANES;
    for (let at = words.offsets[word], cell = start; at < end && lanes !== 0; at++, cell += step) {
      const byte = cell >> 3;
      lanes &= (bits.getInt32(byte, true) | bits.getInt32(planes[at] + byte, true)) >> (cell & 7);
    }
    return lanes;
  }

  private clashingLanes(word: number, start: number, step: number): number {
    const { planes } = this;
    const { bits, words, shapePlane } = this.board;
    const end = words.offsets[word + 1];
    let none = ALL_LANES;
    let atMostOne = ALL_LANES;
    for (let at = words.offsets[word], cell = start; at < end && atMostOne !== 0; at++, cell += step) {
      const byte = cell >> 3;
      const agrees = (bits.getInt32(byte, true) | bits.getInt32(planes[at] + byte, true)) >> (cell & 7);
      atMostOne = (atMostOne & agrees) | (none & (bits.getInt32(shapePlane + byte, true) >> (cell & 7)));
      none &= agrees;
    }
    return atMostOne & ~none;
  }

  private add(lanes: number, start: number, direction: number): void {
    if (this.count + LANES > this.placements.length) {
      const larger = new Int32Array(this.placements.length * 2);
      larger.set(this.placements);
      this.placements = larger;
    }
    for (let rest = lanes; rest !== 0; rest &= rest - 1) {
      this.placements[this.count++] = placementAt(start + lowestBit(rest), direction);
    }
  }
}
