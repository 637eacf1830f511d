/** What both kinds of list share: turning lines into answers with the field beside them, and reporting the rest. */
import { answerCells, type CellOptions } from "../cells.js";
import { InputError } from "../input-error.js";
import { LIMITS } from "../limits.js";
import { MAX_ANSWER_CELLS, tooManyEntries } from "../list-builder.js";
import { excerpt } from "../printable.js";
import { COMMA, firstIndex, firstSeparator, type Row, readRow, type Separator, splitRow, TAB } from "./fields.js";
import { isTotal } from "./header.js";
import { type Layout, readLayout } from "./layout.js";
import { hasMoreLinesThan, Lines } from "./lines.js";
import { isComment, stripMarker } from "./markers.js";
import type { ReadingReport, Reporter } from "./report.js";
import type { Detail } from "./sample.js";

/** An answer that can go in a grid, with the text beside it. */
export interface Item {
  readonly text: string;
  readonly cells: string[];
  /** Its score or clue, or "" when it has none. */
  readonly detail: string;
  readonly line: number;
  /** The whole line. */
  readonly typed: string;
}

/** Letters, digits and pictures can fill a cell. Punctuation, control codes and U+FFFD cannot. */
export function isCell(cell: string): boolean {
  return /^[A-Za-z0-9]$/.test(cell) || /^[\p{L}\p{Nd}₀-₉\p{Extended_Pictographic}\p{Regional_Indicator}]/u.test(cell);
}

