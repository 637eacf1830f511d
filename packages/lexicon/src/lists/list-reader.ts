/** What both kinds of list share: turning lines into answers with the field beside them, and reporting the rest. */
import { answerCells, type CellOptions } from "../cells.js";
import { InputError } from "../input-error.js";
import { LIMITS } from "../limits.js";
import { MAX_ANSWER_CELLS, tooManyEntries } from "../list-builder.js";
import { excerpt } from "../printable.js";
import { cellsOf, type Entry, entriesOf } from "./columns.js";
import { type Row, readRow } from "./fields.js";
import { isDirection, isFiller, isFullHeader, isTotal } from "./header.js";
import { type Layout, readLayout } from "./layout.js";
import { hasMoreLinesThan, Lines, toUtf8 } from "./lines.js";
import { isComment, stripMarker } from "./markers.js";
import type { Detail, LayoutOptions } from "./readings.js";
import type { ReadingReport, Reporter } from "./report.js";

/** How to read a list of either kind. Turkish capitals are used when it looks Turkish, unless `turkish` or `lang` is set. */
export interface ListOptions extends CellOptions, LayoutOptions {
  /** The name to give in errors. */
  readonly file?: string | undefined;
  /** The file's encoding, in place of any guess: "utf-8", "windows-1250", "shift_jis". */
  readonly encoding?: string | undefined;
  /** Brackets in an answer mark its cells, as in "change of (heart)" and "{red} alert". They stay in its `text`. */
  readonly marks?: boolean | undefined;
}

/** An answer that can go in a grid, with the text beside it. */
export interface Item extends Entry {
  readonly cells: string[];
  readonly line: number;
  /** The whole line. */
  readonly typed: string;
}

/** Letters, digits and pictures can fill a cell. Punctuation, control codes and U+FFFD cannot. */
export function isCell(cell: string): boolean {
  return /^[A-Za-z0-9]$/.test(cell) || /^[\p{L}\p{Nd}₀-₉\p{Extended_Pictographic}\p{Regional_Indicator}]/u.test(cell);
}

/** Spells an answer for the grid, or else reports why it cannot be. */
export function toItem(draft: Omit<Item, "cells">, options: ListOptions, reporter: Reporter): Item | undefined {
  const isHuge = draft.text.length > MAX_ANSWER_CELLS * 16;
  // "run (verb)" and "ice cream (3,5)"
  const remark = options.marks ? / {0,3}\(\d[\d, -]{0,80}\)$/ : /(?<=\S) {0,3}\([^()]{1,80}\)$/;
  const text = isHuge ? "" : draft.text.replace(remark, "").replace(/\s+/g, " ");
  const cells = answerCells(options.marks ? text.replace(/[(){}]/g, "") : text, options);
  const reason = isHuge ? TOO_LONG : faultOf(cells);
  if (reason !== undefined) {
    reporter.skip(draft.line, draft.typed, reason);
    return undefined;
  }
  if (draft.text.endsWith(")") && remark.test(draft.text))
    reporter.tally("left out the words in brackets after an answer", draft.line);
  return { ...draft, text, cells };
}

const TOO_LONG = `the answer is longer than ${MAX_ANSWER_CELLS} letters`;

function faultOf(cells: readonly string[]): string | undefined {
  if (cells.length === 0) return "there is no answer";
  if (cells.length > MAX_ANSWER_CELLS) return TOO_LONG;
  const bad = cells.find((cell) => !isCell(cell));
  if (bad === undefined) return undefined;
  if (bad === "?" || bad === "\ufffd") {
    return `"${bad}" cannot go in a cell; if a letter was lost in saving, save the list again as UTF-8`;
  }
  const code = bad.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return `${/^[\p{C}\p{M}]/u.test(bad) ? `the character U+${code}` : `"${excerpt(bad)}"`} cannot go in a cell`;
}

/** The error for a list in which nothing could be used. */
export function nothingUsable({ skipped, skippedCount }: ReadingReport): InputError {
  if (skipped.length === 0) return new InputError("the list has no words");
  const [{ line, text, reason }] = skipped;
  const rest = skippedCount > 1 ? "and no other line can be used" : "and the list has no other words";
  return new InputError(`cannot use "${text}" (${reason}), ${rest}`, { line });
}

