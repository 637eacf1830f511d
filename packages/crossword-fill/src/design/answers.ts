// Reads the answers that a constructor asks for. `(HEART)` is one rebus cell, and `{RED}` circles those cells.

import type { LetterCell } from "@gridwright/crossword";
import { answerCells, type CellOptions, enumeration, InputError } from "@gridwright/lexicon";
import { SHORTEST_ENTRY } from "./board.js";
import type { Size } from "./frame.js";

export interface AnswerOptions extends Pick<CellOptions, "lang" | "foldAccents" | "dropArticles"> {
  /**
   * Answers to place symmetrically, from top to bottom in this order wherever the symmetry allows. They need not be in
   * the list. `(HEART)` in one is a rebus cell, `{RED}` circles those cells, and word breaks become its enumeration.
   */
  readonly theme?: readonly string[] | undefined;
  /** The last theme answer, or the centre one if it has no partner of its length. */
  readonly revealer?: string | undefined;
  /** Answers of any length, written as the theme's are. The filler supplies their symmetric partners. */
  readonly include?: readonly string[] | undefined;
}

export interface Answer {
  readonly role: "theme" | "revealer" | "include";
  /** Its letters, as an entry spells them. */
  readonly word: string;
  readonly cells: readonly (LetterCell & { readonly value: string })[];
  /** Set for a phrase. */
  readonly enumeration: string | undefined;
}

export const named = ({ word, cells }: Answer): string => `${word} (${cells.length})`;

const PART = /\([^(){}]+\)|\{(?:[^(){}]|\([^(){}]+\))+\}|[^(){}]+/g;

function cellsOfText(text: string, options: CellOptions): Answer["cells"] {
  return (text.match(PART) ?? []).flatMap((part, index) => {
    const own = { ...options, dropArticles: options.dropArticles && index === 0 };
    if (part[0] === "{") return cellsOfText(part.slice(1, -1), own).map((cell) => ({ ...cell, circled: true }));
    const values = part[0] === "(" ? [answerCells(part.slice(1, -1), own).join("")] : answerCells(part, own);
    return values.filter(Boolean).map((value) => ({ kind: "letter", value }) as const);
  });
}

function readAnswer(text: string, role: Answer["role"], { width, height }: Size, options: CellOptions): Answer {
  const what = role === "include" ? "the answer" : "the theme answer";
  if (text.replace(PART, "") !== "") {
    throw new InputError(`${what} "${text}" has a stray bracket: write (HEART) for a rebus, and {RED} for circles`);
  }
  const cells = cellsOfText(text, options);
  const lengths = enumeration(text.replace(/[(){}]/g, ""), options);
  const word = cells.map(({ value }) => value).join("");
  const answer = { role, word, cells, enumeration: /[,-]/.test(lengths) ? lengths : undefined };
  if (cells.length < SHORTEST_ENTRY) {
    throw new InputError(`${what} "${text}" is too short: an entry has at least ${SHORTEST_ENTRY} cells`);
  }
  if (cells.length > Math.max(width, height)) {
    throw new InputError(`${what} ${named(answer)} is too long for a ${width}x${height} grid`);
  }
  return answer;
}

/** The theme in its order, then the revealer, then the included answers. One that is given twice counts once. */
export function readAnswers(size: Size, options: AnswerOptions): Answer[] {
  const { theme = [], revealer, include = [], lang, foldAccents, dropArticles } = options;
  const read = (texts: readonly string[], role: Answer["role"]): Answer[] =>
    texts.map((text) => readAnswer(text, role, size, { lang, foldAccents, dropArticles }));
  const last = read(revealer === undefined ? [] : [revealer], "revealer");
  const all = [...read(theme, "theme").filter(({ word }) => word !== last[0]?.word), ...last];
  all.push(...read(include, "include"));
  return all.filter((answer) => all.find(({ word }) => word === answer.word) === answer);
}
