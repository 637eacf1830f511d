import type { CrosswordFormat } from "@gridwright/crossword";
import type { WriteOptions, WriteResult } from "@gridwright/crossword/formats";
import { toPuzzLink } from "@gridwright/kakuro";
import { InputError } from "@gridwright/lexicon";
import { PUZZLE_FORMATS } from "../kinds.js";
import type { KakuroPuzzle, Puzzle } from "../puzzle.js";
import { digitsOf, kakuroRecord, kakuroText } from "./kakuro.js";
import { writeLetters } from "./letters.js";
import { recordLine } from "./record.js";
import { wordSearchRecord, wordSearchText } from "./word-search.js";

export interface EncodedPuzzles {
  /** A file for each puzzle, except that kakuro share one. */
  readonly files: readonly Uint8Array[];
  /** What the format cannot hold, a sentence each. */
  readonly warnings: readonly string[];
}

/**
 * Writes puzzles in one of their `PUZZLE_FORMATS`. The same puzzles always give the same bytes.
 * @throws InputError when a puzzle's kind does not have that format
 */
export function encodePuzzles(puzzles: readonly Puzzle[], format: string, options: WriteOptions = {}): EncodedPuzzles {
  for (const { kind } of puzzles) {
    if (PUZZLE_FORMATS[kind].includes(format)) continue;
    throw new InputError(`a ${kind} cannot be saved as .${format}; its files are .${PUZZLE_FORMATS[kind].join(", .")}`);
  }
  const shareOne = puzzles.length > 0 && puzzles.every((puzzle) => puzzle.kind === "kakuro");
  const written = shareOne
    ? [writeKakuros(puzzles, format)]
    : puzzles.map((puzzle) => writePuzzle(puzzle, format, options));
  return { files: written.map(({ bytes }) => bytes), warnings: [...new Set(written.flatMap((one) => one.warnings))] };
}

function textFile(text: string, warning: string | false = false): WriteResult {
  return { bytes: new TextEncoder().encode(text), warnings: warning ? [warning] : [] };
}

function writePuzzle(puzzle: Puzzle, format: string, options: WriteOptions): WriteResult {
  if (puzzle.kind === "kakuro") return writeKakuros([puzzle], format);
  if (puzzle.kind !== "wordsearch") return writeLetters(puzzle, format as CrosswordFormat, options);
  if (format === "json") return textFile(recordLine(wordSearchRecord(puzzle)));
  const hasMore = puzzle.listing === "clues" || puzzle.words.some((word) => word.secret);
  return textFile(wordSearchText(puzzle), hasMore && ".txt leaves out clues and secret words; .json keeps them");
}

function writeKakuros(puzzles: readonly KakuroPuzzle[], format: string): WriteResult {
  if (format === "json") return textFile(puzzles.map((puzzle) => recordLine(kakuroRecord(puzzle))).join(""));
  if (format !== "url") return textFile(puzzles.map(kakuroText).join(""));
  const hasDigits = puzzles.some(({ kakuro }) => digitsOf(kakuro).some(Boolean));
  const links = puzzles.map(({ kakuro }) => `${toPuzzLink(kakuro)}\n`);
  return textFile(links.join(""), hasDigits && "a puzz.link URL has no place for given digits");
}
