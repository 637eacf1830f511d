import { hasColour, jsonLine, paint, renderGrid, type Sink, textWidth } from "@gridwright/cli-kit";
import { printable } from "@gridwright/lexicon";
import type { WordSearchPuzzle } from "@gridwright/puzzle";
import {
  directionOf,
  type Grid,
  leftoverOf,
  type Matches,
  OUTSIDE,
  type Place,
  placesOf,
} from "@gridwright/wordsearch";
import { stylesOfWord } from "./palette.js";

/** A solved grid. Its places stay packed, as a dictionary can have millions, and are unpacked as they are written. */
export interface Answers {
  readonly grid: Grid;
  readonly words: readonly string[];
  readonly matches: Matches;
  /** The indexes of the words to report. */
  readonly reported: readonly number[];
}

/** The most words that a message names. */
export const MOST_NAMED = 40;

/** Longer words do not widen the column of words. */
const WIDEST_COLUMN = 24;

/** The marked grid, each word's places, and the leftover letters. */
export function writeAnswers(answers: Answers, sink: Sink, isForScreen: boolean): void {
  const { grid, words, matches, reported } = answers;
  const colour = isForScreen && hasColour();
  sink(colour ? colouredGrid(answers) : renderGrid(markedCells(answers), isForScreen ? {} : { colour: false }));
  sink("\n");
  const column = Math.min(
    WIDEST_COLUMN,
    reported.reduce((most, word) => Math.max(most, textWidth(words[word])), 0),
  );
  for (const word of reported) {
    const text = printable(words[word]);
    const padding = " ".repeat(Math.max(0, column - textWidth(text)) + 2);
    const label = (colour && matches.counts[word] > 0 ? paint(text, ...stylesOfWord(word)) : text) + padding;
    if (matches.counts[word] === 0) sink(`${label}${matches.complete ? "not found" : "not found yet"}\n`);
    for (const place of placesOf(matches, word)) sink(`${label}${describePlace(place)}\n`);
  }
  const leftover = leftoverOf(grid, matches);
  if (leftover !== "") sink(`\nLeftover letters: ${printable(leftover)}\n`);
}

/** @param head fields to write first */
export function writeAnswersJson({ grid, words, matches, reported }: Answers, sink: Sink, head: object = {}): void {
  const json = (value: unknown): string => jsonLine(value).slice(0, -1);
  sink(`${json({ ...head, grid }).slice(0, -1)},"words":[`);
  reported.forEach((word, index) => {
    sink(`${index > 0 ? "," : ""}{"word":${json(words[word])},"found":[`);
    let comma = "";
    for (const { start, end } of placesOf(matches, word)) {
      sink(`${comma}{"start":[${start[0]},${start[1]}],"end":[${end[0]},${end[1]}]}`);
      comma = ",";
    }
    sink("]}");
  });
  sink(`],"leftover":${json(leftoverOf(grid, matches))}}\n`);
}

/** The answers as a puzzle. One that was opened from `saved` keeps its title, phrases and message. */
export function puzzleOf({ grid, words, matches, reported }: Answers, saved?: WordSearchPuzzle): WordSearchPuzzle {
  const known = new Map(saved?.words.map((entry) => [entry.word, entry]));
  const found = reported.map((at) => ({ ...known.get(words[at]), word: words[at], found: [...placesOf(matches, at)] }));
  return { ...saved, kind: "wordsearch", grid, words: found };
}

function describePlace(place: Place): string {
  const { start, end } = place;
  const from = `row ${start[0] + 1}, column ${start[1] + 1}`;
  const direction = directionOf(place);
  return direction === undefined ? from : `${from} to row ${end[0] + 1}, column ${end[1] + 1} (${direction})`;
}

function colouredGrid({ grid, matches: { owners, width } }: Answers): string {
  return renderGrid(grid, { style: (row, col) => stylesOfWord(owners[row * width + col]) });
}

/** Found letters in the other case. If one of them has no other case, the unused cells become dots instead. */
function markedCells({ grid, matches: { owners, width } }: Answers): string[][] {
  const isUsed = (row: number, col: number): boolean => owners[row * width + col] >= 0;
  const swaps = new Map<string, string>();
  grid.forEach((cells, row) => {
    cells.forEach((cell, col) => {
      if (isUsed(row, col) && !swaps.has(cell)) swaps.set(cell, otherCase(cell));
    });
  });
  const hasCase = [...swaps].every(([cell, swapped]) => cell !== swapped);
  return grid.map((cells, row) =>
    cells.map((cell, col) => {
      if (isUsed(row, col)) return hasCase ? (swaps.get(cell) ?? cell) : cell;
      return hasCase || cell === OUTSIDE ? cell : ".";
    }),
  );
}

function otherCase(cell: string): string {
  if (cell === "ß") return "ẞ";
  return cell === cell.toLowerCase() ? cell.toUpperCase() : cell.toLowerCase();
}
