import type { Crossword } from "@gridwright/crossword";
import type { Puzzle } from "@gridwright/puzzle";
import type { PageSetup } from "./options.js";

/** What any puzzle may say at the top of its page. */
interface Headed {
  /** Without one, a page is headed by the kind of puzzle and, in a book, its number. */
  readonly title?: string | undefined;
  /** A line under the title, such as a byline. */
  readonly subtitle?: string | undefined;
  /** Named before the subtitle, in the page's language. */
  readonly difficulty?: "easy" | "medium" | "hard" | "expert" | undefined;
  /** The language of its words, and so of its page: a code such as "de". */
  readonly lang?: string | undefined;
}

export interface PrintableCrossword extends Headed {
  readonly kind: "crossword";
  /** Its letters are the answer key. They are left out of the grid that the solver gets. */
  readonly crossword: Crossword;
  /** A newspaper grid (the default) has black blocks. A free-form grid leaves them blank. */
  readonly style?: "newspaper" | "freeform" | undefined;
  /** The word bank, with spaces and hyphens as they were typed. The default is the answers in the grid. */
  readonly words?: readonly string[] | undefined;
  /** Its words are listed in place of its clues. One that has no clues is printed that way too, with a warning. */
  readonly fillIn?: boolean | undefined;
  /** Each letter's number, which makes it a codeword. */
  readonly code?: Readonly<Record<string, number>> | undefined;
}

/** A row and a column, counted from 0. */
export type Position = readonly [row: number, col: number];

export interface PrintableWord {
  readonly word: string;
  /** The first and last cell of each place where the word stands. */
  readonly found: readonly { readonly start: Position; readonly end: Position }[];
  /** A clue or a translation, for a puzzle whose `listing` is "clues". */
  readonly clue?: string | undefined;
  /** Left off the solver's list, and named in the answer key. */
  readonly secret?: boolean | undefined;
}

export interface PrintableWordSearch extends Headed {
  readonly kind: "wordsearch";
  /** Rows of cells. A cell that is null, empty, "·" or past the end of a short row is outside the puzzle's shape. */
  readonly grid: readonly (readonly (string | null)[])[];
  readonly words: readonly PrintableWord[];
  /** What the solver's list shows. The default is "words", and a word with no clue is listed as itself. */
  readonly listing?: "words" | "clues" | undefined;
  /** What the unused letters spell. */
  readonly message?: string | undefined;
  /** The message takes only the first of the unused letters. */
  readonly filler?: boolean | undefined;
}

/** A sum or digit that is 0 or absent is not printed. */
export type PrintableKakuroCell =
  | { readonly kind: "black"; readonly down?: number | undefined; readonly across?: number | undefined }
  | { readonly kind: "white"; readonly given?: number | undefined; readonly solution?: number | undefined };

export interface PrintableKakuro extends Headed {
  readonly kind: "kakuro";
  /** Rows of cells, with the clue row and column. */
  readonly grid: readonly (readonly PrintableKakuroCell[])[];
}

/** A puzzle as a plain value, ready to print. */
export type Printable = PrintableCrossword | PrintableWordSearch | PrintableKakuro;

/** What a book says before its puzzles. In a text, each line is a paragraph. */
export interface FrontMatter {
  readonly title: string;
  readonly subtitle?: string | undefined;
  readonly author?: string | undefined;
  /** A year and an owner, or a whole notice with its © sign. The default is the author. */
  readonly copyright?: string | undefined;
  readonly isbn?: string | undefined;
  readonly introduction?: string | undefined;
}

/** Its options take the place of the book's. A puzzle of any kind may name its `difficulty`. */
export interface BookSection<Item = Puzzle & Pick<Headed, "difficulty">>
  extends Pick<PageSetup, "perPage" | "starters" | "wordBank"> {
  readonly title?: string | undefined;
  readonly introduction?: string | undefined;
  readonly puzzles: readonly Item[];
}

/** A whole book, as a plain value. */
export interface PuzzleBook extends FrontMatter {
  readonly sections: readonly BookSection[];
}
