import {
  type Crossword,
  entriesOf,
  letterOf,
  parseGrid,
  type Symmetry,
  slotsOf,
  symmetriesOf,
} from "@gridwright/crossword";
import { type CrosswordPuzzle, fromCrossword } from "@gridwright/puzzle";
import { describePuzzle, shareOf } from "../store/description.js";
import type { KindOf } from "../store/kinds.js";
import { type Draft, ownEntries } from "./draft.js";
import firstGrid from "./first-grid.txt?raw";

/** Its theme answers start locked. */
export function newDraft(crossword: Crossword, symmetry: Symmetry = symmetriesOf(crossword)[0]): Draft {
  const slots = slotsOf(crossword);
  const theme = entriesOf(crossword).flatMap(({ theme }, at) => (theme ? slots[at].cells : []));
  return { crossword, symmetry, locked: [...new Set(theme)].filter((cell) => letterOf(crossword.cells[cell])) };
}

export function puzzleOf({ crossword, lang, style = "newspaper" }: Draft): CrosswordPuzzle {
  return { ...fromCrossword(crossword, { lang }), style };
}

function progressOf(crossword: Crossword): string | undefined {
  const letters = crossword.cells.flatMap((cell) => (cell.kind === "letter" ? [cell.value] : []));
  const clues = letters.every(Boolean) ? ownEntries(entriesOf(crossword)).map(({ clue }) => clue) : [];
  return shareOf(clues, "clued", "finished") ?? shareOf(letters, "filled");
}

export const crosswordKind: KindOf<Draft> = {
  blank: newDraft(parseGrid(firstGrid), "rotational"),
  describe: (draft) => describePuzzle(puzzleOf(draft), progressOf(draft.crossword)),
  puzzleOf,
};
