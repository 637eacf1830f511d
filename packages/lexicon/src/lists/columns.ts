/** Finds which fields of a row hold the answer and its score or clue. */

import { parseScore, type Separator, TAB } from "./fields.js";
import type { Column } from "./header.js";
import { countsUp } from "./markers.js";
import { type Detail, type SampleRow, wordCount } from "./sample.js";

/** Which fields of a row matter. */
export interface Columns {
  readonly answerColumn: number;
  /** Where the score or clue is; -1 when the header shows that there is none. */
  readonly detailColumn: number;
  /** Whether every separator starts a column. Otherwise a clue runs to the end of its line. */
  readonly isTable: boolean;
  /** Whether every field is an answer, as in "cat, dog, bird". */
  readonly wordsAcross: boolean;
}

export function namedColumns(columns: readonly (Column | undefined)[], detail: Detail): Columns {
  const answerColumn = columns.indexOf("answer");
  const isLast = answerColumn === columns.length - 1;
  return {
    answerColumn,
    detailColumn: columns.includes(detail) ? columns.indexOf(detail) : isLast ? answerColumn + 1 : -1,
    isTable: columns.filter((column) => column !== "number").length - emptyLead(columns) > 2,
    wordsAcross: false,
  };
}

function emptyLead(columns: readonly (Column | undefined)[]): number {
  return columns.findIndex((column) => column !== undefined);
}

export function guessColumns(rows: readonly SampleRow[], separator: Separator, detail: Detail): Columns {
  const column = (index: number): string[] => rows.map((row) => row.fields[index]?.value ?? "");
  const width = Math.min(50, Math.max(0, ...rows.map((row) => row.fields.length)));
  const used = Array.from({ length: width }, (_, i) => i).filter((i) => column(i).some((value) => value !== ""));
  const isNumeric = (index: number): boolean => column(index).every((value) => parseScore(value) !== undefined);
  if (used.length > 1 && isNumeric(used[0]) && !isNumeric(used[1])) {
    // Numbers before the words are numbering, or scores, or else answers: "12,A dozen".
    const isShort = column(used[1]).every((value) => wordCount(value) <= 2);
    if (countsUp(column(used[0])) || (used.length > 2 && isShort)) used.shift();
    else if (detail === "score" && isShort) used.reverse();
  }
  if (used.length > 1 && startWithClues(rows, used[0])) {
    return { answerColumn: used[1], detailColumn: used[0], isTable: false, wordsAcross: false };
  }
  const [answerColumn = 0, detailColumn = answerColumn + 1] = used;
  // People type a space after a comma, and spreadsheets do not.
  const isTyped = rows.some((row) => row.fields.some((field, i) => i > 0 && row.text[field.start] === " "));
  const isWide = rows.some((row) => row.fields.filter((field, i) => i > answerColumn && field.value !== "").length > 1);
  const isRegular = rows.length > 1 && rows.every((row) => row.fields.length > detailColumn + 1);
  return {
    answerColumn,
    detailColumn,
    isTable: separator === TAB ? isWide : separator.isCsv === true && isRegular && !isTyped,
    wordsAcross: separator.isCsv === true && answerColumn === 0 && areWordsAcross(rows),
  };
}

/** Whether most rows are a sentence and then a word or two. */
function startWithClues(rows: readonly SampleRow[], first: number): boolean {
  const pairs = rows
    .filter(({ fields }) => fields.length > first + 1)
    .map(({ fields, text }) => ({
      before: text
        .slice(fields[first].start, fields[fields.length - 2].end)
        .trim()
        .replace(/^"|"$/g, ""),
      last: fields[fields.length - 1].value,
      isPair: fields.length === first + 2,
    }));
  const isMost = (count: number): boolean => count >= 2 && count >= rows.length * 0.6;
  // In "cat,A small pet,easy" the last field is a further column.
  if (!isMost(pairs.filter(({ isPair }) => isPair).length)) return false;
  const clued = pairs.filter(
    ({ before, last }) => wordCount(last) <= 2 && wordCount(before) > wordCount(last) && parseScore(last) === undefined,
  );
  return isMost(clued.length) && clued.filter(({ before }) => readsAsSentence(before)).length * 2 >= clued.length;
}

/** Not so "piece of cake" or "Gulf of Mexico", which may well be answers with a one-word clue. */
function readsAsSentence(text: string): boolean {
  const words = wordCount(text);
  if (words > 4 || /[?_]/.test(text)) return true;
  return words > 2 && /^(?:\p{Lu}|(?:an?|it|you) )/u.test(text) && /\s\p{Ll}\S*$/u.test(text.slice(-40));
}

/** Whether the rows are runs of bare words. Several rows need to be long ones, as "big, large, huge" may be a clue. */
function areWordsAcross(rows: readonly SampleRow[]): boolean {
  const values = rows.flatMap((row) => row.values.slice(0, 200));
  if (values.length < 2 || rows.some((row) => parseScore(row.values[1] ?? "") !== undefined)) return false;
  const phrases = values.filter((value) => wordCount(value) > 1);
  if (phrases.some((phrase) => wordCount(phrase) > 4)) return false;
  const readsAsClue = (phrase: string): boolean =>
    wordCount(phrase) > values.length || /^(?:an?|the|to|it) /i.test(phrase);
  if (rows.length === 1) return values.length > 3 || !phrases.some(readsAsClue);
  const isWrapped = rows.slice(0, -1).every((row) => row.values.length > 2 && row.text.trimEnd().endsWith(","));
  return phrases.length * 4 <= values.length && (isWrapped || values.length > rows.length * 3);
}

export function isMostlyText(rows: readonly SampleRow[], { detailColumn }: Columns): boolean {
  const details = rows.map((row) => row.fields[detailColumn]?.value ?? "").filter((value) => value !== "");
  const texts = details.filter((value) => parseScore(value) === undefined).length;
  return texts * 2 > details.length && texts * 4 >= rows.length;
}
