// How the fillers, crossw and cw_gen, hand over their results.

import {
  CROSSWORD_FORMATS,
  type Crossword,
  entriesOf,
  formatGrid,
  slotName,
  toRows,
  withClues,
} from "@gridwright/crossword";
import type { FillResult } from "@gridwright/crossword-fill";
import type { WordList } from "@gridwright/lexicon";
import { EXIT, type ExitCode } from "./command.js";
import { writeCrosswords } from "./crossword-file.js";
import { renderClues } from "./crossword-view.js";
import type { CommonOptions } from "./options.js";
import { writePrint } from "./print-file.js";
import { isPrintOutput, PRINT_FORMATS, type PrintFlags } from "./print-options.js";
import { note, print, printJson, warn } from "./streams.js";

/** Every extension that a crossword can be saved under. */
export const CROSSWORD_OUTPUTS: readonly string[] = [...CROSSWORD_FORMATS, ...PRINT_FORMATS];

export interface FillView {
  /** Scores the entries. */
  readonly words: WordList;
  /** Given when the user wants clues: looks one up for an answer that has none. */
  readonly clueOf?: ((answer: string) => string | undefined) | undefined;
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
  flags: CommonOptions & PrintFlags,
  words?: WordList,
): Promise<void> {
  const { output, title } = flags;
  if (output === undefined) return;
  if (isPrintOutput(output))
    return writePrint(
      output,
      crosswords.map((crossword) => ({ kind: "crossword", crossword })),
      flags,
    );
  const titled = crosswords.map((crossword) => (title === undefined ? crossword : { ...crossword, title }));
  return writeCrosswords(output, titled, { scoreOf: words && ((answer) => words.scoreOf(answer)) });
}

function clued(crossword: Crossword, clueOf: (answer: string) => string | undefined): Crossword {
  const entries = entriesOf(crossword);
  const linked = entries.flatMap((entry) => entry.continued ?? []);
  const bare = entries
    .filter(({ answer, clue }) => clue === "" && !answer.includes("."))
    .filter(
      (entry) =>
        !linked.some(
          ({ direction, row, col }) => direction === entry.direction && row === entry.row && col === entry.col,
        ),
    )
    .map((entry) => ({ ...entry, text: clueOf(entry.answer) ?? "" }));
  const missing = bare.filter(({ text }) => text === "").map((entry) => `${entry.answer} (${slotName(entry)})`);
  if (missing.length > 0) note(`No clue for ${missing.join(", ")}`);
  return withClues(crossword, bare);
}

/** Prints or saves the fills among `results`, says why there are no more, and returns the exit code. */
export async function deliverFills(
  grid: Crossword,
  results: readonly FillResult[],
  flags: CommonOptions & PrintFlags,
  { words, clueOf, render = formatGrid }: FillView,
): Promise<ExitCode> {
  const bare = results.flatMap((result) => (result.status === "filled" ? [result.crossword] : []));
  const fills = clueOf === undefined ? bare : bare.map((crossword) => clued(crossword, clueOf));
  const last = results[results.length - 1];
  if (fills.length === 0) return reportNoFill(grid, last, flags, words);

  await saveCrosswords(fills, flags, words);
  for (const [index, crossword] of fills.entries()) {
    if (flags.json) printJson(fillJson("filled", crossword, words));
    else if (flags.output === undefined) {
      const parts = [render(crossword), ...(clueOf === undefined ? [] : [renderClues(crossword)])];
      print(`${index > 0 ? "\n" : ""}${parts.map((part) => part.trimEnd()).join("\n\n")}`);
    }
  }
  const tally = fills.length === 1 ? "1 fill" : `${fills.length} fills`;
  if (last.status === "impossible") warn(`this grid has only ${tally}`);
  if (last.status === "out-of-budget") warn(`stopped after ${tally}`);
  return EXIT.done;
}

/** Says why a grid was not filled, and returns the exit code. */
export function reportNoFill(
  grid: Crossword,
  result: FillResult,
  flags: Pick<CommonOptions, "json">,
  words: WordList,
): ExitCode {
  if (result.status !== "impossible") {
    if (flags.json) printJson(fillJson("timeout", grid, words));
    note("Stopped before a fill was found");
    return EXIT.outOfTime;
  }
  const { reason, slots } = result;
  if (flags.json) printJson({ ...fillJson("impossible", grid, words), reason, slots: slots.map(slotName) });
  note(`No fill exists: ${reason}`);
  return EXIT.unsolved;
}
