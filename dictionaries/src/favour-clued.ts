import { WordList } from "@gridwright/lexicon";
import type { ClueLevel } from "./clue-file.js";

export interface FavourOptions {
  /** Words scored below this are left out, before any score is raised. The default is 1. */
  readonly minScore?: number | undefined;
  /** At "easy", the answers that have an easy clue and suit children are favoured once more, and those not for children sink. */
  readonly level?: ClueLevel | undefined;
  /** Answers that the user has clues for. */
  readonly own?: WordList | undefined;
  /** For a list that the user has scored: a clued word rises a little, but not past words scored ten points better. */
  readonly keepOrder?: boolean | undefined;
}

/** In the list of clued words, the score of one that has an easy clue and suits children. Most others have 1. */
export const EASY_SCORE = 2;
/** The score there of one that is not for children. */
export const ADULT_SCORE = 0.5;
/** Enough to lift the bank's crosswordese, at 33, past the best built-in word that the bank lacks, at 52. */
const RAISE = 1.6;
const SLIGHT_RAISE = 1.08;

function rescored(words: WordList, some: WordList, change: (score: number) => number): WordList {
  const { alphabet, groups } = words.toData();
  const changed = groups.map((group) => ({ ...group, scores: group.scores.map(change) }));
  return WordList.merge([WordList.fromData({ alphabet, groups: changed }), words.filter({ exclude: some })]);
}

const raised = (words: WordList, favourites: WordList, by: number): WordList =>
  rescored(words, favourites, (score) => Math.round(score * by));

/**
 * The list to fill from when clues are wanted: the same words, with higher scores for those that have a good clue.
 * @param clued the list in `CLUED_WORDS_FILE`
 */
export function favourClued(words: WordList, clued: WordList, options: FavourOptions = {}): WordList {
  const { minScore = 1, level, own } = options;
  const by = options.keepOrder ? SLIGHT_RAISE : RAISE;
  const withOwn = (list: WordList): WordList => (own ? WordList.merge([list, own]) : list);
  const favoured = raised(words.filter({ minScore }), withOwn(clued), by);
  if (level !== "easy") return favoured;
  const easy = raised(favoured, withOwn(clued.filter({ minScore: EASY_SCORE })), by);
  const adult = clued.filter({ exclude: withOwn(clued.filter({ minScore: 1 })) });
  return rescored(easy, adult, () => minScore);
}
