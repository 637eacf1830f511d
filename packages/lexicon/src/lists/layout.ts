/**
 * Works out how a list is written, by one rule: weigh each whole reading of its first lines, and take the lightest.
 * Where another comes close, say which was taken and which option gives the other.
 */
import { excerpt } from "../printable.js";
import { COLUMNS, type Column, type Cut } from "./columns.js";
import { reportColumns, reportTop } from "./doubts.js";
import {
  COMMA,
  firstIndex,
  readDeclaredSeparator,
  SEMICOLON,
  SEPARATORS,
  type Separator,
  SPACE_BEFORE_SCORE,
  TAB,
  weakSeparators,
} from "./fields.js";
import { hasFormLabel, nameOf } from "./header.js";
import type { Lines } from "./lines.js";
import { findNumbering, stripMarker } from "./markers.js";
import { type Detail, type LayoutOptions, readingsOf } from "./readings.js";
import type { Reporter } from "./report.js";
import { type SampleRow, sampleLines, sampleRows, textOf } from "./sample.js";

export interface Layout extends Cut {
  readonly title?: string | undefined;
  readonly header?: readonly string[] | undefined;
  /** Whether most answers have a clue. */
  readonly hasClues?: boolean;
  /** Whether "Across" stands on a line of its own among clued rows. */
  readonly hasSections?: boolean;
  /** Whether numbers are rare enough for "Total,20" to be a count of the rows and not an entry. */
  readonly mayHaveTotals?: boolean;
  /** Whether nearly every row has a bullet or a number. */
  readonly isMarked?: boolean;
  /** Whether the user said how the list is laid out, so that no row is passed over for what it seems to mean. */
  readonly isLiteral?: boolean;
  readonly isTurkish?: boolean;
}

const SAMPLE_LINES = 40;

/** The title of a list typed on one line: "Pets: cat, dog, hen". */
const LABEL = /^([^,;:\t]{1,80}): +(?=[^,]{1,20},[^,]{1,20},)/;

/** Reads the top of a list, and leaves `lines` at its first entry. */
export function readLayout(lines: Lines, detail: Detail, given: LayoutOptions, reporter: Reporter): Layout {
  checkColumns(given.columns);
  const declared = readDeclaredSeparator(lines);
  const typed = sampleLines(lines, SAMPLE_LINES);
  const isGuessed = !declared && !given.columns && !given.header && !given.title;
  const plain = detail === "score" && isGuessed ? plainSeparator(typed) : undefined;
  if (plain !== undefined) return { separator: plain, columns: ["answer", "score"] };
  const label = typed.length === 1 && given.title !== false ? LABEL.exec(typed[0])?.[1] : undefined;
  const numbering = label === undefined ? findNumbering(typed) : LABEL;
  const bare = typed.map((line) => stripMarker(line, numbering));
  const usual = detail === "score" ? SEMICOLON : COMMA;
  const weak =
    given.columns?.length === 1 ? [] : [...(detail === "score" ? [SPACE_BEFORE_SCORE] : []), ...weakSeparators()];
  const found = [...SEPARATORS, ...weak].filter(
    (separator) => separator !== usual && bare.some((line) => firstIndex(separator, line) >= 0),
  );
  const readings = (declared ? [declared] : [usual, ...found])
    .flatMap((separator) =>
      readingsOf(sampleRows(lines, typed.length, separator, numbering), { separator, numbering }, detail, given),
    )
    .sort((a, b) => a.weight - b.weight);
  const [best] = readings;
  if (best === undefined) {
    // The header or title that was asked for is all that there is.
    while (lines.next() !== undefined);
    return { separator: usual, columns: ["answer"] };
  }
  (best.header ?? best.titles.at(-1))?.movePast();

  if (label !== undefined) reporter.note(`skipped the title "${excerpt(label)}"`);
  if (numbering !== undefined && label === undefined && /^\s*A\. /.test(best.body[0]?.typed)) {
    reporter.note('took "A.", "B." and so on for numbering; if they are initials, put the names in quotes');
  }
  reportTop(best, readings, given, reporter);
  if (!best.isNamed) reportColumns(best, readings, reporter);
  const { separator, columns, titles, header, body, taken } = best;
  const isLikeClue = (i: number): boolean => /\S \S+ \S/.test(taken[i].entries[0].text);
  if (!best.isNamed && taken.length > 3 && taken.every((_, i) => isLikeClue(i) === (i % 2 === 1))) {
    reporter.note("took each line for an answer; if every second one is a clue, put it after its answer and a comma");
  }
  const hasClues =
    taken.filter((row) => row.entries.some(({ clue }) => /[^\d.,]/.test(clue))).length * 2 > taken.length;
  // One name in a column above wider rows is the name of the list.
  const heading = header?.values.length === 1 && hasClues ? [header] : [];
  return {
    separator,
    columns,
    numbering,
    title: label ?? titleOf([...titles, ...heading]),
    header: header?.cells,
    hasClues,
    hasSections: hasClues && typed.some((line) => /^across:?[,;\s]*$/i.test(line)),
    mayHaveTotals:
      hasClues || (detail === "clue" && body.filter((row) => /\d/.test(row.text)).length * 2 < body.length),
    isMarked: body.filter((row) => row.isMarked).length >= Math.max(3, body.length * 0.7),
    isLiteral: given.columns !== undefined || given.header !== undefined,
    isTurkish: looksTurkish(typed),
  };
}

/**
 * The separator of a long list of plain words, or of words and whole scores. It has only one reading, and a command
 * that fills a grid has no time to weigh others.
 */
function plainSeparator(typed: readonly string[]): Separator | undefined {
  if (typed.length < SAMPLE_LINES) return undefined;
  const areAll = (pattern: RegExp): boolean => typed.every((line) => pattern.test(line));
  if (areAll(/^[a-z]+$/) || areAll(/^[A-Z]+$/)) return nameOf(typed[0]) === undefined ? SEMICOLON : undefined;
  return [SEMICOLON, TAB, COMMA].find(({ character }) =>
    areAll(new RegExp(`^(?:\\d*[A-Za-z][A-Za-z\\d]*|[A-Za-z][A-Za-z' ]+)${character}\\d+$`)),
  );
}

function checkColumns(columns: readonly Column[] | undefined): void {
  if (columns === undefined) return;
  if (!columns.includes("answer") || columns.some((column) => !COLUMNS.includes(column))) {
    throw new RangeError(`columns must be among ${COLUMNS.join(", ")}, with an answer, got ${columns}`);
  }
}

/** The first of these rows that names the list, as "Name: ____" does not. */
function titleOf(rows: readonly SampleRow[]): string | undefined {
  return rows
    .map((row) => textOf(row).replace(/^(?:title|topic|theme) ?:[\s,;]*/i, ""))
    .find((text) => text !== "" && !hasFormLabel(text) && !/^across:?$/i.test(text))
    ?.replace(/:$/, "");
}

/** The dotless ı is common in Turkish and Azerbaijani, and found nowhere else. One name in a list is not enough. */
function looksTurkish(lines: readonly string[]): boolean {
  const count = lines.filter((line) => /[ıİğ]/.test(line)).length;
  return count >= Math.max(2, lines.length / 8) && lines.some((line) => line.includes("ı"));
}
