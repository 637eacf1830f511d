// Anneal a pattern, try a short fill, and start again. The words come in tiers, best first: the search goes down them
// until something fills, and spends the rest of its effort on climbing back.

import { type Crossword, SYMMETRIES, type Symmetry, withBlocks } from "@gridwright/crossword";
import { Budget, Random } from "@gridwright/csp-core";
import { InputError, type WordList } from "@gridwright/lexicon";
import { WordStock } from "../candidates.js";
import { checkWhole, type QualityOptions } from "../options.js";
import { polish } from "../polish/polish.js";
import { stockFor } from "../prepared.js";
import { SHORTEST_ENTRY } from "./board.js";
import { Odds, Supplies } from "./odds.js";
import { PatternSearch } from "./pattern-search.js";
import { GRID_STYLES, type GridStyle, STYLES } from "./styles.js";
import { type Frame, type Layout, Theme } from "./theme.js";
import { type TrialSetup, trialFill } from "./trial.js";

/** The largest width or height that can be designed. */
export const LARGEST_DESIGN = 31;

export interface DesignOptions extends QualityOptions {
  /** Answers to place symmetrically. They need not be in the list. */
  readonly theme?: readonly string[] | undefined;
  /** The default is "rotational". */
  readonly symmetry?: Symmetry | undefined;
  /** The default is "american". */
  readonly style?: GridStyle | undefined;
  /** The default for an American grid is the newspapers' limit: at 15x15, 78 with a theme and 72 without. */
  readonly maxEntries?: number | undefined;
}

export type DesignResult =
  | {
      readonly status: "designed";
      /** The blocks and the theme answers. */
      readonly pattern: Crossword;
      /** The pattern filled. */
      readonly crossword: Crossword;
    }
  | {
      /** The budget ran out, or the search gave up. Neither is a proof. */
      readonly status: "out-of-budget";
      /** A sentence for the user. */
      readonly reason: string;
    };

/** The share of the list in each tier. */
const TIER_SHARES = [0.2, 0.27, 0.35, 0.45, 0.6, 0.8, 1];
const MOVES_PER_CELL = 27;
const FAILURES_PER_CELL = 2;
/** The patterns to try by default, and the most to try while none has filled. */
const USUAL_ATTEMPTS = 10;
const MOST_ATTEMPTS = 100;
/** Each pattern starts from the best of this many layouts of the theme. */
const LAYOUTS = 6;
const CROWDING_FAULTS = 0.3;

interface Tier {
  readonly stock: WordStock;
  readonly supplies: Supplies;
}

/** The lowest score in each tier, highest first. Short words are what a grid is made of, so only they are counted. */
function floorsOf(list: WordList): number[] {
  const scores = Float64Array.from(
    [3, 4, 5, 6, 7].flatMap((length) => {
      const group = list.ofLength(length);
      return Array.from(
        { length: Math.min(group.count, 500) },
        (_, at) => group.scores[Math.floor((at * group.count) / Math.min(group.count, 500))],
      );
    }),
  ).sort();
  const floors = TIER_SHARES.map((share) => scores[Math.floor((1 - share) * scores.length)]);
  return [...new Set(floors.filter((floor) => floor > scores[0])), -Infinity];
}

function checkFrame({ width, height, symmetry }: Frame, style: GridStyle): void {
  if (!SYMMETRIES.includes(symmetry))
    throw new RangeError(`symmetry must be one of ${SYMMETRIES.join(", ")}, not ${symmetry}`);
  if (!GRID_STYLES.includes(style))
    throw new RangeError(`style must be one of ${GRID_STYLES.join(", ")}, not ${style}`);
  const size = `${width}x${height}`;
  if (![width, height].every((side) => Number.isInteger(side) && side >= SHORTEST_ENTRY && side <= LARGEST_DESIGN)) {
    throw new InputError(`patterns are designed from 3x3 to ${LARGEST_DESIGN}x${LARGEST_DESIGN}, not at ${size}`);
  }
  if (symmetry === "diagonal" && width !== height)
    throw new InputError(`diagonal symmetry needs a square grid, not ${size}`);
  if (style === "british" && (width % 2 === 0 || height % 2 === 0)) {
    throw new InputError(`a British lattice needs an odd width and height, not ${size}`);
  }
}

/**
 * Designs a block pattern round the theme answers, and fills it. The pattern is symmetric and connected, and has no
 * entry under three letters and no clump of blocks.
 * @throws InputError for a size that is not offered, or theme answers that cannot be placed symmetrically.
 */
export function designPuzzle(
  size: { readonly width: number; readonly height: number },
  words: WordList,
  options: DesignOptions = {},
): DesignResult {
  const { symmetry = "rotational", style = "american", seed = 1, budget = new Budget() } = options;
  const frame = { width: size.width, height: size.height, symmetry };
  checkFrame(frame, style);
  checkWhole("maxEntries", options.maxEntries, 1);
  const setup = { ...options, style, budget, random: new Random(seed) };
  const result = new Designer(frame, stockFor(words, options), setup).run();
  if (result.status !== "designed") return result;
  return { ...result, crossword: polish(result.pattern, result.crossword, words, { ...options, budget }) };
}

