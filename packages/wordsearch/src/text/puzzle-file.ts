import { answerCells, graphemes, InputError, printable, withFile } from "@gridwright/lexicon";
import { checkGridSize } from "../find/coded-grid.js";
import { scanGrid } from "../find/scan.js";
import type { Grid, WordSearch } from "../puzzle.js";
import { isNearlySpaced, type Line, readLines } from "./lines.js";

/** What a puzzle file holds. */
export interface PuzzleFile {
  readonly grid: Grid;
  /** As typed, each once. */
  readonly words: readonly string[];
  /** How a doubtful line was read, a sentence each. */
  readonly notes: readonly string[];
}

export interface PuzzleFileOptions {
  /** Named in errors. */
  readonly file?: string | undefined;
  /** Accept a grid with no words below it. */
  readonly wordsOptional?: boolean | undefined;
  /** The file's encoding, in place of any guess. */
  readonly encoding?: string | undefined;
  /** A language with pairs of letters that share a cell, such as the IJ of "nl". */
  readonly lang?: string | undefined;
}

const SEPARATORS = /[,;，；、،]/;
/** "Words:", alone or before the words. */
const HEADING = /^[^,;:：]{2,40}(?::(?:\s+|$)|：\s*)/;
const BULLET = /^(?:[-*•–]\s+|•|\d+[.)]\s+)/;
/** More words than this between two commas are a list, not a phrase. */
const LONGEST_PHRASE = 6;

/**
 * Reads a grid, and below it a last line of words. The words may also stand one to a line or be parted by commas,
 * where it is plain which lines are the grid's.
 * @throws InputError that names the line
 */
export function parsePuzzle(input: Uint8Array | string, options: PuzzleFileOptions = {}): PuzzleFile {
  return withFile(options.file, () => {
    const notes: string[] = [];
    const lines = readLines(input, { ...options, onDoubt: (remark) => notes.push(remark) });
    if (lines.length === 0) throw new InputError("the file is empty; a puzzle is a grid, then a line of words");
    if (startsWithTitle(lines)) {
      notes.push(`skipped the title on line ${lines[0].number}: "${printable(lines[0].text.slice(0, 60))}"`);
      lines.shift();
    }
    const height = gridHeight(lines, options.wordsOptional ?? false);
    checkGridSize(lines[0].cells.length, height, lines[0].number);
    const listed = readWords(lines.slice(height));
    if (listed.length === 0 && !options.wordsOptional) {
      const place = { line: lines[lines.length - 1].number };
      throw new InputError("there are no words to find; list them on a line below the grid", place);
    }
    const rows = lines.slice(0, height);
    for (const { text, number } of rows) {
      if (/[^\P{Cc}\s]/u.test(text)) throw new InputError("the grid holds a control character", { line: number });
    }
    const grid = rows.map((line) => line.cells);
    const words = [...new Set(splitFalsePhrases(grid, listed, options.lang))];
    return { grid, words, notes: [...notes, ...doubts(lines, height)] };
  });
}

/** A puzzle as a file that `parsePuzzle` reads back. Secret words are left out. */
export function formatPuzzle({ grid, words }: WordSearch): string {
  const listed = words.filter((word) => !word.secret).map(({ word }) => word);
  return `${grid.map((row) => row.join(" ")).join("\n")}\n\n${listed.join(" ")}\n`;
}

/** Whether the first line is no row with a slip in it: it is far from the grid's width, and typed in another way. */
function startsWithTitle([first, ...rest]: readonly Line[]): boolean {
  const rows = rest.slice(0, 3);
  if (
    rest.length < 4 ||
    first.isSpaced ||
    isNearlySpaced(first) ||
    rows.some((row) => row.cells.length !== rows[0].cells.length)
  )
    return false;
  if (rows.every((row) => row.isSpaced)) return first.cells.length !== rows[0].cells.length;
  const standsApart = rows[0].afterBlank && !rows[1].afterBlank && /\s/.test(first.text);
  return standsApart && Math.abs(first.cells.length - rows[0].cells.length) > 1;
}

/** How many of the lines are the grid's. */
function gridHeight(lines: readonly Line[], wordsOptional: boolean): number {
  const last = lines.length - 1;
  const width = lines[0].cells.length;
  const odd = lines.findIndex((line) => line.cells.length !== width);
  const even = odd < 0 ? lines.length : odd;

  // A rule ends the grid, unless something else has or there is one between all the rows.
  const ruled = lines.findIndex(
    (line, index) => index > 1 && (line.afterRule || isSetApart(lines, index) || HEADING.test(line.text)),
  );
  if (lines[ruled]?.afterRule && !lines[1].afterRule) {
    if (even < ruled) throw wrongWidth(lines.slice(0, ruled + 1));
    return ruled;
  }
  const endsInSlip = odd > 1 && lines[0].isSpaced && isNearlySpaced(lines[odd]) && !isSetApart(lines, odd);
  if (endsInSlip && Math.abs(lines[odd].cells.length - width) <= (lines[odd].isSpaced ? 1 : width + 2)) {
    throw wrongWidth(lines.slice(0, odd + 1));
  }

  const isBare = odd < 0 && lines[last].isSpaced === lines[0].isSpaced && !isSetApart(lines, last);
  if (isBare && (wordsOptional || last === 0 || (lines[0].isSpaced && width > 2))) return lines.length;
  // The plain form holds unless the lines are plainly a list.
  const start = lines.slice(0, even + 1).findIndex((_, index) => index > 0 && opensList(lines, index));
  if (even >= last) return start > 0 && isPlainlyList(lines, start) ? start : last;
  if (start > 0) return start;
  throw wrongWidth(lines);
}

