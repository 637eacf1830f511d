// Looks for the fewest blocks that let a grid fill: first each single block with its mirror image, then annealed
// patterns under a rising cap, and once one fills, under a cap just below it.

import { type Crossword, type Slot, type Symmetry, symmetriesOf, withBlocks } from "@gridwright/crossword";
import { Budget, Random } from "@gridwright/csp-core";
import { InputError } from "@gridwright/lexicon";
import type { WordStock } from "../candidates.js";
import { fillsOf } from "../fills.js";
import { FillModel, type Obstacle } from "../model.js";
import { checkWhole, type QualityOptions } from "../options.js";
import { Board } from "./board.js";
import { Odds } from "./odds.js";
import { PatternSearch, type Style } from "./pattern-search.js";
import { Shape } from "./shape.js";
import { ODDS_WEIGHT, scraps, wallCost } from "./styles.js";
import { Supplies } from "./supplies.js";
import { type TrialSetup, trialFill } from "./trial.js";

type AddBlocksResult =
  | {
      readonly status: "filled";
      /** The cells that became blocks: none if the grid fills as it is. */
      readonly added: readonly number[];
      /** The grid with those blocks, before it was filled. */
      readonly pattern: Crossword;
      readonly crossword: Crossword;
    }
  | ({ readonly status: "impossible" } & Obstacle)
  | {
      /** The budget ran out, or the search gave up. Neither is a proof. */
      readonly status: "out-of-budget";
      /** A sentence for the user. */
      readonly reason: string;
    };

type BlockOptions = QualityOptions & { readonly symmetry?: Symmetry | undefined };

const FAILURES_AS_IT_IS = 5000;
const FAILURES_PER_TRIAL = 600;
/** The most trials of single blocks that may end undecided. */
const SINGLE_TRIALS = 8;
/** The patterns to anneal under each rising cap, under each falling one, and under the user's while none has filled. */
const ATTEMPTS_RISING = 2;
const ATTEMPTS_FALLING = 10;
const ATTEMPTS_AT_MOST = 40;
const MOVES_PER_BLOCK = 150;
const CLUMP_COST = 3;
/** A grid with this share of unchecked cells is a lattice, where a new block may leave more of them. */
const LATTICE_SHARE = 0.2;

/**
 * Finds a first fill, adding the fewest blocks that it can find, and at most `most`, if the grid does not fill as it is. The
 * blocks keep a symmetry, the grid's letters and its connectedness, and make no entry under three letters.
 */
export function findBlocks(grid: Crossword, stock: WordStock, most: number, options: BlockOptions): AddBlocksResult {
  checkWhole("the number of blocks", most, 0);
  if (options.symmetry === "diagonal" && grid.width !== grid.height) {
    throw new InputError(`diagonal symmetry needs a square grid, not ${grid.width}x${grid.height}`);
  }
  const { seed = 1, budget = new Budget() } = options;
  const maxFailures = most > 0 ? FAILURES_AS_IT_IS : Infinity;
  const [plain] = fillsOf(new FillModel(grid, stock, options), 1, {
    ...options,
    budget,
    maxFailures,
    effort: 0,
    seen: [],
  });
  if (plain.status === "filled") return { ...plain, added: [], pattern: grid };

  const culprits = plain.status === "impossible" ? plain.slots : [];
  const search = new BlockSearch(grid, stock, culprits, { ...options, budget, random: new Random(seed) });
  const found = search.run(most);
  if (found !== undefined) return found;
  const blocks = most === 1 ? "1 block" : `${most} blocks`;
  if (plain.status === "impossible" && search.isHopeless) {
    return most === 0 ? plain : { ...plain, reason: `${plain.reason}, and adding up to ${blocks} cannot mend that` };
  }
  const reason = budget.exhausted ? "stopped before a fill was found" : `no fill was found with up to ${blocks} added`;
  return { status: "out-of-budget", reason };
}

type Filled = Extract<AddBlocksResult, { status: "filled" }>;

class BlockSearch {
  /** Whether every allowed set of blocks has been proved not to fill. */
  isHopeless = false;

  private readonly symmetry: Symmetry;
  private readonly board: Board;
  private readonly search: PatternSearch;
  private readonly fullyChecked: boolean;
  /** The cells of the slots that cannot be filled together. Some block must fall on one. */
  private readonly suspects: readonly number[];
  private readonly tried = new Set<string>();
  private cap = 0;
  private undecided = 0;

