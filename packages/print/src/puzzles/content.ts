// What a puzzle of any kind hands to the layout, which knows nothing else about it.
import type { Kind } from "../labels.js";
import type { Canvas } from "../page.js";
import type { View } from "./view.js";

/** Sides of a cell, in points. */
export interface CellSizes {
  /** A grid that would need smaller cells is split over several pages. */
  readonly least: number;
  /** The smallest that is pleasant to use. Lists move to another page rather than shrink the cells much below this. */
  readonly good: number;
  readonly most: number;
  /** The largest share of a cell that its smallest type can have. */
  readonly typeShare: number;
}

/** A grid that can be drawn at any size, whole or in part. */
export interface Figure {
  readonly rows: number;
  readonly cols: number;
  readonly sizes: CellSizes;
  /** Column 0 is drawn at the right. */
  readonly mirrored?: boolean | undefined;
  draw(canvas: Canvas, view: View): void;
}

export interface Item {
  /** A clue's number. */
  readonly label?: string;
  readonly text: string;
}

export interface Section {
  readonly heading: string;
  readonly items: readonly Item[];
}

/** The letters of a codeword, in the order of their numbers. */
export type CodeKey = readonly { readonly number: number; readonly letter: string; readonly given: boolean }[];

/** A grid and the text that goes with it: either the puzzle or its answer. */
export interface Side {
  readonly figure: Figure;
  /** Paragraphs above the grid. */
  readonly notes: readonly string[];
  /** Lists that flow in columns. */
  readonly sections: readonly Section[];
  /** Clues wrap in wide columns. Words get columns just wide enough to hold them. */
  readonly listing: "clues" | "words";
  readonly wordBank?: readonly string[] | undefined;
  readonly codeKey?: CodeKey | undefined;
}

export interface Content {
  readonly kind: Kind;
  readonly title: string | undefined;
  readonly subtitle: string;
  readonly copyright: string;
  readonly puzzle: Side;
  /** Absent when the solution is not known. */
  readonly answer: Side | undefined;
  /** The text of the cells that will be printed, all of which the fonts must have. */
  readonly letters: ReadonlySet<string>;
  readonly warnings: readonly string[];
}

/** Different words in dictionary order, which gives away nothing about where they go. */
export function alphabetical(words: readonly string[], lang: string): string[] {
  return [...new Set(words)].sort(new Intl.Collator(lang).compare);
}
