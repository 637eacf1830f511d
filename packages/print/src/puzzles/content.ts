// What a puzzle of any kind hands to the layout, which knows nothing else about it.
import type { Canvas } from "../page.js";
import type { View } from "./view.js";

/** Sides of a cell, in points. */
export interface CellSizes {
  /** A grid that would need smaller cells is split over several pages. */
  readonly least: number;
  /** The smallest that is pleasant to use. Lists move to another page rather than shrink the cells much below this. */
  readonly good: number;
  readonly most: number;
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
}

export interface Content {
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
