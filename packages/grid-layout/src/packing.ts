// Ruin-and-recreate inside a fixed box. Words never touch or overlap wrongly, but some may be waiting and the rest may
// lie in several islands: both are paid for in the cost, which lets the search pass through them.

import { type Random, type Rebuildable, ruinAndRecreate } from "@gridwright/csp-core";
import type { Placement, Size } from "./arrangement.js";
import { type Board, boardWith, NONE } from "./board.js";
import { Draft } from "./draft.js";
import { Eviction } from "./eviction.js";
import { Islands } from "./islands.js";
import type { Task } from "./task.js";

const COMPLETE = -Number.MAX_VALUE;

// Costs, in a unit of about one letter left waiting.
const WORD_PRICE = 2;
/** What every waiting word costs when the aim is "most". */
const FLAT_PRICE = 14;
/** Added to each waiting word's price at every accepted move. Half of the rise lapses between rounds. */
const PRICE_RISE = 0.02;
/** Crossings are what makes room in a long list. A short one has so few layouts that chasing them is a trap. */
const SHORT_LIST = { below: 15, crossing: 2, island: 26 };
const LONG_LIST = { crossing: 6, island: 16 };
const TEMPERATURE = [8, 4] as const;
const ORDER_NOISE = 12;
const PLACE_NOISE = 2;

const STEPS_PER_ROUND = 1500;
/** The share of ruins that make way for a waiting word. The rest clear a patch of up to `PATCH_SIDE` cells a side. */
const FORCING = 0.7;
const PATCH_SIDE = 5;
/** How many of the words that were waiting before a move are tried again in it. */
const RETRIED = 8;
/** Past this many words, a move searches only the lines that it changed, so that its time hardly grows. */
const MOST_SEARCHED_WHOLE = 150;

/** "all" favours the words that are hardest to place. "most" counts every word alike, for when some must be left out. */
type Aim = "all" | "most";

export class Packing implements Rebuildable {
  /** The connected layout with the most words that the search has passed through. */
  fullest: readonly Placement[] = [];

  private readonly board: Board;
  private readonly draft: Draft;
  private readonly islands: Islands;
  private readonly eviction: Eviction;
  private readonly goal: number;
  private readonly worth: { readonly crossing: number; readonly island: number };
  private aim: Aim = "all";
  private islandCount = 0;
  private islandsBefore = 0;

  // The words that `recreate` tries, by falling urgency.
  private readonly queue: Int32Array;
  private readonly urgencies: Float64Array;

  /** Starts from those of `placements` that lie inside `size`, and places whichever other `wanted` words it can. */
  constructor(
    private readonly task: Task,
    size: Size,
    placements: readonly Placement[],
    private readonly wanted: readonly number[],
  ) {
    this.board = boardWith(task.words, size, placements);
    if (this.board.placed === 0) this.board.placeInMiddle(task.random.pick(wanted));
    this.draft = new Draft(this.board, wanted);
    this.islands = new Islands(this.board);
    this.eviction = new Eviction(this.draft);
    this.goal = Math.min(task.goal, wanted.length);
    this.worth = this.goal < SHORT_LIST.below ? SHORT_LIST : LONG_LIST;
    this.queue = new Int32Array(task.words.count);
    this.urgencies = new Float64Array(task.words.count);
    for (const word of wanted) {
      this.draft.setPrice(word, this.basePrice(word));
      if (this.board.starts[word] === NONE) this.placeWell(word, true, task.random);
    }
    this.islandCount = this.islands.count;
  }

  get complete(): boolean {
    return this.board.placed === this.goal && this.islandCount === 1;
  }

  /** Anneals for one round or until the layout is complete, and returns its largest island. */
  run(aim: Aim): Placement[] {
    const { random, budget } = this.task;
    const kept = aim === "all" ? 0.5 : 0;
    this.aim = aim;
    for (const word of this.wanted) {
      this.draft.setPrice(word, kept * this.draft.prices[word] + (1 - kept) * this.basePrice(word));
    }
    ruinAndRecreate(this, { steps: STEPS_PER_ROUND, temperature: TEMPERATURE, random, budget, target: COMPLETE });
    const mainland = this.islands.mainland();
    if (mainland.length > this.fullest.length) this.fullest = mainland;
    return mainland;
  }

  cost(): number {
    return this.complete
      ? COMPLETE
      : this.draft.debt + this.worth.island * this.islandCount - this.worth.crossing * this.board.crossings;
  }

  ruin(random: Random): void {
    const { draft } = this;
    draft.beginMove();
    this.islandsBefore = this.islandCount;
    const forcing = this.board.placed < this.goal && random.chance(FORCING);
    const forced = forcing && this.eviction.force(draft.waiting[random.int(draft.waitingCount)], random);
    if (!forced) this.liftPatch(random);
    this.islands.survey();
    this.liftIslets(random);
  }