/** Whether a blank line comes before this one, in a file where the grid's rows have none between them. */
function isSetApart(lines: readonly Line[], index: number): boolean {
  return lines[index].afterBlank && !(index > 1 && lines[1].afterBlank && lines[index - 1].afterBlank);
}

/** Whether a list of words could begin at a line. */
function opensList(lines: readonly Line[], index: number): boolean {
  const { text, isSpaced } = lines[index];
  const isMarked = !isSpaced && (HEADING.test(text) || SEPARATORS.test(text) || BULLET.test(text));
  const endsSpacing = lines[0].isSpaced && lines[index - 1].isSpaced && !isSpaced;
  if (!isMarked && !endsSpacing && !isSetApart(lines, index)) return false;

  const rest = lines.slice(index, -1);
  if (rest.some((line) => line.isSpaced && line.cells.length > 2)) return false;
  // A lone first line above several of one width is a title above the grid.
  if (index === 1 && rest.length > 2 && rest.every((line) => line.cells.length === rest[0].cells.length)) return false;
  if (isMarked) return !SEPARATORS.test(lines[0].text) || lines[0].isSpaced;
  // Lines of about the grid's width, above a line of several words, are rows with a slip in them.
  const isRowLike = (line: Line): boolean => Math.abs(line.cells.length - lines[0].cells.length) <= 1;
  const final = lines[lines.length - 1];
  return rest.length === 0 || !rest.every(isRowLike) || !(/\s/.test(final.text) || isSetApart(lines, lines.length - 1));
}

/** Whether lines that have the grid's width are nevertheless words. */
function isPlainlyList(lines: readonly Line[], start: number): boolean {
  const { text, afterBlank } = lines[start];
  return HEADING.test(text) || SEPARATORS.test(text) || (afterBlank && lines[0].isSpaced && lines[start - 1].isSpaced);
}

/** Blames the first line that differs from most of the others. */
function wrongWidth(lines: readonly Line[]): InputError {
  const counts = new Map<number, number>();
  for (const { cells } of lines.slice(0, -1)) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [width] = [...counts].reduce((most, count) => (count[1] > most[1] ? count : most));
  const odd = lines.find((line) => line.cells.length !== width) ?? lines[0];
  const crowded = isNearlySpaced(odd) ? /(?<![^\s,;"])[^\s,;"]{2}(?![^\s,;"])/.exec(odd.text)?.[0] : undefined;
  if (crowded !== undefined && graphemes(crowded).length > 1) {
    const lang = ["nl", "cy"].find((lang) => answerCells(crowded, { lang }).length === 1);
    const advice = lang ? `if they are one letter, use --lang ${lang}` : "correct the row";
    return new InputError(`"${printable(crowded)}" is two letters in one cell; ${advice}`, { line: odd.number });
  }
  const cells = `${odd.cells.length} ${odd.cells.length === 1 ? "cell" : "cells"}`;
  const advice = odd.isSpaced
    ? "look for a letter too many or too few"
    : odd === lines[0]
      ? "if it is a title, remove it"
      : "if the words begin here, put them all on the last line, or part them with commas";
  return new InputError(`this row has ${cells}, but the grid is ${width} wide; ${advice}`, { line: odd.number });
}

function readWords(lines: readonly Line[]): string[] {
  const texts = lines.map(({ text }, index) => (index === 0 ? text.replace(HEADING, "") : text));
  const items = texts.filter((text) => text !== "");
  // A space parts words, unless commas or lines do: then it belongs to a phrase.
  const hasCommas = items.some((text) => SEPARATORS.test(text.replace(/(?<![\s,;])[\s,;]+$/, "")));
  const crowded = items.filter((text) => !BULLET.test(text) && /\S\s+\S+\s+\S/.test(text));
  const bySpace = hasCommas
    ? items.some((text) => text.split(SEPARATORS).some((part) => part.trim().split(/\s+/).length > LONGEST_PHRASE))
    : items.length === 1 || crowded.length * 2 >= items.length;
  const separator = new RegExp(`${SEPARATORS.source}|${bySpace ? "\\s" : "\\t|\\s\\s"}`);
  return items
    .flatMap((text) => (items.length > 1 ? text.replace(BULLET, "") : text).split(separator))
    .map((word) => word.trim().replace(/^"(.+)"$/, "$1"))
    .filter((word) => word !== "");
}

/** "CAT DOG" on a line may be a phrase or two words, and the grid shows which. */
function splitFalsePhrases(grid: Grid, listed: readonly string[], lang: string | undefined): readonly string[] {
  const phrases = listed.filter((text) => text.includes(" "));
  if (phrases.length === 0) return listed;
  const sought = [...new Set(phrases.flatMap((phrase) => [phrase, ...phrase.split(/ +/)]))];
  const { counts } = scanGrid(grid, sought, { ignoreCase: true, foldAccents: true, lang });
  const found = new Set(sought.filter((_, index) => counts[index] > 0));
  const isSplit = (text: string): boolean => !found.has(text) && text.split(/ +/).every((word) => found.has(word));
  // Where most lines hold several words, so does one with a word that is missing.
  const areMost = phrases.filter(isSplit).length * 2 >= phrases.length;
  return listed.flatMap((text) => (isSplit(text) || (areMost && !found.has(text)) ? text.split(/ +/) : text));
}

/** Words as long as the grid is wide, one to a line, cannot be told from rows. */
function doubts(lines: readonly Line[], height: number): string[] {
  const gap = lines.findIndex((line) => line.afterBlank);
  const isDoubtful = gap > 0 && gap < height && height === lines.length - 1 && !lines[gap].isSpaced;
  if (!isDoubtful || lines[height].afterBlank || /\s/.test(lines[height].text)) return [];
  const { number, text } = lines[gap];
  return [`line ${number} (${printable(text)}) is as wide as the grid, and was read as a row; to list it, use commas`];
}
