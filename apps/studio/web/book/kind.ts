import { LABELS } from "../store/description.js";
import type { KindOf } from "../store/kinds.js";
import type { Saved } from "../store/schemas.js";
import { counted } from "../ui/text.js";

export type Book = Saved<"book">;
export type Section = Book["sections"][number];
export type Recipe = Extract<Section, { recipe: unknown }>["recipe"];

export const MAKE_NAMES: Readonly<Record<Recipe["make"], string>> = {
  wordsearch: LABELS.wordsearch,
  "free-form": "Crossword on a topic",
  crossword: "Newspaper crossword",
  "fill-in": LABELS["fill-in"],
  codeword: LABELS.codeword,
  kakuro: LABELS.kakuro,
};

export const BOOK_PICTURE = "######/#BOOK#/#.#..#/#....#/#..#.#/######/######";

const sizeOf = (section: Section): number => ("recipe" in section ? section.recipe.count : section.ids.length);

export const bookKind: KindOf<Book> = {
  blank: {
    ...{ title: "", subtitle: "", author: "", copyright: "", isbn: "", introduction: "" },
    ...{ paper: "6x9", largePrint: false, kdp: false, sections: [] },
  },
  describe: ({ title, sections }) => ({
    label: "Book",
    title: title.trim(),
    facts: [
      counted(
        sections.reduce((sum, section) => sum + sizeOf(section), 0),
        "puzzle",
      ),
    ],
    picture: { rows: BOOK_PICTURE.split("/"), ruled: true },
  }),
  puzzleOf: () => undefined,
};
