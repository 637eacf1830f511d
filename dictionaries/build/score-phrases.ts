// Scores WordNet's phrases and full names, and inflects the ones that take it.
import type { Corpus } from "./corpus.js";
import { type Inflection, POS_OF_FORM } from "./inflections.js";
import { isTaxon, JUNK } from "./score-words.js";
import { Field, hasLabel, isProper, type Sense } from "./wordnet.js";

const PARTICLE = /^(about|across|along|apart|around|aside|at|away|back|by|down|for|in|into|off|on|out|over|to|up)$/;
const PREPOSITION = /^(at|by|for|from|into|it|of|on|to|upon|with)$/;
const LINKING_WORD = /^(a|an|and|at|by|de|for|in|of|on|the|to|with)$/;
const COUNTABLE_FIELDS = [Field.animal, Field.artifact, Field.person];

/** The Zipf value of the phrase's rarest pair of neighbours, or undefined if one pair is not common at all. */
function pairZipf(parts: string[], { usage }: Corpus): number | undefined {
  const zipf = Math.min(...parts.slice(1).map((part, i) => usage.pairs.get(`${parts[i]} ${part}`) ?? 0));
  return zipf > 0 ? zipf : undefined;
}

function fullNameScore(parts: string[], weakest: number, zipf: number | undefined): number {
  if (parts.some((part) => part.length < 3 || part.includes("."))) return Math.min(weakest, 14);
  if (parts.length > 2) return Math.min(weakest - 10, 18);
  return zipf === undefined ? Math.min(weakest - 10, 32) : Math.min(44 + 6 * (zipf - 2.3), weakest + 14) + 6;
}

/** `familiarity` scores one lower-case part of the phrase. */
export function phraseScore(
  phrase: string,
  senses: Sense[],
  familiarity: (word: string) => number,
  corpus: Corpus,
): number {
  const parts = phrase.split(/[ -]/);
  const weakest = Math.min(...parts.map((part) => (LINKING_WORD.test(part) ? 60 : familiarity(part))));
  const zipf = pairZipf(parts, corpus);
  if (senses.every(isTaxon) && senses.every(isProper) && weakest < 35) return JUNK - 3;
  if (senses.every(({ synset }) => synset.instance && synset.field === Field.person)) {
    return fullNameScore(parts, weakest, zipf);
  }
  const isCommonPair = zipf !== undefined && parts.length === 2;
  return Math.min(idiomScore(parts, senses, zipf), weakest + (isCommonPair ? 18 : -4));
}

/** How well known the phrase is as a whole, whatever its words. */
function idiomScore(parts: string[], senses: Sense[], zipf: number | undefined): number {
  const tags = senses.reduce((sum, sense) => sum + sense.tags, 0);
  const isVerb = senses.every(({ synset }) => synset.pos === "v");
  // "Buy at" and "do by" are common pairs, but not things that anyone says on their own.
  if (isVerb && parts.length === 2 && PREPOSITION.test(parts[1]))
    return 28 + 2 * Math.min(tags, 7) + Math.min(senses.length, 4);
  let score = senses.some(({ synset }) => synset.pos === "r") ? 42 : isVerb ? 38 : senses.every(isTaxon) ? 26 : 34;
  if (zipf !== undefined && parts.length === 2) {
    const hasSmallWord = parts.some((part) => part.length <= 2 || PARTICLE.test(part) || LINKING_WORD.test(part));
    score = hasSmallWord ? 46 + 2 * Math.min(zipf - 2.3, 2) : 55 + 6 * Math.min(zipf - 2.3, 1.5);
    if (tags > 0) score += 4;
  } else {
    if (zipf !== undefined) score += 8;
    if (tags > 0) score += 8 + Math.min(tags, 4);
  }
  if (senses.some((sense) => hasLabel(sense, "informal", "slang"))) score += 4;
  score += Math.min(senses.length - 1, 3);
  return score > 50 ? score + Math.min(parts.join("").length - 7, 4) : score;
}

/** The natural inflections of a phrase: TAKES OFF, TOOK OFF, POLAR BEARS. */
export function inflectPhrase(phrase: string, senses: Sense[], { inflections, usage }: Corpus): Inflection[] {
  const parts = phrase.split(" ");
  const inflect = (at: number, pos: string): Inflection[] =>
    (inflections.byLemma.get(parts[at]) ?? [])
      .filter(({ text, form }) => POS_OF_FORM[form] === pos && (usage.spoken.get(text) ?? 0) >= 2.3)
      .map(({ text, form }) => ({ lemma: phrase, text: parts.with(at, text).join(" "), form }));

  const result: Inflection[] = [];
  const isVerb = senses.some(({ synset }) => synset.pos === "v");
  if (isVerb && parts[0] !== "be" && (PARTICLE.test(parts[1]) || LINKING_WORD.test(parts[1]))) {
    result.push(...inflect(0, "v"));
  }
  const nouns = senses.filter(({ synset }) => synset.pos === "n" && !synset.instance);
  if (nouns.length > 0 && parts.length === 2 && !PARTICLE.test(parts[1]) && !nouns.some(isProper)) {
    const isCountable = nouns.some(
      ({ synset }) => COUNTABLE_FIELDS.includes(synset.field) && /^an? /.test(synset.definition),
    );
    const plurals = inflect(1, "n").filter(({ text }) => isCountable || usage.pairs.has(text));
    // Of two plurals (BROTHERS, BRETHREN) a compound takes the commoner.
    const zipf = ({ text }: Inflection): number => usage.spoken.get(text.split(" ")[1]) ?? 0;
    result.push(...plurals.sort((a, b) => zipf(b) - zipf(a)).slice(0, 1));
  }
  return result;
}
