import { Random } from "@gridwright/csp-core";
import { answerCells } from "@gridwright/lexicon";

export interface DrawOptions {
  /** The default is 20. A topic with too few words gives all that it has. */
  readonly count?: number | undefined;
  readonly seed?: number | undefined;
  /** Words of more letters than this are passed over. */
  readonly longest?: number | undefined;
}

/**
 * Some of a topic's words, in the topic's order. None is part of another, forwards or backwards, since it would then be
 * given away in a crossword and found twice in a word search.
 */
export function drawWords<Word extends { readonly text: string }>(
  topic: { readonly words: readonly Word[] },
  { count = 20, seed = 1, longest = Infinity }: DrawOptions = {},
): Word[] {
  const drawn = new Map<Word, string>();
  for (const word of new Random(seed).shuffle([...topic.words])) {
    const cells = answerCells(word.text);
    const spellings = [cells.join(""), [...cells].reverse().join("")];
    const isNested = (other: string): boolean => spellings.some((one) => one.includes(other) || other.includes(one));
    if (drawn.size < count && cells.length <= longest && ![...drawn.values()].some(isNested)) {
      drawn.set(word, spellings[0]);
    }
  }
  return topic.words.filter((word) => drawn.has(word));
}
