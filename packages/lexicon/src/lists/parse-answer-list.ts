import type { CellOptions } from "../cells.js";
import { checkIsText, decodeText } from "../decode.js";
import { InputError, withFile } from "../input-error.js";
import { LIMITS } from "../limits.js";
import { excerpt } from "../printable.js";
import { type Column, isRunOfAnswers } from "./columns.js";
import { COMMA, firstSeparator, parseScore, splitRow } from "./fields.js";
import { type Item, type ListOptions, ListReader, nothingUsable, toItem } from "./list-reader.js";
import { type Doubt, type ReadingReport, Reporter } from "./report.js";

/** Options of {@link parseAnswerList}. */
export interface AnswerListOptions extends ListOptions {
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

/** A file as the table that it was taken for. The options of the same names change each part. */
export interface ListTable {
  readonly header?: readonly string[];
  readonly columns: readonly Column[];
  /** The rows below the title and header, with a cell for each column. Those that could not be used are here too. */
  readonly rows: readonly { readonly line: number; readonly cells: readonly string[] }[];
  /** The encoding of a file that is not Unicode, when it had to be guessed. */
  readonly encoding?: string;
  readonly doubts: readonly Doubt[];
}

/** The answers of a list in their order, and what was left out. */
export interface ParsedAnswerList extends ReadingReport {
  readonly entries: readonly AnswerEntry[];
  readonly title?: string;
  /** Absent when the input was an array. */
  readonly table?: ListTable;
}

const MOST_NAMED = 50;
const MOST_REPEATS = 100_000;
/** The size of the table, which is there to be shown. */
const MOST_ROWS = 2 * LIMITS.puzzleWords;
const MOST_COLUMNS = LIMITS.puzzleWords;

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
    const isFile = (value: typeof input): value is Uint8Array | string => !Array.isArray(value);
    const layout = isFile(input)
      ? readFile(input, options, reporter, answers)
      : readArguments(input, options, reporter, answers);
    const entries = answers.finish();
    const report = reporter.finish();
    if (entries.length === 0) throw nothingUsable(report);
    return { entries, ...report, ...layout };
  });
}

function readFile(
  file: Uint8Array | string,
  options: AnswerListOptions,
  reporter: Reporter,
  answers: Answers,
): Pick<ParsedAnswerList, "title" | "table"> {
  checkIsText(file, options);
  if (file.length > Math.max(answers.most, LIMITS.puzzleWords) * MOST_BYTES_PER_ENTRY) {
    throw new InputError(
      `the file is too large for a list within the limit of ${answers.most.toLocaleString("en")} words`,
    );
  }
  const reader = new ListReader(file, "clue", options, reporter);
  const rows: { line: number; cells: string[] }[] = [];
  const show = (cells: string[], line: number): unknown => rows.length < MOST_ROWS && rows.push({ line, cells });
  while (reader.readRow(answers.add, show));
  const { title, header, columns: named } = reader.layout;
  const width = Math.min(
    MOST_COLUMNS,
    rows.reduce((most, { cells }) => Math.max(most, cells.length), 1),
  );
  const columns = Array.from({ length: width }, (_, i) => named[i] ?? (isRunOfAnswers(named) ? "answer" : "skip"));
  for (const { cells } of rows) while (cells.length < width) cells.push("");
  const encoding = reader.guessedEncoding;
  const table = { ...(header && { header }), columns, rows, ...(encoding && { encoding }), doubts: reporter.doubts };
  return { ...(title !== undefined && { title }), table };
}

function readArguments(
  words: readonly string[],
  options: CellOptions,
  reporter: Reporter,
  answers: Answers,
): undefined {
  for (const [index, word] of words.entries()) {
    const typed = decodeText(word).trim();
    const separator = firstSeparator(typed) ?? COMMA;
    const { fields } = splitRow(typed, separator);
    const pairs = separator.isCsv
      ? fields.map(({ value }) => ({ text: value, clue: "" })).filter(({ text }) => text !== "")
      : [{ text: fields[0]?.value ?? "", clue: fields.length > 1 ? typed.slice(fields[1].start).trim() : "" }];
    for (const pair of pairs) {
      const item = toItem({ ...pair, score: "", line: index + 1, typed }, options, reporter);
      if (item) answers.add(item);
    }
  }
}

/** Collects each answer once. */
class Answers {
  readonly #entries = new Map<string, AnswerEntry>();
  readonly most: number;
  readonly #reporter: Reporter;
  #repeats = 0;

  constructor(most: number, reporter: Reporter) {
    this.most = most;
    this.#reporter = reporter;
  }

  readonly add = ({ text, cells, clue, line }: Item): void => {
    const answer = cells.join("");
    const earlier = this.#entries.get(answer);
    if (earlier === undefined && this.#entries.size >= this.most) {
      throw new InputError(`the list has more than the limit of ${this.most.toLocaleString("en")} words`, { line });
    }
    if (earlier !== undefined && this.#repeats++ < MOST_NAMED) {
      this.#reporter.note(`"${excerpt(text)}" on line ${line} repeats line ${earlier.line}, and is used once`);
    }
    if (this.#repeats > MOST_REPEATS) {
      throw new InputError(`the list repeats its words more than ${MOST_REPEATS.toLocaleString("en")} times`, { line });
    }
    const entry = earlier ?? { text, cells, answer, line };
    this.#entries.set(answer, clue === "" || entry.clue !== undefined ? entry : { ...entry, clue });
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
