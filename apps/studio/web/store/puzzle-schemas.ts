// The packages' puzzles, as they are checked on the way out of the store.
import { DIFFICULTIES } from "@gridwright/kakuro";
import type { Puzzle } from "@gridwright/puzzle";
import * as v from "valibot";

export const whole = (least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const list = <T>(item: v.GenericSchema<T>): v.GenericSchema<readonly T[]> => v.array(item) as never;
export const [text, flag] = [v.optional(v.string()), v.optional(v.boolean())];

const place = { direction: v.picklist(["across", "down"]), row: whole(0), col: whole(0) };
const anchor = v.object({ ...place, answer: v.string() });
export const writtenClue = v.object({
  text: v.string(),
  enumeration: text,
  theme: flag,
  parts: v.pipe(
    list(anchor),
    v.check((parts) => parts.length > 0),
  ),
  mentions: v.optional(list(v.nullable(anchor))),
  shownAt: v.optional(v.object(place)),
  replaced: flag,
});
export const cell = v.variant("kind", [
  v.object({
    kind: v.literal("letter"),
    value: text,
    allowed: v.optional(list(v.string())),
    ...{ unfilled: flag, given: flag, circled: flag, shaded: flag, barAfter: flag, barBelow: flag },
  }),
  v.object({ kind: v.literal("block") }),
  v.object({ kind: v.literal("void") }),
]);
export const crossword = v.pipe(
  v.object({
    width: whole(1),
    height: whole(1),
    cells: list(cell),
    clues: list(
      v.object({
        ...place,
        text: v.string(),
        enumeration: text,
        theme: flag,
        continued: v.optional(list(v.object(place))),
      }),
    ),
    ...{ title: text, author: text, copyright: text, notes: text, rightToLeft: flag },
  }),
  v.check(({ width, height, cells }) => cells.length === width * height),
);

const sum = v.optional(whole(1, 45));
export const difficulty = v.optional(v.picklist(DIFFICULTIES));
export const kakuroGrid = v.pipe(
  v.object({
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
  v.check(({ width, height, cells }) => cells.length === width * height),
);

/** A book heads a puzzle of any kind with its difficulty. */
const details = { title: text, author: text, lang: text, difficulty };
export const style = v.picklist(["newspaper", "freeform"]);
const letters = { ...details, crossword, style, words: v.optional(list(v.string())) };
const position = v.pipe(v.tuple([whole(0), whole(0)]), v.readonly());

export const puzzle: v.GenericSchema<Puzzle> = v.variant("kind", [
  v.object({ kind: v.literal("crossword"), ...letters }),
  v.object({ kind: v.literal("fill-in"), ...letters }),
  v.object({ kind: v.literal("codeword"), ...letters, code: v.record(v.string(), v.number()) }),
  v.object({
    kind: v.literal("wordsearch"),
    ...details,
    grid: v.pipe(
      list(list(v.string())),
      v.check((rows) => rows.length > 0),
    ),
    words: list(
      v.object({
        word: v.string(),
        found: list(v.object({ start: position, end: position })),
        ...{ label: text, clue: text, secret: v.optional(v.literal(true)) },
      }),
    ),
    ...{ listing: v.optional(v.picklist(["words", "clues"])), message: text, filler: flag },
  }),
  v.object({
    kind: v.literal("kakuro"),
    ...details,
    kakuro: kakuroGrid,
    ...{ solution: v.optional(list(whole(0, 9))), rating: v.optional(v.number()) },
  }),
]);
