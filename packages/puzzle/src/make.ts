// From an engine's result to a puzzle.
import type { Crossword } from "@gridwright/crossword";
import type { KakuroGrid } from "@gridwright/kakuro";
import type {
  CodewordPuzzle,
  CrosswordPuzzle,
  Details,
  KakuroPuzzle,
  LetterPuzzle,
  Puzzle,
  WordSearchPuzzle,
} from "./puzzle.js";

/** The same fields, less those that are undefined, so that equal puzzles have equal keys. */
export function defined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

/** The puzzle with whichever of the title, author and language are given. Other fields of `details` are ignored. */
export function withDetails<T extends Puzzle>(puzzle: T, { title, author, lang }: Details): T {
  return { ...puzzle, ...defined({ title, author, lang }) };
}

/** A newspaper-style puzzle, from a fill or a design (`result.crossword`) or any other crossword. */
export function fromCrossword({ title, author, ...crossword }: Crossword, details: Details = {}): CrosswordPuzzle {
  return withDetails(defined({ kind: "crossword", crossword, style: "newspaper", title, author }), details);
}

/** A free-form puzzle, from the result of `layOut`. */
export function fromLayout(
  { crossword, words }: { readonly crossword: Crossword; readonly words: readonly string[] },
  details: Details = {},
): CrosswordPuzzle {
  return { ...fromCrossword(crossword, details), style: "freeform", words };
}

/** A puzzle from the result of `designCodeword`. */
export function fromCodeword(
  { crossword, code }: Pick<CodewordPuzzle, "crossword" | "code">,
  details: Details = {},
): CodewordPuzzle {
  return { ...fromCrossword(crossword, details), kind: "codeword", code };
}

/** A puzzle from the `puzzle` of `generateWordSearch`, or from the result of `findWords`. */
export function fromWordSearch(
  { grid, words, listing, message, filler }: Omit<WordSearchPuzzle, "kind" | keyof Details>,
  details: Details = {},
): WordSearchPuzzle {
  return withDetails(defined({ kind: "wordsearch", grid, words, listing, message, filler }), details);
}

type SolvedKakuro = { readonly puzzle: KakuroGrid } & Pick<KakuroPuzzle, "solution" | "difficulty" | "rating">;

/** A puzzle from the result of `generateKakuro`, or from `{ puzzle, ...gradeKakuro(puzzle) }`. */
export function fromKakuro(
  { puzzle, solution, difficulty, rating }: SolvedKakuro,
  details: Details = {},
): KakuroPuzzle {
  return withDetails(defined({ kind: "kakuro", kakuro: puzzle, solution, difficulty, rating }), details);
}

/** A puzzle's crossword with its title and author, as crossword files and editors keep them. */
export function toCrossword({ crossword, title, author }: LetterPuzzle): Crossword {
  return { ...crossword, ...defined({ title, author }) };
}
