import { existsSync, statSync } from "node:fs";
import { type Command, inputName, readWordList } from "@gridwright/cli-kit";
import { DEFAULT_DICTIONARY, DICTIONARY_NAMES, isDictionaryName, loadDictionary } from "@gridwright/dictionaries/node";
import { type CellOptions, InputError, WordList } from "@gridwright/lexicon";

const isFile = (path: string): boolean => existsSync(path) && !statSync(path).isDirectory();

/** Adds the WORDS arguments, which come last. */
export function addWordsArgument(command: Command): Command {
  const names = DICTIONARY_NAMES.join(", ");
  return command.argument(
    "[WORDS...]",
    `word-list files or built-in lists (${names}); later scores override earlier ones (default: ${DEFAULT_DICTIONARY})`,
  );
}

/** Adds --min-score. */
export function addMinScoreOption(command: Command): Command {
  return command.option("--min-score <N>", "ignore entries scored below N", parseScore, 1);
}

function parseScore(text: string): number {
  const score = text.trim() === "" ? Number.NaN : Number(text);
  if (!Number.isFinite(score)) throw new InputError(`--min-score takes a number, not "${text}"`);
  return score;
}

function loadList(source: string, options: CellOptions): WordList {
  if (isDictionaryName(source) && !isFile(source)) return loadDictionary(source);
  if (/^[a-z]+$/.test(source) && !existsSync(source)) {
    throw new InputError(`no such file, and the built-in lists are ${DICTIONARY_NAMES.join(", ")}`, { file: source });
  }
  return readWordList(source, options);
}

/** The WORDS arguments as one list. */
export function loadWords(sources: readonly string[], { foldAccents }: CellOptions): WordList {
  if (sources.length === 0) return loadDictionary();
  const words = WordList.merge(sources.map((source) => loadList(source, { foldAccents })));
  if (words.size === 0) throw new InputError("there are no words in it", { file: inputName(sources[0]) });
  return words;
}

/** Collects the values of an option that may be given several times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** The values of an option such as --exclude, each a file of words or some words with commas between. */
export function namedWords(values: readonly string[] | undefined, { foldAccents }: CellOptions): WordList {
  const lists = (values ?? []).map((value) => {
    if (isFile(value) || /[/\\]|\.(txt|dict|csv|tsv)$/i.test(value)) return readWordList(value, { foldAccents });
    return WordList.from(
      value.split(",").filter((word) => word.trim() !== ""),
      { foldAccents },
    );
  });
  return WordList.merge(lists);
}
