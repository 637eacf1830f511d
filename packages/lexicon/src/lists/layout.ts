/**
 * Works out how a list is written, by one rule: weigh each whole reading of its first lines, and take the lightest.
 * Where another comes close, say which was taken and which option gives the other.
 */
import { excerpt } from "../printable.js";
import { COLUMNS, type Column, type Cut, isRunOfAnswers } from "./columns.js";
import {
  COMMA,
  firstIndex,
  readDeclaredSeparator,
  SEMICOLON,
  SEPARATORS,
  SPACE_BEFORE_SCORE,
  weakSeparators,
} from "./fields.js";
import { hasFormLabel } from "./header.js";
import type { Lines } from "./lines.js";
import { findNumbering, stripMarker } from "./markers.js";
import { type Detail, type LayoutOptions, type Reading, readingsOf } from "./readings.js";
import type { Reporter } from "./report.js";
import { type SampleRow, sampleLines, sampleRows } from "./sample.js";

export interface Layout extends Cut {
  readonly title?: string | undefined;
  readonly header?: readonly string[] | undefined;
  /** Whether most answers have a clue. */
  readonly hasClues?: boolean;
  /** Whether "Across" stands on a line of its own among clued rows. */
  readonly hasSections?: boolean;
  /** Whether numbers are rare enough for "Total,20" to be a count of the rows and not an entry. */
  readonly mayHaveTotals?: boolean;
  readonly isTurkish?: boolean;
}

const SAMPLE_LINES = 40;

/** A reading is close when it weighs less than this much more, for each row that it takes in another way. */
const CLOSE_COLUMNS = 0.5;
const CLOSE_TOP = 1.6;

/** The title of a list typed on one line: "Pets: cat, dog, hen". */
const LABEL = /^([^,;:\t]{1,80}): +(?=[^,]{1,20},[^,]{1,20},)/;

/** Reads the top of a list, and leaves `lines` at its first entry. */
export function readLayout(lines: Lines, detail: Detail, given: LayoutOptions, reporter: Reporter): Layout {
  checkColumns(given.columns);
  const declared = readDeclaredSeparator(lines);
  const typed = sampleLines(lines, SAMPLE_LINES);
  // The usual scored list has one reading, and a command that fills a grid is in a hurry.
  const isUsual = detail === "score" && typed.every((line) => /^[A-Za-z0-9]+;\d+$/.test(line));
  if (isUsual && !given.columns && !given.header && !given.title && !/^\d+;/.test(typed[0])) {
    return { separator: SEMICOLON, columns: ["answer", "score"] };
  }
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
    isTurkish: looksTurkish(typed),
  };
}

function checkColumns(columns: readonly Column[] | undefined): void {
  if (columns === undefined) return;
  if (!columns.includes("answer") || columns.some((column) => !COLUMNS.includes(column))) {
    throw new RangeError(`columns must be among ${COLUMNS.join(", ")}, with an answer, got ${columns}`);
  }
}

function textOf(row: SampleRow): string {
  return row.values.length === 1 ? row.values[0] : row.text.replace(/^[\s,;]+|[\s,;]+$/g, "");
}

/** The first of these rows that names the list, as "Name: ____" does not. */
function titleOf(rows: readonly SampleRow[]): string | undefined {
  return rows
    .map((row) => textOf(row).replace(/^(?:title|topic|theme) ?:[\s,;]*/i, ""))
    .find((text) => text !== "" && !hasFormLabel(text) && !/^across:?$/i.test(text))
    ?.replace(/:$/, "");
}

const heightOf = (reading: Reading): number => reading.titles.length + (reading.header ? 1 : 0);

function reportTop(best: Reading, readings: readonly Reading[], given: LayoutOptions, reporter: Reporter): void {
  const isSure = given.header !== undefined || given.title !== undefined;
  const skipped = (row: SampleRow, kind: string): void => {
    const text = excerpt(textOf(row));
    const taken = `skipped the ${hasFormLabel(text) ? "heading" : kind} on line ${row.line}: "${text}"`;
    const kept = readings.find((reading) => reading.body[0]?.line <= row.line);
    if (isSure || kept === undefined || kept.weight - best.weight > 2.5) reporter.note(taken);
    else reporter.doubt(taken, "it is an answer", { header: false });
  };
  for (const row of best.titles) skipped(row, "title");
  if (best.header) skipped(best.header, "header");
  const rival = readings.find((reading) => heightOf(reading) > heightOf(best));
  if (isSure || best.header || rival === undefined || rival.weight - best.weight >= CLOSE_TOP) return;
  const [{ line, values }] = best.body;
  reporter.doubt(`took "${excerpt(values[0])}" on line ${line} for an answer`, "it is a title or header", {
    header: true,
  });
}

function reportColumns(best: Reading, readings: readonly Reading[], reporter: Reporter): void {
  const answersOf = ({ taken }: Reading): string[] =>
    taken.map((row) => row.entries.map(({ text }) => text).join("\n"));
  const answers = answersOf(best);
  if (best.separator.isSpace) {
    const at = Math.max(
      0,
      best.body.findIndex((row) => row.values.length > 1),
    );
    reporter.doubt(`read line ${best.body[at].line} as ${describe(best, at)}`, "each line is one phrase", {
      columns: ["answer"],
    });
    return;
  }
  // Any phrase could be cut at its spaces. That is worth saying only of a list of long ones.
  const isLong = best.body.filter((row) => /\S\s+\S+\s+\S/.test(row.text)).length > best.body.length * 0.7;
  for (const rival of readings) {
    if (heightOf(rival) !== heightOf(best) || rival.body.length !== best.body.length) continue;
    const differing = answersOf(rival).flatMap((own, i) => (own === answers[i] ? [] : i));
    // No option could tell two readings with the same columns apart.
    if (differing.length === 0 || columnsOf(rival).join() === columnsOf(best).join()) continue;
    if (rival.separator.isSpace && !isLong) continue;
    const isClose = rival.weight - best.weight < CLOSE_COLUMNS * differing.length;
    if (!isClose && (!best.isUnusual || rival.isUnusual)) continue;
    const taken = `read line ${best.body[differing[0]].line} as ${describe(best, differing[0])}`;
    reporter.doubt(taken, `it is ${describe(rival, differing[0])}`, { columns: columnsOf(rival) });
    return;
  }
}

/** The shortest `columns` option that gives this reading. */
function columnsOf({ columns, taken }: Reading): Column[] {
  if (taken.every((row) => row.entries.every(({ clue, score }) => clue + score === "") && row.entries.length < 2)) {
    return columns.slice(0, columns.indexOf("answer") + 1);
  }
  const end = isRunOfAnswers(columns)
    ? columns.lastIndexOf("skip") + 3
    : columns.findLastIndex((column) => column !== "skip") + 1;
  return columns.slice(0, end);
}

function describe({ taken }: Reading, row: number): string {
  const { entries } = taken[row];
  if (entries.length !== 1) return `${entries.length} answers`;
  const [{ text, clue }] = entries;
  if (clue !== "") return `"${excerpt(text)}" with a clue`;
  return `the ${/\s/.test(text) ? "phrase" : "word"} "${excerpt(text)}"`;
}

/** The dotless ı is common in Turkish and Azerbaijani, and found nowhere else. One name in a list is not enough. */
function looksTurkish(lines: readonly string[]): boolean {
  const count = lines.filter((line) => /[ıİğ]/.test(line)).length;
  return count >= Math.max(2, lines.length / 8) && lines.some((line) => line.includes("ı"));
}
