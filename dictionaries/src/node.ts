import { readFileSync } from "node:fs";
import { WordList } from "@gridwright/lexicon";
import { ClueBook } from "./clue-book.js";
import {
  CLUES_FILE,
  DEFAULT_DICTIONARY,
  type DictionaryName,
  dictionaryFile,
  FAMILIAR_WORDS_FILE,
  RUDE_WORDS_FILE,
} from "./files.js";
import { decodeWords } from "./plain-words.js";

export { DEFAULT_DICTIONARY, DICTIONARY_NAMES, type DictionaryName, isDictionaryName } from "./files.js";

/** The folder of data files, for serving or copying them to a browser. */
export const DATA_FOLDER: URL = new URL("../data/", import.meta.url);

function readData(file: string): Uint8Array {
  return readFileSync(new URL(file, DATA_FOLDER));
}

/** A built-in list, scored from 1 to 100. */
export function loadDictionary(name: DictionaryName = DEFAULT_DICTIONARY): WordList {
  return WordList.fromBytes(readData(dictionaryFile(name)));
}

/** The built-in clues. */
export function loadClues(): ClueBook {
  return ClueBook.fromBytes(readData(CLUES_FILE));
}

/** Familiar, classroom-safe base words of 3 to 12 letters that have a good clue: in capitals, sorted. */
export function loadFamiliarWords(): string[] {
  return decodeWords(readData(FAMILIAR_WORDS_FILE));
}

/** Short rude words and slurs of many languages, which a puzzle must not spell by chance: in capitals, sorted. */
export function loadRudeWords(): string[] {
  return decodeWords(readData(RUDE_WORDS_FILE));
}
