/** What the columns of a list are, and how a row's fields fall into them. */
import { COMMA, firstIndex, firstSeparator, type Row, type Separator, splitRow, TAB } from "./fields.js";
import { stripMarker } from "./markers.js";

export const COLUMNS = Object.freeze(["answer", "clue", "score", "skip"] as const);

/** What a column of a list holds. */
export type Column = (typeof COLUMNS)[number];

/**
 * One way to cut rows up. Fields beyond the columns are more answers when there are only answers, and otherwise belong
 * to the clue, unless the last column is skipped.
 */
export interface Cut {
  readonly separator: Separator;
  readonly columns: readonly Column[];
  /** The list's own kind of numbering, beyond the usual ones. */
  readonly numbering?: RegExp | undefined;
}

/** An answer as typed, with the clue and the score beside it, or "". */
export interface Entry {
  readonly text: string;
  readonly clue: string;
  readonly score: string;
}

/** Whether each row is a run of answers, as in "cat, dog, hen". */
export function isRunOfAnswers(columns: readonly Column[]): boolean {
  return columns.at(-1) === "answer" && columns.at(-2) === "answer";
}

/** The separator of a row that has its own: a list typed by hand may change it from line to line. */
export function ownSeparator({ fields, text }: Row, { separator, columns }: Cut): Separator | undefined {
  if (columns[0] !== "answer" || (columns[1] !== "clue" && columns[1] !== "score") || fields[0].quoted)
    return undefined;
  const hasUsual = firstIndex(separator, text) >= 0;
  if (hasUsual && (separator === TAB || columns[1] === "score")) return undefined;
  const first = firstSeparator(hasUsual ? fields[0].value : text.trim());
  // "Washington, D.C. - a capital"
  return hasUsual && first === COMMA ? undefined : first;
}

/** The text of each column in a row, and of any fields beyond them. */
export function cellsOf(typed: Row, cut: Cut): string[] {
  const own = ownSeparator(typed, cut);
  const row = own ? splitRow(typed.text.trim(), own) : typed;
  const columns = own ? cut.columns.slice(0, 2) : cut.columns;
  const cells = row.fields.map((field) => field.value);
  const start = columns.indexOf("clue");
  if (start < 0 || start >= cells.length || start < columns.lastIndexOf("clue") || columns.at(-1) === "skip") {
    return cells;
  }
  const count = Math.max(1, cells.length - columns.length + 1);
  cells.splice(start, count, clueOf(row, start, count, own ?? cut.separator));
  return cells;
}

function clueOf({ fields, text }: Row, start: number, count: number, separator: Separator): string {
  // People press Tab as often as it takes to line their clues up.
  const parts = fields.slice(start, start + count).filter(({ value }) => value !== "" || separator !== TAB);
  if (parts.length === 0) return "";
  const [{ value, quoted }] = parts;
  // Where no spreadsheet wrote the row, quotes that protect nothing belong to the clue.
  const protects = quoted && (fields[0].quoted || /["\n]/.test(value) || firstIndex(separator, value) >= 0);
  if (parts.length === 1 && (separator.isCsv || protects)) return value;
  const runsToEnd = !separator.isCsv && !separator.isPair && start + count === fields.length;
  return text.slice(parts[0].start, runsToEnd ? undefined : parts[parts.length - 1].end).trim();
}

/** The entries of a row. The first answer goes with the first clue, the second with the second, and so on. */
export function entriesOf(cells: readonly string[], { columns, numbering }: Cut): Entry[] {
  const beyond = isRunOfAnswers(columns) ? cells.slice(columns.length) : [];
  const all = (kind: Column): string[] => columns.flatMap((column, i) => (column === kind ? (cells[i] ?? "") : []));
  const [clues, scores] = [all("clue"), all("score")];
  const entries = [...all("answer"), ...beyond].map((text, i) => ({
    text: stripMarker(text, i > 0 ? numbering : undefined),
    clue: clues[i] ?? "",
    score: scores[i] ?? "",
  }));
  const filled = entries.filter(({ text, clue }) => text !== "" || clue !== "");
  return filled.length > 0 ? filled : entries.slice(0, 1);
}
