import type { CellOptions } from "../cells.js";
import { checkIsText, decodeText } from "../decode.js";
import { InputError, withFile } from "../input-error.js";
import { LIMITS } from "../limits.js";
import { excerpt } from "../printable.js";
import { COMMA, firstSeparator, parseScore, splitRow } from "./fields.js";
import { toUtf8 } from "./lines.js";
import { type Item, ListReader, nothingUsable, toItem } from "./list-reader.js";
import { type ReadingReport, Reporter } from "./report.js";

/** Options of {@link parseAnswerList}. Turkish capitals are used when a file looks Turkish, unless `turkish` is set. */
export interface AnswerListOptions extends CellOptions {
  /** The name to give in errors. */
  readonly file?: string | undefined;
  /** The most answers to accept. The default is the limit for one puzzle, 2,000. */
  readonly maxEntries?: number | undefined;
}

/** One answer of a list. */
export interface AnswerEntry {
  /** As typed, with its spaces, hyphens and case: for a printed word list and for the enumeration. */
  readonly text: string;
  /** What goes in the grid. */
  readonly cells: readonly string[];
  /** The cells, joined. */
  readonly answer: string;
  /** Exactly as typed, line breaks included. */
  readonly clue?: string;
  /** Its line in the file, or its place in the array, from 1. */
  readonly line: number;
}

/** The answers of a list in their order, and what was left out. */
export interface ParsedAnswerList extends ReadingReport {
  readonly entries: readonly AnswerEntry[];
  readonly title?: string;
}

const MAYBE_REVERSED =
  'read the first column as the answers, though they look like clues; if the clues come first, start the list with "Clue,Answer"';

const MOST_NAMED = 50;
const MOST_REPEATS = 100_000;

/** Far more than an answer and its clue take. A file too large for its entries is refused unread. */
const MOST_BYTES_PER_ENTRY = 4096;

/**
 * Reads answers with optional clues, as typed by hand or saved from a spreadsheet or word processor. An array holds
 * words from a command line: each is an answer, several with commas between, or `answer: clue`. A repeated answer is
 * used once, with the first clue given for it.
 * @throws InputError when the input is not text, is past a limit, or has no usable answer.
 */
export function parseAnswerList(
  input: Uint8Array | string | readonly string[],
  options: AnswerListOptions = {},
): ParsedAnswerList {
  const { maxEntries = LIMITS.puzzleWords } = options;
  if (!(maxEntries >= 1)) throw new RangeError(`maxEntries must be at least 1, got ${maxEntries}`);
  return withFile(options.file, () => {
    const reporter = new Reporter(MOST_NAMED);
    const answers = new Answers(maxEntries, reporter);
    let title: string | undefined;
    let isGuessed = false;
    if (typeof input === "string" || !Array.isArray(input)) {
      const file = input as Uint8Array | string;
      checkIsText(file, undefined);
      if (file.length > Math.max(maxEntries, LIMITS.puzzleWords) * MOST_BYTES_PER_ENTRY) {
        throw new InputError(
          `the file is too large for a list within the limit of ${maxEntries.toLocaleString("en")} words`,
        );
      }
      const reader = new ListReader(toUtf8(file, reporter), "clue", options, reporter);
      while (reader.readRow(answers.add));
      title = reader.layout.title;
      isGuessed = reader.layout.headerLine === undefined && reader.layout.answerColumn < reader.layout.detailColumn;
    } else {
      readArguments(input, options, reporter, answers);
    }
    const entries = answers.finish();
    if (isGuessed && looksReversed(entries)) reporter.note(MAYBE_REVERSED);
    const report = reporter.finish();
    if (entries.length === 0) throw nothingUsable(report);
    return { entries, ...report, ...(title === undefined ? {} : { title }) };
  });
}

function readArguments(words: readonly string[], options: CellOptions, reporter: Reporter, answers: Answers): void {
  for (const [index, word] of words.entries()) {
    const typed = decodeText(word).trim();
    const separator = firstSeparator(typed) ?? COMMA;
    const { fields } = splitRow(typed, separator);
    const pairs = separator.isCsv
      ? fields.map(({ value }) => ({ text: value, detail: "" })).filter(({ text }) => text !== "")
      : [{ text: fields[0]?.value ?? "", detail: fields.length > 1 ? typed.slice(fields[1].start).trim() : "" }];
    for (const pair of pairs) {
      const item = toItem({ ...pair, line: index + 1, typed }, options, reporter);
      if (item) answers.add(item);
    }
  }
}

/**
 * Whether the answers read like clues to the clues. Three words against one is a strong sign, and two against one a
 * weak sign ("Baby cat,kitten", but also "New York,city"), so nearly every row must show it, with different clues.
 */
function looksReversed(entries: readonly AnswerEntry[]): boolean {
  const suspects = entries.filter(({ text, clue }) => /\s/.test(text) && clue !== undefined && !/\s/.test(clue));
  if (suspects.filter(({ text }) => /\S \S+ \S/.test(text)).length * 2 > entries.length) return true;
  return suspects.length >= 2 && new Set(suspects.map(({ clue }) => clue)).size >= 0.7 * entries.length;
}

/** Collects each answer once. */
class Answers {
  readonly #entries = new Map<string, AnswerEntry>();
  readonly #most: number;
  readonly #reporter: Reporter;
  #repeats = 0;

  constructor(most: number, reporter: Reporter) {
    this.#most = most;
    this.#reporter = reporter;
  }

  readonly add = ({ text, cells, detail, line }: Item): void => {
    const answer = cells.join("");
    const earlier = this.#entries.get(answer);
    if (earlier === undefined && this.#entries.size >= this.#most) {
      throw new InputError(`the list has more than the limit of ${this.#most.toLocaleString("en")} words`, { line });
    }
    if (earlier !== undefined && this.#repeats++ < MOST_NAMED) {
      this.#reporter.note(`"${excerpt(text)}" on line ${line} repeats line ${earlier.line}, and is used once`);
    }
    if (this.#repeats > MOST_REPEATS) {
      throw new InputError(`the list repeats its words more than ${MOST_REPEATS.toLocaleString("en")} times`, { line });
    }
    const entry = earlier ?? { text, cells, answer, line };
    this.#entries.set(answer, detail === "" || entry.clue !== undefined ? entry : { ...entry, clue: detail });
  };

  finish(): AnswerEntry[] {
    const entries = [...this.#entries.values()];
    if (this.#repeats > MOST_NAMED) this.#reporter.note(`${this.#repeats} repeats in all are used once`);
    if (entries.length > 1 && entries.every(({ clue }) => parseScore(clue ?? "") !== undefined)) {
      this.#reporter.note("every clue is a number; if these are scores, remove them");
    }
    return entries;
  }
}
