import type { Crossword } from "@gridwright/crossword";
import type { Difficulty, KakuroGrid } from "@gridwright/kakuro";
import type { FoundWord, Grid } from "@gridwright/wordsearch";

/** What a puzzle of any kind may say about itself. */
export interface Details {
  readonly title?: string | undefined;
  readonly author?: string | undefined;
  /** The language of its words, as a code such as "de". */
  readonly lang?: string | undefined;
}

/** A newspaper grid has black blocks. A free-form grid leaves them blank. */
export type CrosswordStyle = "newspaper" | "freeform";

interface LetterGrid extends Details {
  /** Its letters are the solution, and the solver sees those marked `given`. The title and author are the puzzle's. */
  readonly crossword: Crossword;
  readonly style: CrosswordStyle;
  /** The answers as they were typed, with spaces and hyphens. The default is the answers in the grid. */
  readonly words?: readonly string[] | undefined;
}

export interface CrosswordPuzzle extends LetterGrid {
  readonly kind: "crossword";
}

/** A crossword whose answers are listed in place of clues. */
export interface FillInPuzzle extends LetterGrid {
  readonly kind: "fill-in";
}

/** A crossword with no clues, in which each letter is shown as a number. */
export interface CodewordPuzzle extends LetterGrid {
  readonly kind: "codeword";
  /** Each letter's number. */
  readonly code: Readonly<Record<string, number>>;
}

export interface WordSearchPuzzle extends Details {
  readonly kind: "wordsearch";
  readonly grid: Grid;
  readonly words: readonly FoundWord[];
  /** What the solver's list shows. The default is "words", and a word with no clue is listed as itself. */
  readonly listing?: "words" | "clues" | undefined;
  /** What the unused letters spell, as it was typed. */
  readonly message?: string | undefined;
  /** Set when the message takes only the first of the unused letters, and the rest mean nothing. */
  readonly filler?: boolean | undefined;
}

export interface KakuroPuzzle extends Details {
  readonly kind: "kakuro";
  /** The sums, and any given digits. */
  readonly kakuro: KakuroGrid;
  /** A digit for every cell, and 0 for a black one. Absent when none is known. */
  readonly solution?: readonly number[] | undefined;
  readonly difficulty?: Difficulty | undefined;
  /** A number that rises with difficulty. */
  readonly rating?: number | undefined;
}

/** The kinds that are built on a `Crossword`. */
export type LetterPuzzle = CrosswordPuzzle | FillInPuzzle | CodewordPuzzle;

/** A puzzle with its solution: a plain immutable value that survives `structuredClone` and JSON. */
export type Puzzle = LetterPuzzle | WordSearchPuzzle | KakuroPuzzle;

export type PuzzleKind = Puzzle["kind"];
