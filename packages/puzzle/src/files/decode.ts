import { isPlainGrid } from "@gridwright/crossword";
import type { Budget } from "@gridwright/csp-core";
import { parseKakuros } from "@gridwright/kakuro";
import { decodeText, graphemes, InputError, numberedLines, withFile } from "@gridwright/lexicon";
import { PUZZLE_KINDS } from "../kinds.js";
import type { Puzzle, PuzzleKind } from "../puzzle.js";
import { readKakuro, solvedKakuro } from "./kakuro.js";
import { readCrosswordFile, readLetters } from "./letters.js";
import { type Fields, OBJECT, oneOf, optional, type Reading, ROWS } from "./record.js";
import { readWordSearch, readWordSearchText } from "./word-search.js";

export interface DecodePuzzlesOptions {
  /** Named in messages. */
  readonly file?: string | undefined;
  /** Limits the solving of a kakuro that was saved without its solution. */
  readonly budget?: Budget | undefined;
  /** Reads the file as a crossword, fill-in or codeword, whatever it looks like. */
  readonly only?: "crossword" | undefined;
}

export interface DecodedPuzzles {
  /** At least one. */
  readonly puzzles: readonly Puzzle[];
  /** What was doubtful or left out, a sentence each. */
  readonly warnings: readonly string[];
}

/** A sum, or the start of one of kakuro's other forms. A file that has one is blamed as a kakuro. */
const KAKURO_MARK = /\d\\|\\\d|kakuro\/|^pzprv3|elems\s*:/;

/**
 * Opens a saved puzzle of any kind and format, told apart by content. JSON may hold several, one a line.
 * @throws InputError when the file is damaged, too large, of a later version, or not a puzzle
 */
export function decodePuzzles(input: Uint8Array | string, options: DecodePuzzlesOptions = {}): DecodedPuzzles {
  const { file, budget, only } = options;
  const warnings = new Set<string>();
  const reading: Reading = { file, budget, only, warn: (warning) => void warnings.add(warning) };
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  const puzzles = withFile(file, () => {
    if (!only && isPlainGrid(bytes, file)) return readPlainText(bytes, reading);
    const text = unlessRefused(() => decodeText(bytes)) ?? "";
    return text.trimStart().startsWith("{") ? readJson(text, reading) : [readCrosswordFile(bytes, reading)];
  });
  return { puzzles, warnings: [...warnings] };
}

function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function readPlainText(bytes: Uint8Array, reading: Reading): Puzzle[] {
  const isKakuro = KAKURO_MARK.test(decodeText(bytes));
  const kakuros = isKakuro ? parseKakuros(bytes) : unlessRefused(() => parseKakuros(bytes));
  if (kakuros !== undefined) return kakuros.map((puzzle) => solvedKakuro(puzzle, reading));

  // A crossword's last row can pass for a list of words, but they are not found in the rows above it.
  const remarks: string[] = [];
  const search = unlessRefused(() => readWordSearchText(bytes, { ...reading, warn: (text) => remarks.push(text) }));
  const isHidden = search?.words.some(({ word, found }) => found[0] && graphemes(word)[1] && !/[#.]/.test(word));
  if (search === undefined || !isHidden) return [readCrosswordFile(bytes, reading)];
  remarks.forEach(reading.warn);
  return [search];
}

function parsed(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return OBJECT.fits(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function readJson(text: string, reading: Reading): Puzzle[] {
  const whole = parsed(text);
  if (whole?.grid !== undefined) return [readRecord(whole, reading)];
  const lines = [...numberedLines(text)].filter((line) => line.text.trim() !== "");
  // The crossword reader knows .ipuz, and says where JSON is broken.
  if (whole !== undefined || parsed(lines[0].text) === undefined) return [readCrosswordFile(text, reading)];
  return lines.map((line) => {
    try {
      const record = parsed(line.text);
      if (record === undefined) throw new InputError("this is not valid JSON, with one puzzle on each line");
      return readRecord(record, reading);
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.reason, { line: line.number }) : error;
    }
  });
}

function readRecord(record: Fields, reading: Reading): Puzzle {
  const kind = optional(record, "kind", oneOf(PUZZLE_KINDS)) ?? impliedKind(record);
  if (kind !== "kakuro" && kind !== "wordsearch") return readLetters(record, kind, reading);
  if (reading.only) throw new InputError(`it holds a ${kind}, not a crossword`);
  return kind === "kakuro" ? readKakuro(record, reading) : readWordSearch(record);
}

/** The first release's files, and the lines that --json prints, do not name their kind. */
function impliedKind(record: Fields): PuzzleKind {
  if (record.code !== undefined) return "codeword";
  if (record.entries !== undefined) return "crossword";
  if (record.words !== undefined) return "wordsearch";
  const hasSums = ROWS.fits(record.grid) && record.grid.some((row) => row.some((cell) => cell.includes("\\")));
  return hasSums ? "kakuro" : "crossword";
}
