// The kinds of thing in the library. Each has a schema, a view, and an entry here.
import type { Puzzle } from "@gridwright/puzzle";
import { bookKind } from "../book/kind.js";
import { crosswordKind } from "../crossword/kind.js";
import { finishedKind } from "../finished/kind.js";
import { kakuroKind } from "../kakuro/kind.js";
import { solverKind } from "../solver/kind.js";
import { wordListKind } from "../word-list/kind.js";
import type { Description } from "./description.js";
import type { Setting } from "./kept.js";
import type { Part, Saved } from "./schemas.js";

export type Kind = Exclude<Part, Setting>;

export interface KindOf<T> {
  /** What a new one starts as. */
  readonly blank: T;
  readonly describe: (value: T) => Description;
  /** The puzzle to play, download or put in a book, once there is one. */
  readonly puzzleOf: (value: T) => Puzzle | undefined;
}

export const KINDS: { readonly [K in Kind]: KindOf<Saved<K>> } = {
  crossword: crosswordKind,
  wordList: wordListKind,
  kakuro: kakuroKind,
  solver: solverKind,
  finished: finishedKind,
  book: bookKind,
};

export const KIND_NAMES = Object.keys(KINDS) as readonly Kind[];
