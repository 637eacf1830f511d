import type { Crossword, Slot } from "@gridwright/crossword";
import { Budget } from "@gridwright/csp-core";
import type { WordList } from "@gridwright/lexicon";
import { FillModel, type Obstacle } from "../model.js";
import type { QualityOptions } from "../options.js";
import { stockFor } from "../prepared.js";
import { explain } from "./conflict.js";

/** What is left for each cell and slot once the crossings have ruled out all that they can. */
export type Survey =
  | {
      readonly status: "open";
      /** For each cell, its possible letters. Null for a block, and for a cell that is not the filler's to decide. */
      readonly letters: readonly (readonly string[] | null)[];
      /** Each unfinished slot, with the number of words that it can still take. */
      readonly slots: readonly { readonly slot: Slot; readonly words: number }[];
    }
  | ({ readonly status: "impossible" } & Obstacle);

/** Shows where a grid is tight, without a search. "open" does not promise a fill, but "impossible" is a proof. */
export function surveyGrid(grid: Crossword, words: WordList, options: QualityOptions = {}): Survey {
  const model = new FillModel(grid, stockFor(words, options), options);
  const network = model.network();
  if (model.obstacle !== undefined || !network.propagate()) {
    return { status: "impossible", ...explain(model, network, options.budget ?? new Budget()) };
  }
  const { alphabet } = model.stock.list;
  return {
    status: "open",
    letters: grid.cells.map((_, cell) => {
      const variable = model.variableOf(cell);
      return variable === undefined ? null : network.values(variable).map((code) => alphabet[code]);
    }),
    slots: model.openSlots.map(({ slot }, table) => ({ slot, words: network.rowCount(table) })),
  };
}
