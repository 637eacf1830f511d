// Local search over a board that always keeps the rules, but may lack some words. A move either drives one word in
// where a single cell stands in its way, or clears a small patch, and then seats the evicted words again. The cost is
// the cells in use plus a price on each word left out, so that crossings make room even while nothing new fits.

import { type Budget, type Random, type Rebuildable, ruinAndRecreate } from "@gridwright/csp-core";
import { type Board, directionIndex, firstCell, NONE } from "./board.js";
import type { Job } from "./job.js";
import { REACH, Seating } from "./seating.js";

/** The cells that a letter left out is expected to need. */
const CELLS_PER_LETTER = 0.8;
/** The further price of a letter left out of a word of average length. Long words cost far more, as they fit worst. */
const LEFT_OUT_PRICE = 0.6;
const TEMPERATURE = [1.9, 0.9] as const;
/** Closing the last gaps around a short message is finer work. */
const MESSAGE_TEMPERATURE = [0.6, 0.2] as const;
/** Moves for each word in the first round of annealing. Each round is longer than the last. */
const FIRST_ROUND = 40;
const ROUND_GROWTH = 6;

/** The share of moves that drive a word in, and of those, the share that take a word which is left out. */
const DRIVE_SHARE = 0.9;
const WAITING_SHARE = 0.25;
const PATCH_WORDS = 3;
const PATCH_RADIUS = 2;
/** Words left out are tried again after a move that comes this near to being kept, this many at most. */
const RETRY_MARGIN = 2;
const RETRIES = 8;

/** The work that costs one step of the budget. */
const WORK_PER_STEP = 256;
const WORK_PER_CELL_SCANNED = 12;
const FINISHED = Number.NEGATIVE_INFINITY;

export class Packing implements Rebuildable {
  /** The placements of the fullest board so far. */
  readonly fullest: Int32Array;
  private fullestCount = 0;

  private readonly seating: Seating;
  private readonly lengths: Int32Array;
  private readonly prices: Float64Array;
  /** The cells that the words must cover to leave exactly the message, or 0: as few as they can. */
  private readonly goalCells: number;
  /** The strays that the message made when it was last tried. */
  private messageStrays = 0;

  /** The words left out before this move, and the sum of their prices. */
  private readonly waiting: number[];
  private waitingPrice = 0;
  /** The words that this move has lifted and must seat. */
  private readonly evicted: number[] = [];
  /** The cell around which this move works, or NONE when it came to nothing. */
  private focus = NONE;

  // What `undo` needs: the words that this move has touched, and where they were.
  private readonly touched: number[] = [];
  private readonly isTouched: Uint8Array;
  private readonly before: Int32Array;
  private messageStraysBefore = 0;

  private budget: Budget;
  private scanWork = 0;
  private paidWork = 0;

  /** @param exactMessage whether the words must leave exactly the cells for the message */
  constructor(
    readonly board: Board,
    private readonly job: Job,
    exactMessage: boolean,
  ) {
    const { count, lengths, letters, message } = board.words;
    this.seating = new Seating(board, job);
    this.lengths = lengths;
    const relative = (length: number): number => (length * count) / letters.length;
    this.prices = Float64Array.from(lengths, (length) => LEFT_OUT_PRICE * length * relative(length) * relative(length));
    this.goalCells = exactMessage ? board.shape.area - message.length : 0;
    this.budget = job.budget;
    this.fullest = board.placements.slice();
    this.waiting = Array.from(lengths.keys()).filter((word) => board.placements[word] === NONE);
    this.isTouched = new Uint8Array(count);
    this.before = new Int32Array(count);
  }

  get isFinished(): boolean {
    if (!this.board.isComplete) return false;
    return this.goalCells === 0 || (this.board.usedCells === this.goalCells && this.messageStrays === 0);
  }

