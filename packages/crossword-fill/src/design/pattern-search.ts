// Anneals a board's blocks. What makes a pattern good is up to a style.

import { type Annealable, anneal, type Budget, type Random } from "@gridwright/csp-core";
import { Blocks } from "./blocks.js";
import type { Board } from "./board.js";
import type { Odds } from "./odds.js";
import { Shape } from "./shape.js";

export interface Verdict {
  readonly cost: number;
  /** How many rules are broken. A pattern may pass through faults, but not end with one. */
  readonly faults: number;
}

/** A faultless pattern. */
export interface Legal {
  /** The added blocks. */
  readonly blocks: number[];
  readonly cost: number;
}

export interface Style {
  /** Whether every cell must be in two entries. Short runs are then blocked out after each move. */
  readonly fullyChecked: boolean;
  /** Whether it is a fault for one cell alone to join two parts of the grid. */
  readonly forbidsNecks: boolean;
  /** What it is worth for the expected number of fills to have this log. */
  worthOfOdds(logFills: number): number;
  /** Judges the entries, but not the odds of a fill. */
  judgeEntries(board: Board, shape: Shape): Verdict;
  /** Judges how the blocks look, but not the necks. Its cost is never negative. */
  judgeBlocks(blocks: Blocks): Verdict;
}

const TEMPERATURE = [20, 1.5] as const;
/** What a fault costs, at the start and at the end. */
const FIRST_PENALTY = 20;
const LAST_PENALTY = 100;
const SCARCITY_COST = 12;
const LONGEST_BAR = 3;
const REDRAW_CHANCE = 0.3;
/** A run hands over this many patterns, as the best may well prove not to fill. */
const KEPT_PATTERNS = 3;

export class PatternSearch implements Annealable {
  private readonly shape: Shape;
  private readonly blocks: Blocks;
  /** By a board's hash, what it was found to cost at least. The same few moves are refused again and again. */
  private readonly refused = new Map<number, Verdict>();
  private acceptedHash = 0;
  private readonly mostPieces: number;
  /** On the board as it stands. */
  verdict: Verdict = { cost: 0, faults: 0 };
  private previous = this.verdict;
  private penalty = FIRST_PENALTY;
  private best: (Legal & { hash: number })[] = [];

  constructor(
    private readonly board: Board,
    private readonly odds: Odds,
    private readonly style: Style,
  ) {
    this.shape = new Shape(board);
    this.blocks = new Blocks(board);
    this.shape.findEntries();
    this.shape.findPieces();
    this.mostPieces = this.shape.pieces;
  }

  /** The board's verdict as it stands. Undefined if new blocks have cut it up, or it costs more than `limit`. */
  judge(limit = Infinity): Verdict | undefined {
    const { shape, odds, style, penalty } = this;
    shape.findEntries();
    if (shape.entryCount === 0) return undefined;
    odds.measure(shape);
    // The cheapest measures come first, as most moves are refused.
    let { cost, faults } = style.judgeEntries(this.board, shape);
    cost += SCARCITY_COST * odds.scarcity - style.worthOfOdds(odds.logFills);
    faults += odds.deadEntries;
    if (cost + faults * penalty <= limit) {
      const looks = style.judgeBlocks(this.blocks.update());
      cost += looks.cost;
      faults += looks.faults;
    }
    if (cost + faults * penalty > limit) {
      this.refused.set(this.board.hash, { cost, faults });
      return undefined;
    }
    shape.findPieces();
    return shape.pieces > this.mostPieces
      ? undefined
      : { cost, faults: faults + (style.forbidsNecks ? shape.necks : 0) };
  }

  /** For a board that has only the blocks it must have, how bad its prospects are: more blocks mend no clump. */
  lastingFaults(): number {
    return this.mostPieces > 1 ? Infinity : this.blocks.update().clumps(Infinity);
  }

  /** The best few faultless patterns on the way, best first. The board is left as it ends up. */
  run(steps: number, random: Random, budget: Budget): Legal[] {
    this.refused.clear();
    this.verdict = this.judge() ?? { cost: Infinity, faults: 1 };
    this.best = [];
    this.accept();
    anneal(this, { steps, temperature: TEMPERATURE, random, budget });
    this.refused.clear();
    return this.best;
  }

