// Scores single words and names by familiarity. 50 is a good ordinary answer; 25 and under is junk.
import type { Corpus } from "./corpus.js";
import { Field, hasLabel, isObscureName, isProper, type Sense } from "./wordnet.js";

export const JUNK = 8;

const SIZE_SCORES: Record<number, number> = { 10: 60, 20: 57, 35: 50, 40: 49, 50: 39, 55: 36, 60: 30, 70: 15 };
const UNLISTED_SCORE = 9;

/** The Zipf value given to a word that a corpus lacks: a little under the rarest word that it has. */
const UNSEEN = 1;
/** The score for Zipf values 1, 1.5, 2 and so on. It flattens, since THE is no more familiar than DOG. */
const ZIPF_SCORES = [19, 30, 40, 48, 54, 58, 60, 61];

const ROMAN_NUMERAL = /^m{0,3}(c[md]|d?c{0,3})(x[cl]|l?x{0,3})(i[xv]|v?i{0,3})(th)?$/;
const DULL_AFFIX = /(ness|nesses|ingly|edly|ations?|ities|ments?|ally)$|^(un|non|re).{4,}(ed|ly|able)$/;

function zipfScore(zipf: number): number {
  const at = Math.min(Math.max((zipf - 1) * 2, 0), ZIPF_SCORES.length - 1);
  const below = Math.floor(at);
  return ZIPF_SCORES[below] + (at - below) * (ZIPF_SCORES[Math.ceil(at)] - ZIPF_SCORES[below]);
}

/** The word's familiarity from its own spelling alone. */
function ownScore(word: string, { spellings, usage }: Corpus): number {
  const spelling = spellings.get(word);
  const spoken = usage.spoken.get(word) ?? UNSEEN;
  const written = usage.written.get(word) ?? UNSEEN;
  // A word known from one corpus only is usually jargon, a name or an abbreviation there.
  let zipf = 0.6 * Math.min(spoken, written) + 0.4 * Math.max(spoken, written);
  const isRare = (spelling?.size ?? Infinity) >= 50;
  if (isRare && usage.capitalised.has(word)) zipf -= 0.5;
  // Short strings are frequent by accident.
  if (word.length <= 4 && (spelling?.size ?? Infinity) >= 70) zipf = Math.min(zipf, 1.7);
  const score = 0.55 * zipfScore(zipf) + 0.45 * (spelling ? SIZE_SCORES[spelling.size] : UNLISTED_SCORE);
  return spelling?.british ? Math.min(score - 10, 30) : score;
}

/** How familiar a lower-case word is. An inflection gets its lemma's familiarity, as far as people really use it. */
export function wordFamiliarity(word: string, corpus: Corpus): number {
  const size = corpus.spellings.get(word)?.size ?? Infinity;
  if ((size > 35 && ROMAN_NUMERAL.test(word)) || !/[aeiouy]/.test(word)) return JUNK;
  if (size === Infinity && word.length <= 3) return JUNK;
  const own = ownScore(word, corpus);
  const inflections = corpus.inflections.byText.get(word);
  if (!inflections) return own;
  const lemma = Math.max(...inflections.map((each) => ownScore(each.lemma, corpus)));
  const corpora = Number(corpus.usage.spoken.has(word)) + Number(corpus.usage.written.has(word));
  const inherited = Math.min(lemma - 2, own + [-3, 3, 9][corpora]);
  return corpus.wordnet.senses.has(word) ? Math.max(own, inherited) : Math.max(inherited, corpora * own * 0.5 - 3);
}

/** A bonus for familiar words that are long or have rare letters, which solvers enjoy. */
export function liveliness(word: string, familiarity: number): number {
  const weight = Math.min(Math.max((familiarity - 40) / 14, 0), 1);
  if (DULL_AFFIX.test(word)) return -2;
  const length = Math.min(word.length - 5, 5) * (/(ed|ing|s|ly)$/.test(word) ? 0.8 : 1.8);
  return weight * ((word.length < 5 ? 2 * (word.length - 5) : length) + (/[jkqxz]/.test(word) ? 2 : 0));
}

export function isTaxon({ synset }: Sense): boolean {
  return synset.field === Field.animal || synset.field === Field.plant;
}

/** Scores a capitalised word, given its senses that are written that way. */
export function nameScore(name: string, senses: Sense[], { capitalised, usage, spellings }: Corpus): number {
  const word = name.toLowerCase().replace(/[.']/g, "");
  const listed = capitalised.has(name);
  // Grids with two-cell slots have little else to choose from.
  if (word.length === 2 && listed && senses.length > 0) return JUNK + 4;
  if (ROMAN_NUMERAL.test(word) || !/[aeiouy]/.test(word) || word.length < 3) return JUNK;
  if (!listed && senses.every(isTaxon)) return JUNK - 3;
  const written = usage.written.get(word) ?? UNSEEN;
  // The subtitle counts leave out many names, so absence there says little.
  const spoken = usage.spoken.get(word) ?? written - 1.3;
  const fame = zipfScore(0.5 * (spoken + written) - 0.2 - (spellings.has(word) ? 0.4 : 0));
  const isAbbreviation = /^[A-Z]+s?$|\./.test(name);
  if (isAbbreviation) return Math.min(Math.max(fame - (listed ? 22 : 32), JUNK), 22);
  if (listed && senses.every(isObscureName)) return fame - 13;
  if (!listed) return Math.min(fame - 12, word.length <= 4 ? 20 : 34);
  if (senses.every((sense) => hasLabel(sense, "brand"))) return fame - 8;
  const links = Math.max(...senses.filter(isProper).map(({ synset }) => synset.links));
  return fame - 7 + Math.min(links, 12) / 2;
}