  /** Gives each word left out one try at the whole board, longest first: by chance, or where it shares the most. */
  start(manner: "scatter" | "pack", slack: number): boolean {
    const { board, job, seating } = this;
    const stretches = Math.ceil(board.end / (2 * REACH));
    seating.spread.allow(slack);
    this.budget = job.budget;
    for (const word of job.random.shuffle([...this.waiting]).sort((a, b) => this.lengths[b] - this.lengths[a])) {
      const origin = job.random.int(board.end);
      this.touch(word);
      for (let i = 0; i <= stretches && board.placements[word] === NONE && job.budget.spend(); i++) {
        const around = (origin + i * 2 * REACH) % (stretches * 2 * REACH);
        if (manner === "scatter") seating.scatter(word, around);
        else this.seat(word, around);
        this.pay();
      }
      job.reporter?.show(board);
    }
    this.liftStrays();
    this.judge();
    this.accept();
    return this.isFinished;
  }

  /** Anneals in ever longer rounds, until all is placed or `steps` are spent. */
  improve(steps: number, slack: number): boolean {
    const { job } = this;
    const budget = job.budget.within({ steps });
    this.budget = budget;
    this.seating.spread.allow(slack);
    const temperature = this.goalCells > 0 ? MESSAGE_TEMPERATURE : TEMPERATURE;
    let made = 0;
    for (let moves = FIRST_ROUND * job.words.count; !this.isFinished && !budget.exhausted; moves *= ROUND_GROWTH) {
      // A round that is cut short never cools, so the last one is sized to the steps that are left.
      const affordable = Math.ceil(((steps - budget.steps) * (made + 1)) / (budget.steps + 3));
      const length = made > 0 && moves * 2 > affordable ? affordable : Math.min(moves, Math.ceil(steps / 3));
      const round = { steps: length, temperature, random: job.random, budget, target: FINISHED };
      made += ruinAndRecreate(this, round).steps;
    }
    return this.isFinished;
  }

  /** Returns the board to the fullest that it has been. No more moves may follow. */
  restoreFullest(): Board {
    this.board.arrange(this.fullest);
    this.liftStrays();
    return this.board;
  }

  cost(): number {
    if (this.isFinished) return FINISHED;
    let price = this.waitingPrice;
    for (const word of this.touched) {
      if (this.before[word] === NONE) price -= this.prices[word];
      if (this.board.placements[word] === NONE) price += this.prices[word];
    }
    return Math.abs(this.excess()) + price + this.seating.spread.cost() + this.messageStrays;
  }

  ruin(random: Random): void {
    this.evicted.length = 0;
    if (random.chance(DRIVE_SHARE)) this.driveIn(random);
    else this.clearPatch(random);
  }

  recreate(random: Random, limit: number): boolean {
    const { board, evicted, waiting } = this;
    if (this.focus === NONE) return false;
    while (evicted.length > 0) this.seat(this.takeLongest(random), this.focus);
    if (this.cost() > limit + RETRY_MARGIN + this.messageStrays) return false;
    for (let i = 0, from = random.int(waiting.length); i < Math.min(waiting.length, RETRIES); i++) {
      const word = waiting[(from + i) % waiting.length];
      if (board.placements[word] === NONE) this.seat(word, this.focus);
    }
    this.judge();
    return true;
  }

  undo(): void {
    const { board, before } = this;
    for (const word of this.touched) {
      if (board.placements[word] !== NONE && board.placements[word] !== before[word]) board.lift(word);
    }
    for (const word of this.touched) if (board.placements[word] !== before[word]) board.put(word, before[word]);
    this.messageStrays = this.messageStraysBefore;
    this.endMove();
  }

  accept(): void {
    const { board, waiting } = this;
    let kept = 0;
    for (const word of waiting) if (board.placements[word] === NONE) waiting[kept++] = word;
    waiting.length = kept;
    for (const word of this.touched)
      if (board.placements[word] === NONE && this.before[word] !== NONE) waiting.push(word);
    this.waitingPrice = 0;
    for (const word of waiting) this.waitingPrice += this.prices[word];
    this.scanWork += waiting.length >> 2;
    if (board.placedWords > this.fullestCount) {
      this.fullestCount = board.placedWords;
      this.fullest.set(board.placements);
    }
    this.messageStraysBefore = this.messageStrays;
    this.endMove();
    this.job.reporter?.show(board);
  }

