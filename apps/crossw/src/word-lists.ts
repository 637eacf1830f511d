import { existsSync, statSync } from "node:fs";
import {
  addExcludeOption,
  addListOptions,
  type ClueSource,
  type Command,
  collect,
  excludedWords,
  inputName,
  integer,
  type ListFlags,
  listPaths,
  loadWordList,
  namedWords,
  note,
  noteLanguage,
} from "@gridwright/cli-kit";
import { type Crossword, entriesOf } from "@gridwright/crossword";
import type { QualityOptions } from "@gridwright/crossword-fill";
import {
  DEFAULT_DICTIONARY,
  DICTIONARY_NAMES,
  type DictionaryName,
  isDictionaryName,
  loadDictionary,
} from "@gridwright/dictionaries/node";
import { foldAccents, InputError, WordList } from "@gridwright/lexicon";

const isFile = (path: string): boolean => existsSync(path) && !statSync(path).isDirectory();

/** Adds the WORDS arguments, which come last, --words and the options that say how a list is written. */
export function addWordsArgument(command: Command): Command {
  const names = DICTIONARY_NAMES.join(", ");
  command
    .argument(
      "[WORDS...]",
      `word-list files or built-in lists (${names}); later scores override earlier ones (default: ${DEFAULT_DICTIONARY})`,
    )
    .option("--words <PATH>", "one more list, or a folder of lists; may be repeated (also -dict)", collect);
  return addListOptions(command);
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

const isBuiltIn = (source: string): source is DictionaryName => isDictionaryName(source) && !isFile(source);

/** One of the lists that were asked for. */
export interface Source {
  readonly list: WordList;
  readonly builtIn?: DictionaryName;
}

function builtInSource(name: DictionaryName, british: boolean): Source {
  return { list: loadDictionary(name, { british }), builtIn: name };
}

async function loadSource(source: string, flags: ListFlags, british: boolean): Promise<Source> {
  if (isBuiltIn(source)) return builtInSource(source, british);
  if (/^[a-z]+$/.test(source) && !existsSync(source)) {
    throw new InputError(`no such file, and the built-in lists are ${DICTIONARY_NAMES.join(", ")}`, { file: source });
  }
  return { list: await loadWordList(source, flags) };
}

/** The WORDS arguments and the lists of --words, each by itself and all as one. */
export async function loadSources(
  named: readonly string[],
  flags: ListFlags & { readonly words?: string[] },
  british = false,
): Promise<{ lists: Source[]; words: WordList }> {
  const sources = [...named, ...listPaths(flags.words ?? [])];
  const lists = await Promise.all(sources.map((source) => loadSource(source, flags, british)));
  if (lists.length === 0) lists.push(builtInSource(DEFAULT_DICTIONARY, british));
  const words = WordList.merge(lists.map(({ list }) => list));
  if (words.size === 0) throw new InputError("there are no words in it", { file: inputName(sources[0]) });
  if (words.alphabet.some((letter) => letter > "~")) noteLanguage(sampleOf(words), flags);
  return { lists, words };
}

export const loadWords = async (...asked: Parameters<typeof loadSources>): Promise<WordList> =>
  (await loadSources(...asked)).words;

/** A hundred words or so, from all through the list. */
function sampleOf(words: WordList): string[] {
  const step = Math.ceil(words.size / 100);
  return words.lengths.flatMap((length) =>
    Array.from({ length: Math.floor(words.ofLength(length).count / step) }, (_, i) => words.word(length, i * step)),
  );
}

/** The list to fill from. When clues are wanted, it favours the answers that have a good one. */
export function wordsToFill(words: WordList, named: readonly string[], flags: WordFlags, clues?: ClueSource): WordList {
  return clues?.favour(words, flags.minScore, flags.words !== undefined || !named.every(isBuiltIn)) ?? words;
}

/** Says so if some letters are in no word, but would be without their accents. */
export function noteAccents(letters: Iterable<string>, words: WordList): void {
  const odd = [...letters].find((letter) => words.codeOf(letter) < 0 && words.codeOf(foldAccents(letter)) >= 0);
  if (odd !== undefined) note(`No listed word has ${odd}; --fold-accents writes it as ${foldAccents(odd)}`);
}

/** Which words may go in a grid, and with which others. */
export interface WordFlags extends ListFlags {
  readonly words?: string[];
  readonly minScore: number;
  readonly exclude?: string[];
  readonly prefer?: string[];
  readonly maxSharedSubstring?: number;
  readonly allowRelated?: boolean;
}

/** Adds the WORDS arguments and the options of `WordFlags`. */
export function addWordOptions(command: Command): Command {
  return addExcludeOption(addMinScoreOption(addWordsArgument(command)))
    .option("--prefer <WORDS>", "work these in where they fit: a file, or words with commas between", collect)
    .option("--max-shared-substring <N>", "no two answers may share more than N letters in a row", integer(1))
    .option("--allow-related", "do not avoid relatives, such as EAT and EATS, in one grid");
}

export async function wordOptions(
  flags: WordFlags,
  words: WordList,
): Promise<
  Pick<QualityOptions, "minScore" | "maxSharedSubstring" | "allowRelated"> & Record<"exclude" | "prefer", WordList>
> {
  const { minScore, maxSharedSubstring, allowRelated } = flags;
  const [exclude, prefer] = [await excludedWords(flags, words), await namedWords(flags.prefer, flags)];
  return { minScore, maxSharedSubstring, allowRelated, exclude, prefer };
}

/** Says which of the preferred words, if there are any, a fill has. */
export function notePreferred(filled: Crossword, prefer: WordList): void {
  if (prefer.size === 0) return;
  const used = entriesOf(filled)
    .map(({ answer }) => answer)
    .filter((answer) => !answer.includes(".") && prefer.scoreOf(answer) !== undefined);
  note(`Preferred words used: ${used.length} of ${prefer.size}${used.length > 0 ? ` (${used.join(", ")})` : ""}`);
}

/** Refuses to read standard input twice. */
export function checkInputs(path: string, sources: readonly string[]): void {
  if (path === "-" && sources.includes("-")) {
    throw new InputError("standard input can hold the grid or a word list, not both");
  }
}
