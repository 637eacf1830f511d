// Gathers every answer with its readings: the words, names, phrases and inflections that a grid spells alike.
import type { Corpus } from "./corpus.js";
import type { Form } from "./inflections.js";
import { inflectPhrase, phraseScore } from "./score-phrases.js";
import { JUNK, liveliness, nameScore, wordFamiliarity } from "./score-words.js";
import { isClueable } from "./senses.js";
import { toAnswer } from "./sources.js";
import { append, isProper, type Sense } from "./wordnet.js";

/** One way to read an answer. */
export interface Reading {
  /** In lower case, with its spaces and hyphens. */
  text: string;
  /** The same as `text`, unless the reading is an inflection. */
  lemma: string;
  form?: Form;
  score: number;
}

export type Vocabulary = Map<string, Reading[]>;

const DISTASTEFUL_SCORE = 20;
/** A letter as part of a phrase: X-RAY, VITAMIN C. */
const LETTER_SCORE = 44;
const LONGEST_ANSWER = 25;
const TAXONOMIC_RANK = /^(genus|(sub|super)?(family|order|class|phylum|division)) [A-Z]/;

function isPhrase(lemma: string): boolean {
  return /[ -]/.test(lemma);
}

function wordReadings(corpus: Corpus, familiarity: Map<string, number>): Reading[] {
  const { spellings, wordnet, inflections } = corpus;
  const words = new Set(spellings.keys());
  for (const [lemma, senses] of wordnet.senses) if (!isPhrase(lemma) && !senses.every(isProper)) words.add(lemma);
  return [...words].flatMap((text) => {
    const known = wordFamiliarity(text, corpus);
    familiarity.set(text, known);
    const score = known + liveliness(text, known);
    const inflected = (inflections.byText.get(text) ?? []).map((inflection) => ({ ...inflection, score }));
    return [{ text, lemma: text, score }, ...inflected];
  });
}

function nameReadings(corpus: Corpus, familiarity: Map<string, number>): Reading[] {
  const names = new Map<string, Sense[]>([...corpus.capitalised].map((name) => [name, []]));
  for (const [lemma, senses] of corpus.wordnet.senses) {
    if (!isPhrase(lemma)) for (const sense of senses) if (isProper(sense)) append(names, sense.word, sense);
  }
  return [...names].map(([name, senses]) => {
    const text = name.toLowerCase();
    const score = nameScore(name, senses, corpus);
    familiarity.set(text, Math.max(score, familiarity.get(text) ?? 0));
    return { text, lemma: text, score: score + liveliness(text, score) };
  });
}

function phraseReadings(corpus: Corpus, familiarity: Map<string, number>): Reading[] {
  const ofPart = (part: string): number =>
    part.length === 1 ? LETTER_SCORE : (familiarity.get(part.replace(/'s?$/, "")) ?? JUNK);
  const readings: Reading[] = [];
  for (const [text, senses] of corpus.wordnet.senses) {
    if (!isPhrase(text) || TAXONOMIC_RANK.test(senses[0].word)) continue;
    // Most of these are bedroom slang or street names of drugs.
    if (senses.every((sense) => !sense.synset.instance && !isClueable(sense))) continue;
    const score = phraseScore(text, senses, ofPart, corpus);
    readings.push({ text, lemma: text, score });
    if (score < 30 || corpus.judge.taste(text) !== "fine") continue;
    for (const inflection of inflectPhrase(text, senses, corpus)) {
      const isAttested = corpus.usage.pairs.has(inflection.text);
      readings.push({ ...inflection, score: isAttested ? score - 2 : Math.min(score - 4, 52) });
    }
  }
  return readings;
}

export function gatherVocabulary(corpus: Corpus): Vocabulary {
  const familiarity = new Map<string, number>();
  const readings = [
    ...wordReadings(corpus, familiarity),
    ...nameReadings(corpus, familiarity),
    ...phraseReadings(corpus, familiarity),
    ...corpus.own.map(({ text, score }) => ({ text, lemma: text, score: score ?? 1 })),
  ];
  const vocabulary: Vocabulary = new Map();
  const distasteful = new Set<string>();
  for (const reading of readings) {
    const answer = toAnswer(reading.text);
    if (!answer || answer.length < 2 || answer.length > LONGEST_ANSWER) continue;
    const taste = corpus.judge.taste(reading.text.replaceAll(".", ""));
    if (taste === "distasteful") distasteful.add(answer);
    if (taste !== "banned") append(vocabulary, answer, reading);
  }
  // A solver sees only the letters, so one distasteful reading lowers them all.
  for (const answer of distasteful) {
    for (const reading of vocabulary.get(answer) ?? []) reading.score = Math.min(reading.score, DISTASTEFUL_SCORE);
  }
  return vocabulary;
}
