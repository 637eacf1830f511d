import {
  answersOf,
  type Crossword,
  type Entry,
  entriesOf,
  isConnected,
  type Symmetry,
  slotName,
  slotsOf,
  symmetriesOf,
} from "@gridwright/crossword";
import type { WordList } from "@gridwright/lexicon";
import { giveawayFinder, isFinished } from "./advice/clues.js";
import { findRepeats, type Phrases, type Repeat } from "./advice/repeats.js";

/** Something to mend in a grid. An error means that it is not a finished fill; a warning is a matter of style. */
export interface Finding {
  readonly severity: "error" | "warning";
  readonly message: string;
}

export interface GridStatistics {
  readonly width: number;
  readonly height: number;
  readonly entries: number;
  readonly blocks: number;
  readonly openCells: number;
  /** Cells that are in only one slot, or in none. */
  readonly uncheckedCells: number;
  readonly meanLength: number;
  /** How many entries have each length, shortest first. */
  readonly lengths: readonly { readonly length: number; readonly count: number }[];
  /** Over the answers that the list has. Null when it has none of them. */
  readonly meanScore: number | null;
  readonly lowestScore: number | null;
  readonly symmetry: Symmetry;
  readonly connected: boolean;
}

export interface CheckReport {
  /** Whether there is no error among the findings. */
  readonly valid: boolean;
  readonly findings: readonly Finding[];
  readonly statistics: GridStatistics;
  readonly entries: readonly Entry[];
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function statisticsOf(grid: Crossword, entries: readonly Entry[]): GridStatistics {
  const slots = slotsOf(grid);
  const uses = new Uint8Array(grid.cells.length);
  for (const slot of slots) for (const cell of slot.cells) uses[cell]++;
  const lengths = slots.map((slot) => slot.cells.length);
  const scores = entries.flatMap((entry) => entry.score ?? []);
  return {
    width: grid.width,
    height: grid.height,
    entries: entries.length,
    blocks: grid.cells.filter((cell) => cell.kind === "block").length,
    openCells: grid.cells.filter((cell) => cell.kind === "letter" && !cell.value && !cell.unfilled).length,
    uncheckedCells: grid.cells.filter((cell, index) => cell.kind === "letter" && uses[index] < 2).length,
    meanLength: sum(lengths) / Math.max(lengths.length, 1),
    lengths: [...new Set(lengths)]
      .sort((a, b) => a - b)
      .map((length) => ({ length, count: lengths.filter((other) => other === length).length })),
    meanScore: scores.length > 0 ? sum(scores) / scores.length : null,
    lowestScore: scores.length > 0 ? Math.min(...scores) : null,
    symmetry: symmetriesOf(grid)[0],
    connected: isConnected(grid),
  };
}

function answerErrors(entries: readonly Entry[], minScore: number): string[] {
  const errors: string[] = [];
  const firstUse = new Map<string, Entry>();
  for (const entry of entries.filter(isFinished)) {
    const { answer, score } = entry;
    const twin = firstUse.get(answer);
    firstUse.set(answer, twin ?? entry);
    if (twin !== undefined) errors.push(`${answer} is both ${slotName(twin)} and ${slotName(entry)}`);
    else if (entry.theme) continue;
    else if (score === null) errors.push(`${slotName(entry)}, ${answer}, is not in the word list`);
    else if (score < minScore)
      errors.push(`${slotName(entry)}, ${answer}, scores ${score}, which is below ${minScore}`);
  }
  return errors;
}

const named = (entry: Entry): string => `${entry.answer} (${slotName(entry)})`;

function describeRepeat({ entries, word }: Repeat): string {
  const fault = word === undefined ? "look like forms of one word" : `seem to share the word ${word}`;
  return `${entries.map(named).join(" and ")} ${fault}`;
}

function givenAway(entries: readonly Entry[]): string[] {
  const giveaways = giveawayFinder(entries);
  return entries.flatMap((clued) =>
    giveaways(clued.clue).map(({ word, entry }) => {
      const victim = entry === clued ? `its own answer, ${entry.answer}` : named(entry);
      return `"${word}" in the clue for ${slotName(clued)} gives away ${victim}`;
    }),
  );
}

/**
 * Validates a filled grid against a word list, and measures it. Theme answers need not be listed. It warns of repeated
 * words, and of clues that give answers away. `minScore` defaults to 1. `book` gives the word breaks of the answers that
 * have no enumeration.
 */
export function checkFill(
  grid: Crossword,
  words: WordList,
  options: { readonly minScore?: number | undefined; readonly book?: Phrases | undefined } = {},
): CheckReport {
  // With a cell such as "C/B", either reading will do: many puzzles use one across and the other down.
  const entries = entriesOf(grid, (answer, slot) => {
    const scores = answer.includes(".") ? [] : answersOf(grid, slot).flatMap((reading) => words.scoreOf(reading) ?? []);
    return scores.length > 0 ? Math.max(...scores) : undefined;
  });
  const statistics = statisticsOf(grid, entries);
  const { openCells, connected } = statistics;
  const errors = answerErrors(entries, options.minScore ?? 1);
  if (openCells > 0) errors.unshift(openCells === 1 ? "1 cell is empty" : `${openCells} cells are empty`);
  const warnings = [
    ...(connected ? [] : ["the grid is in separate pieces"]),
    ...findRepeats(entries, words, options.book).map(describeRepeat),
    ...givenAway(entries),
  ];
  const findings: Finding[] = [
    ...errors.map((message) => ({ severity: "error", message }) as const),
    ...warnings.map((message) => ({ severity: "warning", message }) as const),
  ];
  return { valid: errors.length === 0, findings, statistics, entries };
}
