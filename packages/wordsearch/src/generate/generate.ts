import { Budget, Random, series } from "@gridwright/csp-core";
import { InputError, LIMITS } from "@gridwright/lexicon";
import { DIRECTIONS } from "../directions.js";
import type { WordSearch } from "../puzzle.js";
import { NONE } from "./board.js";
import { type CluedWord, caseOf, type Entry, listEntries, spell } from "./entries.js";
import { Reporter } from "./events.js";
import { finish } from "./finish.js";
import { type Attempt, placeInShape } from "./fixed-size.js";
import { placeTightly, placeWithRoom } from "./free-size.js";
import type { Job } from "./job.js";
import { maskedShape, maskOfSide } from "./masks.js";
import { placeWithMessage } from "./message.js";
import { placeInShapeWithMessage } from "./message-first.js";
import { checkOptions, type GenerateOptions, LEVELS } from "./options.js";
import { longestRun, type Shape } from "./shape.js";
import { type Ingredients, WordSet } from "./word-set.js";

/** Why some words have no place. "impossible" is a proof, "gave-up" the end of the effort, and "interrupted" the budget's. */
type Failure = { readonly reason: string } & (
  | { readonly status: "impossible"; readonly outcome: "impossible" }
  | { readonly status: "gave-up"; readonly outcome: "gave-up" }
  | { readonly status: "interrupted"; readonly outcome: "out-of-budget" }
);

/** What {@link generateWordSearch} made. Plain data, ready for JSON or `postMessage`. */
export type Generated = {
  /** The words that the puzzle lacks, as typed. */
  readonly unplaced: readonly string[];
  /** What the puzzle's maker should know, a sentence each. */
  readonly notes: readonly string[];
} & (
  | { readonly status: "placed"; readonly outcome: "done"; readonly puzzle: WordSearch; readonly reason?: undefined }
  | (Failure & {
      /** With as many words as found a place. There is none without a word, or without its whole message. */
      readonly puzzle?: WordSearch;
    })
);

const impossible = (reason: string): Failure => ({ status: "impossible", outcome: "impossible", reason });

/** A hard search takes this many steps for each word, within these bounds. */
const STEPS_PER_WORD = 9000;
const FEWEST_STEPS = 200_000;
const MOST_STEPS = 380_000;
/** A hard search that is cut short may take this many more, to end with a roomy puzzle and not with none. */
const RESCUE_STEPS = 20_000;
/** Keeps a list of two or three words from filling its grid. */
const MARGIN_CELLS = 16;

/**
 * Hides words in a grid so that each can be found exactly once. The same words and options give the same puzzle.
 * @param words words or phrases as typed, each alone or with a clue
 * @throws InputError for a bad option, or a list that is empty or past the limits
 */
export function generateWordSearch(words: readonly (string | CluedWord)[], options: GenerateOptions = {}): Generated {
  checkOptions(options);
  const clued = words.map((word) => (typeof word === "string" ? { text: word } : word));
  const letterCase = options.letterCase ?? caseOf(clued.map(({ text }) => text));
  const cellsOf = (text: string): string[] => spell(text, letterCase, options);
  const entries = listEntries(clued, options.secret ?? [], cellsOf);
  const inFull = (text: string): string[] => spell(text, letterCase, { ...options, dropArticles: false });
  const message = options.message === undefined ? [] : messageCells(options.message, inFull);
  const directions = directionBits(options);
  const shape = fixedShape(options);

  const room = shape === undefined ? LIMITS.wordSearchSide : longestRun(shape, directions);
  const hidden = entries.filter((entry) => entry.reverseOf === undefined && entry.cells.length <= room);
  const obstacle = tooLong(entries, room) ?? inMessage(entries, message);
  if (obstacle !== undefined && (hidden.length === 0 || message.length > 0)) {
    return { ...impossible(obstacle), unplaced: entries.map((entry) => entry.text), notes: [] };
  }

  const banned = (options.avoid ?? []).map(cellsOf);
  const job = createJob({ words: hidden.map((entry) => entry.cells), banned, message }, directions, options);
  const placeIn = message.length > 0 ? placeInShapeWithMessage : placeInShape;
  const attempt = shape === undefined ? placeInAnySize(job, options) : placeIn(shape, job);
  const isUsable = message.length > 0 ? attempt.status === "placed" : attempt.board.placedWords > 0;
  const puzzle = isUsable ? finish(attempt, entries, hidden, job, shape === undefined) : undefined;

  const placed = new Set(hidden.filter((_, word) => puzzle !== undefined && attempt.board.placements[word] !== NONE));
  const unplaced = entries.filter((entry) => !placed.has(entry.reverseOf ?? entry)).map((entry) => entry.text);
  const notes = entries.flatMap(({ text, reverseOf }) =>
    reverseOf === undefined ? [] : [`${text} is ${reverseOf.text} backwards, so the two share their cells`],
  );
  if (puzzle?.filler)
    notes.push("the message does not take every unused cell, so it comes first, with filler after it");
  if (puzzle && unplaced.length === 0) return { status: "placed", outcome: "done", puzzle, unplaced, notes };
  return { ...explain(attempt, obstacle, job), ...(puzzle && { puzzle }), unplaced, notes };
}

