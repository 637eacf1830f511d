// Newspaper crosswords and codewords.
import { addClues, type DesignOptions, designCodeword, designPuzzle } from "@gridwright/crossword-fill";
import type { Budget } from "@gridwright/csp-core";
import { type CluedCrossword, clueCrossword, favourClued } from "@gridwright/dictionaries";
import { answerCells, InputError, someOf, WordList } from "@gridwright/lexicon";
import { gridRoom } from "@gridwright/print";
import { fromCodeword, fromCrossword } from "@gridwright/puzzle";
import type { Order } from "../orders.js";
import type { Size } from "../plan.js";
import type { Made } from "./maker.js";
import type { WordData } from "./word-data.js";
import { givenSize } from "./words.js";

/** A crossword with an answer that lacks a good clue is designed again without it, up to this many times in all. */
const MOST_TRIES = 3;

const CLUE_LEVELS = { easy: "easy", medium: "standard", hard: "tricky", expert: "tricky" } as const;

/** The size that was asked for, or the largest of the usual ones that suits the page, or else the last of them. */
function sizeOf(order: Order, kind: "crossword" | "codeword", usual: readonly number[]): Size {
  const { width, height } = gridRoom(kind, order.page);
  const side = usual.find((each) => each <= Math.min(width, height)) ?? usual[usual.length - 1];
  return givenSize(order) ?? { width: side, height: side };
}

function briefOf(order: Order, budget: Budget): DesignOptions {
  const { symmetry, maxEntries, minScore = 1, maxSharedSubstring, allowRelated, revealer, lang, seed, effort } = order;
  const [theme, include] = [order.theme, order.include].map((words) => words?.map(({ text }) => text));
  const [exclude, prefer] = [order.exclude, order.prefer].map((words = []) => WordList.from(words, order));
  return {
    ...{ theme, include, revealer, exclude, prefer, symmetry, maxEntries, minScore, maxSharedSubstring, allowRelated },
    ...{ lang, seed, effort, budget },
  };
}

function wordsOf({ dictionary, style, lang = "en" }: Order, data: WordData): WordList | Promise<WordList> {
  if (!dictionary && lang !== "en") throw new InputError("the built-in words are English, so give a list as words");
  return dictionary ? WordList.fromData(dictionary) : data.dictionary(style === "british");
}

export async function makeCodeword(order: Order, budget: Budget, data: WordData): Promise<Made> {
  const familiar = order.dictionary ? undefined : await data.everydayWords();
  const size = sizeOf(order, "codeword", [13, 11]);
  const made = designCodeword(size, await wordsOf(order, data), { ...briefOf(order, budget), familiar });
  return made.outcome === "done" ? { puzzle: fromCodeword(made) } : { failure: made.reason };
}

export async function makeCrossword(order: Order, budget: Budget, data: WordData): Promise<Made> {
  const { style, difficulty, ownClues = [], theme = [], include = [], lang = "en", minScore = 1, seed } = order;
  const british = style === "british";
  const level = order.clueLevel ?? (difficulty && CLUE_LEVELS[difficulty]) ?? (british ? "easy" : undefined);
  const ownOnly = lang !== "en";
  const book = (await data.clues()).withOwn(ownClues);
  const own = WordList.from(ownClues.flatMap(({ answer, clue }) => (clue ? answer : [])));
  const favouring = { minScore, level, own, keepOrder: order.dictionary !== undefined };
  const words = favourClued(await wordsOf(order, data), ownOnly ? own : await data.cluedWords(), favouring);
  // In large print on a paperback, the clues of a larger grid than 9x9 would run on past the page that faces it.
  const size = sizeOf(order, "crossword", order.page.largePrint ? [15, 13, 9] : [15, 13, 11, 9, 7, 5]);
  const typed = new Map([...theme, ...include].map(({ text, clue }) => [answerCells(text, order).join(""), clue]));
  const brief = { ...briefOf(order, budget), style, book: ownOnly ? undefined : book };
  const avoided = [...(order.exclude ?? [])];
  let best: CluedCrossword | undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const made = designPuzzle(size, words, { ...brief, exclude: WordList.from(avoided, order) });
    if (made.outcome !== "done") {
      if (best) break;
      return { failure: made.reason };
    }
    const themed = addClues(made.crossword, (answer) => [typed.get(answer) ?? ""]).crossword;
    const clued = clueCrossword(themed, book, { level, seed, british, ownOnly });
    if (!best || wanting(clued).length < wanting(best).length) best = clued;
    // The user's own list is not expected to have built-in clues.
    if (wanting(clued).length === 0 || order.dictionary) break;
    avoided.push(...wanting(clued));
  }
  const doubtful = best?.fromDictionary.map(({ answer }) => answer) ?? [];
  const remarks = doubtful.length > 0 ? [`check the dictionary definitions given for ${someOf(doubtful)}`] : [];
  return { puzzle: best && { ...fromCrossword(best.crossword), difficulty }, remarks };
}

/** The answers of a fill that have no clue fit to print unread. */
function wanting({ unclued, fromDictionary }: CluedCrossword): string[] {
  return [...unclued, ...fromDictionary].flatMap(({ answer, theme }) => (theme ? [] : answer));
}
