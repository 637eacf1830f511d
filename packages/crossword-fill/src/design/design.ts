// Breed patterns, try a short fill of each, and go on. The words come in tiers, best first. The search starts from the
// last, so that it soon has some puzzle to give, and spends the rest of its effort on climbing.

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
import { Breeder } from "./breeder.js";
import { checkFrame, type Frame, type Size } from "./frame.js";
import { withEnumerations, withTheme } from "./marks.js";
import { type ClueLookup, mend } from "./mend.js";
import { Supplies } from "./odds.js";
import type { GridStyle } from "./styles.js";
import { Theme } from "./theme.js";
import { floorsOf, withFavouritesShuffled } from "./tiers.js";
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
/** The rounds of patterns to try by default, and the most to try while none has filled. */
const USUAL_ROUNDS = 2;
const MOST_ROUNDS = 16;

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
  const list = withFavouritesShuffled(stockFor(words, options).list, frame.width * frame.height, random);
  const result = new Designer(frame, list, { ...options, budget, random }).run();
  if (result.status !== "designed") return result;
  const polished = polish(result.pattern, result.crossword, list, { ...options, budget });
  const mended = mend(result.pattern, polished, list, { ...options, budget });
  return { ...result, crossword: withEnumerations(mended, style === "british", options.book) };
}

class Designer {
  private readonly theme: Theme;
  private readonly floors: number[];
  private readonly stocks: WordStock[] = [];

  constructor(
    private readonly frame: Frame,
    private readonly list: WordList,
    private readonly setup: DesignOptions & TrialSetup,
  ) {
    this.theme = new Theme(readAnswers(frame, setup), frame);
    this.floors = floorsOf(list);
    for (const { cells, word } of frame.style === "american" ? this.theme.answers : []) {
      const odd = cells.find(({ value }) => codesOf(value, list).includes(-1))?.value;
      if (odd !== undefined)
        throw new InputError(`no word in the list has the ${odd} of ${word}, so nothing can cross it`);
    }
  }

  run(): DesignResult {
    const { budget, effort = 1 } = this.setup;
    const breeder = new Breeder(this.frame, this.theme, new Supplies(this.list, this.floors[0]), this.setup);
    // Endless effort goes to the polishing.
    const rounds = USUAL_ROUNDS * (effort < Infinity ? effort : 3);
    let best: DesignResult | undefined;
    let [tier, patterns] = [this.floors.length - 1, 0];
    for (let round = 0; round < (best ? rounds : Math.max(rounds, MOST_ROUNDS)) && tier >= 0; round++) {
      if (budget.exhausted) break;
      budget.report(undefined, `${patterns} patterns tried`);
      for (const bred of breeder.next()) {
        const pattern = withTheme(bred.pattern, bred.placed);
        patterns++;
        for (; tier >= 0; tier--) {
          const crossword = this.fill(pattern, tier);
          if (crossword === undefined) break;
          best = { status: "designed", outcome: "done", pattern, crossword };
          if (effort === 0) return best;
        }
      }
    }
    return best ?? { ...unfinished(budget), reason: this.excuse(patterns) };
  }

  private excuse(patterns: number): string {
    if (this.setup.budget.exhausted) return "stopped before a pattern was filled";
    const easier = this.theme.answers.length > 0 ? "fewer or shorter theme answers" : "more entries";
    return patterns === 0
      ? `no legal pattern was found that the list's words could fit; try ${easier}, or another size`
      : `none of ${patterns} patterns could be filled; try a larger word list, ${easier}, or another seed`;
  }

  private fill(pattern: Crossword, tier: number): Crossword | undefined {
    this.stocks[tier] ??= new WordStock(this.list.filter({ minScore: this.floors[tier] }));
    const failures = Math.max(FAILURES_PER_CELL * pattern.cells.length, FEWEST_FAILURES);
    const outcome = trialFill(pattern, this.stocks[tier], failures, this.setup);
    return typeof outcome === "string" ? undefined : outcome;
  }
}
