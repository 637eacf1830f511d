/** The first rows of a list, from which its layout is worked out. */

import { type Row, readRow, type Separator } from "./fields.js";
import type { Lines } from "./lines.js";
import { isComment, stripMarker } from "./markers.js";

/** What a reader wants from the field beside each answer. */
export type Detail = "score" | "clue";

export interface SampleRow extends Row {
  readonly line: number;
  /** As typed, with its bullet or number. */
  readonly typed: string;
  /** The fields that are not empty. */
  readonly values: readonly string[];
  readonly movePast: () => void;
}

/** A header is looked for in this many rows. */
export const MAX_ROWS_ABOVE = 6;

/** The first lines that are not blank: up to `count` of them, and the comments among them. */
export function sampleLines(lines: Lines, count: number): string[] {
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

export function sampleRows(
  lines: Lines,
  count: number,
  separator: Separator,
  numbering: RegExp | undefined,
): SampleRow[] {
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

export function wordCount(text: string): number {
  return text.split(/\s+/, 50).length;
}

/** The starts of the lines, with each quoted field made one letter: its text says nothing about the layout. */
export function maskQuoted(lines: readonly string[]): string[] {
  if (lines.length === 0) return [];
  const text = lines.map((line) => line.slice(0, 2000)).join("\n");
  return text.replace(/(^|[,;\t])"(?:[^"]|""){0,2000}"(?=[,;\t]|$)/gm, "$1x").split("\n");
}
