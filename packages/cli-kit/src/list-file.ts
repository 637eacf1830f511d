import {
  type AnswerListOptions,
  describeReading,
  type ParsedAnswerList,
  parseAnswerList,
  parseWordList,
  type WordList,
  type WordListOptions,
} from "@gridwright/lexicon";
import { inputName, readBytes } from "./input-file.js";
import { note } from "./streams.js";

/** Reads a scored word list from a path or "-". Skipped lines are named on standard error. */
export function readWordList(path: string, options: Omit<WordListOptions, "file"> = {}): WordList {
  const file = inputName(path);
  const parsed = parseWordList(readBytes(path), { ...options, file });
  for (const line of describeReading(parsed, file)) note(line);
  return parsed.list;
}

/** Reads a list of answers, with or without clues, from a path or "-". Skipped lines are named on standard error. */
export function readAnswerList(path: string, options: Omit<AnswerListOptions, "file"> = {}): ParsedAnswerList {
  const file = inputName(path);
  const parsed = parseAnswerList(readBytes(path), { ...options, file });
  for (const line of describeReading(parsed, file)) note(line);
  return parsed;
}
