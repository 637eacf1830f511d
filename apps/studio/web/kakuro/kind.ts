import { withDigits } from "@gridwright/kakuro";
import { fromKakuro } from "@gridwright/puzzle";
import { describePuzzle, LABELS, shareOf } from "../store/description.js";
import type { KindOf } from "../store/kinds.js";
import type { Saved } from "../store/schemas.js";
import { capitalised } from "../ui/text.js";

export const kakuroKind: KindOf<Saved<"kakuro">> = {
  blank: null,
  describe(game) {
    if (!game) return { label: LABELS.kakuro, facts: [] };
    const { puzzle, entries, solution, difficulty } = game;
    const digits = puzzle.cells.map((cell, at) => (cell.kind === "white" && cell.digit) || entries[at]);
    const open = puzzle.cells.flatMap((cell, at) => (cell.kind === "white" && !cell.digit ? at : []));
    const isSolved = open.every((at) => entries[at] === solution[at]);
    const written = open.map((at) => entries[at]);
    const shown = fromKakuro({ puzzle: withDigits(puzzle, digits) });
    const title = difficulty && `${capitalised(difficulty)} kakuro`;
    return { ...describePuzzle(shown, isSolved ? "solved" : shareOf(written, "filled")), title };
  },
  puzzleOf: (game) => (game ? fromKakuro(game) : undefined),
};
