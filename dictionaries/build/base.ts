// The base layer: every answer that the source packages know, with a computed score and WordNet's definitions.
// Version-1 checkpoints name its lists by digest, so a test pins them. Correct a word in the bank, and not here.
import { BASE_LEAST_SCORES } from "../src/files.js";
import { type Clue, ClueWriter } from "./clues.js";
import type { Corpus } from "./corpus.js";
import { readRescored } from "./rules.js";
import { JUNK } from "./score-words.js";
import { gatherVocabulary } from "./vocabulary.js";

export interface BaseEntry {
  /** Its likeliest reading, in lower case with spaces and hyphens. */
  text: string;
  score: number;
  /** Best first. */
  clues: Clue[];
}

/** By the answer as a grid spells it, in order. */
export type Base = Map<string, BaseEntry>;

/** A finished puzzle needs a clue for every answer, so a word without one is never good fill. */
const UNCLUED_SCORE = 27;
/** A word whose best clue is only a stand-in loses this much, but stays in the same lists. */
const WEAK_CLUE_PENALTY = 6;

function scoreWith([best]: Clue[], score: number): number {
  if (best === undefined) return Math.min(score, UNCLUED_SCORE);
  const isWeak = best.synset !== undefined && /___|^(?:kind of|noted) |, in a way$/.test(best.text);
  const least = Object.values(BASE_LEAST_SCORES).find((each) => each <= score) ?? score;
  return isWeak ? Math.max(score - WEAK_CLUE_PENALTY, least) : score;
}

export function computeBase(corpus: Corpus): Base {
  const vocabulary = gatherVocabulary(corpus);
  const rescored = readRescored();
  const writer = new ClueWriter(corpus, vocabulary);
  const base: Base = new Map();
  for (const answer of [...vocabulary.keys()].sort()) {
    const readings = vocabulary.get(answer) ?? [];
    const best = readings.reduce((a, b) => (b.score > a.score ? b : a));
    const score = rescored.get(answer) ?? Math.max(1, Math.round(best.score));
    // Nobody asks for the clues of Latin taxa and obscure phrases, which would take a fifth of the build.
    const isWanted = score > 20 || answer.length <= 8 || (score > JUNK && !readings[0].text.includes(" "));
    const clues = isWanted ? writer.cluesOf(answer, readings) : [];
    base.set(answer, { text: best.text, score: scoreWith(clues, score), clues });
  }
  return base;
}
