// Takes out of a good fill the answers that clash: two that repeat a word, one whose every clue gives another away,
// or one with no clue. The filler cannot see these, so each is mended afterwards by refilling the cells round it.

import { type Crossword, type Entry, entriesOf, letterOf, slotsOf, withLetters } from "@gridwright/crossword";
import { type Budget, Random } from "@gridwright/csp-core";
import { graphemes, type WordList } from "@gridwright/lexicon";
import { giveawayFinder } from "../advice/clues.js";
import { findRepeats, type Phrases } from "../advice/repeats.js";
import { FillModel } from "../model.js";
import type { QualityOptions } from "../options.js";
import { costsOf } from "../polish/costs.js";
import { polishValues } from "../polish/polisher.js";
import { stockFor } from "../prepared.js";
import { findFill } from "../sweep.js";

/** What knows the clues of answers, as the `ClueBook` of `gridwright/dictionaries` does. */
export interface ClueLookup extends Phrases {
  /** Every clue that an answer may get. */
  suggestions(answer: string): readonly string[];
}

interface MendOptions extends QualityOptions {
  readonly book?: ClueLookup | undefined;
  readonly budget: Budget;
}

/** How far from an answer cells are cleared, at each attempt to replace it. */
const REACHES = [1, 2, 3, 5, 7];
/** The failures that a search may meet: a few within a short reach, and more from this one on. */
const LONG_REACH = 5;
const SHORT_SEARCH = 90;
const FAILURES_PER_REACH = 300;
const REFILL_EFFORT = 0.05;
const ENTRIES_PER_MEND = 6;
/** With a larger share of answers unclued, the constructor will be writing clues anyway. */
const FEW_UNCLUED = 0.05;

/** Each clash, as the entries of which one must go. */
function clashesIn(filled: Crossword, list: WordList, { book, allowRelated }: MendOptions): (readonly Entry[])[] {
  const entries = entriesOf(filled);
  const giveaways = giveawayFinder(entries);
  const unavoidable = entries.flatMap((entry) => {
    const victims = (book?.suggestions(entry.answer) ?? []).map((clue) => giveaways(clue).map(({ entry }) => entry));
    return victims.length > 0 && victims.every((some) => some.length > 0) ? [[entry, victims[0][0]]] : [];
  });
  const repeats = allowRelated ? [] : findRepeats(entries, list, book).map(({ entries }) => entries);
  const unclued = entries.filter(({ answer, theme }) => !theme && book?.suggestions(answer).length === 0);
  const gaps = unclued.length <= FEW_UNCLUED * entries.length ? unclued.map((entry) => [entry]) : [];
  return [...repeats, ...unavoidable, ...gaps].map((clash) => clash.filter(({ theme }) => !theme));
}

/** `filled`, a fill of `pattern`, with as few clashes as a short search can leave. */
export function mend(pattern: Crossword, filled: Crossword, list: WordList, options: MendOptions): Crossword {
  if (options.effort === 0) return filled;
  const mender = new Mender(pattern, list, options);
  const tried = new Set<string>();
  for (let mends = 0; mends < 2 + slotsOf(pattern).length / ENTRIES_PER_MEND && !options.budget.exhausted; mends++) {
    const clashes = clashesIn(filled, list, options);
    const keyOf = (clash: readonly Entry[]): string => clash.map(({ answer }) => answer).join();
    const clash = clashes.find((each) => each.length > 0 && !tried.has(keyOf(each)));
    if (clash === undefined) break;
    tried.add(keyOf(clash));
    filled = mender.without(clash, filled, clashes.length) ?? filled;
  }
  return filled;
}

class Mender {
  /** The answers that have been taken out, and must not come back. */
  private readonly banned: string[] = [];
  private readonly random: Random;

  constructor(
    private readonly pattern: Crossword,
    private readonly list: WordList,
    private readonly options: MendOptions,
  ) {
    this.random = new Random(options.seed ?? 1);
  }

  /** The best fill found that lacks one of some entries, and has no more than `most` clashes. */
  without(entries: readonly Entry[], filled: Crossword, most: number): Crossword | undefined {
    const { list, options } = this;
    const [cost, worst] = this.costsIn(filled);
    let best: { crossword: Crossword; answer: string; cost: number } | undefined;
    for (const reach of REACHES) {
      for (const entry of entries) {
        const crossword = this.refill(filled, entry, reach);
        if (crossword === undefined) continue;
        const clashes = clashesIn(crossword, list, options).length;
        const own = this.costsIn(crossword)[0] + (clashes === most ? worst : 0);
        if (clashes <= most && own < (best?.cost ?? Infinity)) best = { crossword, answer: entry.answer, cost: own };
      }
      if (best !== undefined && best.cost < cost + worst / 2) break;
    }
    if (best !== undefined) this.banned.push(best.answer);
    return best?.crossword;
  }

  /** What a fill's answers cost in all, and what the worst does. */
  private costsIn(filled: Crossword): [total: number, worst: number] {
    const stock = stockFor(this.list, this.options);
    const scores = entriesOf(filled).flatMap(({ answer, theme }) => (theme ? [] : (stock.list.scoreOf(answer) ?? [])));
    const costs = scores.map((score) => costsOf(stock).ofScore(score));
    return [costs.reduce((sum, cost) => sum + cost, 0), Math.max(...costs)];
  }

  /** Fills again, without an entry's answer, the cells within `reach` of it. */
  private refill(filled: Crossword, { direction, number, answer }: Entry, reach: number): Crossword | undefined {
    const { pattern, options } = this;
    const { width } = pattern;
    const slots = slotsOf(pattern);
    let area = new Set(slots.find((slot) => slot.direction === direction && slot.number === number)?.cells);
    const isBeside = (a: number, b: number): boolean => [1, width].includes(Math.abs(a - b));
    for (let step = 0; step < reach; step++) {
      const next = slots.flatMap(({ cells }) =>
        cells.filter((cell) => cells.some((other) => area.has(other) && isBeside(cell, other))),
      );
      area = new Set([...area, ...next]);
    }
    const open = withLetters(
      filled,
      Array.from(area, (cell) => [cell, letterOf(pattern.cells[cell])]),
    );
    const stock = stockFor(this.list, options);
    const model = new FillModel(open, stock, options);
    for (const word of [...this.banned, answer]) {
      const cells = graphemes(word);
      const index = stock.list.indexOf(cells);
      if (index >= 0) model.taken.add(stock.idOf(cells.length, index));
    }
    const maxFailures = reach < LONG_REACH ? SHORT_SEARCH : FAILURES_PER_REACH * reach;
    const setup = { ...options, random: this.random, effort: REFILL_EFFORT, maxFailures };
    const found = findFill(model, setup);
    return found.status === "solved" ? model.crossword(polishValues(model, found.values, setup).values) : undefined;
  }
}
