/** The first rows of a list, on which its readings are weighed. */
import { type Row, readRow, type Separator } from "./fields.js";
import type { Lines } from "./lines.js";
import { isComment, stripMarker } from "./markers.js";

export interface SampleRow extends Row {
  readonly line: number;
  /** As typed, with its bullet or number. */
  readonly typed: string;
  /** Each field's text, and those of them that are not empty. */
  readonly cells: readonly string[];
  readonly values: readonly string[];
  /** Whether it has a bullet or number. */
  readonly isMarked: boolean;
  readonly movePast: () => void;
}

/** The start of a longer line says as much about it as the whole. */
const LONGEST = 2000;

/** The first lines that are neither blank nor comments, up to `count` of them. The cursor stays where it is. */
export function sampleLines(lines: Lines, count: number): string[] {
  const goBack = lines.mark();
  const sample: string[] = [];
  for (let line = lines.next(); line !== undefined; line = sample.length < count ? lines.next() : undefined) {
    if (!isPassedOver(line)) sample.push(line.slice(0, LONGEST));
  }
  goBack();
  return sample;
}

/** "#" also names a column of numbers. */
function isPassedOver(line: string): boolean {
  return line.trim() === "" || (isComment(line) && !/^#[,;\t]/.test(line));
}

/** The rows on the lines that {@link sampleLines} gave. The cursor stays where it is. */
export function sampleRows(lines: Lines, count: number, separator: Separator, numbering?: RegExp): SampleRow[] {
  const goBack = lines.mark();
  const rows: SampleRow[] = [];
  for (let seen = 0; seen < count; ) {
    const typed = lines.next()?.slice(0, LONGEST);
    if (typed === undefined) break;
    if (isPassedOver(typed)) continue;
    const line = lines.number;
    const bare = stripMarker(typed, numbering);
    const row = readRow(bare, separator, lines);
    seen += 1 + lines.number - line;
    const cells = row.fields.map((field) => field.value);
    const values = cells.filter((value) => value !== "");
    const isMarked = bare !== typed && !/^\s*(\*{1,3}|__).*\1\s*$/.test(typed);
    if (values.length > 0) rows.push({ ...row, line, typed, cells, values, isMarked, movePast: lines.mark() });
  }
  goBack();
  return rows;
}

/** A row as one text, without the padding that a spreadsheet gave it. */
export function textOf(row: SampleRow): string {
  return row.values.length === 1 ? row.values[0] : row.text.replace(/^[\s,;]+|[\s,;]+$/g, "");
}
