// Breeds block patterns round a theme. Where the theme lies matters more than anything that annealing can do, so each
// round scouts many layouts briefly, and anneals at length only the most promising of all that it has seen.

import { type Crossword, withBlocks } from "@gridwright/crossword";
import type { Budget, Random } from "@gridwright/csp-core";
import type { Frame } from "./frame.js";
import { Odds } from "./odds.js";
import { PatternSearch } from "./pattern-search.js";
import { STYLES } from "./styles.js";
import type { Supplies } from "./supplies.js";
import type { Placed, Theme } from "./theme.js";

const SCOUTS = 16;
/** A grid larger than 15x15 gets fewer scouts, as each takes longer. */
const SCOUTED_CELLS = 3600;
const FINALISTS = 4;
const PATTERNS_PER_ROUND = 10;
const SCOUT_MOVES_PER_CELL = 7;
const FINAL_MOVES_PER_CELL = 27;
/** Each scout starts from the best of this many layouts. */
const LAYOUTS = 4;
const TRIES_PER_LAYOUT = 20;
const CROWDING_FAULTS = 0.3;
/** What a scout's broken rule counts against it, and what a finalist pays for each turn that it has had. */
const FAULT_COST = 25;
const TURN_COST = 4;
/** With each round, theme answers are likelier to stray from the usual places. */
const BOLDNESS_STEP = 0.15;
const BOLDEST = 0.7;

export interface BreederSetup {
  readonly maxEntries?: number | undefined;
  readonly random: Random;
  readonly budget: Budget;
}

export interface Bred {
  /** The blocks, and the constructor's answers. */
  readonly pattern: Crossword;
  readonly placed: readonly Placed[];
  /** The lower, the better it looks and the likelier it is to fill. */
  readonly cost: number;
}

interface Candidate {
  /** The theme answers in their places. */
  readonly base: Crossword;
  readonly placed: readonly Placed[];
  readonly search: PatternSearch;
  /** The lower, the more promising. */
  rank: number;
  turns: number;
}

export class Breeder {
  private pool: Candidate[] = [];
  private rounds = 0;

  constructor(
    private readonly frame: Frame,
    private readonly theme: Theme,
    private readonly supplies: Supplies,
    private readonly setup: BreederSetup,
  ) {}

  /** Another round's legal patterns, best first. */
  next(): Bred[] {
    const boldness = Math.min(this.rounds++ * BOLDNESS_STEP, BOLDEST);
    const isThemed = this.theme.answers.length > 0;
    const bred: Bred[] = [];
    const affordable = Math.max(Math.min(SCOUTS, SCOUTED_CELLS / (this.frame.width * this.frame.height)), FINALISTS);
    for (let scouts = isThemed ? Math.floor(affordable) : FINALISTS; scouts > 0; scouts--) {
      const candidate = this.start(boldness);
      if (candidate === undefined) continue;
      if (isThemed) bred.push(...this.anneal(candidate, SCOUT_MOVES_PER_CELL));
      this.pool.push(candidate);
    }
    const finalists = this.pool.sort((a, b) => a.rank - b.rank).slice(0, FINALISTS);
    this.pool = isThemed ? finalists : [];
    bred.push(...finalists.flatMap((candidate) => this.anneal(candidate, FINAL_MOVES_PER_CELL)));
    return bred.sort((a, b) => a.cost - b.cost).slice(0, PATTERNS_PER_ROUND);
  }

  private anneal(candidate: Candidate, movesPerCell: number): Bred[] {
    const { search, base, placed } = candidate;
    const found = search.run(movesPerCell * base.cells.length, this.setup.random, this.setup.budget);
    const { cost, faults } = search.verdict;
    candidate.rank = Math.min(cost + FAULT_COST * faults + TURN_COST * candidate.turns++, Number.MAX_VALUE);
    return found.map(({ blocks, cost }) => ({ pattern: withBlocks(base, blocks), placed, cost }));
  }

  private start(boldness: number): Candidate | undefined {
    const { random, budget, maxEntries } = this.setup;
    let [best, fewest]: [Candidate | undefined, number] = [undefined, Infinity];
    for (let found = 0, tries = 0; found < LAYOUTS && tries < TRIES_PER_LAYOUT && budget.spend(); tries++) {
      const layout = this.theme.layOut(this.lattice(), boldness, random);
      if (layout === undefined) continue;
      const { board, placed, crowding } = layout;
      const theme = placed.filter(({ answer }) => answer.role !== "include");
      const style = STYLES[this.frame.style]({ ...this.frame, theme, maxEntries });
      const search = new PatternSearch(board, new Odds(board, this.supplies, placed), style);
      const faults = search.lastingFaults() + CROWDING_FAULTS * crowding;
      if (faults < fewest) [best, fewest] = [{ base: board.base, placed, search, rank: 0, turns: 0 }, faults];
      found += placed.length > 0 ? 1 : LAYOUTS;
    }
    return best;
  }

  /** The fixed blocks of a British grid: every other cell of every other row, mostly starting from the second. */
  private lattice(): number[] {
    const { random } = this.setup;
    const { width, height, symmetry, style } = this.frame;
    if (style !== "british") return [];
    const pickParity = (): number =>
      Number(Math.min(width, height) < 9 && this.theme.answers.length === 0 ? true : random.chance(0.75));
    const rows = pickParity();
    const cols = symmetry === "diagonal" ? rows : pickParity();
    const cells = Array.from({ length: width * height }, (_, cell) => cell);
    return cells.filter((cell) => Math.floor(cell / width) % 2 === rows && (cell % width) % 2 === cols);
  }
}