class Designer {
  private readonly theme: Theme;
  private readonly floors: number[];
  private readonly tiers: Tier[] = [];

  constructor(
    private readonly frame: Frame,
    private readonly stock: WordStock,
    private readonly setup: DesignOptions & TrialSetup & { readonly style: GridStyle },
  ) {
    this.theme = new Theme(setup.theme ?? [], frame);
    this.floors = setup.effort === 0 ? [-Infinity] : floorsOf(stock.list);
    for (const answer of setup.style === "american" ? this.theme.answers : []) {
      const odd = answer.find((letter) => stock.list.codeOf(letter) < 0);
      if (odd !== undefined)
        throw new InputError(`no word in the list has the ${odd} of ${answer.join("")}, so nothing can cross it`);
    }
  }

  run(): DesignResult {
    const { budget, effort = 1 } = this.setup;
    const last = this.floors.length - 1;
    // Endless effort goes to the polishing.
    const attempts = USUAL_ATTEMPTS * (effort < Infinity ? effort : 3);
    let best: DesignResult | undefined;
    let [tier, patterns] = [0, 0];
    for (let attempt = 0; attempt < (best ? attempts : Math.max(attempts, MOST_ATTEMPTS)) && tier >= 0; attempt++) {
      if (budget.exhausted) break;
      budget.report(undefined, `pattern ${attempt + 1}`);
      const pattern = this.pattern(this.tier(tier).supplies, Math.min(attempt / 40, 0.7));
      if (pattern === undefined) continue;
      patterns++;
      let crossword = this.fill(pattern, tier);
      while (crossword === undefined && best === undefined && tier < last) crossword = this.fill(pattern, ++tier);
      for (; crossword !== undefined; crossword = --tier >= 0 ? this.fill(pattern, tier) : undefined) {
        best = { status: "designed", pattern, crossword };
      }
    }
    return best ?? { status: "out-of-budget", reason: this.excuse(patterns) };
  }

  private excuse(patterns: number): string {
    if (this.setup.budget.exhausted) return "stopped before a pattern was filled";
    const easier = this.theme.answers.length > 0 ? "fewer or shorter theme answers" : "more entries";
    return patterns === 0
      ? `no legal pattern was found that the list's words could fit; try ${easier}, or another size`
      : `none of ${patterns} patterns could be filled; try a larger word list, ${easier}, or another seed`;
  }

  private tier(index: number): Tier {
    if (this.tiers[index] === undefined) {
      const list = this.stock.list.filter({ minScore: this.floors[index] });
      this.tiers[index] = {
        stock: list === this.stock.list ? this.stock : new WordStock(list),
        supplies: new Supplies(list),
      };
    }
    return this.tiers[index];
  }

  private fill(pattern: Crossword, tier: number): Crossword | undefined {
    const outcome = trialFill(
      pattern,
      this.tier(tier).stock,
      FAILURES_PER_CELL * Math.max(pattern.cells.length, 200),
      this.setup,
    );
    return typeof outcome === "string" ? undefined : outcome;
  }

  private pattern(supplies: Supplies, boldness: number): Crossword | undefined {
    const { random, budget, maxEntries } = this.setup;
    let start: { layout: Layout; search: PatternSearch; faults: number } | undefined;
    for (let found = 0, tries = 0; found < LAYOUTS && tries < 20 * LAYOUTS; tries++) {
      const layout = this.theme.layOut(this.lattice(), boldness, random);
      if (layout === undefined) continue;
      const { board, theme, crowding } = layout;
      const style = STYLES[this.setup.style]({ ...this.frame, theme, maxEntries });
      if (style.fullyChecked && !board.closeShortRuns()) continue;
      const search = new PatternSearch(board, new Odds(board, supplies, theme), style);
      const faults = search.lastingFaults() + CROWDING_FAULTS * crowding;
      if (faults < (start?.faults ?? Infinity)) start = { layout, search, faults };
      found += theme.length > 0 ? 1 : LAYOUTS;
    }
    const blocks = start?.search.run(MOVES_PER_CELL * this.frame.width * this.frame.height, random, budget);
    return start && blocks && withBlocks(start.layout.board.base, blocks);
  }

  /** The fixed blocks of a British grid: every other cell of every other row, mostly starting from the second. */
  private lattice(): number[] {
    const { random, style } = this.setup;
    const { width, height, symmetry } = this.frame;
    if (style !== "british") return [];
    const pickParity = (): number =>
      Number(Math.min(width, height) < 9 && this.theme.answers.length === 0 ? true : random.chance(0.75));
    const rows = pickParity();
    const cols = symmetry === "diagonal" ? rows : pickParity();
    const cells = Array.from({ length: width * height }, (_, cell) => cell);
    return cells.filter((cell) => Math.floor(cell / width) % 2 === rows && (cell % width) % 2 === cols);
  }
}
