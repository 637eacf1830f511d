// In a mini or a lattice, the same obliging words, such as AREA and ALOHA, would turn up in seed after seed.
// So those words take turns: each is on duty for one seed in so many, and otherwise has the lowest score.

import { Random } from "@gridwright/csp-core";
import { type WordGroup, WordList } from "@gridwright/lexicon";

/** The most obliging share of the good words takes strict turns. No usual step between dates has 11 in it. */
const STRICT = { share: 0.08, period: 11 };
/** The others draw lots, so that no two seeds have the same words. */
const LOTS = [
  { share: 0.22, chance: 0.25 },
  { share: 0.5, chance: 0.5 },
  { share: 1, chance: 0.7 },
];

/** Words, by their index, likeliest first to be in a word square: in its nth row, each letter is some word's nth. */
function mostObligingFirst({ length, letters }: WordGroup, words: readonly number[], span: number): number[] {
  const ease = new Float64Array(letters.length / length);
  for (let nth = 0; nth < length; nth++) {
    const counts = new Float64Array(span);
    for (const word of words) counts[letters[word * length + nth]]++;
    const weights = words.map((word) => {
      let product = 1;
      for (let at = 0; at < length; at++) product *= counts[letters[word * length + at]];
      return product;
    });
    const total = weights.reduce((sum, weight) => sum + weight, 1);
    for (const [at, word] of words.entries()) ease[word] += weights[at] / total;
  }
  return words.toSorted((a, b) => ease[b] - ease[a]);
}

/** @param good the least score of the words that take turns */
export function withRota(list: WordList, good: number, longest: number, seed: number): WordList {
  const { alphabet, groups } = list.toData();
  const random = new Random(seed);
  const rested = groups.map((group) => {
    if (group.length > longest) return group;
    const scores = group.scores.slice();
    const lowest = scores.reduce((least, score) => Math.min(least, score));
    const words = [...scores.keys()].filter((word) => scores[word] >= good);
    for (const [rank, word] of mostObligingFirst(group, words, alphabet.length).entries()) {
      const isIn = ({ share }: { share: number }): boolean => rank < share * words.length;
      const isOnDuty = isIn(STRICT) ? (rank + seed) % STRICT.period === 0 : random.chance(LOTS.find(isIn)?.chance ?? 1);
      if (!isOnDuty) scores[word] = lowest;
    }
    return { ...group, scores };
  });
  return WordList.fromData({ alphabet, groups: rested });
}
