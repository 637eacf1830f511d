import { type Crossword, clueLines, parseGrid, type Symmetry, symmetriesOf } from "@gridwright/crossword";
import { type CrosswordPuzzle, fromCrossword } from "@gridwright/puzzle";
import { describePuzzle, shareOf } from "../store/description.js";
import type { KindOf } from "../store/kinds.js";
import type { Draft } from "./draft.js";
import firstGrid from "./first-grid.txt?raw";

export function newDraft(crossword: Crossword, symmetry: Symmetry = symmetriesOf(crossword)[0]): Draft {
  return { crossword, symmetry, writtenFor: {} };
}

export function puzzleOf({ crossword, lang, style = "newspaper" }: Draft): CrosswordPuzzle {
  return { ...fromCrossword(crossword, { lang }), style };
}

function progressOf(crossword: Crossword): string | undefined {
  const letters = crossword.cells.flatMap((cell) => (cell.kind === "letter" ? [cell.value] : []));
  const clues = letters.every(Boolean) ? clueLines(crossword).map(({ text }) => text) : [];
  return shareOf(clues, "clued", "finished") ?? shareOf(letters, "filled");
}

export const crosswordKind: KindOf<Draft> = {
  blank: newDraft(parseGrid(firstGrid), "rotational"),
  describe: (draft) => describePuzzle(puzzleOf(draft), progressOf(draft.crossword)),
  puzzleOf,
};