  cost(progress: number): number {
    this.penalty = FIRST_PENALTY + (LAST_PENALTY - FIRST_PENALTY) * progress;
    return this.verdict.cost + this.verdict.faults * this.penalty;
  }

  move(random: Random, limit: number): boolean {
    const { board } = this;
    if (!this.change(random)) return false;
    if (this.style.fullyChecked && !board.closeShortRuns()) return false;
    const known = this.refused.get(board.hash);
    if (board.hash === this.acceptedHash || (known && known.cost + known.faults * this.penalty > limit)) return false;
    const verdict = this.judge(limit);
    this.verdict = verdict ?? this.verdict;
    return verdict !== undefined;
  }

  undo(): void {
    this.board.revert();
    this.verdict = this.previous;
  }

  accept(): void {
    this.board.commit();
    this.previous = this.verdict;
    this.acceptedHash = this.board.hash;
    const { cost, faults } = this.verdict;
    const { hash } = this.board;
    if (faults > 0 || cost >= (this.best[KEPT_PATTERNS - 1]?.cost ?? Infinity)) return;
    const others = this.best.filter((legal) => legal.hash !== hash);
    this.best = [...others, { blocks: this.board.addedCells(), cost, hash }]
      .sort((a, b) => a.cost - b.cost)
      .slice(0, KEPT_PATTERNS);
  }

  /** Adds, removes, shifts or relocates a block or a bar of blocks. */
  private change(random: Random): boolean {
    const { board } = this;
    if (random.chance(REDRAW_CHANCE)) return this.redraw(random);
    const kind = random.float();
    if (kind < 0.25) return this.addBar(random.chance(0.8) ? 1 : 2 + random.int(LONGEST_BAR - 1), random);
    const cells = this.pickBar(random);
    if (cells.length === 0) return this.addBar(1, random);
    if (!cells.every((cell) => board.set(cell, false))) return false;
    if (kind < 0.4) return true;
    if (kind < 0.6) return this.addBar(random.chance(0.5) ? 1 : cells.length, random);
    const [rows, cols] = [random.int(3) - 1, random.int(3) - 1];
    return (rows !== 0 || cols !== 0) && cells.every((cell) => this.block(cell, rows, cols));
  }

  /** Clears the blocks near a cell and scatters a few new ones there, which undoes what no single move could. */
  private redraw(random: Random): boolean {
    const { board } = this;
    const { width, height } = board;
    const rows = Math.min(3 + random.int(3), height);
    const cols = Math.min(3 + random.int(3), width);
    const corner = random.int(height - rows + 1) * width + random.int(width - cols + 1);
    for (let row = 0; row < rows; row++)
      for (let col = 0; col < cols; col++) board.set(corner + row * width + col, false);
    for (let count = 1 + random.int(3); count > 0; count--) this.block(corner, random.int(rows), random.int(cols));
    return true;
  }

  /** Blocks the cell at an offset from another, if there is one. */
  private block(from: number, rows: number, cols: number): boolean {
    const { width, height } = this.board;
    const [row, col] = [Math.floor(from / width) + rows, (from % width) + cols];
    return row >= 0 && row < height && col >= 0 && col < width && this.board.set(row * width + col, true);
  }

  private addBar(length: number, random: Random): boolean {
    const start = random.int(this.board.blocked.length);
    const down = random.int(2);
    for (let at = 0; at < length; at++) if (!this.block(start, down * at, (1 - down) * at)) return false;
    return true;
  }

  /** A block that may move, alone or with those in line with it. None if a few tries find none. */
  private pickBar(random: Random): number[] {
    const { blocked, pinned, width } = this.board;
    const isLoose = (cell: number): boolean => blocked[cell] === 1 && !pinned[cell];
    let cell = random.int(blocked.length);
    for (let tries = 0; !isLoose(cell); cell = random.int(blocked.length)) if (++tries > blocked.length) return [];
    if (random.chance(0.4)) return [cell];
    const step = isLoose(cell - width) || isLoose(cell + width) ? width : 1;
    const joins = (from: number, to: number): boolean =>
      isLoose(to) && (step > 1 || Math.floor(from / width) === Math.floor(to / width));
    while (joins(cell, cell - step)) cell -= step;
    const cells = [cell];
    for (; joins(cell, cell + step); cell += step) cells.push(cell + step);
    return cells;
  }
}
