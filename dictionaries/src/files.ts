/** The built-in lists, smallest first. Each holds the one before it, with the same scores. */
export const DICTIONARY_NAMES = ["small", "medium", "large", "xlarge", "giant", "all"] as const;
export type DictionaryName = (typeof DICTIONARY_NAMES)[number];

/** The list to fill with when the user names none. */
export const DEFAULT_DICTIONARY: DictionaryName = "giant";

export function isDictionaryName(name: string): name is DictionaryName {
  return (DICTIONARY_NAMES as readonly string[]).includes(name);
}

/** The name of a list's file in the `data` folder. `WordList.fromBytes` reads it. */
export function dictionaryFile(name: DictionaryName): string {
  if (!isDictionaryName(name)) {
    throw new RangeError(`no built-in list is called "${name}"; the lists are ${DICTIONARY_NAMES.join(", ")}`);
  }
  return `${name}.words`;
}

/** The file in the `data` folder that `ClueBook.fromBytes` reads. */
export const CLUES_FILE = "english.clues";
/** The file of familiar words in the `data` folder, which `decodeWords` reads. */
export const FAMILIAR_WORDS_FILE = "familiar.txt";
/** The file of rude words in the `data` folder, which `decodeWords` reads. */
export const RUDE_WORDS_FILE = "rude.txt";
