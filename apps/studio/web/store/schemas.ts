// What is stored, part by part. A change that an earlier save would not pass needs a step in UPGRADES (record.ts).
import { SYMMETRIES } from "@gridwright/crossword";
import { DICTIONARY_NAMES } from "@gridwright/dictionaries";
import { DIFFICULTIES } from "@gridwright/kakuro";
import { LIMITS } from "@gridwright/lexicon";
import { MASKS } from "@gridwright/wordsearch";
import * as v from "valibot";

const whole = (least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const list = <T>(item: v.GenericSchema<T>): v.GenericSchema<readonly T[]> => v.array(item) as never;
const [text, flag] = [v.optional(v.string()), v.optional(v.boolean())];

const place = { direction: v.picklist(["across", "down"]), row: whole(0), col: whole(0) };
const crossword = v.pipe(
  v.object({
    width: whole(1),
    height: whole(1),
    cells: list(
      v.variant("kind", [
        v.object({
          kind: v.literal("letter"),
          value: text,
          allowed: v.optional(list(v.string())),
          ...{ unfilled: flag, circled: flag, shaded: flag, barAfter: flag, barBelow: flag },
        }),
        v.object({ kind: v.literal("block") }),
        v.object({ kind: v.literal("void") }),
      ]),
    ),
    clues: list(
      v.object({ ...place, text: v.string(), enumeration: text, continued: v.optional(list(v.object(place))) }),
    ),
    ...{ title: text, author: text, copyright: text, notes: text, rightToLeft: flag },
  }),
  v.check(({ width, height, cells }) => cells.length === width * height),
);

const sum = v.optional(whole(1, 45));
const kakuroGame = v.pipe(
  v.object({
    puzzle: v.object({
      kind: v.literal("grid"),
      width: whole(1),
      height: whole(1),
      cells: list(
        v.variant("kind", [
          v.object({ kind: v.literal("black"), down: sum, across: sum }),
          v.object({ kind: v.literal("white"), digit: v.optional(whole(1, 9)) }),
        ]),
      ),
    }),
    difficulty: v.optional(v.picklist(DIFFICULTIES)),
    solution: list(whole(0, 9)),
    entries: list(whole(0, 9)),
    marks: list(list(whole(1, 9))),
  }),
  v.check(({ puzzle, solution, entries, marks }) =>
    [puzzle.cells, solution, entries, marks].every(({ length }) => length === puzzle.width * puzzle.height),
  ),
);

export const SCHEMAS = {
  crossword: v.pipe(
    v.object({
      crossword,
      symmetry: v.picklist(SYMMETRIES),
      /** By slot, the answer that its clue was written for, once that answer has changed. */
      writtenFor: v.record(v.string(), v.string()),
    }),
    v.check(({ crossword, symmetry }) => symmetry !== "diagonal" || crossword.width === crossword.height),
  ),
  words: v.object({
    builtIn: v.picklist([...DICTIONARY_NAMES, "none"]),
    /** The lists' words are in IndexedDB, under these ids. */
    own: list(v.object({ id: v.string(), name: v.string(), size: whole(0), used: v.boolean() })),
    /** Laid over every list. A score of 0 bans the word. */
    rescored: list(v.object({ word: v.string(), score: v.number() })),
    minScore: whole(1),
  }),
  wordList: v.object({
    text: v.string(),
    title: v.string(),
    kind: v.picklist(["crossword", "wordsearch"]),
    seed: whole(0),
    foldAccents: v.boolean(),
    fixedSize: v.boolean(),
    width: whole(2, LIMITS.gridSide),
    height: whole(2, LIMITS.gridSide),
    tight: v.boolean(),
    lookUpClues: v.boolean(),
    level: v.picklist(["easy", "medium", "hard"]),
    mask: v.picklist(["none", ...MASKS]),
    lowerCase: v.boolean(),
    message: v.string(),
    showAnswers: v.boolean(),
  }),
  kakuro: v.nullable(kakuroGame),
  solver: v.object({ text: v.string(), matchCase: v.boolean() }),
  print: v.object({
    paper: v.picklist(["a4", "letter", "6x9"]),
    answers: v.picklist(["after", "none", "only"]),
    largePrint: v.boolean(),
    nameLines: v.boolean(),
  }),
} as const;

export type Part = keyof typeof SCHEMAS;
export type Saved<P extends Part> = Readonly<v.InferOutput<(typeof SCHEMAS)[P]>>;
