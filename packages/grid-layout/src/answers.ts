// What can be known about a list before any search: which words can never be placed, and why.

import { answerCells, type CellOptions, LIMITS, someOf } from "@gridwright/lexicon";
import type { Size } from "./arrangement.js";

/** A word to lay out. The entries of lexicon's `parseAnswerList` fit. */
export interface LayoutWord {
  /** As typed, with its spaces and hyphens. */
  readonly text: string;
  /** What goes in each cell. By default it is worked out from `text`. */
  readonly cells?: readonly string[] | undefined;
  readonly clue?: string | undefined;
}

export type UnplacedCause =
  "too-short" | "too-long" | "symbol" | "repeat" | "no-shared-letter" | "cut-off" | "no-place" | "interrupted";

/** A word that is not in the grid. */
export interface Unplaced {
  /** Its cells, joined. */
  readonly answer: string;
  readonly text: string;
  readonly cause: UnplacedCause;
  /** The cause in English, such as "it shares no letter with any other word". */
  readonly reason: string;
}

export interface Answer extends LayoutWord {
  readonly cells: readonly string[];
}

/** A list, parted into the words that go on and those that drop out. */
export interface Sifted {
  readonly kept: readonly Answer[];
  readonly unplaced: readonly Unplaced[];
}

/** Cells that mean something else in a stored grid. */
const RESERVED = /^[#*.]?$/;
const NAMED_COMPANIONS = 3;

export function answerOf(word: string | LayoutWord, spelling: CellOptions): Answer {
  const given = typeof word === "string" ? { text: word } : word;
  if (typeof given?.text !== "string") {
    throw new TypeError(`a word must be a string or have a text, not ${JSON.stringify(word)}`);
  }
  return { ...given, cells: given.cells ?? answerCells(given.text, spelling) };
}

export function unplaced({ cells, text }: Answer, cause: UnplacedCause, reason: string): Unplaced {
  return { answer: cells.join(""), text, cause, reason };
}

/** Keeps the words that could stand in a grid of `size`, each once. */
export function siftUsable(answers: readonly Answer[], size: Size | undefined): Sifted {
  const { width = LIMITS.gridSide, height = LIMITS.gridSide } = size ?? {};
  const kept = new Map<string, Answer>();
  const dropped: Unplaced[] = [];
  for (const answer of answers) {
    const { cells } = answer;
    const key = cells.join("");
    const symbol = cells.find((cell) => RESERVED.test(cell));
    if (cells.length < 2) dropped.push(unplaced(answer, "too-short", "an answer needs at least two letters"));
    else if (cells.length > Math.max(width, height)) {
      dropped.push(unplaced(answer, "too-long", `its ${cells.length} letters do not fit in ${width}x${height}`));
    } else if (symbol !== undefined) dropped.push(unplaced(answer, "symbol", `a cell cannot hold "${symbol}"`));
    else if (kept.has(key)) dropped.push(unplaced(answer, "repeat", "it repeats an earlier word"));
    else kept.set(key, answer);
  }
  return { kept: [...kept.values()], unplaced: dropped };
}

/** Keeps the largest group of words that shared letters can connect, in their order. */
export function siftConnected(answers: readonly Answer[]): Sifted {
  const groups = groupsOf(answers);
  const main = groups.reduce((best, group) => (group.length > best.length ? group : best));
  const inMain = new Set(main);
  return {
    kept: answers.filter((answer) => inMain.has(answer)),
    unplaced: groups.flatMap((group) => (group === main ? [] : group.map((answer) => stranded(answer, group)))),
  };
}

function groupsOf(answers: readonly Answer[]): Answer[][] {
  const holders = new Map<string, Answer[]>();
  for (const answer of answers) {
    for (const cell of answer.cells) holders.get(cell)?.push(answer) ?? holders.set(cell, [answer]);
  }
  const unseen = new Set(answers);
  const groups: Answer[][] = [];
  for (const first of unseen) {
    unseen.delete(first);
    const group = [first];
    for (const member of group) {
      for (const cell of member.cells) {
        for (const other of holders.get(cell) ?? []) if (unseen.delete(other)) group.push(other);
        holders.delete(cell);
      }
    }
    groups.push(group);
  }
  return groups;
}

function stranded(answer: Answer, group: readonly Answer[]): Unplaced {
  if (group.length === 1) return unplaced(answer, "no-shared-letter", "it shares no letter with any other word");
  const others = group.filter((other) => other !== answer);
  const companions = someOf(others, NAMED_COMPANIONS, ({ cells }) => cells.join(""));
  return unplaced(answer, "cut-off", `it can reach only ${companions}, and shares no letter with the rest`);
}
