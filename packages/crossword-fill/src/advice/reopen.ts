import { type Crossword, entriesOf, type Slot, slotsOf, withLetters } from "@gridwright/crossword";
import { WordList } from "@gridwright/lexicon";
import { WordStock } from "../candidates.js";
import { isFinished } from "./clues.js";

/** What a crossing answer that the list lacks is scored, to tell it from the listed words. */
export const UNLISTED_SCORE = -0.5;

export interface Reopened {
  readonly open: Crossword;
  /** The slots that must hold words. Of an answer that the grid has twice, only one is among them. */
  readonly slots: readonly Slot[];
  /** It has the crossing answers that lost a letter, listed or not, so that they may stay as they were. */
  readonly stock: WordStock;
}

/**
 * Makes a grid ready for choosing one slot's answer. A finished slot loses the letters that no finished crossing needs,
 * or if there are none, all of them. Theme answers and `locked` cells keep theirs.
 */
export function reopen(grid: Crossword, slot: Slot, stock: WordStock, locked: readonly number[]): Reopened {
  const entries = entriesOf(grid);
  const all = slotsOf(grid).map((each, index) => ({ ...entries[index], slot: each }));
  const own = all.find(({ direction, number }) => direction === slot.direction && number === slot.number);
  const finished = all.filter((entry) => entry !== own && isFinished(entry));
  const kept = new Set([...locked, ...all.flatMap((entry) => (entry.theme ? entry.slot.cells : []))]);
  const loose = own && isFinished(own) ? slot.cells.filter((cell) => !kept.has(cell)) : [];
  const spare = loose.filter((cell) => !finished.some((entry) => entry.slot.cells.includes(cell)));
  const cleared = spare.length > 0 ? spare : loose;

  const broken = finished.filter((entry) => entry.slot.cells.some((cell) => cleared.includes(cell)));
  const isRepeat = (entry: (typeof all)[number]): boolean =>
    !broken.includes(entry) && [...broken, ...finished].find(({ answer }) => answer === entry.answer) !== entry;
  const unlisted = broken.filter(({ answer }) => stock.list.scoreOf(answer) === undefined);
  const extra = WordList.from(unlisted.map(({ answer }) => ({ word: answer, score: UNLISTED_SCORE })));
  return {
    open: withLetters(
      grid,
      cleared.map((cell) => [cell, undefined]),
    ),
    slots: all
      .filter((entry) => !(finished.includes(entry) && isRepeat(entry)))
      .map((entry) => (entry === own ? slot : entry.slot)),
    stock: extra.size > 0 ? new WordStock(WordList.merge([stock.list, extra]), stock.preferred) : stock,
  };
}