  constructor(
    private readonly grid: Crossword,
    private readonly stock: WordStock,
    culprits: readonly Slot[],
    private readonly setup: TrialSetup & BlockOptions,
  ) {
    this.symmetry = setup.symmetry ?? symmetriesOf(grid)[0];
    this.board = new Board(grid, this.symmetry);
    this.suspects = culprits.flatMap(({ cells }) => cells);
    const shape = new Shape(this.board);
    shape.findEntries();
    const letters = [...grid.cells.keys()].filter((cell) => grid.cells[cell].kind === "letter");
    this.fullyChecked = letters.filter((cell) => !shape.isChecked(cell)).length < LATTICE_SHARE * letters.length;
    const odds = new Odds(this.board, new Supplies(stock.list));
    this.search = new PatternSearch(this.board, odds, this.style(scraps(this.board, shape)));
  }

  run(most: number): Filled | undefined {
    const effort = Math.min(Math.max(this.setup.effort ?? 1, 0.5), 100);
    const pair = this.symmetry === "none" ? 1 : 2;
    let best = this.trySingles(most, pair);
    if (this.isHopeless || (best !== undefined && best.added.length <= pair)) return best;
    for (let cap = 2 * pair; best === undefined && cap < most; cap = 2 * Math.ceil(cap * 0.75)) {
      best = this.tryAnnealed(cap, ATTEMPTS_RISING * effort);
    }
    best ??= this.tryAnnealed(most, ATTEMPTS_AT_MOST * effort);
    while (best !== undefined && best.added.length > pair) {
      const fewer = this.tryAnnealed(best.added.length - 1, ATTEMPTS_FALLING * effort);
      if (fewer === undefined) break;
      best = fewer;
    }
    return best;
  }

  private style(oldScraps: number): Style {
    return {
      fullyChecked: this.fullyChecked,
      forbidsNecks: false,
      worthOfOdds: (logFills) => ODDS_WEIGHT * logFills,
      judgeBlocks: (blocks) => ({
        cost: CLUMP_COST * blocks.clumps(Infinity) + (this.fullyChecked ? wallCost(blocks) : 0),
        faults: 0,
      }),
      judgeEntries: (board, shape) => ({
        cost: 0,
        faults:
          Math.max(board.added - this.cap, 0) +
          Math.max(scraps(board, shape) - oldScraps, 0) +
          Number(this.suspects.length > 0 && !this.suspects.some((cell) => board.blocked[cell])),
      }),
    };
  }

  /** Tries each block with its mirror image and those that they force, fewest and likeliest first. */
  private trySingles(most: number, pair: number): Filled | undefined {
    const { board } = this;
    this.cap = most;
    const options: { added: number[]; cost: number }[] = [];
    let isRoom = false;
    for (const cell of new Set(this.suspects.length > 0 ? this.suspects : board.blocked.keys())) {
      if (!this.setup.budget.spend()) return undefined;
      if (!board.blocked[cell] && board.set(cell, true) && (!this.fullyChecked || board.closeShortRuns())) {
        isRoom ||= board.added <= most;
        const verdict = this.search.judge();
        if (verdict?.faults === 0) options.push({ added: board.addedCells(), cost: verdict.cost });
      }
      board.revert();
    }
    options.sort((a, b) => a.added.length - b.added.length || a.cost - b.cost);
    for (const { added } of options) {
      const found = this.undecided < SINGLE_TRIALS ? this.tryBlocks(added) : undefined;
      if (found !== undefined) return found;
    }
    // A half turn leaves only the centre in place, so two blocks are always one block and its image.
    const triedAll = most <= (this.symmetry === "rotational" ? pair : 1) && this.undecided === 0;
    this.isHopeless = !isRoom || (triedAll && !this.setup.budget.exhausted);
    return undefined;
  }

  private tryAnnealed(cap: number, attempts: number): Filled | undefined {
    const { board, setup } = this;
    this.cap = cap;
    for (let attempt = 0; attempt < attempts && !setup.budget.exhausted; attempt++) {
      setup.budget.report(undefined, `trying up to ${cap} blocks`);
      for (const cell of board.addedCells()) board.set(cell, false);
      const [legal] = this.search.run(MOVES_PER_BLOCK * Math.min(cap + 2, 60), setup.random, setup.budget);
      const found = legal && this.tryBlocks(legal.blocks);
      if (found !== undefined) return found;
    }
    return undefined;
  }

  private tryBlocks(added: readonly number[]): Filled | undefined {
    if (this.tried.size === this.tried.add(added.join()).size) return undefined;
    const pattern = withBlocks(this.grid, added);
    const outcome = trialFill(pattern, this.stock, FAILURES_PER_TRIAL, this.setup);
    if (outcome === "out-of-budget") this.undecided++;
    return typeof outcome === "string" ? undefined : { status: "filled", added, pattern, crossword: outcome };
  }
}
