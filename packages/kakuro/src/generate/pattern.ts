// Designs the black cells, by annealing towards the make-up of published grids.
import { type Annealable, anneal, type Budget, bitCount, type Random } from "@gridwright/csp-core";
import { LONGEST_RUN } from "../digits.js";
import { BLANK, EMPTY, type KakuroGrid } from "../puzzle.js";

export interface PatternStyle {
  /** The share of white cells to aim at, inside the clue row and column. */
  readonly white: number;
  /** The cost of each all-white 3x3 square. Open areas are where a unique solution is hard to come by. */
  readonly openness: number;
}

/** The share of runs to aim at for each length. */
const LENGTH_SHARES = [0, 0, 0.41, 0.24, 0.15, 0.08, 0.05, 0.03, 0.02, 0.02];
const LEAST_WHITE = 0.66;
/** For each run of one cell or more than nine, and each line with no run. It is phased in, to let the pattern move. */
const FAULT_COST = 6;
const MIX_COST = 2;
const DENSITY_COST = 10;
/** For each all-black 2x2 square. */
const CLUMP_COST = 0.8;
const STEPS_PER_CELL = 12;
const FEWEST_STEPS = 600;
const TEMPERATURE = [2, 0.4] as const;

/** A connected pattern with half-turn symmetry and runs of 2-9 cells, or undefined when this attempt found none. */
export function designPattern(
  width: number,
  height: number,
  style: PatternStyle,
  random: Random,
  budget: Budget,
): KakuroGrid | undefined {
  const design = new Design(width, height, style);
  const steps = Math.max(STEPS_PER_CELL * width * height, FEWEST_STEPS);
  anneal(design, { steps, temperature: TEMPERATURE, random, budget });
  return design.sound ? design.toGrid() : undefined;
}

class Design implements Annealable {
  /** 1 for white. A black row and column are added below and to the right, so that every run ends at a black cell. */
  private readonly cells: Uint8Array;
  private readonly stride: number;
  /** A cell and its mirror image add up to this. */
  private readonly mirror: number;
  private readonly area: number;
  private readonly sides: readonly number[];

  // What the cost is made of.
  private whites = 0;
  /** The runs of each length. Those of one cell or more than nine count under 1, and lines with no run under 0. */
  private readonly lengths = new Int32Array(LONGEST_RUN + 1);
  private openSquares = 0;
  private clumps = 0;

