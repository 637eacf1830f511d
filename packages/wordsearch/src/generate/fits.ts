import { lowestBit } from "@gridwright/csp-core";
import { type Board, EMPTY, placementAt } from "./board.js";
import type { WordSet } from "./word-set.js";

/** A 32-bit read from any bit of a byte holds at least this many whole bits. */
const LANES = 24;
const ALL_LANES = (1 << LANES) - 1;
const PROBES = 4;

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
  private readonly probes: Int32Array;

  constructor(
    private readonly board: Board,
    overlap: boolean,
  ) {
    this.planes = Int32Array.from(board.words.letters, (letter) => board.planeOf(overlap ? letter : EMPTY));
    this.probes = rarestLetters(board.words);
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
      if (from < to) this.sift(word, direction, from, to, clashing);
    }
  }

  /**
   * Tests the word's four rarest letters without a branch, and the whole word only where they leave a chance.
   */
  private sift(word: number, direction: number, from: number, to: number, clashing: boolean): void {
    const { planes, probes } = this;
    const { bits, words } = this.board;
    const step = this.board.steps[direction];
    const offset = words.offsets[word];
    const isShort = words.lengths[word] < PROBES;
    const i0 = probes[word * PROBES];
    const i1 = probes[word * PROBES + 1];
    const i2 = probes[word * PROBES + 2];
    const i3 = probes[word * PROBES + 3];
    const plane0 = planes[offset + i0];
    const plane1 = planes[offset + i1];
    const plane2 = planes[offset + i2];
    const plane3 = planes[offset + i3];
    for (let start = from; start < to; start += LANES) {
      const a = usable(bits, plane0, start + i0 * step);
      const b = usable(bits, plane1, start + i1 * step);
      const c = usable(bits, plane2, start + i2 * step);
      let chance = a & b & c;
      if (clashing) chance |= isShort ? -1 : usable(bits, plane3, start + i3 * step) & ((a & b) | (c & (a | b)));
      if ((chance & ALL_LANES) === 0) continue;
      const lanes = clashing ? this.clashingLanes(word, start, step) : this.agreeingLanes(word, start, step);
      if (lanes !== 0) this.add(lanes, start, direction);
    }
    this.tested += Math.ceil((to - from) / LANES);
  }

  private agreeingLanes(word: number, start: number, step: number): number {
    const { planes } = this;
    const { bits, words } = this.board;
    const end = words.offsets[word + 1];
    let lanes = ALL_LANES;
    for (let at = words.offsets[word], cell = start; at < end && lanes !== 0; at++, cell += step) {
      lanes &= usable(bits, planes[at], cell);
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
      const agrees = usable(bits, planes[at], cell);
      atMostOne = (atMostOne & agrees) | (none & (bits.getInt32(shapePlane + (cell >> 3), true) >> (cell & 7)));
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

/** A bit for each cell from `cell` on that is empty, or is set in the plane. */
function usable(bits: DataView, plane: number, cell: number): number {
  return (bits.getInt32(cell >> 3, true) | bits.getInt32(plane + (cell >> 3), true)) >> (cell & 7);
}

/** For each word, the positions of its rarest letters. A short word repeats some. */
function rarestLetters({ alphabet, count, letters, offsets }: WordSet): Int32Array {
  const uses = new Int32Array(alphabet.size);
  for (const letter of letters) uses[letter]++;
  const probes = new Int32Array(count * PROBES);
  for (let word = 0; word < count; word++) {
    const spelling = letters.subarray(offsets[word], offsets[word + 1]);
    const order = Array.from(spelling.keys()).sort((a, b) => uses[spelling[a]] - uses[spelling[b]]);
    for (let probe = 0; probe < PROBES; probe++) probes[word * PROBES + probe] = order[probe % order.length];
  }
  return probes;
}
