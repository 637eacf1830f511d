export { ClueBook, type ClueOptions, type FoundClue, type OwnClue } from "./clue-book.js";
export { type CluedCrossword, clueCrossword } from "./clue-crossword.js";
export { CLUE_LEVELS, type ClueLevel } from "./clue-file.js";
export { type DrawOptions, drawWords } from "./draw-words.js";
export { type FavourOptions, favourClued } from "./favour-clued.js";
export {
  BANK_CLUES_FILE,
  BRITISH_WORDS_FILE,
  CLUED_WORDS_FILE,
  CLUES_FILE,
  DEFAULT_DICTIONARY,
  DICTIONARY_NAMES,
  type DictionaryName,
  dictionaryFile,
  EVERYDAY_WORDS_FILE,
  FAMILIAR_WORDS_FILE,
  isDictionaryName,
  LEAST_SCORES,
  RUDE_WORDS_FILE,
  TOPICS_FILE,
} from "./files.js";
export { findTopic, searchTopics } from "./find-topic.js";
export { decodeWords } from "./plain-words.js";
export { decodeTopics, type Topic } from "./topics.js";
