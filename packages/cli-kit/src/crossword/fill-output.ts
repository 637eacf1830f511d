// How the fillers, crossw and cw_gen, hand over their results.

import { type Crossword, entriesOf, formatGrid, type Slot, slotName, toRows } from "@gridwright/crossword";
import { addClues, type FillResult } from "@gridwright/crossword-fill";
import { someOf, type WordList } from "@gridwright/lexicon";
import { fromCrossword } from "@gridwright/puzzle";
import { EXIT, type ExitCode } from "../command.js";
import { renderGrid } from "../grid-view.js";
import type { CommonOptions } from "../options.js";
import { outputsOf } from "../puzzles/formats.js";
import type { PuzzleFlags } from "../puzzles/renderer.js";
import { savePuzzles } from "../puzzles/save.js";
import { note, print, printJson, warn } from "../streams.js";
import type { ClueSource } from "../words/clues.js";
import { renderClues } from "./view.js";

/** Every extension that a crossword can be saved under. */
export const CROSSWORD_OUTPUTS: readonly string[] = outputsOf("crossword");

/** More answers without a clue than this are only counted. */
const MOST_NAMED = 8;

/** A fill's result, of which `status` is enough here. */
type Attempt<Result = FillResult> = Result extends unknown ? Omit<Result, "outcome"> & Partial<Result> : never;

export interface FillView {
  /** Scores the entries. */
  readonly words: WordList;
  /** Given when the user wants clues: a source of them, or what lists those for an answer, best first. */
  readonly clues?: Pick<ClueSource, "addTo"> | { suggestions(answer: string): readonly string[] } | undefined;
  /** The grid as text. The default is rows of capitals and #. */
  readonly render?: ((crossword: Crossword) => string) | undefined;
}

/** The JSON line for a grid. */
export function fillJson(status: "filled" | "impossible" | "timeout", crossword: Crossword, words: WordList): object {
  const scoreOf = (answer: string): number | undefined => (answer.includes(".") ? undefined : words.scoreOf(answer));
  return { status, grid: toRows(crossword), entries: entriesOf(crossword, scoreOf) };
}

/** Saves crosswords in any of `CROSSWORD_OUTPUTS`. */
export async function saveCrosswords(
  crosswords: readonly Crossword[],
  flags: PuzzleFlags,
  words?: WordList,
): Promise<void> {
  const puzzles = crosswords.map((crossword) => fromCrossword(crossword));
  await savePuzzles(puzzles, flags, { scoreOf: words && ((answer) => words.scoreOf(answer)) });
}

function clued(bare: Crossword, clues: NonNullable<FillView["clues"]>): Crossword {
  if ("addTo" in clues) return clues.addTo(bare);
  const { crossword, unclued } = addClues(bare, (answer) => clues.suggestions(answer));
  const names = someOf(unclued, MOST_NAMED, (entry) => `${entry.answer} (${slotName(entry)})`);
  if (unclued.length > 0) note(`No clue for ${names}`);
  return crossword;
}

/** Prints or saves crosswords, as the flags ask. */
export async function deliverCrosswords(
  bare: readonly Crossword[],
  flags: PuzzleFlags,
  { words, clues, render = formatGrid }: FillView,
): Promise<void> {
  const crosswords = clues === undefined ? bare : bare.map((crossword) => clued(crossword, clues));
  await saveCrosswords(crosswords, flags, words);
  for (const [index, crossword] of crosswords.entries()) {
    if (flags.json) printJson(fillJson("filled", crossword, words));
    else if (flags.output === undefined) {
      const parts = [render(crossword), ...(clues === undefined ? [] : [renderClues(crossword)])];
      print(`${index > 0 ? "\n" : ""}${parts.map((part) => part.trimEnd()).join("\n\n")}`);
    }
  }
}

function noteAddedBlocks(grid: Crossword, { cells, width }: Crossword): void {
  const added = [...cells.keys()].filter((cell) => cells[cell].kind !== grid.cells[cell].kind);
  const places = added.map((cell) => `r${Math.floor(cell / width) + 1}c${(cell % width) + 1}`);
  if (added.length > 0) note(`Added ${added.length === 1 ? "1 block" : `${added.length} blocks`}: ${places.join(" ")}`);
}

/** Prints or saves the fills among `results`, says why there are no more, and returns the exit code. */
export async function deliverFills(
  grid: Crossword,
  results: readonly Attempt[],
  flags: PuzzleFlags,
  view: FillView,
): Promise<ExitCode> {
  const fills = results.flatMap((result) => (result.status === "filled" ? [result.crossword] : []));
  const last = results[results.length - 1];
  if (fills.length === 0) return reportNoFill(grid, last, flags, view.words);

  noteAddedBlocks(grid, fills[0]);
  await deliverCrosswords(fills, flags, view);
  const tally = fills.length === 1 ? "1 fill" : `${fills.length} fills`;
  if (last.status === "impossible") warn(`this grid has only ${tally}`);
  else if (last.status === "out-of-budget" || fills.length < (flags.number ?? 1)) warn(`stopped after ${tally}`);
  return EXIT.done;
}

/** Draws a grid on standard error, with the cells of some slots in brackets. */
export function showSlots(grid: Crossword, slots: readonly Slot[]): void {
  if (slots.length === 0) return;
  const marked = new Set(slots.flatMap((slot) => slot.cells));
  const rows = toRows(grid).map((row, r) =>
    row.map((text, c) => {
      const letter = text.startsWith("[") ? "." : text;
      return marked.has(r * grid.width + c) ? `[${letter}]` : ` ${letter} `;
    }),
  );
  note(renderGrid(rows, { separator: "", colour: false }).trimEnd());
}

/** Says why a grid was not filled, and returns the exit code. */
export function reportNoFill(
  grid: Crossword,
  result: Attempt,
  flags: Pick<CommonOptions, "json">,
  words: WordList,
): ExitCode {
  if (result.status !== "impossible") {
    if (flags.json) printJson(fillJson("timeout", grid, words));
    const reason = (result.status === "out-of-budget" && result.reason) || "stopped before a fill was found";
    note(reason[0].toUpperCase() + reason.slice(1));
    return EXIT.outOfTime;
  }
  const { reason, slots } = result;
  if (flags.json) printJson({ ...fillJson("impossible", grid, words), reason, slots: slots.map(slotName) });
  note(`No fill exists: ${reason}`);
  showSlots(grid, slots);
  return EXIT.unsolved;
}