  /** By how many cells the words are on course to overshoot their goal. */
  private excess(): number {
    const { usedCells, words, placedLetters } = this.board;
    return usedCells + CELLS_PER_LETTER * (words.letters.length - placedLetters) - this.goalCells;
  }

  private seat(word: number, around: number): void {
    this.touch(word);
    this.seating.seat(word, around, Math.round(this.excess() + (1 - CELLS_PER_LETTER) * this.lengths[word]));
  }

  private driveIn(random: Random): void {
    const { board, seating, waiting } = this;
    const word =
      waiting.length > 0 && random.chance(WAITING_SHARE) ? random.pick(waiting) : random.int(board.words.count);
    const old = board.placements[word];
    this.focus = NONE;
    this.touch(word);
    // Giving up crossings to evict another word almost never pays, unless the words must cover more cells.
    const fewestShared = this.excess() > 0 ? board.sharedCells(word) : 0;
    if (old !== NONE) board.lift(word);
    const middle = firstCell(old) + board.steps[directionIndex(old)] * (this.lengths[word] >> 1);
    const placement = seating.bestClash(word, old === NONE ? random.int(board.end) : middle, fewestShared);
    if (placement === NONE) return;
    while (board.wordAt(seating.clashCell) !== NONE) this.evict(board.wordAt(seating.clashCell));
    if (seating.tryPlacement(word, placement)) this.focus = seating.clashCell;
  }

  private clearPatch(random: Random): void {
    const { board } = this;
    const someWord = board.placements[random.int(board.words.count)];
    const side = 2 * PATCH_RADIUS + 1;
    this.focus = someWord === NONE ? random.int(board.end) : firstCell(someWord);
    for (let tries = 0, wanted = 1 + random.int(PATCH_WORDS); tries < side * side && wanted > 0; tries++) {
      const cell = this.focus + (random.int(side) - PATCH_RADIUS) * board.stride + random.int(side) - PATCH_RADIUS;
      if (cell < board.first || cell >= board.end || board.wordAt(cell) === NONE) continue;
      this.evict(board.wordAt(cell));
      wanted--;
    }
  }

  /** Takes a word off the evicted list: the longest, give or take a letter or two. */
  private takeLongest(random: Random): number {
    const { evicted, lengths } = this;
    let best = 0;
    for (let i = 1; i < evicted.length; i++) {
      if (lengths[evicted[i]] + random.int(5) - 2 > lengths[evicted[best]]) best = i;
    }
    const word = evicted[best];
    evicted[best] = evicted[evicted.length - 1];
    evicted.pop();
    return word;
  }

  /** Makes the checks that are too slow for every move, once no word is left out. */
  private judge(): void {
    const { board } = this;
    if (!board.isComplete) return;
    // Far from the goal, the strays of a message that is yet to move say nothing.
    if (this.goalCells > 0 && Math.abs(board.usedCells - this.goalCells) > 1) return;
    this.liftStrays();
    if (this.goalCells > 0 && board.isComplete) this.messageStrays = this.seating.strays.totalWithMessage();
    this.scanWork += WORK_PER_CELL_SCANNED * board.end;
  }

  /** Lifting a long word can lay bare a stray that it covered, which no check of a new word sees. */
  private liftStrays(): void {
    const { strays } = this.seating;
    while (strays.total() > 0) this.evict(this.board.wordAt(strays.lastCell));
  }

  private evict(word: number): void {
    this.touch(word);
    this.board.lift(word);
    this.evicted.push(word);
  }

  private touch(word: number): void {
    if (this.isTouched[word] === 1) return;
    this.isTouched[word] = 1;
    this.before[word] = this.board.placements[word];
    this.touched.push(word);
  }

  private endMove(): void {
    for (const word of this.touched) this.isTouched[word] = 0;
    this.touched.length = 0;
    this.pay();
  }

  /** Moves differ a hundredfold in cost, so the budget is charged for the work done. */
  private pay(): void {
    const steps = Math.floor((this.seating.work + this.scanWork - this.paidWork) / WORK_PER_STEP);
    if (steps === 0) return;
    this.paidWork += steps * WORK_PER_STEP;
    this.budget.spend(steps);
  }
}
