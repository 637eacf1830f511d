import { type Crossword, entriesOf } from "@gridwright/crossword";
import { decodeWords, RUDE_WORDS_FILE } from "@gridwright/dictionaries";
import { layOut } from "@gridwright/grid-layout";
import { type AnswerEntry, describeReading, parseAnswerList, someOf } from "@gridwright/lexicon";
import { generateWordSearch, type WordSearch } from "@gridwright/wordsearch";
import type { Saved } from "../store/schemas.js";
import { fetchClues, fetchData } from "../work/data.js";
import { serve } from "../work/serve.js";

/** The settings that shape the puzzle. */
export type Recipe = Omit<Saved<"wordList">, "title" | "showAnswers">;

export type ListPuzzle =
  | { readonly kind: "crossword"; readonly crossword: Crossword; readonly words: readonly string[] }
  | ({ readonly kind: "wordsearch" } & WordSearch);

interface Made {
  readonly puzzle: ListPuzzle | undefined;
  /** What is missing from the puzzle, and why. */
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
}

/** The commands' default takes about a second, which is too long to wait after each change. */
const EFFORT = 0.3;

const sizeOf = ({ fixedSize, width, height }: Recipe): { width: number; height: number } | undefined =>
  fixedSize ? { width, height } : undefined;

async function makeCrossword(entries: readonly AnswerEntry[], recipe: Recipe): Promise<Made> {
  const wanted = entries.flatMap(({ text, clue }) => (clue ? [] : text));
  const book = recipe.lookUpClues && wanted.length > 0 ? await fetchClues(wanted) : undefined;
  const lookedUp = new Set<string>();
  const clueFor = (text: string, context: readonly string[]): string | undefined => {
    const clue = book?.clue(text, { context });
    if (clue !== undefined) lookedUp.add(text);
    return clue;
  };
  const { crossword, words, unplaced } = layOut(entries, {
    size: sizeOf(recipe),
    seed: recipe.seed,
    effort: EFFORT,
    clueFor,
  });
  const unclued = entriesOf(crossword).flatMap(({ answer, clue }) => (clue === "" ? answer : []));
  const warnings = unplaced.map(({ answer, reason }) => `${answer} is left out: ${reason}`);
  if (unclued.length > 0 && unclued.length < words.length) warnings.push(`There is no clue for ${someOf(unclued)}`);
  const notes = lookedUp.size > 0 ? [`Check the built-in English clues for ${someOf(lookedUp)}`] : [];
  return { puzzle: { kind: "crossword", crossword, words }, warnings, notes };
}

async function makeWordSearch(entries: readonly AnswerEntry[], recipe: Recipe): Promise<Made> {
  const { seed, level, mask, message, foldAccents } = recipe;
  const size = sizeOf(recipe) ?? (recipe.tight ? "tight" : undefined);
  const { puzzle, unplaced, reason, notes } = generateWordSearch(
    entries.map(({ text }) => text),
    {
      ...{ seed, level, size, foldAccents },
      mask: mask === "none" ? undefined : mask,
      message: message.trim() || undefined,
      letterCase: recipe.lowerCase ? "lower" : "upper",
      avoid: decodeWords(await fetchData(RUDE_WORDS_FILE)),
    },
  );
  const leftOut = puzzle && unplaced.length > 0 ? [`Left out: ${unplaced.join(", ")}`] : [];
  return {
    puzzle: puzzle && { kind: "wordsearch", ...puzzle },
    warnings: [...leftOut, ...(reason ? [reason] : [])],
    notes,
  };
}

async function make(recipe: Recipe): Promise<Made & { readonly title: string | undefined }> {
  const list = parseAnswerList(recipe.text, { foldAccents: recipe.foldAccents });
  const made = await (recipe.kind === "crossword" ? makeCrossword : makeWordSearch)(list.entries, recipe);
  return {
    puzzle: made.puzzle,
    title: list.title,
    warnings: [...describeReading({ ...list, notes: [] }), ...made.warnings],
    notes: [...list.notes, ...made.notes],
  };
}

function check({ text, file }: { readonly text: string; readonly file: string }): void {
  parseAnswerList(text, { file });
}

const jobs = { make, check };
export type WordListJobs = typeof jobs;
serve(jobs);
