// A list's text as a table, and an edited table as text.
import { type Column, type ListTable, type ParsedAnswerList, parseAnswerList } from "@gridwright/lexicon";
import type { WordList } from "./kind.js";

export interface Table extends Pick<ListTable, "header" | "columns"> {
  readonly title?: string | undefined;
  readonly rows: readonly (readonly string[])[];
}

type Text = Pick<WordList, "text" | "reading">;

export function readWords(list: Text & Pick<WordList, "foldAccents" | "lang" | "dropArticles">): ParsedAnswerList {
  const { text, reading, foldAccents, lang, dropArticles } = list;
  return parseAnswerList(text, { ...reading, lang, ...(lang ? { dropArticles } : { foldAccents }) });
}

/** Quotes keep a cell from being taken for two, or for a comment or a bullet. */
const toField = (cell: string): string => (/["\t\r\n]|^\P{L}/u.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** Text that is read as exactly this table, with nothing left to guess. */
export function textOf({ title, header, columns, rows }: Table): Text {
  // Given a column that no row fills, the reader would cut phrases in two to fill it.
  const isUsed = columns.map((column, at) => column === "answer" || rows.some((cells) => cells[at].trim()));
  const used = <T>(cells: readonly T[]): T[] => cells.filter((_, at) => isUsed[at]);
  const body = rows.filter((cells) => cells.some((cell) => cell.trim()));
  const lines = [...(title ? [[title]] : []), ...(header ? [header, ...body] : body).map(used)];
  return {
    text: lines.map((cells) => `${cells.map(toField).join("\t")}\n`).join(""),
    reading: { columns: used(columns), header: header !== undefined, title: Boolean(title) },
  };
}

/** The rows of a list that is pasted into a table. A single word is none. */
export function rowsIn(pasted: string, columns: readonly Column[]): string[][] | undefined {
  if (!/[\t\n]/.test(pasted.trim())) return undefined;
  try {
    return parseAnswerList(pasted, { header: false }).entries.map(({ text, clue = "" }) =>
      columns.map((column, at) => (at === columns.indexOf("answer") ? text : column === "clue" ? clue : "")),
    );
  } catch {
    return undefined;
  }
}

/** One column is the answers and one the clues, so giving one a job swaps it with the column that had it. */
export function withColumn(columns: readonly Column[], at: number, job: Column): Column[] {
  const from = job === "skip" ? -1 : columns.indexOf(job);
  return columns.map((own, index) => (index === at ? job : index === from ? columns[at] : own));
}
