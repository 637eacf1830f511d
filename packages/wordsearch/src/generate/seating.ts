import type { Random } from "@gridwright/csp-core";
import { type Board, directionIndex, EMPTY, firstCell, NONE } from "./board.js";
import { Fits } from "./fits.js";
import type { Job } from "./job.js";
import { directionBonus, Spread } from "./spread.js";
import { Strays } from "./strays.js";

/** A search for a place looks this many cells either way, so that its cost does not grow with the grid. */
export const REACH = 700;

/** The best places are tried first. With few letters those all make strays, so places by chance follow. */
const BEST_TRIES = 3;
const CHANCE_TRIES = 5;
const SCATTER_TRIES = 60;
/** Scattering takes the most crossed of this many places: words then meet now and then, and do not clump. */
const SCATTER_SAMPLE = 4;

// A clash is scored by the letters that it shares, with noise, less the trouble of finding the evicted word a new place.
const CLASH_NOISE = 3;
const PER_EVICTED_LETTER = 0.35;
const PER_EVICTED_CROSSING = 0.5;
const SEVERAL_EVICTED = 6;

/** Chooses a place for one word at a time, keeping the directions even and the board free of strays. */
export class Seating {
  readonly strays: Strays;
  readonly spread: Spread;
  /** The cell in the way of the placement that `bestClash` returned last. */
  clashCell = NONE;

  private readonly fits: Fits;
  private readonly random: Random;
  private effort = 0;

  constructor(
    private readonly board: Board,
    private readonly job: Job,
  ) {
    this.fits = new Fits(board, job.overlap);
    this.strays = new Strays(board);
    this.spread = new Spread(board, job.directions);
    this.random = job.random;
  }

  /** The work done so far, in units of about 20 nanoseconds. */
  get work(): number {
    return this.fits.tested + this.effort;
  }

  /** Puts a word down by chance, near the cell `around`. */
  scatter(word: number, around: number): boolean {
    this.find(word, around, false);
    for (let tries = 0; tries < SCATTER_TRIES && this.fits.count > 0; tries++) {
      if (this.tryFit(word, this.mostCrossedOfSample(word))) return true;
    }
    return false;
  }

  /** Puts a word down near the cell `around`, sharing as nearly as it can `wanted` letters. */
  seat(word: number, around: number, wanted: number): boolean {
    const { fits } = this;
    this.find(word, around, false);
    for (let tries = 0; tries < BEST_TRIES + CHANCE_TRIES && fits.count > 0; tries++) {
      if (this.tryFit(word, tries < BEST_TRIES ? this.closest(word, wanted) : this.random.int(fits.count))) return true;
    }
    return false;
  }

  /** A promising placement that has one cell in its way and shares at least `fewestShared` letters, or NONE. */
  bestClash(word: number, around: number, fewestShared: number): number {
    const { board, fits } = this;
    const { letters, offsets } = board.words;
    const { overlap } = this.job;
    this.find(word, around, true);
    this.effort += fits.count * 2;
    let best = NONE;
    let bestScore = -Infinity;
    for (let i = 0; i < fits.count; i++) {
      const placement = fits.placements[i];
      const step = board.steps[directionIndex(placement)];
      let shared = 0;
      let clash = NONE;
      for (let at = offsets[word], cell = firstCell(placement); at < offsets[word + 1]; at++, cell += step) {
        if (overlap && board.cells[cell] === letters[at]) shared++;
        else if (board.cells[cell] !== EMPTY) clash = cell;
      }
      if (shared < fewestShared) continue;
      const bonus = directionBonus(directionIndex(placement));
      const score = shared + bonus + this.random.float() * CLASH_NOISE - this.troubleAt(clash);
      if (score <= bestScore) continue;
      best = placement;
      bestScore = score;
      this.clashCell = clash;
    }
    return best;
  }

  /** Puts a word down at a placement, unless that breaks a rule. */
  tryPlacement(word: number, placement: number): boolean {
    const { board } = this;
    if ((this.spread.open() & (1 << directionIndex(placement))) === 0) return false;
    if (board.overlap(word, placement) === NONE) return false;
    board.put(word, placement);
    this.effort += 8 * board.words.lengths[word];
    if (!this.strays.madeBy(word)) return true;
    board.lift(word);
    return false;
  }

  private troubleAt(cell: number): number {
    const { board } = this;
    const word = board.wordAt(cell);
    const trouble = PER_EVICTED_LETTER * board.words.lengths[word] + PER_EVICTED_CROSSING * board.sharedCells(word);
    return board.isShared(cell) ? trouble + SEVERAL_EVICTED : trouble;
  }

  private find(word: number, around: number, clashing: boolean): void {
    const centre = Math.max(Math.min(around, this.board.end - REACH), REACH);
    this.fits.find(word, this.spread.open(), centre - REACH, centre + REACH, clashing);
  }

  /** Tries one of the places found, and strikes it off the list. */
  private tryFit(word: number, index: number): boolean {
    const { fits } = this;
    const placement = fits.placements[index];
    fits.placements[index] = fits.placements[--fits.count];
    return this.tryPlacement(word, placement);
  }

  private closest(word: number, wanted: number): number {
    const { fits } = this;
    this.effort += fits.count * 2;
    let best = 0;
    let bestMiss = Infinity;
    for (let i = 0; i < fits.count; i++) {
      const shared = this.board.overlap(word, fits.placements[i]);
      const miss = Math.abs(shared - wanted) - directionBonus(directionIndex(fits.placements[i])) + this.random.float();
      if (shared === NONE || miss >= bestMiss) continue;
      best = i;
      bestMiss = miss;
    }
    return best;
  }

  private mostCrossedOfSample(word: number): number {
    let best = 0;
    let mostShared = -Infinity;
    for (let drawn = 0; drawn < SCATTER_SAMPLE; drawn++) {
      const index = this.random.int(this.fits.count);
      const shared = this.board.overlap(word, this.fits.placements[index]);
      if (shared <= mostShared) continue;
      best = index;
      mostShared = shared;
    }
    return best;
  }
}
