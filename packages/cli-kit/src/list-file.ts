import {
  type AnswerListOptions,
  describeReading,
  InputError,
  type ParsedAnswerList,
  parseAnswerList,
  parseWordList,
  type WordList,
  type WordListOptions,
} from "@gridwright/lexicon";
import { inputName, readBytes } from "./input-file.js";
import { isOutput } from "./output-file.js";
import { note } from "./streams.js";

function readList(path: string): Uint8Array {
  const bytes = readBytes(path);
  if (isOutput(path)) throw new InputError("saving would overwrite this word list; name another file", { file: path });
  return bytes;
}

/** Reads a scored word list from a path or "-". Skipped lines are named on standard error. */
export function readWordList(path: string, options: Omit<WordListOptions, "file"> = {}): WordList {
  const file = inputName(path);
  const parsed = parseWordList(readList(path), { ...options, file });
  for (const line of describeReading(parsed, file)) note(line);
  return parsed.list;
}

/** Reads a list of answers, with or without clues, from a path or "-". Skipped lines are named on standard error. */
export function readAnswerList(path: string, options: Omit<AnswerListOptions, "file"> = {}): ParsedAnswerList {
  const file = inputName(path);
  const parsed = parseAnswerList(readList(path), { ...options, file });
  for (const line of describeReading(parsed, file)) note(line);
  return parsed;
}
