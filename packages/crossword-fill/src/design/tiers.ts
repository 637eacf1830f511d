// A word list in tiers, each holding the better-scored ones before it.

import type { Random } from "@gridwright/csp-core";
import { WordList } from "@gridwright/lexicon";

/** The share of the list in each tier but the last, which has all of it. */
const TIER_SHARES = [0.2, 0.27, 0.35, 0.45, 0.6, 0.8];
/** Short words are what a grid is made of, so only they are counted. */
const SHORT_LENGTHS = [3, 4, 5, 6, 7];
const SAMPLE = 500;
const SHUFFLE_LEVELS = 8;
const MINI_CELLS = 49;

/** The lowest score in each tier, highest first. */
export function floorsOf(list: WordList): number[] {
  const scores = Float64Array.from(
    SHORT_LENGTHS.flatMap((length) => {
      const { count, scores } = list.ofLength(length);
      const taken = Math.min(count, SAMPLE);
      return Array.from({ length: taken }, (_, at) => scores[Math.floor((at * count) / taken)]);
    }),
  ).sort();
  const floors = TIER_SHARES.map((share) => scores[Math.floor((1 - share) * scores.length)]);
  return [...new Set(floors.filter((floor) => floor > scores[0])), -Infinity];
}

/**
 * The list with each score of its first tiers changed by chance, but not out of those tiers. Otherwise every seed would
 * give a small or loosely checked grid the same few top-scored words.
 */
export function withFavouritesShuffled(list: WordList, cells: number, random: Random): WordList {
  const floors = floorsOf(list).filter((floor) => floor > -Infinity);
  if (floors.length === 0) return list;
  // A mini has so few fills from the first tier that it needs the second too, on equal terms.
  const isMini = cells <= MINI_CELLS && floors.length > 1;
  const floor = floors[Number(isMini)];
  const shuffled = (score: number): number => {
    const top = isMini ? floors[0] : score;
    return score < floor ? score : floor + ((top - floor) * random.int(SHUFFLE_LEVELS + 1)) / SHUFFLE_LEVELS;
  };
  const { alphabet, groups } = list.toData();
  return WordList.fromData({
    alphabet,
    groups: groups.map((group) => ({ ...group, scores: group.scores.map(shuffled) })),
  });
}
