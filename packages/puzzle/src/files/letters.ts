// Crosswords, fill-ins and codewords are saved as crossword JSON, with a few more fields at its end.
import { type Crossword, type CrosswordFormat, letterOf, symmetriesOf } from "@gridwright/crossword";
import { decodeCrossword, encodeCrossword, type WriteOptions, type WriteResult } from "@gridwright/crossword/formats";
import { InputError, safeJson } from "@gridwright/lexicon";
import { defined, fromCrossword, toCrossword } from "../make.js";
import type { CodewordPuzzle, CrosswordPuzzle, LetterPuzzle } from "../puzzle.js";
import { type Fields, OBJECT, oneOf, optional, type Reading, required, TEXT, TEXTS } from "./record.js";

/** A file that does not say is free-form when it has no symmetry, and at least this share of its cells are blocks. */
const FREE_FORM_BLOCKS = 0.35;

export function writeLetters(puzzle: LetterPuzzle, format: CrosswordFormat, options: WriteOptions): WriteResult {
  const { bytes, warnings } = encodeCrossword(toCrossword(puzzle), format, options);
  const { kind, style, lang, words } = puzzle;
  if (format !== "json") {
    const lost = kind === "crossword" ? [] : [`.${format} holds a ${kind} as a plain crossword; .json keeps it whole`];
    return { bytes, warnings: [...warnings, ...lost] };
  }
  const more = defined({ kind, style, lang, words, code: kind === "codeword" ? puzzle.code : undefined });
  const lines = Object.entries(more).map(([name, value]) => `,\n  "${name}": ${safeJson(value)}`);
  const text = new TextDecoder().decode(bytes);
  return {
    bytes: new TextEncoder().encode(`${text.slice(0, text.lastIndexOf("\n}"))}${lines.join("")}\n}\n`),
    warnings,
  };
}

/** Reads any crossword format or grid form. */
export function readCrosswordFile(input: Uint8Array | string, { file, warn }: Reading): CrosswordPuzzle {
  const { crossword, warnings } = decodeCrossword(input, { file });
  warnings.forEach(warn);
  return { ...fromCrossword(crossword), style: looksFreeForm(crossword) ? "freeform" : "newspaper" };
}

function looksFreeForm(crossword: Crossword): boolean {
  const blocks = crossword.cells.filter((cell) => cell.kind === "block").length;
  return (
    blocks >= FREE_FORM_BLOCKS * crossword.cells.length && symmetriesOf(crossword).every((kind) => kind === "none")
  );
}

export function readLetters(record: Fields, kind: LetterPuzzle["kind"], reading: Reading): LetterPuzzle {
  const puzzle = {
    ...readCrosswordFile(JSON.stringify(record), reading),
    ...defined({
      style: optional(record, "style", oneOf(["newspaper", "freeform"])),
      lang: optional(record, "lang", TEXT),
      words: optional(record, "words", TEXTS),
    }),
  } as CrosswordPuzzle;
  return kind === "codeword" ? { ...puzzle, kind, code: readCode(record, puzzle.crossword) } : { ...puzzle, kind };
}

function readCode(record: Fields, { cells }: Crossword): CodewordPuzzle["code"] {
  const code = required(record, "code", OBJECT);
  const numbers = Object.values(code);
  if (!numbers.every((number) => Number.isInteger(number)) || new Set(numbers).size < numbers.length) {
    throw new InputError('"code" must give each letter a whole number of its own');
  }
  const missing = cells.map(letterOf).find((letter) => letter !== undefined && !Object.hasOwn(code, letter));
  if (missing !== undefined) throw new InputError(`"code" has no number for ${missing}`);
  return code as CodewordPuzzle["code"];
}