/** Spells an answer for the grid, or else reports why it cannot be. */
export function toItem(draft: Omit<Item, "cells">, options: CellOptions, reporter: Reporter): Item | undefined {
  const isHuge = draft.text.length > MAX_ANSWER_CELLS * 16;
  // "run (verb)" and "ice cream (3,5)"
  const text = isHuge ? "" : draft.text.replace(/(?<=\S) {0,3}\([^()]{1,80}\)$/, "").replace(/\s+/g, " ");
  const cells = answerCells(text, options);
  const reason = isHuge ? TOO_LONG : faultOf(cells);
  if (reason !== undefined) {
    reporter.skip(draft.line, draft.typed, reason);
    return undefined;
  }
  if (draft.text.endsWith(")")) reporter.tally("left out the words in brackets after an answer", draft.line);
  return { text, cells, detail: draft.detail, line: draft.line, typed: draft.typed };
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
  /** The caller's options, with what the list itself shows. */
  readonly spelling: CellOptions;

  readonly #detail: Detail;
  readonly #reporter: Reporter;

  /** `bytes` come from `toUtf8`. */
  constructor(bytes: Uint8Array, detail: Detail, options: CellOptions, reporter: Reporter) {
    if (hasMoreLinesThan(bytes, LIMITS.listEntries + SPARE_LINES)) throw tooManyEntries();
    refuseMarkup(bytes);
    this.lines = new Lines(bytes);
    this.layout = readLayout(this.lines, detail);
    this.#detail = detail;
    this.#reporter = reporter;
    reporter.note(...this.layout.notes);
    const { foldAccents, keepCase, turkish = this.layout.isTurkish && !foldAccents && !keepCase } = options;
    this.spelling = { foldAccents, keepCase, turkish };
    if (turkish && !options.turkish) reporter.note("the list looks Turkish, so the capital of i is İ");
  }

  /** Passes each answer of the next row to `take`. Returns false at the end of the list. */
  readRow(take: (item: Item) => void): boolean {
    const typed = this.lines.next();
    if (typed === undefined) return false;
    if (typed.trim() === "") return true;
    const line = this.lines.number;
    if (isComment(typed)) {
      this.#reporter.tally("skipped a comment", line);
      return true;
    }
    const offer = (text: string, detail: string, quote: string): void => {
      const item = toItem({ text, detail, line, typed: quote }, this.spelling, this.#reporter);
      if (item) take(item);
    };
    const { wordsAcross, separator, numbering, hasNumberColumn } = this.layout;
    // In a table, the number before a row is a column of its own and must keep its place.
    const keepsMarker = hasNumberColumn && /^\d{1,7}[.)]\t/.test(typed);
    const row = readRow(keepsMarker ? typed : stripMarker(typed, numbering), separator, this.lines);
    if (row.fields.length === 0) return true;
    if (typed === this.layout.headerLine) {
      this.#reporter.tally("skipped a repeat of the header", line);
    } else if (this.layout.mayHaveTotals && isTotal(row.fields.map((field) => field.value))) {
      this.#reporter.tally("skipped a total", line);
    } else if (wordsAcross) {
      for (const { value } of row.fields) if (value !== "") offer(stripMarker(value), "", value);
    } else if (this.#isHeading(row)) {
      this.#reporter.tally("skipped a heading", line);
    } else {
      const [answer, detail] = this.#pair(row, line);
      offer(stripMarker(answer), detail, typed);
    }
    return true;
  }

  #isHeading({ fields, text }: Row): boolean {
    if (fields.length > 1) return false;
    const isLabel = this.layout.separator.character !== ":" && text.trimEnd().endsWith(":");
    return isLabel || (this.layout.hasSections && /^(?:across|down):?$/i.test(fields[0].value));
  }

  /** A row's answer, and the text beside it. */
  #pair(row: Row, line: number): [answer: string, detail: string] {
    const { answerColumn, detailColumn, isTable, separator } = this.layout;
    const own = this.#ownSeparator(row);
    if (own !== undefined) {
      const retry = splitRow(row.text.trim(), own);
      return [retry.fields[0]?.value ?? "", this.#detailOf(retry, 1, own, false)];
    }
    const last = row.fields.length - 1;
    const isReversed = detailColumn >= 0 && detailColumn < answerColumn;
    if (isReversed && !isTable && last > answerColumn) {
      // The clue comes first and has the separator in it.
      return [row.fields[last].value, row.text.slice(row.fields[detailColumn].start, row.fields[last - 1].end).trim()];
    }
    const isIgnored = isTable || (separator === TAB && row.fields[detailColumn]?.value !== "");
    if (isIgnored && this.#detail === "clue" && last > Math.max(answerColumn, detailColumn)) {
      this.#reporter.tally("ignored the columns after the answer and its clue", line);
    }
    return [row.fields[answerColumn]?.value ?? "", this.#detailOf(row, detailColumn, separator, isTable || isReversed)];
  }

  /** A list typed by hand may change its separator from line to line. */
  #ownSeparator({ fields, text }: Row): Separator | undefined {
    const { answerColumn, detailColumn, separator, hasClues } = this.layout;
    if (answerColumn > 0 || detailColumn !== 1 || fields[0].quoted) return undefined;
    const hasUsual = firstIndex(separator, text) >= 0;
    if (hasUsual && (separator === TAB || (this.#detail === "score" && !hasClues))) return undefined;
    const first = firstSeparator(hasUsual ? fields[0].value : text.trim());
    // "Washington, D.C. - a capital"
    return hasUsual && first === COMMA ? undefined : first;
  }

  #detailOf({ fields, text }: Row, first: number, separator: Separator, isTable: boolean): string {
    let column = first;
    // People press Tab as often as it takes to line their clues up.
    while (separator === TAB && !isTable && fields[column]?.value === "") column++;
    const field = fields[column];
    if (field === undefined) return "";
    if (isTable || separator === TAB || this.#detail === "score") return field.value;
    if (separator.isCsv) {
      const isWhole = column === fields.length - 1;
      return isWhole ? field.value : text.slice(field.start, fields[fields.length - 1].end).trim();
    }
    // No spreadsheet wrote this row, so quotes that protect nothing belong to the clue.
    const rest = text.slice(field.start).trim();
    const protects = fields[0].quoted || /["\n]/.test(field.value) || firstIndex(separator, field.value) >= 0;
    return field.quoted && column === fields.length - 1 && protects ? field.value : rest;
  }
}
