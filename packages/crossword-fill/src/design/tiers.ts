// A word list in tiers, each holding the better-scored ones before it.

import { Random } from "@gridwright/csp-core";
import { WordList } from "@gridwright/lexicon";
import { scoreSpread } from "../polish/costs.js";
import { type Frame, isMini } from "./frame.js";
import { withRota } from "./rota.js";

/** The share of the list in each tier but the last, which has all of it. */
const TIER_SHARES = [0.2, 0.27, 0.35, 0.45, 0.6, 0.8];
/** Short words are what a grid is made of, so only they are counted. */
const SHORT_LENGTHS = [3, 4, 5, 6, 7];
const MINI_TIERS = 4;
const SAMPLE = 500;
const SHUFFLE_LEVELS = 8;
/** In a full-sized American grid, answers of this length are few, and are wanted for their sparkle. */
const LIVELY_LENGTH = 7;
/** One is lively if it beats all but this share of short words, and otherwise loses so many standard deviations. */
const LIVELY_SHARE = 0.012;
const DULL_DEVIATIONS = 2.2;

/** The scores of a sample of short words, ascending. */
function sampleOf(list: WordList): Float64Array {
  return Float64Array.from(
    SHORT_LENGTHS.flatMap((length) => {
      const { count, scores } = list.ofLength(length);
      const taken = Math.min(count, SAMPLE);
      return Array.from({ length: taken }, (_, at) => scores[Math.floor((at * count) / taken)]);
    }),
  ).sort();
}

const floorOf = (sample: Float64Array, share: number): number => sample[Math.floor((1 - share) * sample.length)];

/** The lowest score in each tier, highest first. */
export function floorsOf(list: WordList): number[] {
  const sample = sampleOf(list);
  const floors = TIER_SHARES.map((share) => floorOf(sample, share));
  return [...new Set(floors.filter((floor) => floor > sample[0])), -Infinity];
}

function rescored(list: WordList, applies: (length: number) => boolean, change: (score: number) => number): WordList {
  const { alphabet, groups } = list.toData();
  return WordList.fromData({
    alphabet,
    groups: groups.map((group) => (applies(group.length) ? { ...group, scores: group.scores.map(change) } : group)),
  });
}

const wantsSparkle = (frame: Frame): boolean => frame.style === "american" && !isMini(frame);

export const livelyScore = (list: WordList): number => floorOf(sampleOf(list), LIVELY_SHARE);

/** The list to polish with. A long answer that is merely good wastes its place, so it counts as a little weak. */
export function withLivelyPreferred(list: WordList, frame: Frame, lively: number): WordList {
  if (!wantsSparkle(frame)) return list;
  const loss = DULL_DEVIATIONS * scoreSpread(list).deviation;
  return rescored(
    list,
    (length) => length >= LIVELY_LENGTH,
    (score) => (score > lively ? score : score - loss),
  );
}

/**
 * The list with each score of its first tiers changed by chance, but not out of those tiers. Otherwise every seed would
 * give a small or loosely checked grid the same few top-scored words.
 */
export function withFavouritesShuffled(list: WordList, frame: Frame, seed: number): WordList {
  const floors = floorsOf(list).filter((floor) => floor > -Infinity);
  if (floors.length === 0) return list;
  // A mini has so few fills from the first tier that it needs the next ones too, on equal terms.
  const isLevel = isMini(frame) && floors.length > 1;
  const floor = floors[isLevel ? Math.max(Math.min(MINI_TIERS, floors.length - 1) - 1, 1) : 0];
  const random = new Random(seed).fork();
  const shuffled = (score: number): number => {
    const top = isLevel ? floors[0] : score;
    return score < floor ? score : floor + ((top - floor) * random.int(SHUFFLE_LEVELS + 1)) / SHUFFLE_LEVELS;
  };
  const onDuty = wantsSparkle(frame) ? list : withRota(list, floor, Math.max(frame.width, frame.height), seed);
  return rescored(onDuty, (length) => length < LIVELY_LENGTH || !wantsSparkle(frame), shuffled);
}
