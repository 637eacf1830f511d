import type { Drawing } from "../page.js";
import type { Content } from "../puzzles/content.js";

/** A puzzle, and the number and title that it goes by in this document. */
export interface Chapter {
  readonly number: number;
  readonly title: string;
  readonly content: Content;
}

/** Puzzles that belong together. A document that is not a whole book has one part, with no title. */
export interface Part {
  readonly title: string;
  readonly introduction: string;
  /** Undefined lets small puzzles share a page where they stay roomy. */
  readonly perPage: number | undefined;
  readonly chapters: readonly Chapter[];
  /** Tiny puzzles, which show how to play. */
  readonly examples: readonly Content[];
}

/** A page before it has its number, margins, head and footer. */
export interface Leaf {
  readonly drawings: readonly Drawing[];
  readonly bookmark?: string | undefined;
  /** The puzzles on it. */
  readonly chapters?: readonly Chapter[];
  /** The running head of a right-hand page. A page that opens with a large heading has none. */
  readonly head?: string | undefined;
  readonly isAnswer?: boolean;
  readonly unnumbered?: boolean;
}

export const BLANK: Leaf = { drawings: [], unnumbered: true };

export type Warn = (chapter: Chapter, warning: string) => void;
