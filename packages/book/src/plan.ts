// What a book is to hold, as a plain value that names no file.
import type { Symmetry } from "@gridwright/crossword";
import type { GridStyle } from "@gridwright/crossword-fill";
import type { ClueLevel, OwnClue } from "@gridwright/dictionaries";
import type { Strategy } from "@gridwright/grid-layout";
import type { Difficulty, KakuroGrid } from "@gridwright/kakuro";
import type { InputPlace, WordListData } from "@gridwright/lexicon";
import type { BookSection, FontFile, PuzzleBook } from "@gridwright/print";
import type { PageSetup } from "@gridwright/print/setup";
import type { Puzzle } from "@gridwright/puzzle";
import type { Direction, LetterCase, MaskName, MaskPicture } from "@gridwright/wordsearch";

export const MAKES = ["crossword", "free-form", "fill-in", "codeword", "wordsearch", "kakuro"] as const;
export type Make = (typeof MAKES)[number];

/** The most puzzles that one book may ask for. */
export const MOST_PUZZLES = 2000;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Word {
  /** As it was typed. */
  readonly text: string;
  readonly clue?: string | undefined;
}

/** The words of one puzzle, and its title. */
export interface WordSource {
  readonly title?: string | undefined;
  readonly words: readonly Word[];
}

/** The options that are the same for all of a section's puzzles. Each means what it does to the kind's command. */
export interface Options {
  readonly make: Make;
  readonly lang?: string;
  readonly dropArticles?: boolean;
  readonly foldAccents?: boolean;
  readonly effort?: number;
  /** How many words to draw from a topic or list. The default is all of a list, and what suits the page of a topic. */
  readonly pick?: number;
  readonly ownClues?: readonly OwnClue[];
  // Word searches
  readonly clues?: boolean;
  readonly directions?: readonly Direction[];
  readonly secret?: readonly string[];
  readonly avoid?: readonly string[];
  readonly allowRude?: boolean;
  readonly overlap?: boolean;
  readonly case?: LetterCase;
  // Free-form crosswords and fill-ins
  readonly tries?: number;
  readonly strategy?: Strategy;
  readonly lookup?: boolean;
  // Kakuro
  readonly pattern?: KakuroGrid;
  // Newspaper crosswords and codewords
  /** The list to fill from, in place of the built-in one. */
  readonly dictionary?: WordListData;
  readonly style?: GridStyle;
  readonly symmetry?: Symmetry;
  readonly maxEntries?: number;
  readonly minScore?: number;
  readonly maxSharedSubstring?: number;
  readonly allowRelated?: boolean;
  readonly theme?: readonly Word[];
  readonly revealer?: string;
  readonly include?: readonly Word[];
  readonly exclude?: readonly string[];
  readonly prefer?: readonly string[];
}

/** The options that may change from puzzle to puzzle. */
export interface Varied {
  /** The default suits the page. */
  readonly size?: Size | "tight" | undefined;
  readonly difficulty?: Difficulty | undefined;
  readonly clueLevel?: ClueLevel | undefined;
  readonly mask?: MaskName | MaskPicture | undefined;
  readonly message?: string | undefined;
}

/** A section to be made. The values in the list of a varied option take equal shares of it, in order. */
export type Recipe = Options & { readonly [Name in keyof Varied]?: readonly NonNullable<Varied[Name]>[] } & {
  /** The section's total. The default is one for each topic and list, or else 10. */
  readonly count?: number;
  readonly seed?: number;
  /** Built-in topics, or groups of them. Without these or `lists`, topics are chosen at random. */
  readonly topics?: readonly string[];
  readonly lists?: readonly WordSource[];
};

export type SectionPlan = Omit<BookSection, "puzzles"> & {
  /** The default, "rising", puts easier puzzles first. */
  readonly order?: "rising" | "given";
  /** Named in messages. */
  readonly place?: InputPlace;
} & (Recipe | { readonly puzzles: readonly Puzzle[] });

/** It is also the options for printing its book, apart from the fonts. */
export interface Plan extends Omit<PuzzleBook, "sections">, PageSetup {
  /** The default is 1. */
  readonly seed?: number | undefined;
  /** The publisher's own fonts. */
  readonly font?: readonly FontFile[] | undefined;
  readonly sections: readonly SectionPlan[];
}
