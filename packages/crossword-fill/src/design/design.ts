// Breed patterns, try a short fill of each, and go on. The words come in tiers, best first. A pattern is filled from a
// wide tier, so that there is soon some puzzle to give, and then from narrower ones. The one that is kept has the best
// mix of looks and words.

import type { Crossword, Symmetry } from "@gridwright/crossword";
import { Budget, Random } from "@gridwright/csp-core";
import { InputError, type WordList } from "@gridwright/lexicon";
import { WordStock } from "../candidates.js";
import { unfinished } from "../fills.js";
import { codesOf } from "../model.js";
import { checkWhole, type QualityOptions } from "../options.js";
import { polish } from "../polish/polish.js";
import { stockFor } from "../prepared.js";
import { type AnswerOptions, readAnswers } from "./answers.js";
import { type Bred, Breeder } from "./breeder.js";
import { checkFrame, type Frame, type Size } from "./frame.js";
import { withMarks, withTheme } from "./marks.js";
import { type ClueLookup, mend } from "./mend.js";
import type { GridStyle } from "./styles.js";
import { Supplies } from "./supplies.js";
import { Theme } from "./theme.js";
import { floorsOf, livelyScore, withFavouritesShuffled, withLivelyPreferred } from "./tiers.js";
import { type TrialSetup, trialFill } from "./trial.js";

export interface DesignOptions extends QualityOptions, AnswerOptions {
  /**
   * The clues and word breaks that the puzzle will get. With them, phrases have their enumerations, and the fill avoids
   * an answer that repeats a word of a phrase, or that some clue could not help giving away.
   */
  readonly book?: ClueLookup | undefined;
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
      readonly outcome: "done";
      /** The blocks and the theme answers. */
      readonly pattern: Crossword;
      /** The pattern filled. */
      readonly crossword: Crossword;
    }
  | {
      /** The budget ran out, or the search gave up. Neither is a proof. */
      readonly status: "out-of-budget";
      readonly outcome: "gave-up" | "out-of-budget";
      /** A sentence for the user. */
      readonly reason: string;
    };

const FAILURES_PER_CELL = 5;
const FEWEST_FAILURES = 400;
/** The rounds of patterns to try: by default, while none has filled from the good tiers, and while none has filled. */
const USUAL_ROUNDS = 2;
const ROUNDS_WHILE_POOR = 4;
const MOST_ROUNDS = 16;
/** The tiers after this one bring in words that an editor would mind. */
const LAST_GOOD_TIER = 4;
/** Needing a tier counts against a pattern: this much, times the square of the tier's number. */
const TIER_COST = 2;
/** The first fill is from good words already, so it needs only this share of the usual polishing. */
const POLISH_SHARE = 0.5;
const LATE_MENDING_STEPS = 10_000;

/**
 * Designs a block pattern round the theme answers, and fills it. The pattern is symmetric and connected, and has no
 * entry under three letters and no clump of blocks.
 * @throws InputError for a size that is not offered, or theme answers that cannot be placed symmetrically.
 */
export function designPuzzle(size: Size, words: WordList, options: DesignOptions = {}): DesignResult {
  const { symmetry = "rotational", style = "american", seed = 1, budget = new Budget() } = options;
  const frame = { width: size.width, height: size.height, symmetry, style };
  checkFrame(frame);
  checkWhole("maxEntries", options.maxEntries, 1);
  const random = new Random(seed);
  const usable = stockFor(words, options).list;
  const list = withFavouritesShuffled(usable, frame, seed);
  const designer = new Designer(frame, list, floorsOf(usable), { ...options, budget, random });
  const result = designer.run();
  if (result.status !== "designed") return result;
  const effort = POLISH_SHARE * (options.effort ?? 1);
  const final = withLivelyPreferred(designer.wordsToKeep(), frame, livelyScore(usable));
  // The list has been filtered already, and its scores are no longer the user's.
  const finishing = { ...options, minScore: -Infinity, budget };
  const polished = polish(result.pattern, result.crossword, final, { ...finishing, effort });
  // Endless effort always uses the budget up.
  const rest = effort === Infinity ? new Budget({ steps: LATE_MENDING_STEPS }) : budget;
  const mended = mend(result.pattern, polished, final, { ...finishing, budget: rest });
  return { ...result, crossword: withMarks(mended, words, style === "british", options.book) };
}

