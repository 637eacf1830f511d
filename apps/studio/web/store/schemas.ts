// What is stored, part by part. A change that an earlier save would not pass needs a step in upgrades.ts.
import { SYMMETRIES } from "@gridwright/crossword";
import { CLUE_LEVELS, DICTIONARY_NAMES } from "@gridwright/dictionaries";
import { COLUMNS, LANGUAGES, LIMITS } from "@gridwright/lexicon";
import { MASKS } from "@gridwright/wordsearch";
import * as v from "valibot";
import {
  cell,
  crossword,
  difficulty,
  flag,
  kakuroGrid,
  list,
  puzzle,
  style,
  text,
  whole,
  writtenClue,
} from "./puzzle-schemas.js";

const kakuroGame = v.pipe(
  v.object({
    puzzle: kakuroGrid,
    difficulty,
    solution: list(whole(0, 9)),
    entries: list(whole(0, 9)),
    marks: list(list(whole(1, 9))),
    /** The candidates have been pencilled in, and follow the digits. */
    pencilled: v.optional(v.boolean()),
  }),
  v.check(({ puzzle, solution, entries, marks }) =>
    [solution, entries, marks].every(({ length }) => length === puzzle.cells.length),
  ),
);

const size = { width: whole(2, LIMITS.gridSide), height: whole(2, LIMITS.gridSide) };

const paper = v.picklist(["a4", "letter", "a5", "5.5x8.5in", "6x9", "7x10in", "8x10in"]);

export const MOST_IN_SECTION = 200;

const section = v.union([
  /** Puzzles of the library, which the book follows as they change. */
  v.object({ id: v.string(), title: v.string(), ids: list(v.string()) }),
  v.object({
    ...{ id: v.string(), title: v.string() },
    recipe: v.object({
      make: v.picklist(["wordsearch", "free-form", "crossword", "fill-in", "codeword", "kakuro"]),
      count: whole(1, MOST_IN_SECTION),
      seed: whole(0),
      side: v.optional(whole(2, LIMITS.gridSide)),
      difficulty: v.optional(v.picklist(["easy", "medium", "hard"])),
      /** As typed, with commas between. */
      topics: v.string(),
    }),
    made: v.optional(v.object({ puzzles: list(puzzle), warnings: list(v.string()) })),
  }),
]);

export const SCHEMAS = {
  crossword: v.pipe(
    v.object({
      crossword,
      symmetry: v.picklist(SYMMETRIES),
      lang: text,
      style: v.optional(style),
      /** British spellings, and an enumeration with every clue. */
      british: flag,
      clueLevel: v.optional(v.picklist(CLUE_LEVELS)),
      /** The clues whose answers have changed or gone. */
      remembered: v.optional(list(writtenClue)),
      /** The cells, by index, whose letters and blocks must stay. */
      locked: v.optional(list(whole(0))),
      /** By index, the cells that blocks were put over. */
      covered: v.optional(v.record(v.string(), cell)),
    }),
    v.check(({ crossword, symmetry }) => symmetry !== "diagonal" || crossword.width === crossword.height),
  ),
  words: v.object({
    builtIn: v.picklist([...DICTIONARY_NAMES, "none"]),
    /** The lists' words are in IndexedDB, under these ids. */
    own: list(v.object({ id: v.string(), name: v.string(), size: whole(0), used: v.boolean() })),
    /** Laid over every list. A score of 0 bans the word. */
    rescored: list(v.object({ word: v.string(), score: v.number() })),
    minScore: whole(0),
  }),
  wordList: v.object({
    text: v.string(),
    title: v.string(),
    kind: v.picklist(["crossword", "fill-in", "wordsearch"]),
    seed: whole(0),
    foldAccents: v.boolean(),
    lang: v.optional(v.picklist(LANGUAGES)),
    dropArticles: flag,
    /** What the user has said of the list's layout, in place of the reader's guesses. */
    reading: v.optional(v.object({ columns: v.optional(list(v.picklist(COLUMNS))), header: flag, title: flag })),
    /** A file whose encoding had to be guessed, so that it can be read in another. Each character is a byte. */
    source: v.optional(v.object({ file: v.string(), bytes: v.string(), encoding: v.string() })),
    /** The topic that the words were drawn from. */
    topic: text,
    /** The largest that a crossword or fill-in may be. */
    limit: v.optional(v.object(size)),
    lookUpClues: v.boolean(),
    clueLevel: v.optional(v.picklist(CLUE_LEVELS)),
    size: v.union([v.picklist(["roomy", "tight"]), v.object(size)]),
    listClues: flag,
    level: v.picklist(["easy", "medium", "hard"]),
    mask: v.picklist(["none", ...MASKS]),
    lowerCase: v.boolean(),
    message: v.string(),
    showAnswers: v.boolean(),
    /** What the settings gave. It is kept because a later release may give another puzzle for the same seed. */
    made: v.optional(
      v.object({
        puzzle: v.optional(puzzle),
        error: text,
        warnings: list(v.string()),
        notes: list(v.string()),
        outdated: flag,
      }),
    ),
  }),
  kakuro: v.nullable(kakuroGame),
  solver: v.object({ text: v.string(), matchCase: v.boolean(), solved: v.optional(puzzle) }),
  /** A puzzle that no view edits, such as a codeword. */
  finished: v.nullable(puzzle),
  book: v.object({
    ...{ title: v.string(), subtitle: v.string(), author: v.string() },
    ...{ copyright: v.string(), isbn: v.string(), introduction: v.string() },
    ...{ paper, largePrint: v.boolean(), kdp: v.boolean(), perPage: v.optional(whole(1)) },
    lang: v.optional(v.picklist(LANGUAGES)),
    sections: list(section),
  }),
  print: v.object({
    paper,
    answers: v.picklist(["after", "none", "only"]),
    largePrint: v.boolean(),
    nameLines: v.boolean(),
  }),
} as const;

export type Part = keyof typeof SCHEMAS;
export type Saved<P extends Part> = Readonly<v.InferOutput<(typeof SCHEMAS)[P]>>;
