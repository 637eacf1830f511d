/** Works out how a list is written, from its first lines: the separator, the rows above the entries, the columns. */

import { excerpt } from "../printable.js";
import { type Columns, guessColumns, isMostlyText, namedColumns } from "./columns.js";
import type { Separator } from "./fields.js";
import { headerSeparator, readDeclaredSeparator, voteOnSeparator } from "./find-separator.js";
import { isTotal } from "./header.js";
import type { Lines } from "./lines.js";
import { findNumbering, isComment, stripMarker } from "./markers.js";
import { type Detail, maskQuoted, sampleLines, sampleRows, wordCount } from "./sample.js";
import { countTitles, findHeader, titleOf } from "./top-rows.js";

export interface Layout extends Columns {
  readonly separator: Separator;
  /** The list's own kind of numbering, beyond the usual ones. */
  readonly numbering: RegExp | undefined;
  /** Whether the header names a first column of numbers. */
  readonly hasNumberColumn: boolean;
  /** Whether the field beside an answer is mostly text. */
  readonly hasClues: boolean;
  /** Whether "Across" stands on a line of its own among clued rows. */
  readonly hasSections: boolean;
  /** As typed. Lists that were pasted together repeat it. */
  readonly headerLine: string | undefined;
  /** Whether numbers are rare enough for "Total,20" to be a count of the rows and not an entry. */
  readonly mayHaveTotals: boolean;
  readonly isTurkish: boolean;
  readonly title: string | undefined;
  readonly notes: readonly string[];
}

/** Lists of scores are long and regular, and their reader is in a hurry. */
const SAMPLE_LINES: Readonly<Record<Detail, number>> = { score: 40, clue: 200 };

/** The title of a list typed on one line: "Pets: cat, dog, hen". */
const LABEL = /^([^,;:\t]{1,80}): +(?=[^,]{1,20},[^,]{1,20},)/;

/** Reads the top of a list, and leaves `lines` at its first entry. */
export function readLayout(lines: Lines, detail: Detail): Layout {
  const declared = readDeclaredSeparator(lines);
  const goBack = lines.mark();
  const typed = sampleLines(lines, SAMPLE_LINES[detail]);
  const plain = maskQuoted(typed).filter((line) => !isComment(line));
  const label = plain.length === 1 ? LABEL.exec(plain[0])?.[1] : undefined;
  const numbering = label === undefined ? findNumbering(plain) : LABEL;
  const bare = plain.map((line) => stripMarker(line, numbering).trim());
  const separator =
    declared ??
    headerSeparator(typed) ??
    voteOnSeparator(
      bare.filter((line, i) => i < 2 || !isTotal([line])),
      detail,
    );
  goBack();
  const sample = sampleRows(lines, typed.length, separator, numbering);
  const header = findHeader(sample);
  const titles = sample.slice(0, header?.index ?? countTitles(sample, separator, detail));
  const headerRows = header ? sample.slice(header.index, header.index + header.height) : [];
  const rows = sample.slice(titles.length + headerRows.length);
  goBack();
  sample[sample.length - rows.length - 1]?.movePast();

  const notes = titles.map((row) => `skipped the title on line ${row.line}: "${excerpt(titleOf(row, separator))}"`);
  if (label !== undefined) notes.push(`skipped the title "${excerpt(label)}"`);
  for (const { line, typed } of headerRows)
    notes.push(`skipped the header on line ${line}: "${excerpt(typed.trim())}"`);
  const isNamed = header !== undefined && sample[header.index].values.length > 1;
  const columns = isNamed ? namedColumns(header.columns, detail) : guessColumns(rows, separator, detail);
  if (columns.wordsAcross && (rows.length > 1 || rows[0].values.length === 2)) {
    notes.push('read each item on a line as a word of its own; if these are clues, start the list with "Answer,Clue"');
  }
  if (rows.length === 1 && rows[0].values.length === 1 && wordCount(rows[0].values[0]) > 2) {
    notes.push(`read line ${rows[0].line} as one phrase; if these are several words, put commas between them`);
  }
  const isTurned = !isNamed && columns.detailColumn < columns.answerColumn && isMostlyText(rows, columns);
  if (isTurned) notes.push('read each line as a clue and then its answer; if not, start the list with "Answer,Clue"');
  const hasClues = !columns.wordsAcross && (header?.columns.includes("clue") || isMostlyText(rows, columns));
  return {
    ...columns,
    separator,
    numbering,
    hasNumberColumn: header?.columns[0] === "number",
    hasClues: hasClues && !(detail === "score" && header?.columns.includes("score")),
    hasSections: hasClues && sample.some((row) => /^across:?$/i.test(row.values.join())),
    headerLine: isNamed ? headerRows[0].typed : undefined,
    mayHaveTotals:
      hasClues || (detail === "clue" && rows.filter((row) => /\d/.test(row.text)).length * 2 < rows.length),
    isTurkish: looksTurkish(typed),
    title: label ?? titles.map((row) => titleOf(row, separator)).find((title) => !/^across:?$/i.test(title)),
    notes,
  };
}

/** The dotless ı is common in Turkish and Azerbaijani, and found nowhere else. One name in a list is not enough. */
function looksTurkish(lines: readonly string[]): boolean {
  const count = lines.filter((line) => /[ıİğ]/.test(line)).length;
  return count >= Math.max(2, lines.length / 8) && lines.some((line) => line.includes("ı"));
}
