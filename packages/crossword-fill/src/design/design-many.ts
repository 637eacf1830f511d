import { entriesOf, formatGrid } from "@gridwright/crossword";
import { series } from "@gridwright/csp-core";
import { WordList } from "@gridwright/lexicon";
import { type DesignOptions, type DesignResult, designPuzzle } from "./design.js";
import { isMini, type Size } from "./frame.js";

/** An answer is long with this many letters, or in a small grid if it comes within three of the longer side. */
const LONG_ANSWER = 7;
/** A mini's answers may come back after this many more, as there are only so many good short words. */
const MINIS_APART = 30;

/**
 * Up to `count` different puzzles, from one seed after another. No long answer is used twice, nor any answer within a
 * month of minis, unless the list is too short for that. A result that holds no puzzle is the last, and says why.
 */
export function* designPuzzles(
  size: Size,
  words: WordList,
  count: number,
  options: DesignOptions = {},
): Generator<DesignResult, void> {
  const shortest = isMini(size) ? 0 : Math.min(LONG_ANSWER, Math.max(size.width, size.height) - 3);
  let used: string[][] = [];
  const design = (own: DesignOptions): DesignResult => {
    const exclude = WordList.from(used.slice(isMini(size) ? -MINIS_APART : 0).flat(), { lang: options.lang });
    const result = designPuzzle(size, exclude.size > 0 ? words.filter({ exclude }) : words, { ...options, ...own });
    if (result.outcome !== "gave-up" || exclude.size === 0) return result;
    used = [];
    return design(own);
  };
  const keyOf = (result: DesignResult): string | undefined =>
    result.outcome === "done" ? formatGrid(result.crossword) : undefined;
  for (const result of series(count, options, design, keyOf)) {
    yield result;
    const entries = result.outcome === "done" ? entriesOf(result.crossword) : [];
    used.push(entries.map(({ answer }) => answer).filter((answer) => answer.length >= shortest));
  }
}