/** Read as a list, these would give a few stray words. */
function refuseMarkup(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 100));
  const kind = /^\s*(?:\[\s*["{[]|\{\s*")/.test(start)
    ? "JSON"
    : /^\s*<(?:!doctype|html|\?xml)/i.test(start) && "HTML or XML";
  if (kind)
    throw new InputError(`this is ${kind}, not a list; save it as CSV, or as plain text with an entry on each line`);
}

/** Titles and a header may stand above a list that is just within the limit. */
const SPARE_LINES = 10;

export class ListReader {
  readonly lines: Lines;
  readonly layout: Layout;
  /** The encoding of a file that is not Unicode, when it had to be guessed. */
  readonly guessedEncoding: string | undefined;
  /** The caller's options, with what the list itself shows. */
  readonly spelling: ListOptions;

  readonly #reporter: Reporter;

  constructor(input: Uint8Array | string, detail: Detail, options: ListOptions, reporter: Reporter) {
    let guessed: string | undefined;
    const bytes = toUtf8(input, {
      encoding: options.encoding,
      onDoubt(remark, encoding) {
        reporter.note(remark);
        guessed = encoding;
      },
    });
    if (hasMoreLinesThan(bytes, LIMITS.listEntries + SPARE_LINES)) throw tooManyEntries();
    refuseMarkup(bytes);
    this.guessedEncoding = guessed;
    this.lines = new Lines(bytes);
    this.layout = readLayout(this.lines, detail, options, reporter);
    this.#reporter = reporter;
    const { foldAccents, keepCase, lang, dropArticles, marks } = options;
    const { turkish = this.layout.isTurkish && !foldAccents && !keepCase && lang === undefined } = options;
    this.spelling = { foldAccents, keepCase, turkish, lang, dropArticles, marks };
    if (turkish && !options.turkish) reporter.note("the list looks Turkish, so the capital of i is İ");
  }

  /** Passes each answer of the next row to `take`, and the row's cells to `show`. Returns false at the end of the list. */
  readRow(take: (item: Item) => void, show?: (cells: string[], line: number) => void): boolean {
    const typed = this.lines.next();
    if (typed === undefined) return false;
    if (typed.trim() === "") return true;
    const line = this.lines.number;
    const { separator, numbering, columns } = this.layout;
    const row = isComment(typed) ? undefined : readRow(stripMarker(typed, numbering), separator, this.lines);
    if (row?.fields.length === 0) return true;
    const kind = row && this.#otherKind(row, typed);
    if (row === undefined || kind !== undefined) {
      this.#reporter.tally(`skipped ${kind ?? "a comment"}`, line);
      return true;
    }
    const doubt = this.#doubtOf(row, typed);
    if (doubt !== undefined) {
      this.#reporter.tally(`skipped ${doubt}, which --columns ${columns} would keep`, line);
      return true;
    }
    const cells = cellsOf(row, this.layout);
    show?.(cells, line);
    const entries = entriesOf(cells, this.layout);
    for (const entry of entries) {
      const item = toItem(
        { ...entry, line, typed: entries.length > 1 ? entry.text : typed },
        this.spelling,
        this.#reporter,
      );
      if (item) take(item);
    }
    const isIgnored = (cell: string, i: number): boolean =>
      (columns[i] ?? "skip") === "skip" && !/^[\d.)]*$/.test(cell);
    if (show && entries.length === 1 && cells.some(isIgnored)) {
      this.#reporter.tally("ignored the columns beside the answer and its clue", line);
    }
    return true;
  }

  /** What a row seems to be, when it could also be an entry. */
  #doubtOf({ fields, text }: Row, typed: string): string | undefined {
    const { header, mayHaveTotals, isMarked, isLiteral } = this.layout;
    if (isLiteral || text !== typed) return undefined;
    const values = fields.map((field) => field.value);
    if (header !== undefined && /^\P{Ll}/u.test(text) && isFullHeader(values)) return "another header";
    if (mayHaveTotals && isTotal(values)) return "a total";
    return isMarked && values.length === 1 && /^(?:\S+\s+){3}\S/.test(values[0]) ? "an unnumbered sentence" : undefined;
  }

  /** What a row is, when it is no entry. */
  #otherKind({ fields, text }: Row, typed: string): string | undefined {
    const { header, hasClues, hasSections, separator } = this.layout;
    const cells = fields.map((field) => field.value);
    if (isFiller(cells.filter((cell) => cell !== ""))) return "a line with no answer";
    if (cells.length > 1 && text === typed && cells.join() === header?.join()) return "a repeat of the header";
    if (cells.length > 1) return undefined;
    const isLabel = text.trimEnd().endsWith(":") && !(separator.character === ":" && hasClues);
    return isLabel || (hasSections && isDirection(cells[0])) ? "a heading" : undefined;
  }
}