  /** The cells that the last move chose, and those with their mirror images. */
  private readonly moved: number[] = [];
  private readonly flipped: number[] = [];
  private readonly seen: Int32Array;
  private readonly queue: Int32Array;
  private floods = 0;
  private progress = 0;

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly style: PatternStyle,
  ) {
    this.stride = width + 1;
    this.cells = new Uint8Array(this.stride * (height + 1));
    this.seen = new Int32Array(this.cells.length);
    this.queue = new Int32Array(this.cells.length);
    this.mirror = height * this.stride + width;
    this.sides = [1, -1, this.stride, -this.stride];
    this.area = (width - 1) * (height - 1);
    this.lengths[0] = width + height - 2;
    this.clumps = (width - 2) * (height - 2);
    for (let row = 1; row < height; row++) for (let col = 1; col < width; col++) this.flip(row * this.stride + col);
  }

  get sound(): boolean {
    return this.lengths[0] + this.lengths[1] === 0 && this.whites >= LEAST_WHITE * this.area;
  }

  cost(progress: number): number {
    const { lengths, area, style } = this;
    this.progress = progress;
    let runs = 0;
    for (let length = 2; length <= LONGEST_RUN; length++) runs += lengths[length];
    let mix = 0;
    for (let length = 2; length <= LONGEST_RUN; length++) {
      const excess = lengths[length] - runs * LENGTH_SHARES[length];
      mix += (excess * excess) / (area * LENGTH_SHARES[length] + 4);
    }
    const surplus = this.whites - style.white * area;
    return (
      (1 + FAULT_COST * progress) * (lengths[0] + lengths[1]) +
      MIX_COST * mix +
      (DENSITY_COST * surplus * surplus) / area +
      style.openness * this.openSquares +
      CLUMP_COST * this.clumps
    );
  }

  move(random: Random, limit: number): boolean {
    const { width, height, stride } = this;
    this.moved.length = this.flipped.length = 0;
    const cell = (1 + random.int(height - 1)) * stride + 1 + random.int(width - 1);
    this.flipPair(cell);
    if (random.chance(0.5)) {
      const next = cell + (random.chance(0.5) ? 1 : stride);
      if (next % stride < width && next < height * stride) this.flipPair(next);
    }
    return this.cost(this.progress) <= limit && this.stillConnected();
  }

  undo(): void {
    for (const cell of this.flipped) this.flip(cell);
  }

  toGrid(): KakuroGrid {
    const { width, height, stride } = this;
    const cells = Array.from({ length: width * height }, (_, at) =>
      this.cells[Math.floor(at / width) * stride + (at % width)] ? EMPTY : BLANK,
    );
    return { kind: "grid", width, height, cells };
  }

  private flipPair(cell: number): void {
    this.moved.push(cell);
    for (const each of 2 * cell === this.mirror ? [cell] : [cell, this.mirror - cell]) {
      this.flip(each);
      this.flipped.push(each);
    }
  }

  private flip(cell: number): void {
    const sign = this.cells[cell] ? -1 : 1;
    this.cells[cell] = 1;
    this.openSquares += sign * this.squares(cell, 3, 1);
    this.cells[cell] = 0;
    this.clumps -= sign * this.squares(cell, 2, 0);
    const col = cell % this.stride;
    this.join(cell, 1, cell - col, this.width, sign);
    this.join(cell, this.stride, col, this.height, sign);
    this.cells[cell] = sign > 0 ? 1 : 0;
    this.whites += sign;
  }

  /** Counts the run that a black cell makes by turning white, less the two that it joins, `sign` times. */
  private join(cell: number, step: number, first: number, count: number, sign: number): void {
    const { cells } = this;
    let before = 0;
    while (cells[cell - (before + 1) * step]) before++;
    let after = 0;
    while (cells[cell + (after + 1) * step]) after++;
    this.countRun(before, -sign);
    this.countRun(after, -sign);
    this.countRun(before + after + 1, sign);
    if (before + after > 0) return;
    for (let i = 1; i < count; i++) if (cells[first + i * step]) return;
    this.lengths[0] -= sign;
  }

  private countRun(length: number, sign: number): void {
    if (length > LONGEST_RUN) this.lengths[1] += sign * (length >> 2);
    else if (length > 0) this.lengths[length] += sign;
  }

  /** The inner squares of `side` cells around a cell that are all of one colour. */
  private squares(cell: number, side: number, colour: number): number {
    const { cells, stride, width, height } = this;
    const col = cell % stride;
    const row = (cell - col) / stride;
    const [left, right] = [Math.max(col - side + 1, 1), Math.min(col + side - 1, width - 1)];
    let count = 0;
    let previous = 0;
    let earlier = 0;
    for (let y = Math.max(row - side + 1, 1); y <= Math.min(row + side - 1, height - 1); y++) {
      let line = 0;
      for (let x = left; x <= right; x++) line = (line << 1) | (cells[y * stride + x] === colour ? 1 : 0);
      line &= side === 2 ? line >> 1 : (line >> 1) & (line >> 2);
      count += bitCount(line & previous & (side === 2 ? line : earlier));
      earlier = previous;
      previous = line;
    }
    return count;
  }

  /** Whether the white cells around the last move still reach each other. By symmetry, those around its image do too. */
  private stillConnected(): boolean {
    const { cells, seen, queue, sides, moved, flipped } = this;
    const meetsImage = moved.some((cell) => moved.some((other) => sides.includes(this.mirror - other - cell)));
    const around = new Set<number>();
    for (const cell of meetsImage ? flipped : moved) {
      for (const step of sides) if (cells[cell + step]) around.add(cell + step);
      if (cells[cell]) around.add(cell);
    }
    queue[0] = [...around].find((cell) => !flipped.includes(cell)) ?? -1;
    if (queue[0] < 0) return false;
    const flood = ++this.floods;
    seen[queue[0]] = flood;
    for (let next = 0, reached = 1; next < reached; next++) {
      if (around.delete(queue[next]) && around.size === 0) return true;
      for (const step of sides) {
        const cell = queue[next] + step;
        if (cells[cell] === 0 || seen[cell] === flood) continue;
        seen[cell] = flood;
        queue[reached++] = cell;
      }
    }
    return false;
  }
}
