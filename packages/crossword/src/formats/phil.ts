// Phil's .xw, which is XWord Info's JSON: a flat grid in which "." is a block, and clues such as "1. Mouser".
import { InputError } from "@gridwright/lexicon";
import { BLOCK, checkSize } from "../crossword.js";
import { type Draft, letterCell } from "./draft.js";
import { type Fields, fieldsOf, isFields, listOf, textOf } from "./json-values.js";
import { withoutHtml } from "./markup.js";

const NO_CLUE = "(blank clue)";

export const isPhil = ({ size, grid }: Fields): boolean => isFields(size) && typeof listOf(grid)[0] === "string";

const plain = (text: unknown): string => withoutHtml(textOf(text) ?? "");

export function readPhil(file: Fields): Draft {
  const [width, height] = ["cols", "rows"].map((side) => Number(textOf(fieldsOf(file.size)[side]) ?? 0));
  checkSize(width, height);
  const marks = listOf(file.grid).map(textOf);
  if (marks.length !== width * height) {
    throw new InputError(`"grid" has ${marks.length} cells, but "size" gives ${height} rows of ${width}`);
  }
  const look = file.shadecircles === true || file.shadecircles === "true" ? "shaded" : "circled";
  const cells = marks.map((mark, index) =>
    mark === "." ? BLOCK : letterCell(mark === "-" ? undefined : mark, { [look]: listOf(file.circles)[index] === 1 }),
  );
  const clues = (["across", "down"] as const).flatMap((direction) =>
    listOf(fieldsOf(file.clues)[direction]).map((clue) => {
      const [, label = "", text] = /^(?:(\d+)\.\s*)?(.*)/s.exec(plain(clue)) as RegExpExecArray;
      return { label, direction, text: text === NO_CLUE ? "" : text };
    }),
  );
  const [title, author, copyright, notes] = [file.title, file.author, file.copyright, file.notepad].map(plain);
  return { width, height, cells, clues, title, author, copyright, notes };
}
