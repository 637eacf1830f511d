// The keys of a plan's sections. Each is read as the part of the section that it sets.
import { SYMMETRIES } from "@gridwright/crossword";
import { GRID_STYLES } from "@gridwright/crossword-fill";
import { CLUE_LEVELS } from "@gridwright/dictionaries";
import { STRATEGIES } from "@gridwright/grid-layout";
import { DIFFICULTIES, parsePattern } from "@gridwright/kakuro";
import { type AnswerListOptions, COLUMNS, LANGUAGES, LIMITS, WordList } from "@gridwright/lexicon";
import { MOST_PER_PAGE } from "@gridwright/print/setup";
import { DIRECTIONS, MASKS, parseMask } from "@gridwright/wordsearch";
import { WordData } from "../make/word-data.js";
import { topicsCalled } from "../orders.js";
import { type Make, MOST_PUZZLES, type Plan, type Recipe, type SectionPlan, type Size, type Word } from "../plan.js";
import type { Field } from "./field.js";
import type { PlanFiles } from "./files.js";

export interface Context {
  readonly files: PlanFiles;
  /** How the section's lists are written. */
  readonly reading: AnswerListOptions;
}

export type Keys<T> = Readonly<Record<string, (field: Field, context: Context) => Partial<T> | Promise<Partial<T>>>>;

/** Reads each item of a list in turn, and blames it for what goes wrong. */
export async function each<T>(
  items: readonly Field[],
  read: (text: string) => T | readonly T[] | Promise<T | readonly T[]>,
): Promise<T[]> {
  const found: (T | readonly T[])[] = [];
  for (const [item, text] of items.map((item) => [item, item.text()] as const))
    found.push(await item.blamed(() => read(text)));
  return found.flat() as T[];
}

function choices<T extends string>(field: Field, names: readonly T[]): T[] {
  return field.items(true).map((item) => item.oneOf(names));
}

function sizeOf(field: Field, least: number): Size {
  const [, across, down = across] = /^(\d+)\s*(?:[x×,]\s*(\d+))?$/i.exec(field.text()) ?? [];
  const [width, height] = [Number(across), Number(down)];
  if (Math.min(width, height) >= least && Math.max(width, height) <= LIMITS.gridSide) return { width, height };
  return field.fail(`size must be WIDTHxHEIGHT, each from ${least} to ${LIMITS.gridSide}, not "${field.text()}"`);
}

/** Words as they are typed, and those of any files among them. */
function wordsOf(field: Field, { files, reading }: Context): Promise<Word[]> {
  return each<Word>(field.items(true), async (text) => {
    if (!/[/\\]|\.[a-z]{2,4}$/i.test(text)) return { text };
    return (await files.answers(text, reading)).map((word) => ({ text: word.text ?? word.answer, clue: word.clue }));
  });
}

const textsOf = async (field: Field, context: Context): Promise<string[]> =>
  (await wordsOf(field, context)).map(({ text }) => text);

/** Those that a whole book has too. */
export const PAGE_KEYS: Keys<Pick<Plan, "title" | "introduction" | "perPage" | "starters" | "wordBank">> = {
  title: (field) => ({ title: field.text() }),
  introduction: (field) => ({ introduction: field.paragraphs() }),
  "per-page": (field) => ({ perPage: field.integer(1, MOST_PER_PAGE) }),
  starters: (field) => ({ starters: field.text() === "first" ? "first" : field.integer(0) }),
  "word-bank": (field) => ({ wordBank: field.flag() }),
};

export const SECTION_KEYS: Keys<SectionPlan> = {
  ...PAGE_KEYS,
  order: (field) => ({ order: field.oneOf(["rising", "given"] as const) }),
};

/** These say how to read the lists that other keys name, so they are read first. */
export const READING_KEYS: Keys<AnswerListOptions> = {
  lang: (field) => ({ lang: field.oneOf(LANGUAGES) }),
  "drop-articles": (field) => ({ dropArticles: field.flag() }),
  "fold-accents": (field) => ({ foldAccents: field.flag() }),
  columns: (field) => ({ columns: choices(field, COLUMNS) }),
  header: (field) => ({ header: field.flag() }),
  encoding: (field) => ({ encoding: field.text() }),
};

const count: Keys<Recipe>[string] = (field) => ({ count: field.integer(1, MOST_PUZZLES) });
const sizes =
  (least: number): Keys<Recipe>[string] =>
  (field) => ({ size: field.items().map((item) => sizeOf(item, least)) });
