// Newspaper crosswords and codewords.
import { addClues, type DesignOptions, designCodeword, designPuzzle } from "@gridwright/crossword-fill";
import type { Budget } from "@gridwright/csp-core";
import { clueCrossword, favourClued } from "@gridwright/dictionaries";
import { answerCells, someOf, WordList } from "@gridwright/lexicon";
import { gridRoom } from "@gridwright/print/setup";
import { fromCodeword, fromCrossword } from "@gridwright/puzzle";
import type { Order } from "../orders.js";
import type { Size } from "../plan.js";
import type { Made } from "./maker.js";
import type { WordData } from "./word-data.js";
import { givenSize } from "./words.js";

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

function wordsOf({ dictionary, style }: Order, data: WordData): WordList | Promise<WordList> {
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
  const size = sizeOf(order, "crossword", [15, 13, 11, 9, 7, 5]);
  const made = designPuzzle(size, words, { ...briefOf(order, budget), style, book: ownOnly ? undefined : book });
  if (made.outcome !== "done") return { failure: made.reason };

  const typed = new Map([...theme, ...include].map(({ text, clue }) => [answerCells(text, order).join(""), clue]));
  const themed = addClues(made.crossword, (answer) => [typed.get(answer) ?? ""]).crossword;
  const { crossword, fromDictionary } = clueCrossword(themed, book, { level, seed, british, ownOnly });
  const doubtful = fromDictionary.map(({ answer }) => answer);
  const remarks = doubtful.length > 0 ? [`check the dictionary definitions given for ${someOf(doubtful)}`] : [];
  return { puzzle: { ...fromCrossword(crossword), difficulty }, remarks };
}
