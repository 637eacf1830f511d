/** Finds the titles and the header that stand above a list's entries. */

import { firstIndex, firstSeparator, parseScore, type Separator } from "./fields.js";
import { type Column, parseHeader } from "./header.js";
import { type Detail, MAX_ROWS_ABOVE, type SampleRow, wordCount } from "./sample.js";

interface Header {
  readonly index: number;
  /** How many rows it takes. */
  readonly height: number;
  readonly columns: readonly (Column | undefined)[];
}

/** The row of column names, when nothing but titles stands above it. */
export function findHeader(rows: readonly SampleRow[]): Header | undefined {
  for (const [index, row] of rows.slice(0, MAX_ROWS_ABOVE).entries()) {
    const columns = row.typed === row.text ? parseHeader(row.fields.map((field) => field.value)) : undefined;
    if (row.values.length > 1) {
      // "English,French" or "Vocabulary,Notes" may be the upper row of a header.
      const hasDetail = columns?.includes("clue") || columns?.includes("score");
      if (!hasDetail && isFullHeader(rows[index + 1])) continue;
      if (columns) return { index, columns, height: continuesHeader(rows[index + 1], columns) ? 2 : 1 };
      if (wordCount(row.values[0]) === 1 && !row.values[0].endsWith(":")) break;
    } else if (columns && rows.length > 1 && rows.slice(0, index).every((above) => readsAsTitle(above.values[0]))) {
      // "Vocabulary" may be the title above the real header.
      const below = findHeader(rows.slice(index + 1, MAX_ROWS_ABOVE));
      const isReal = below !== undefined && rows[index + 1 + below.index].values.length > 1;
      return isReal ? { ...below, index: index + 1 + below.index } : { index, columns, height: 1 };
    }
  }
  return undefined;
}

/** Whether a row names an answer and a clue or score, with capitals as headers have. */
function isFullHeader(row: SampleRow | undefined): boolean {
  if (row === undefined || row.typed !== row.text || row.values.some((value) => /^\p{Ll}/u.test(value))) return false;
  return parseHeader(row.values)?.some((column) => column === "clue" || column === "score") ?? false;
}

/** Whether the row below a header names the columns again, as in a second language, or says how to fill them in. */
function continuesHeader(row: SampleRow | undefined, columns: Header["columns"]): boolean {
  if (row === undefined) return false;
  if (row.values.every((value) => /^[([].*[)\]]$|^(?:required|optional)$|^:?-{3,}:?$/is.test(value))) return true;
  const again = parseHeader(row.fields.map((field) => field.value));
  return isFullHeader(row) && again?.indexOf("answer") === columns.indexOf("answer");
}

/** Whether the text is too unlike an answer to be one: "Spelling words:", "Week 3 vocabulary". */
function readsAsTitle(text: string): boolean {
  const hasTitleWord = /\b(?:(?:words|list|vocab|vocabulary|crossword|search)$|(?:week|unit|lesson|chapter) \d)/i;
  return text.endsWith(":") || (wordCount(text) > 1 && hasTitleWord.test(text));
}

/** How many rows at the top are titles: they lack the separator that the other rows have. */
export function countTitles(rows: readonly SampleRow[], separator: Separator, detail: Detail): number {
  const start = rows.findIndex((row) => row.values.length > 1);
  const body = start < 0 ? [] : rows.slice(start);
  const paired = body.filter((row) => row.values.length > 1 || firstSeparator(row.values[0]) !== undefined).length;
  const hasBody = start > 0 && start <= 3 && paired > body.length / 2;
  const numbered = rows.filter((row) => row.typed !== row.text && !row.text.includes("\n")).length;
  const isSetApart = hasBody && body[0].line > rows[start - 1].line + 1 && body[1]?.line === body[0].line + 1;
  const isTitle = (row: SampleRow): boolean => {
    const [text] = row.values;
    if (row.values.length > 1 || row.typed !== row.text) return false;
    if (readsAsTitle(text) || (numbered >= 2 && numbered >= rows.length - 2)) return true;
    if (!hasBody) return false;
    // A spreadsheet pads a title just as it pads an answer that has no clue.
    if (firstIndex(separator, row.text) >= 0) return wordCount(text) > 2 || isSetApart;
    // A word needs no score, but a clue list in which only the first row has no clue starts with its title.
    const needsDetail = detail === "clue" || parseScore(body[0].values[1]) === undefined;
    return wordCount(text) > 1 || (needsDetail && paired === body.length && (start === 1 || paired > start));
  };
  let count = 0;
  while (count < Math.min(3, rows.length - 1) && isTitle(rows[count])) count++;
  return count;
}

export function titleOf(row: SampleRow, separator: Separator): string {
  return (row.values.length === 1 || separator.isCsv ? row.values.join(", ") : row.text.trim()).replace(/:$/, "");
}
