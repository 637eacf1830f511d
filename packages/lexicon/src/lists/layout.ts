/** Works out how a list is written, from its first lines: the separator, the rows above the entries, the columns. */
import { excerpt } from "../printable.js";
import {
  COMMA,
  firstIndex,
  firstSeparator,
  parseScore,
  type Row,
  readRow,
  SEMICOLON,
  SEPARATORS,
  type Separator,
  splitRow,
  TAB,
} from "./fields.js";
import { type Column, parseHeader } from "./header.js";
import type { Lines } from "./lines.js";
import { countsUp, findNumbering, isComment, stripMarker } from "./markers.js";

/** What a reader wants from the field beside each answer. */
export type Detail = "score" | "clue";

/** Which fields of a row matter. */
interface Columns {
  readonly answerColumn: number;
  /** Where the score or clue is; -1 when the header shows that there is none. */
  readonly detailColumn: number;
  /** Whether every separator starts a column. Otherwise a clue runs to the end of its line. */
  readonly isTable: boolean;
  /** Whether every field is an answer, as in "cat, dog, bird". */
  readonly wordsAcross: boolean;
}

export interface Layout extends Columns {
  readonly separator: Separator;
  /** The list's own kind of numbering, beyond the usual ones. */
  readonly numbering: RegExp | undefined;
  /** Whether the field beside an answer is mostly text. */
  readonly hasClues: boolean;
  /** Whether "Across" stands on a line of its own among clued rows. */
  readonly hasSections: boolean;
  readonly isTurkish: boolean;
  readonly title: string | undefined;
  readonly notes: readonly string[];
}

interface SampleRow extends Row {
  readonly line: number;
  /** As typed, with its bullet or number. */
  readonly typed: string;
  /** The fields that are not empty. */
  readonly values: readonly string[];
  readonly movePast: () => void;
}

/** Lists of scores are long and regular, and their reader is in a hurry. */
const SAMPLE_LINES: Readonly<Record<Detail, number>> = { score: 40, clue: 200 };
const MAX_ROWS_ABOVE = 6;

/** These also occur inside answers, so they count only when nearly every row has one. */
const SPACE_BEFORE_SCORE: Separator = { pattern: / (?=-?[\d.]{1,20} {0,9}$)/g, character: " " };
const WIDE_GAP: Separator = { pattern: /(?<=\S) {2,99}(?=\S)/g };
const TIGHT_DASH: Separator = { pattern: /[-–](?=[^\s–-]{1,40} \S)|–/g };

/** Reads the top of a list, and leaves `lines` at its first entry. */
export function readLayout(lines: Lines, detail: Detail): Layout {
  const declared = readDeclaredSeparator(lines);
  const goBack = lines.mark();
  const typed = sampleLines(lines, SAMPLE_LINES[detail]);
  const plain = typed.filter((line) => !isComment(line));
  const numbering = findNumbering(plain);
  const bare = plain.map((line) => stripMarker(line, numbering).trim());
  const separator = declared ?? headerSeparator(typed) ?? voteOnSeparator(bare, detail);
  goBack();
  const sample = sampleRows(lines, typed.length, separator, numbering);
  const header = findHeader(sample);
  const titles = sample.slice(0, header?.index ?? countTitles(sample, separator, detail));
  const rows = sample.slice(titles.length + (header ? 1 : 0));
  goBack();
  sample[sample.length - rows.length - 1]?.movePast();

  const notes = titles.map((row) => `skipped the title on line ${row.line}: "${excerpt(titleOf(row, separator))}"`);
  const headerRow = header && sample[header.index];
  if (headerRow) notes.push(`skipped the header on line ${headerRow.line}: "${excerpt(headerRow.typed.trim())}"`);
  const isNamed = header !== undefined && sample[header.index].values.length > 1;
  const columns = isNamed ? namedColumns(header.columns, separator, detail) : guessColumns(rows, separator, detail);
  const hasClues = !columns.wordsAcross && (header?.columns.includes("clue") || isMostlyText(rows, columns));
  return {
    ...columns,
    separator,
    numbering,
    hasClues: hasClues && !(detail === "score" && header?.columns.includes("score")),
    hasSections: hasClues && sample.some((row) => /^across:?$/i.test(row.values.join())),
    isTurkish: looksTurkish(bare),
    title: titles.map((row) => titleOf(row, separator)).find((title) => !/^across:?$/i.test(title)),
    notes,
  };
}

