import { readFileSync } from "node:fs";
import { WordList } from "@gridwright/lexicon";
import { ClueBook } from "./clue-book.js";
import {
  BASE_LEAST_SCORES,
  BASE_WORDS_FILE,
  BRITISH_WORDS_FILE,
  CLUED_WORDS_FILE,
  CLUES_FILE,
  checkDictionaryName,
  DEFAULT_DICTIONARY,
  type DictionaryName,
  dictionaryFile,
  EVERYDAY_WORDS_FILE,
  FAMILIAR_WORDS_FILE,
  LEAST_SCORES,
  RUDE_WORDS_FILE,
  TOPICS_FILE,
} from "./files.js";
import { decodeWords } from "./plain-words.js";
import { decodeTopics, type Topic } from "./topics.js";

export { DEFAULT_DICTIONARY, DICTIONARY_NAMES, type DictionaryName, isDictionaryName } from "./files.js";

/** The folder of data files, for serving or copying them to a browser. */
export const DATA_FOLDER: URL = new URL("../data/", import.meta.url);

/** The bytes of a file in that folder. */
export function readData(file: string): Uint8Array {
  return readFileSync(new URL(file, DATA_FOLDER));
}

function cutList(file: string, name: DictionaryName, least: typeof LEAST_SCORES): WordList {
  checkDictionaryName(name);
  return WordList.fromBytes(readData(file)).filter({ minScore: least[name] });
}

/** A built-in list, scored from 1 to 100. A British one has British spellings, and no American-only answers. */
export function loadDictionary(
  name: DictionaryName = DEFAULT_DICTIONARY,
  { british = false }: { readonly british?: boolean | undefined } = {},
): WordList {
  return british ? cutList(BRITISH_WORDS_FILE, name, LEAST_SCORES) : WordList.fromBytes(readData(dictionaryFile(name)));
}

/** A built-in list without the answer bank. It never changes, because version-1 checkpoints were made with it. */
export function loadBaseDictionary(name: DictionaryName = DEFAULT_DICTIONARY): WordList {
  return cutList(BASE_WORDS_FILE, name, BASE_LEAST_SCORES);
}

/** The answers that the bank clues, for `favourClued`. */
export function loadCluedWords(): WordList {
  return WordList.fromBytes(readData(CLUED_WORDS_FILE));
}

/** Ordinary words that everyone knows, with no names, abbreviations or phrases: what a codeword is made of. */
export function loadEverydayWords(): WordList {
  return WordList.fromBytes(readData(EVERYDAY_WORDS_FILE));
}

/** The built-in topics, in the order of their names. `findTopic` picks one. */
export function loadTopics(): Topic[] {
  return decodeTopics(readData(TOPICS_FILE));
}

/** The built-in clues. */
export function loadClues(): ClueBook {
  return ClueBook.fromBytes(readData(CLUES_FILE));
}

/** Familiar, classroom-safe base words of 3 to 12 letters that have an easy clue: in capitals, sorted. */
export function loadFamiliarWords(): string[] {
  return decodeWords(readData(FAMILIAR_WORDS_FILE));
}

/** Short rude words and slurs of many languages, which a puzzle must not spell by chance: in capitals, sorted. */
export function loadRudeWords(): string[] {
  return decodeWords(readData(RUDE_WORDS_FILE));
}