class Designer {
  private readonly theme: Theme;
  private readonly stocks: WordStock[] = [];
  private best: { pattern: Crossword; crossword: Crossword; tier: number; cost: number } | undefined;

  constructor(
    private readonly frame: Frame,
    private readonly list: WordList,
    private readonly floors: readonly number[],
    private readonly setup: DesignOptions & TrialSetup,
  ) {
    this.theme = new Theme(readAnswers(frame, setup), frame);
    for (const { cells, word } of frame.style === "american" ? this.theme.answers : []) {
      const odd = cells.find(({ value }) => codesOf(value, list).includes(-1))?.value;
      if (odd !== undefined)
        throw new InputError(`no word in the list has the ${odd} of ${word}, so nothing can cross it`);
    }
  }

  run(): DesignResult {
    const { budget } = this.setup;
    const breederFor = (tier: number): Breeder =>
      new Breeder(this.frame, this.theme, new Supplies(this.stockOf(tier).list, this.floors[0]), this.setup);
    const last = this.floors.length - 1;
    // Poor words hardly change the odds, and are slow to count. They join in only if the good ones will not do.
    let breeder = breederFor(Math.min(LAST_GOOD_TIER, last));
    let patterns = 0;
    for (let round = 0; round < this.rounds() && !budget.exhausted; round++) {
      if (round === USUAL_ROUNDS && (this.best?.tier ?? last) > LAST_GOOD_TIER) breeder = breederFor(last);
      budget.report(undefined, `${patterns} patterns tried`);
      for (const bred of breeder.next()) {
        patterns++;
        this.test(bred);
      }
    }
    if (this.best === undefined) return { ...unfinished(budget), reason: this.excuse(patterns) };
    return { status: "designed", outcome: "done", pattern: this.best.pattern, crossword: this.best.crossword };
  }

  /** The words that may replace those of the fill: the good ones, and poorer ones only if it needed them. */
  wordsToKeep(): WordList {
    const tier = Math.min(Math.max(this.best?.tier ?? 0, LAST_GOOD_TIER), this.floors.length - 1);
    return this.stockOf(tier).list;
  }

  private rounds(): number {
    const { effort = 1 } = this.setup;
    // Endless effort goes to the polishing.
    const times = effort < Infinity ? effort : 3;
    if (this.best === undefined) return Math.max(USUAL_ROUNDS * times, MOST_ROUNDS);
    if (this.best.tier > LAST_GOOD_TIER) return times * ROUNDS_WHILE_POOR;
    // A lattice's first patterns are as good as any.
    return times * (this.frame.style === "british" ? 1 : USUAL_ROUNDS);
  }

  /** Fills a pattern from the good words, and only failing that from the poor ones. */
  private test(bred: Bred): void {
    const last = this.floors.length - 1;
    const good = Math.min(LAST_GOOD_TIER, last);
    if (!this.climb(bred, good, 0)) this.climb(bred, last, good + 1);
  }

  /** Fills a pattern from better and better tiers, of those at which it would be the best so far. False if none did. */
  private climb(bred: Bred, from: number, to: number): boolean {
    const before = this.best;
    const pattern = withTheme(bred.pattern, bred.placed);
    const failures = Math.max(FAILURES_PER_CELL * pattern.cells.length, FEWEST_FAILURES);
    for (let tier = from; tier >= to && (this.setup.effort !== 0 || this.best === undefined); tier--) {
      const cost = bred.cost + TIER_COST * tier * tier;
      if (cost >= (this.best?.cost ?? Infinity)) continue;
      const crossword = trialFill(pattern, this.stockOf(tier), failures, this.setup);
      if (typeof crossword === "string") break;
      this.best = { pattern, crossword, tier, cost };
    }
    return this.best !== before;
  }

  private excuse(patterns: number): string {
    if (this.setup.budget.exhausted) return "stopped before a pattern was filled";
    const easier = this.theme.answers.length > 0 ? "fewer or shorter theme answers" : "more entries";
    return patterns === 0
      ? `no legal pattern was found that the list's words could fit; try ${easier}, or another size`
      : `none of ${patterns} patterns could be filled; try a larger word list, ${easier}, or another seed`;
  }

  private stockOf(tier: number): WordStock {
    this.stocks[tier] ??= new WordStock(this.list.filter({ minScore: this.floors[tier] }));
    return this.stocks[tier];
  }
}
