import { describePuzzle } from "../store/description.js";
import type { KindOf } from "../store/kinds.js";
import type { Saved } from "../store/schemas.js";

export const finishedKind: KindOf<Saved<"finished">> = {
  blank: null,
  describe: (puzzle) => (puzzle ? describePuzzle(puzzle) : { label: "Puzzle", facts: [] }),
  puzzleOf: (puzzle) => puzzle ?? undefined,
};
