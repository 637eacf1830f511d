// How many of a topic's words suit a page, and the grid for them.
import { drawWords } from "@gridwright/dictionaries";
import { answerCells } from "@gridwright/lexicon";
import type { Order } from "../orders.js";
import type { Size, Word } from "../plan.js";

const MOST_WORDS = 24;
const FEWEST_WORDS = 6;

export const givenSize = ({ size }: Order): Size | undefined => (typeof size === "object" ? size : undefined);

export const areaOf = ({ width, height }: Size): number => width * height;

export function lengthsOf(words: readonly Word[], order: Order): number[] {
  return words.map(({ text }) => answerCells(text, order).length);
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/**
 * The words of an order's puzzle: all of a list, or as many of a topic's as fill the grid that the page leaves them.
 * @param density the letters that a grid takes for each of its cells
 */
export function wordsFor(order: Order, roomFor: (words: readonly Word[]) => Size, density: number): readonly Word[] {
  const { source = { words: [] }, pick, seed } = order;
  if (!source.isTopic && pick === undefined) return source.words;
  const draw = (count: number): readonly Word[] => {
    const { width, height } = roomFor(drawWords(source, { count, seed }));
    return drawWords(source, { count, seed, longest: Math.max(width, height) });
  };
  if (pick !== undefined) return draw(pick);
  for (let count = MOST_WORDS; count > FEWEST_WORDS; count--) {
    const words = draw(count);
    if (sum(lengthsOf(words, order)) <= density * areaOf(roomFor(words))) return words;
  }
  return draw(FEWEST_WORDS);
}