  recreate(random: Random, limit: number): boolean {
    const { board, draft, queue } = this;
    const count = this.fillQueue(random);
    // What the cost will be at best, before crossings: the prices of the words that will stay waiting, and one island.
    let floor = draft.debt + this.worth.island;
    for (let i = 0; i < count; i++) floor -= draft.prices[queue[i]];
    let failed = 0;
    let retries = 0;
    for (let i = 0; i < count; i++) {
      const word = queue[i];
      if (this.placeWell(word, this.looksEverywhere(word), random)) {
        retries = failed;
        continue;
      }
      queue[failed++] = word;
      floor += draft.prices[word];
      const likelyCrossings = board.crossings + 2 * (count - i - 1);
      if (floor - this.worth.crossing * likelyCrossings > limit && board.placed < this.goal) return false;
    }
    // A word that failed may cross one that was placed after it.
    for (let i = 0; i < retries; i++) this.placeWell(queue[i], false, random);
    this.islandCount = this.islands.count;
    return board.placed > 0;
  }

  undo(): void {
    this.draft.undoMove();
    this.islandCount = this.islandsBefore;
  }

  accept(): void {
    const { draft, board } = this;
    if (this.islandCount === 1 && board.placed > this.fullest.length) this.fullest = board.placements();
    if (this.aim === "most") return;
    // A word grows dearer while it waits, until it is worth pushing others out for.
    for (let i = 0; i < draft.waitingCount; i++) {
      draft.setPrice(draft.waiting[i], draft.prices[draft.waiting[i]] + PRICE_RISE);
    }
  }

  private basePrice(word: number): number {
    return this.aim === "all" ? WORD_PRICE + this.board.words.lengths[word] : FLAT_PRICE;
  }

  /** A word that was waiting before this move can only fit where something has changed. */
  private looksEverywhere(word: number): boolean {
    return this.goal <= MOST_SEARCHED_WHOLE && this.draft.wasJustLifted(word);
  }

  /** Lifts every word that enters a small rectangle around a random letter. */
  private liftPatch(random: Random): void {
    const { board, draft } = this;
    let word = random.pick(this.wanted);
    while (board.starts[word] === NONE) word = random.pick(this.wanted);
    const centre = board.starts[word] + random.int(board.words.lengths[word]);
    const length = 1 + random.int(PATCH_SIDE);
    const breadth = 1 + random.int(PATCH_SIDE);
    const corner = centre - random.int(length) - random.int(breadth) * board.stride;
    for (let line = 0; line < breadth; line++) {
      for (let at = corner + line * board.stride, end = at + length; at < end; at++) {
        if (at < 0 || at >= board.owners.length || !board.isFilled(at)) continue;
        draft.lift(board.owners[at], random);
        draft.lift(board.crosserAt(at), random);
      }
    }
  }

  /** A pair of words adrift is easier to place afresh than to join up. */
  private liftIslets(random: Random): void {
    const { islands, draft } = this;
    const edits = draft.edits;
    for (let i = 0; i < islands.count; i++) {
      const root = islands.roots[i];
      if (root !== islands.largest && islands.sizes[root] <= 2) draft.lift(root, random);
    }
    if (draft.edits > edits) islands.survey();
  }

  /** Queues the words just lifted and a few that were waiting already, the dearest first, with noise. */
  private fillQueue(random: Random): number {
    const { draft, queue, urgencies } = this;
    const count = Math.min(draft.waitingCount, draft.edits + RETRIED);
    for (let queued = 0; queued < count; queued++) {
      const word = draft.waiting[draft.waitingCount - 1 - queued];
      const urgency = draft.prices[word] + ORDER_NOISE * random.float();
      let at = queued;
      for (; at > 0 && urgencies[at - 1] < urgency; at--) {
        urgencies[at] = urgencies[at - 1];
        queue[at] = queue[at - 1];
      }
      urgencies[at] = urgency;
      queue[at] = word;
    }
    return count;
  }

  /** Puts a word where it lowers the cost most, with noise. False if it has no place, or is not needed. */
  private placeWell(word: number, everywhere: boolean, random: Random): boolean {
    const { board, draft } = this;
    if (board.placed === this.goal) return false;
    const count = everywhere ? board.findPlaces(word) : board.findPlaces(word, draft.changedLines, draft.changedCount);
    if (count === 0) return false;
    let best = board.found[0];
    let most = -Infinity;
    for (let i = 0; count > 1 && i < count; i++) {
      const gain = this.gainAt(word, board.found[i]) + PLACE_NOISE * random.float();
      if (gain <= most) continue;
      most = gain;
      best = board.found[i];
    }
    draft.place(word, best);
    this.islands.add(word);
    return true;
  }

  private gainAt(word: number, start: number): number {
    const { board } = this;
    let gain = 0;
    let previous = NONE;
    for (let at = start; at < start + board.words.lengths[word]; at++) {
      const crosser = board.crosserAt(at);
      if (crosser === NONE) continue;
      const island = this.islands.rootOf(crosser);
      gain += previous !== NONE && island !== previous ? this.worth.crossing + this.worth.island : this.worth.crossing;
      previous = island;
    }
    return gain;
  }
}
