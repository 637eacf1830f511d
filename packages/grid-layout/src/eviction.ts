import type { Random } from "@gridwright/csp-core";
import { NONE } from "./board.js";
import type { Draft } from "./draft.js";

const PLACES_PRICED = 12;
const CROSSING_GAIN = 4;

/** Places a word by force. A long word seldom fits a hole made at random, so this makes the hole to measure. */
export class Eviction {
  /** The words in the way of the last place that was priced. */
  private readonly blockers: Int32Array;
  private blockerCount = 0;
  private pricing = 0;
  /** For each word, the last pricing that counted it. */
  private readonly counted: Float64Array;

  constructor(private readonly draft: Draft) {
    this.blockers = new Int32Array(draft.board.words.count);
    this.counted = new Float64Array(draft.board.words.count);
  }

  /** Puts a waiting word in the cheapest of a few places, lifting whatever is in the way. False if it saw no place. */
  force(word: number, random: Random): boolean {
    let best = NONE;
    let least = Infinity;
    for (let draws = 0, priced = 0; draws < 4 * PLACES_PRICED && priced < PLACES_PRICED; draws++) {
      const start = this.randomStart(word, random);
      if (start === NONE) continue;
      priced++;
      const price = this.priceAt(word, start, least);
      if (price >= least) continue;
      least = price;
      best = start;
    }
    if (best === NONE) return false;
    // Lifting can take away a word that was to be crossed, and expose its neighbours, so look again until all is clear.
    do {
      this.priceAt(word, best, Infinity);
      for (let i = 0; i < this.blockerCount; i++) this.draft.lift(this.blockers[i], random);
    } while (this.blockerCount > 0);
    this.draft.place(word, best);
    return true;
  }

  /** A start in the box that takes `word` through a matching letter of a placed word. */
  private randomStart(word: number, random: Random): number {
    const { board } = this.draft;
    const { letters, offsets, lengths, occurrences, wordAt } = board.words;
    const before = random.int(lengths[word]);
    const match = random.pick(occurrences[letters[offsets[word] + before]]);
    const other = wordAt[match];
    if (board.starts[other] === NONE) return NONE;
    const at = board.twins[board.starts[other] + match - offsets[other]];
    return board.hasRoom(at, before, lengths[word]) ? at - before : NONE;
  }

  /** The price of the words in the way, less a reward for each crossing. Gives up once it is well past `bound`. */
  private priceAt(word: number, start: number, bound: number): number {
    const { board } = this.draft;
    const { letters, offsets, lengths } = board.words;
    this.pricing++;
    this.blockerCount = 0;
    let price = this.clearCell(start - 1) + this.clearCell(start + lengths[word]);
    for (let i = 0; i < lengths[word] && price < bound + CROSSING_GAIN; i++) {
      const at = start + i;
      const crosser = board.crosserAt(at);
      price += this.block(board.owners[at]);
      const stays = crosser !== NONE && this.counted[crosser] !== this.pricing;
      if (stays && board.letterOf(crosser, board.twins[at]) === letters[offsets[word] + i]) price -= CROSSING_GAIN;
      else price += this.block(crosser) + this.clearCell(at - board.stride) + this.clearCell(at + board.stride);
    }
    return price;
  }

  private clearCell(position: number): number {
    const { board } = this.draft;
    return board.isFilled(position) ? this.block(board.owners[position]) + this.block(board.crosserAt(position)) : 0;
  }

  private block(word: number): number {
    if (word === NONE || this.counted[word] === this.pricing) return 0;
    this.counted[word] = this.pricing;
    this.blockers[this.blockerCount++] = word;
    return this.draft.prices[word];
  }
}
