import { BLOCK, type Cell, type Clue, type Crossword, withScriptDirection } from "@gridwright/crossword";
import type { Ending } from "@gridwright/csp-core";
import { enumeration } from "@gridwright/lexicon";
import type { Answer, Unplaced } from "./answers.js";
import type { Arrangement } from "./arrangement.js";
import type { Plan } from "./options.js";

/** A finished puzzle: plain data that survives `structuredClone` and JSON. */
export interface Layout {
  /** "done" when every word has a place, and "impossible" when none of those left out could have had one. */
  readonly outcome: Ending;
  /** Cropped to its letters, with blocks between the words. A phrase's clue carries its enumeration. */
  readonly crossword: Crossword;
  /** The placed words as typed, in the order given. */
  readonly words: readonly string[];
  readonly unplaced: readonly Unplaced[];
  /** The sum of every word's points, by the four `Weights`. */
  readonly points: number;
  /** The number of cells that two words share. */
  readonly crossings: number;
  /** Whether the budget's time limit or signal cut the search short. */
  readonly interrupted: boolean;
}

export function crosswordOf(arrangement: Arrangement, answers: readonly Answer[], plan: Plan): Crossword {
  const { width, height, placements } = arrangement;
  const texts = placements.map(({ word }) => answers[word].text);
  const cells = new Array<Cell>(width * height).fill(BLOCK);
  const clues = placements.flatMap(({ word, row, col, down }): Clue[] => {
    const answer = answers[word];
    for (const [i, value] of answer.cells.entries()) {
      cells[row * width + col + i * (down ? width : 1)] = { kind: "letter", value };
    }
    const text = answer.clue || plan.clueFor?.(answer.text, texts) || "";
    const lengths = enumeration(answer.text, plan).slice(1, -1);
    const clue: Clue = { direction: down ? "down" : "across", row, col, text };
    if (/\D/.test(lengths)) return [{ ...clue, enumeration: lengths }];
    return text === "" ? [] : [clue];
  });
  return withScriptDirection({ width, height, cells, clues });
}
