// The values of options such as --exclude: words with commas between, or the paths of lists, puzzles and folders.
import { existsSync, readdirSync, statSync } from "node:fs";
import { WordList } from "@gridwright/lexicon";
import type { Command } from "commander";
import { loadWordList } from "../list-file.js";
import type { ListFlags } from "../list-options.js";
import { warn } from "../streams.js";
import { collect } from "../values.js";
import { readEach } from "./own-answers.js";

/** Whether an option's value is a path, and not some words. */
export const namesFile = (value: string): boolean =>
  existsSync(value) || /[/\\]|\.(txt|dict|csv|tsv|xlsx|i?puz|jpz|xd|json)$/i.test(value);

/** Words typed with commas or semicolons between. */
export const typedWords = (value: string): string[] => value.split(/[,;]/).filter((word) => word.trim() !== "");

/** The first puzzle of a series has no earlier ones. */
const isEmptyFolder = (path: string): boolean =>
  existsSync(path) && statSync(path).isDirectory() && readdirSync(path).length === 0;

export async function namedWords(values: readonly string[] | undefined, flags: ListFlags): Promise<WordList> {
  const paths = (values ?? []).filter((value) => namesFile(value) && !isEmptyFolder(value));
  const typed = (values ?? []).flatMap((value) => (namesFile(value) ? [] : typedWords(value)));
  const { lists, answers } = await readEach(paths, flags, loadWordList);
  return WordList.merge([...lists, WordList.from([...typed, ...answers.map(({ answer }) => answer)], flags)]);
}

export function addExcludeOption(command: Command): Command {
  const help = "never use these: words with commas between, a list, an earlier puzzle, or a folder of either";
  return command.option("--exclude <WORDS>", help, collect);
}

/** The words of --exclude. It points out any that had spaces between them, and so were read as one unknown phrase. */
export function excludedWords(flags: ListFlags & { readonly exclude?: string[] }, words: WordList): Promise<WordList> {
  for (const text of (flags.exclude ?? []).flatMap((value) => (namesFile(value) ? [] : typedWords(value)))) {
    if (/\S\s+\S/.test(text) && words.scoreOf(text) === undefined) {
      warn(`--exclude: no list has the phrase "${text.trim()}"; put commas between separate words`);
    }
  }
  return namedWords(flags.exclude, flags);
}
