import type { Crossword } from "@gridwright/crossword";

/** What any puzzle may say at the top of its page. */
interface Headed {
  /** Without one, a page is headed by the kind of puzzle and, in a book, its number. */
  readonly title?: string | undefined;
  /** A line under the title, such as the difficulty. */
  readonly subtitle?: string | undefined;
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
}

/** A sum or digit that is 0 or absent is not printed. */
export type PrintableKakuroCell =
  | { readonly kind: "black"; readonly down?: number | undefined; readonly across?: number | undefined }
  | { readonly kind: "white"; readonly given?: number | undefined; readonly solution?: number | undefined };

export interface PrintableKakuro extends Headed {
  readonly kind: "kakuro";
  /** Named before the subtitle, in the page's language. */
  readonly difficulty?: "easy" | "medium" | "hard" | "expert" | undefined;
  /** Rows of cells, with the clue row and column. */
  readonly grid: readonly (readonly PrintableKakuroCell[])[];
}

/** A puzzle as a plain value, ready to print. */
export type Printable = PrintableCrossword | PrintableWordSearch | PrintableKakuro;
