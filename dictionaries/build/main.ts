// Builds the data folder from the pinned source packages and the rules. The same inputs give the same bytes.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { WordList } from "@gridwright/lexicon";
import {
  CLUES_FILE,
  DICTIONARY_NAMES,
  type DictionaryName,
  dictionaryFile,
  FAMILIAR_WORDS_FILE,
  RUDE_WORDS_FILE,
} from "../src/files.js";
import { encodeWords } from "../src/plain-words.js";
import { type Clue, ClueWriter } from "./clues.js";
import { readCorpus } from "./corpus.js";
import { notices } from "./notices.js";
import { familiarWords, rudeWords } from "./pools.js";
import { readRescored } from "./rules.js";
import { JUNK } from "./score-words.js";
import { gatherVocabulary } from "./vocabulary.js";
import { packClues } from "./write-clues.js";

const LEAST_SCORES: Record<DictionaryName, number> = {
  small: 52,
  medium: 42,
  large: 34,
  xlarge: 26,
  giant: 11,
  all: 1,
};
/** A finished puzzle needs a clue for every answer, so a word without one is never good fill. */
const UNCLUED_SCORE = 27;
/** A word whose best clue is only a stand-in loses this much, but stays in the same lists. */
const WEAK_CLUE_PENALTY = 6;

function scoreWith([best]: Clue[], score: number): number {
  if (best === undefined) return Math.min(score, UNCLUED_SCORE);
  const isWeak = best.synset !== undefined && /___|^(?:kind of|noted) |, in a way$/.test(best.text);
  const least = Object.values(LEAST_SCORES).find((each) => each <= score) ?? score;
  return isWeak ? Math.max(score - WEAK_CLUE_PENALTY, least) : score;
}

const corpus = readCorpus();
const vocabulary = gatherVocabulary(corpus);
const rescored = readRescored();
const writer = new ClueWriter(corpus, vocabulary);
const scores = new Map<string, number>();
const clues = new Map<string, Clue[]>();

for (const answer of [...vocabulary.keys()].sort()) {
  const readings = vocabulary.get(answer) ?? [];
  const computed = Math.max(1, ...readings.map(({ score }) => Math.round(score)));
  const score = rescored.get(answer) ?? computed;
  // Nobody asks for the clues of Latin taxa and obscure phrases, which would take a fifth of the build.
  const isWanted = score > 20 || answer.length <= 8 || (score > JUNK && !readings[0].text.includes(" "));
  const found = isWanted ? writer.cluesOf(answer, readings) : [];
  if (found.length > 0) clues.set(answer, found);
  scores.set(answer, scoreWith(found, score));
}

const folder = new URL("../data/", import.meta.url);
const save = (file: string, content: string | Uint8Array): void => writeFileSync(new URL(file, folder), content);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);

const all = WordList.from([...scores].map(([word, score]) => ({ word, score })));
for (const name of DICTIONARY_NAMES) save(dictionaryFile(name), all.filter({ minScore: LEAST_SCORES[name] }).toBytes());
save(CLUES_FILE, packClues(clues, corpus.wordnet));
save(FAMILIAR_WORDS_FILE, encodeWords(familiarWords(scores, clues, corpus)));
save(RUDE_WORDS_FILE, encodeWords(rudeWords(corpus)));
save("NOTICES.txt", notices());