const levels: Keys<Recipe>[string] = (field) => ({ difficulty: choices(field, ["easy", "medium", "hard"]) });
const topics: Keys<Recipe>[string] = async (field, { files }) => {
  const all = await new WordData(files.readData).topics();
  return { topics: await each(field.items(true), (name) => topicsCalled(all, name) && name) };
};

const MADE: Keys<Recipe> = { count, number: count, seed: (field) => ({ seed: field.integer(0) }) };
const WORDS: Keys<Recipe> = { ...MADE, effort: (field) => ({ effort: field.positive() }) };

const THEMED: Keys<Recipe> = {
  ...WORDS,
  ...{ topics, topic: topics, difficulty: levels, size: sizes(2) },
  words: async (field, { files, reading }) => ({
    lists: await each(field.items(), (path) => files.lists(path, reading)),
  }),
  pick: (field) => ({ pick: field.integer(2) }),
};

const CLUED: Keys<Recipe> = {
  "clue-level": (field) => ({ clueLevel: choices(field, CLUE_LEVELS) }),
  "clue-file": async (field, { files, reading }) => ({
    ownClues: await each(field.items(), (path) => files.answers(path, reading)),
  }),
};

const LAID_OUT: Keys<Recipe> = {
  ...THEMED,
  tries: (field) => ({ tries: field.integer(1) }),
  strategy: (field) => ({ strategy: field.oneOf(STRATEGIES) }),
};

const DESIGNED: Keys<Recipe> = {
  ...WORDS,
  size: sizes(3),
  async words(field, { files, reading }) {
    return {
      dictionary: WordList.merge(await each(field.items(), (path) => files.dictionary(path, reading))).toData(),
    };
  },
  symmetry: (field) => ({ symmetry: field.oneOf(SYMMETRIES) }),
  "max-entries": (field) => ({ maxEntries: field.integer(1) }),
  "min-score": (field) => ({ minScore: field.integer(0) }),
  theme: async (field, context) => ({ theme: await wordsOf(field, context) }),
  exclude: async (field, context) => ({ exclude: await textsOf(field, context) }),
};

export const RECIPE_KEYS: Readonly<Record<Make, Keys<Recipe>>> = {
  wordsearch: {
    ...THEMED,
    level: levels,
    size: (field) => ({ size: field.items().map((item) => (item.text() === "tight" ? "tight" : sizeOf(item, 2))) }),
    directions: (field) => ({ directions: choices(field, DIRECTIONS) }),
    message: (field) => ({ message: field.items().map((item) => item.text()) }),
    async mask(field, { files }) {
      const pictured = async (path: string): Promise<Recipe["mask"]> => [
        parseMask(await files.bytes(path), { file: path }),
      ];
      const masks = field
        .items(true)
        .map((item) => (/[./\\]/.test(item.text()) ? item.blamed(() => pictured(item.text())) : [item.oneOf(MASKS)]));
      return { mask: (await Promise.all(masks)).flatMap((mask = []) => mask) };
    },
    secret: async (field, context) => ({ secret: await textsOf(field, context) }),
    avoid: async (field, context) => ({ avoid: await textsOf(field, context) }),
    "allow-rude": (field) => ({ allowRude: field.flag() }),
    overlap: (field) => ({ overlap: field.flag() }),
    case: (field) => ({ case: field.oneOf(["upper", "lower", "keep"] as const) }),
    lowercase: (field) => (field.flag() ? { case: "lower" } : {}),
    clues: (field) => ({ clues: field.flag() }),
  },
  "free-form": { ...LAID_OUT, ...CLUED, lookup: (field) => ({ lookup: field.flag() }) },
  "fill-in": LAID_OUT,
  kakuro: {
    ...MADE,
    size: sizes(5),
    difficulty: (field) => ({ difficulty: choices(field, DIFFICULTIES) }),
    async pattern(field, { files }) {
      const file = field.text();
      return { pattern: await field.blamed(async () => parsePattern(await files.bytes(file), { file })) };
    },
  },
  codeword: { ...DESIGNED, size: sizes(9) },
  crossword: {
    ...DESIGNED,
    ...CLUED,
    difficulty: levels,
    style: (field) => ({ style: field.oneOf(GRID_STYLES) }),
    revealer: (field) => ({ revealer: field.text() }),
    include: async (field, context) => ({ include: await wordsOf(field, context) }),
    prefer: async (field, context) => ({ prefer: await textsOf(field, context) }),
    "max-shared-substring": (field) => ({ maxSharedSubstring: field.integer(1) }),
    "allow-related": (field) => ({ allowRelated: field.flag() }),
    quick: (field) => (field.flag() ? { effort: 0 } : {}),
  },
};