/** Excel's way to name the separator: a first line of `sep=;`. */
function readDeclaredSeparator(lines: Lines): Separator | undefined {
  const goBack = lines.mark();
  const character = /^"?sep=(.)"?[,;\s]*$/i.exec(lines.next() ?? "")?.[1];
  if (character === undefined) {
    goBack();
    return undefined;
  }
  const pattern = new RegExp(`\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`, "g");
  return SEPARATORS.find((separator) => separator.character === character) ?? { pattern, isCsv: true };
}

/** The first lines that are not blank: up to `count` of them, and the comments among them. */
function sampleLines(lines: Lines, count: number): string[] {
  const sample: string[] = [];
  for (let kept = 0; kept < count && sample.length < count * 50; ) {
    const line = lines.next();
    if (line === undefined) break;
    if (line.trim() === "") continue;
    sample.push(line);
    if (!isComment(line)) kept++;
  }
  return sample;
}

function sampleRows(lines: Lines, count: number, separator: Separator, numbering: RegExp | undefined): SampleRow[] {
  const rows: SampleRow[] = [];
  for (let seen = 0; seen < count; ) {
    const typed = lines.next();
    if (typed === undefined) break;
    if (typed.trim() === "") continue;
    seen++;
    // "#" also names a column of numbers.
    if (isComment(typed) && !(rows.length < MAX_ROWS_ABOVE && /^#[,;\t]/.test(typed))) continue;
    const line = lines.number;
    const row = readRow(stripMarker(typed, numbering), separator, lines);
    const values = row.fields.map((field) => field.value).filter((value) => value !== "");
    if (values.length > 0) rows.push({ ...row, line, typed, values, movePast: lines.mark() });
  }
  return rows;
}

function headerSeparator(lines: readonly string[]): Separator | undefined {
  for (const line of lines.slice(0, MAX_ROWS_ABOVE)) {
    const separator = firstSeparator(line);
    if (separator === undefined || line.length > 2000) continue;
    const cells = splitRow(line, separator).fields.map((field) => field.value);
    if (cells.length > 1 && parseHeader(cells)) return separator;
  }
  return undefined;
}

/** Clues are full of punctuation and answers have little, so each line votes for the separator that it has first. */
function voteOnSeparator(lines: readonly string[], detail: Detail): Separator {
  const isUsual = (separator: Separator): boolean =>
    lines.filter((line) => firstIndex(separator, line) >= 0).length >= Math.max(2, lines.length * 0.75);
  if (isUsual(TAB)) return TAB;
  const firsts = lines.map(firstSeparator);
  const votes = SEPARATORS.map((separator) => firsts.filter((first) => first === separator).length);
  const most = Math.max(...votes);
  if (most < lines.length * 0.75) {
    const doubtful = (detail === "score" ? [SPACE_BEFORE_SCORE] : []).concat(WIDE_GAP, TIGHT_DASH).find(isUsual);
    if (doubtful) return doubtful;
  }
  // A separator in the first line alone is likely to be a title's.
  const onlyInFirst = most === 1 && lines.length > 2 && firsts.findLastIndex((first) => first !== undefined) === 0;
  if (most === 0 || (onlyInFirst && !firsts[0]?.isCsv)) return detail === "score" ? SEMICOLON : COMMA;
  const leaders = SEPARATORS.filter((_, i) => votes[i] === most);
  return firsts.findLast((first) => first !== undefined && leaders.includes(first)) ?? leaders[0];
}

interface Header {
  readonly index: number;
  readonly columns: readonly (Column | undefined)[];
}

/** The row of column names, when nothing but titles stands above it. */
function findHeader(rows: readonly SampleRow[]): Header | undefined {
  for (const [index, row] of rows.slice(0, MAX_ROWS_ABOVE).entries()) {
    const columns = row.typed === row.text ? parseHeader(row.fields.map((field) => field.value)) : undefined;
    if (row.values.length > 1) {
      if (columns) return { index, columns };
      if (wordCount(row.values[0]) === 1 && !row.values[0].endsWith(":")) break;
    } else if (columns && rows.length > 1 && rows.slice(0, index).every((above) => readsAsTitle(above.values[0]))) {
      // "Vocabulary" may be the title above the real header.
      const below = findHeader(rows.slice(index + 1, index + 2));
      return below ? { index: index + 1, columns: below.columns } : { index, columns };
    }
  }
  return undefined;
}

function wordCount(text: string): number {
  return text.split(/\s+/, 50).length;
}

/** Whether the text is too unlike an answer to be one: "Spelling words:", "Week 3 vocabulary". */
function readsAsTitle(text: string): boolean {
  const hasTitleWord = /\b(?:(?:words|list|vocab|vocabulary|crossword|search)$|(?:week|unit|lesson|chapter) \d)/i;
  return text.endsWith(":") || (wordCount(text) > 1 && hasTitleWord.test(text));
}

/** How many rows at the top are titles: they lack the separator that the other rows have. */
function countTitles(rows: readonly SampleRow[], separator: Separator, detail: Detail): number {
  const start = rows.findIndex((row) => row.values.length > 1);
  const body = start < 0 ? [] : rows.slice(start);
  const paired = body.filter((row) => row.values.length > 1 || firstSeparator(row.values[0]) !== undefined).length;
  const hasBody = start > 0 && start <= 3 && paired > body.length / 2;
  const numbered = rows.filter((row) => row.typed !== row.text && !row.text.includes("\n")).length;
  const isTitle = (row: SampleRow): boolean => {
    const [text] = row.values;
    if (row.values.length > 1 || row.typed !== row.text) return false;
    if (readsAsTitle(text) || (numbered >= 2 && numbered >= rows.length - 2)) return true;
    if (!hasBody) return false;
    // A spreadsheet pads a title just as it pads an answer that has no clue.
    if (firstIndex(separator, row.text) >= 0) return wordCount(text) > 2;
    // A word needs no score, but a clue list in which only the first row has no clue starts with its title.
    const needsDetail = detail === "clue" || parseScore(body[0].values[1]) === undefined;
    return wordCount(text) > 1 || (needsDetail && paired === body.length && (start === 1 || paired > start));
  };
  let count = 0;
  while (count < Math.min(3, rows.length - 1) && isTitle(rows[count])) count++;
  return count;
}

function titleOf(row: SampleRow, separator: Separator): string {
  return (row.values.length === 1 || separator.isCsv ? row.values.join(", ") : row.text.trim()).replace(/:$/, "");
}

function namedColumns(columns: readonly (Column | undefined)[], separator: Separator, detail: Detail): Columns {
  const answerColumn = columns.indexOf("answer");
  const isLast = answerColumn === columns.length - 1;
  return {
    answerColumn,
    detailColumn: columns.includes(detail) ? columns.indexOf(detail) : isLast ? answerColumn + 1 : -1,
    isTable: separator === TAB || columns.filter((column) => column !== "number").length - emptyLead(columns) > 2,
    wordsAcross: false,
  };
}

function emptyLead(columns: readonly (Column | undefined)[]): number {
  return columns.findIndex((column) => column !== undefined);
}

function guessColumns(rows: readonly SampleRow[], separator: Separator, detail: Detail): Columns {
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
  const [answerColumn = 0, detailColumn = answerColumn + 1] = used;
  // People type a space after a comma, and spreadsheets do not.
  const isTyped = rows.some((row) => row.fields.some((field, i) => i > 0 && row.text[field.start] === " "));
  const isRegular = rows.length > 1 && rows.every((row) => row.fields.length > detailColumn + 1);
  return {
    answerColumn,
    detailColumn,
    isTable: separator === TAB || (separator.isCsv === true && isRegular && !isTyped),
    wordsAcross: separator.isCsv === true && answerColumn === 0 && areWordsAcross(rows),
  };
}

/** Whether the rows are runs of bare words. Several rows need to be long ones, as "big, large, huge" may be a clue. */
function areWordsAcross(rows: readonly SampleRow[]): boolean {
  const values = rows.flatMap((row) => row.values.slice(0, 200));
  if (values.length < 2 || rows.some((row) => parseScore(row.values[1] ?? "") !== undefined)) return false;
  const phrases = values.filter((value) => wordCount(value) > 1);
  if (phrases.some((phrase) => wordCount(phrase) > 4)) return false;
  if (rows.length === 1) return phrases.every((phrase) => !/^(?:an?|the|to|it) /i.test(phrase)) || values.length > 3;
  const isWrapped = rows.slice(0, -1).every((row) => row.values.length > 2 && row.text.trimEnd().endsWith(","));
  return phrases.length * 4 <= values.length && (isWrapped || values.length > rows.length * 3);
}

function isMostlyText(rows: readonly SampleRow[], { detailColumn }: Columns): boolean {
  const details = rows.map((row) => row.fields[detailColumn]?.value ?? "").filter((value) => value !== "");
  const texts = details.filter((value) => parseScore(value) === undefined).length;
  return texts * 2 > details.length && texts * 4 >= rows.length;
}

/** The dotless ı is common in Turkish and Azerbaijani, and found nowhere else. One name in a list is not enough. */
function looksTurkish(lines: readonly string[]): boolean {
  const count = lines.filter((line) => /[ıİğ]/.test(line)).length;
  return count >= Math.max(2, lines.length / 8) && lines.some((line) => line.includes("ı"));
}
