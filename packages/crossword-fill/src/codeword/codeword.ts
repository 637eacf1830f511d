// A codeword is a lattice with every letter of the alphabet, each shown as a number. The solver has a few to start from.
import { type Crossword, formatGrid, type LetterCell, letterOf } from "@gridwright/crossword";
import { Budget, Random, series } from "@gridwright/csp-core";
import { WordList } from "@gridwright/lexicon";
import type { AnswerOptions } from "../design/answers.js";
import { type DesignOptions, designPuzzle } from "../design/design.js";
import { usableWords } from "../options.js";
import { withEveryLetter } from "./pangram.js";
import { neededLetters } from "./starters.js";

export interface CodewordOptions
  extends Pick<
    DesignOptions,
    "seed" | "budget" | keyof AnswerOptions | "symmetry" | "maxEntries" | "minScore" | "exclude"
  > {
  /** The words to put in the grid. The default is the better-scored half of the list. */
  readonly familiar?: WordList | undefined;
}

export type CodewordResult =
  | {
      readonly outcome: "done";
      /** Filled, with every cell of the starting letters marked `given`. */
      readonly crossword: Crossword;
      /** Each letter's number, from 1. */
      readonly code: Readonly<Record<string, number>>;
    }
  | { readonly outcome: "gave-up" | "out-of-budget"; readonly reason: string };

const STARTERS = 3;
const MOST_PATTERNS = 8;

function betterHalf(words: WordList): WordList {
  const scores = Float64Array.from(words.lengths.flatMap((length) => [...words.ofLength(length).scores])).sort();
  return words.filter({ minScore: scores[scores.length >> 1] ?? 0 });
}

/** Long entries have few fills, which leaves no room for the rare letters. */
function withoutLongest(words: WordList, side: number): WordList {
  const { alphabet, groups } = words.toData();
  return WordList.fromData({ alphabet, groups: groups.filter(({ length }) => length <= Math.max(7, side - 3)) });
}

/** Adds to the letters that must be given. Those of middling frequency help without giving half the grid away. */
function startersOf(grid: Crossword, needed: readonly string[], random: Random): Set<string | undefined> {
  const all = grid.cells.flatMap((cell) => letterOf(cell) ?? []);
  const countOf = (letter: string): number => all.filter((each) => each === letter).length;
  const byCount = [...new Set(all)].sort((a, b) => countOf(b) - countOf(a));
  const middling = random.shuffle(byCount.slice(byCount.length / 6, byCount.length / 2));
  return new Set([...new Set([...needed, ...middling])].slice(0, STARTERS));
}

function codeword(grid: Crossword, needed: readonly string[], random: Random): CodewordResult {
  const starters = startersOf(grid, needed, random);
  const cells = grid.cells.map((cell) =>
    starters.has(letterOf(cell)) ? { ...(cell as LetterCell), given: true } : cell,
  );
  const letters = [...new Set(cells.flatMap((cell) => letterOf(cell) ?? []))].sort();
  const numbers = random.permutation(letters.length);
  const code = Object.fromEntries(letters.map((letter, at) => [letter, numbers[at] + 1]));
  return { outcome: "done", crossword: { ...grid, cells, clues: [] }, code };
}

/**
 * Designs a codeword that gives three letters, and has one solution in all of `words`, whatever their scores.
 * @throws InputError for a size or theme that a British lattice cannot have.
 */
export function designCodeword(
  size: { readonly width: number; readonly height: number },
  words: WordList,
  options: CodewordOptions = {},
): CodewordResult {
  const {
    seed = 1,
    budget = new Budget(),
    theme,
    revealer,
    include,
    lang,
    foldAccents,
    dropArticles,
    symmetry,
    maxEntries,
  } = options;
  const usable = usableWords(options.familiar ?? words, options);
  const familiar = options.familiar ? usable : betterHalf(usable);
  const shorter = withoutLongest(familiar, Math.max(size.width, size.height));
  const random = new Random(seed);
  for (let patterns = 0; patterns < MOST_PATTERNS && !budget.exhausted; patterns++) {
    const brief = {
      ...{ theme, revealer, include, lang, foldAccents, dropArticles, symmetry, maxEntries },
      budget,
      seed: random.uint32(),
      effort: 0.1,
    };
    const design = designPuzzle(size, shorter, { ...brief, style: "british" });
    if (design.outcome !== "done") return { outcome: design.outcome, reason: design.reason };
    const grid = withEveryLetter(design.pattern, design.crossword, familiar, random, budget);
    const needed = grid && neededLetters(grid, words, budget);
    if (grid && needed && needed.length <= STARTERS) return codeword(grid, needed, random);
  }
  if (budget.exhausted) return { outcome: "out-of-budget", reason: "stopped before a codeword was made" };
  const reason =
    "no grid with every letter and one solution was found; try a larger size, such as 13x13, or a longer word list";
  return { outcome: "gave-up", reason };
}

/** Yields up to `count` different codewords. If it stops short, its last result says why. */
export function designCodewords(
  size: { readonly width: number; readonly height: number },
  words: WordList,
  count: number,
  options: CodewordOptions = {},
): Generator<CodewordResult, void> {
  return series(
    count,
    options,
    (own) => designCodeword(size, words, { ...options, ...own }),
    (result) => (result.outcome === "done" ? formatGrid(result.crossword) : undefined),
  );
}
