import { type Puzzle, withDetails } from "@gridwright/puzzle";
import { describePuzzle, LABELS, pictureOfText } from "../store/description.js";
import type { KindOf } from "../store/kinds.js";
import type { Saved } from "../store/schemas.js";
import { counted } from "../ui/text.js";

export type WordList = Saved<"wordList">;

/** The last puzzle that was made, even if the settings have changed since. */
function shownPuzzle({ made, title }: WordList): Puzzle | undefined {
  return made?.puzzle && withDetails(made.puzzle, { title: title.trim() || undefined });
}

export const wordListKind: KindOf<WordList> = {
  blank: {
    text: "",
    title: "",
    kind: "crossword",
    seed: 0,
    foldAccents: false,
    lookUpClues: true,
    size: "roomy",
    level: "medium",
    mask: "none",
    lowerCase: false,
    message: "",
    showAnswers: true,
  },
  describe(list) {
    const puzzle = shownPuzzle(list);
    if (puzzle && "words" in puzzle) return describePuzzle(puzzle, counted(puzzle.words?.length ?? 0, "word"));
    return { label: LABELS[list.kind], title: list.title.trim(), facts: [], picture: pictureOfText(list.text) };
  },
  puzzleOf: (list) => (list.made?.outdated ? undefined : shownPuzzle(list)),
};
