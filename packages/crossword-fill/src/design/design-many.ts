import { entriesOf, formatGrid } from "@gridwright/crossword";
import { series } from "@gridwright/csp-core";
import { answerCells, WordList } from "@gridwright/lexicon";
import { type DesignOptions, type DesignResult, designPuzzle } from "./design.js";

/** So many of each puzzle's longest answers are kept out of the later ones, which makes them all different. */
const RETIRED_ANSWERS = 3;

/** Up to `count` different puzzles, from one seed after another. A result that holds none is the last, and says why. */
export function* designPuzzles(
  size: { readonly width: number; readonly height: number },
  words: WordList,
  count: number,
  options: DesignOptions = {},
): Generator<DesignResult, void> {
  const theme = new Set(options.theme?.map((answer) => answerCells(answer, { lang: options.lang }).join("")));
  const retired: string[] = [];
  const design = (own: DesignOptions): DesignResult => {
    const fewer = retired.length > 0 ? words.filter({ exclude: WordList.from(retired) }) : words;
    return designPuzzle(size, fewer, { ...options, ...own });
  };
  const keyOf = (result: DesignResult): string | undefined =>
    result.outcome === "done" ? formatGrid(result.crossword) : undefined;
  for (const result of series(count, options, design, keyOf)) {
    yield result;
    const answers = result.outcome === "done" ? entriesOf(result.crossword).map(({ answer }) => answer) : [];
    const longest = answers.filter((answer) => !theme.has(answer)).sort((a, b) => b.length - a.length);
    retired.push(...longest.slice(0, RETIRED_ANSWERS));
  }
}
