/** The built-in lists, smallest first. Each holds the one before it, with the same scores. */
export const DICTIONARY_NAMES = ["small", "medium", "large", "xlarge", "giant", "all"] as const;
export type DictionaryName = (typeof DICTIONARY_NAMES)[number];

/** The lowest score in each list of the base, without the bank. These must never change. */
export const BASE_LEAST_SCORES: Readonly<Record<DictionaryName, number>> = {
  small: 52,
  medium: 42,
  large: 34,
  xlarge: 26,
  giant: 11,
  all: 1,
};

/** The lowest score in each list. The bank gives plain words and glue a little less than the base does. */
export const LEAST_SCORES: typeof BASE_LEAST_SCORES = { ...BASE_LEAST_SCORES, small: 46, medium: 40, large: 33 };

/** The list to fill with when the user names none. */
export const DEFAULT_DICTIONARY: DictionaryName = "giant";

export function isDictionaryName(name: string): name is DictionaryName {
  return (DICTIONARY_NAMES as readonly string[]).includes(name);
}

export function checkDictionaryName(name: DictionaryName): void {
  if (!isDictionaryName(name)) {
    throw new RangeError(`no built-in list is called "${name}"; the lists are ${DICTIONARY_NAMES.join(", ")}`);
  }
}

/** The name of a list's file in the `data` folder. `WordList.fromBytes` reads it. */
export function dictionaryFile(name: DictionaryName): string {
  checkDictionaryName(name);
  return `${name}.words`;
}

/** The `all` list in British spelling, without the answers that only Americans know. `WordList.fromBytes` reads it. */
export const BRITISH_WORDS_FILE = "british.words";
/** The `all` list as it is computed, before the answer bank is laid over it. */
export const BASE_WORDS_FILE = "base.words";
/** The list that `favourClued` takes. `WordList.fromBytes` reads it. */
export const CLUED_WORDS_FILE = "clued.words";
/** The file in the `data` folder that `ClueBook.fromBytes` reads: the bank's clues, and WordNet's definitions. */
export const CLUES_FILE = "english.clues";
/** The same without the definitions, and small enough for a browser to fetch at once. */
export const BANK_CLUES_FILE = "bank.clues";
/** The file in the `data` folder that `decodeTopics` reads. */
export const TOPICS_FILE = "topics.json";
/** The file of familiar words in the `data` folder, which `decodeWords` reads. */
export const FAMILIAR_WORDS_FILE = "familiar.txt";
/** The file of rude words in the `data` folder, which `decodeWords` reads. */
export const RUDE_WORDS_FILE = "rude.txt";

/** Ordinary words that everyone knows, with no names, abbreviations or phrases: what a codeword is made of. */
export const EVERYDAY_WORDS_FILE = "everyday.words";
