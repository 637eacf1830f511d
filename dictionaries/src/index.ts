export { ClueBook, type ClueOptions } from "./clue-book.js";
export {
  CLUES_FILE,
  DEFAULT_DICTIONARY,
  DICTIONARY_NAMES,
  type DictionaryName,
  dictionaryFile,
  FAMILIAR_WORDS_FILE,
  isDictionaryName,
  RUDE_WORDS_FILE,
} from "./files.js";
export { decodeWords } from "./plain-words.js";
