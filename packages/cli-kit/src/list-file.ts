import {
  type AnswerListOptions,
  describeReading,
  languageHint,
  type ParsedAnswerList,
  parseAnswerList,
  parseWordList,
  type ReadingReport,
  unpackSpreadsheet,
  type WordList,
  type WordListOptions,
} from "@gridwright/lexicon";
import { inputName, readBytes } from "./input-file.js";
import type { ListFlags } from "./list-options.js";
import { note } from "./streams.js";

function reported<T extends ReadingReport>(path: string, parse: (file: string) => T): T {
  const file = inputName(path);
  const parsed = parse(file);
  for (const line of describeReading(parsed, file)) note(line);
  return parsed;
}

/** Reads a scored word list from a text file or "-". Skipped lines are named on standard error. */
export function readWordList(path: string, options: Omit<WordListOptions, "file"> = {}): WordList {
  return reported(path, (file) => parseWordList(readBytes(path), { ...options, file })).list;
}

/** Reads a list of answers, with or without clues, from a text file or "-". Skipped lines are named on standard error. */
export function readAnswerList(path: string, options: Omit<AnswerListOptions, "file"> = {}): ParsedAnswerList {
  return reported(path, (file) => parseAnswerList(readBytes(path), { ...options, file }));
}

/** The bytes of a file or of "-", or the text of its first sheet if it is a workbook. */
export async function loadTable(path: string): Promise<Uint8Array | string> {
  const file = inputName(path);
  return unpackSpreadsheet(readBytes(path), { file, onDoubt: (remark) => note(`${file}: ${remark}`) });
}

/** A command's other flags, such as --title, mean something else to a reader. */
function optionsOf({ columns, header, encoding, lang, dropArticles, foldAccents }: ListFlags): ListFlags {
  return { columns, header, encoding, lang, dropArticles, foldAccents };
}

/** Like `readWordList`, by a command's flags, and from .xlsx too. */
export async function loadWordList(path: string, flags: ListFlags): Promise<WordList> {
  const input = await loadTable(path);
  return reported(path, (file) => parseWordList(input, { ...optionsOf(flags), file })).list;
}

/** Like `readAnswerList`, by a command's flags, and from .xlsx too. */
export async function loadAnswerList(
  path: string,
  flags: ListFlags,
  options: Pick<AnswerListOptions, "keepCase" | "maxEntries" | "marks"> = {},
): Promise<ParsedAnswerList> {
  const input = await loadTable(path);
  return reported(path, (file) => parseAnswerList(input, { ...optionsOf(flags), ...options, file }));
}

/** Says so when the letters of some answers show that --lang would help, and the user has chosen no spelling. */
export function noteLanguage(answers: readonly string[], { lang, foldAccents }: ListFlags): void {
  const hint = lang === undefined && !foldAccents ? languageHint(answers) : undefined;
  if (hint !== undefined) note(hint[0].toUpperCase() + hint.slice(1));
}
