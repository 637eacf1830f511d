import { describePuzzle, pictureOfText } from "../store/description.js";
import type { KindOf } from "../store/kinds.js";
import type { Saved } from "../store/schemas.js";
import { counted } from "../ui/text.js";

const label = "Solved word search";

export const solverKind: KindOf<Saved<"solver">> = {
  blank: { text: "", matchCase: false },
  describe: ({ solved, text }) =>
    solved?.kind === "wordsearch"
      ? { ...describePuzzle(solved, counted(solved.words.length, "word")), label }
      : { label, facts: [], picture: pictureOfText(text) },
  puzzleOf: ({ solved }) => solved,
};