/** Up to `count` different puzzles, from one seed after another. A result that holds none is the last, and says why. */
export function generateWordSearches(
  words: readonly (string | CluedWord)[],
  count: number,
  options: GenerateOptions = {},
): Generator<Generated, void> {
  const make = (own: GenerateOptions): Generated => generateWordSearch(words, { ...options, ...own });
  return series(count, options, make, ({ puzzle }) => puzzle?.grid.join("\n"));
}

function messageCells(text: string, cellsOf: (text: string) => string[]): string[] {
  const cells = cellsOf(text.replace(/\p{P}/gu, " "));
  if (/\p{Cc}/u.test(cells.join(""))) throw new InputError("the message holds a control character");
  if (cells.length === 0) throw new InputError("the message has no letters");
  const most = LIMITS.wordSearchSide * LIMITS.wordSearchSide;
  if (cells.length >= most) throw new InputError(`the message has ${cells.length} letters; a grid has ${most} cells`);
  return cells;
}

function directionBits({ directions, level = "hard" }: GenerateOptions): number {
  return (directions ?? LEVELS[level].directions).reduce((bits, name) => bits | (1 << DIRECTIONS.indexOf(name)), 0);
}

function fixedShape({ size, mask }: GenerateOptions): Shape | undefined {
  if (typeof size === "object") return maskedShape(mask, size.width, size.height);
  return size === undefined && typeof mask === "object" ? maskedShape(mask, mask[0].length, mask.length) : undefined;
}

function tooLong(entries: readonly Entry[], room: number): string | undefined {
  const longest = entries.reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
  if (longest.cells.length <= room) return undefined;
  return `${longest.text} has ${longest.cells.length} letters, and the grid's longest line has ${room} cells`;
}

function inMessage(entries: readonly Entry[], message: readonly string[]): string | undefined {
  const letter = entries.find(({ cells }) => cells.length === 1 && message.includes(cells[0]));
  return letter && `the one-letter word ${letter.text} would be found again in the message`;
}

function createJob(ingredients: Ingredients, directions: number, options: GenerateOptions): Job {
  const steps = Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, STEPS_PER_WORD * ingredients.words.length));
  return {
    words: new WordSet(ingredients),
    directions,
    overlap: options.overlap ?? true,
    steps: steps * (options.effort ?? 1),
    random: new Random(options.seed),
    budget: options.budget ?? new Budget(),
    reporter: options.onEvent && new Reporter(ingredients.words, options.onEvent),
  };
}

function placeInAnySize(job: Job, { size, mask, level = "hard" }: GenerateOptions): Attempt {
  const shapeAt = (side: number): Shape => maskOfSide(mask, side);
  const hasMessage = job.words.message.length > 0;
  const room = job.words.letters.length / LEVELS[level].density + MARGIN_CELLS;
  const place = (work: Job, tight: boolean): Attempt => {
    if (hasMessage) return placeWithMessage(mask && shapeAt, tight, room, work);
    if (tight) return placeTightly(shapeAt, work);
    return placeWithRoom(shapeAt, room, work);
  };
  const attempt = place(job, size === "tight");
  const wasAmbitious = hasMessage || size === "tight";
  if (attempt.status === "placed" || !wasAmbitious || !job.budget.interrupted) return attempt;
  return place({ ...job, steps: 0, budget: new Budget({ steps: RESCUE_STEPS }) }, false);
}

/** @param obstacle why some words were not even tried */
function explain(attempt: Attempt, obstacle: string | undefined, job: Job): Failure {
  const { letters, message } = job.words;
  const what = `${letters.length} letters of words${message.length > 0 ? ` and ${message.length} of message` : ""}`;
  const failure = job.budget.exhausted
    ? "the search was stopped"
    : `no way was found to fit ${what} into ${attempt.board.shape.area} cells`;
  const reason = attempt.proof ?? failure;
  if (obstacle !== undefined)
    return impossible(attempt.status === "placed" ? obstacle : `${obstacle}; besides, ${reason}`);
  if (attempt.proof !== undefined) return impossible(reason);
  if (job.budget.exhausted) return { status: "interrupted", outcome: "out-of-budget", reason };
  return { status: "gave-up", outcome: "gave-up", reason };
}
