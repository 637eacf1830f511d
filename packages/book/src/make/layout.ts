// Free-form crosswords and fill-ins.
import type { Budget } from "@gridwright/csp-core";
import { type Layout, layOut, secureFillIn } from "@gridwright/grid-layout";
import { someOf } from "@gridwright/lexicon";
import { gridRoom } from "@gridwright/print";
import { fromLayout } from "@gridwright/puzzle";
import type { Order } from "../orders.js";
import type { Size, Word } from "../plan.js";
import type { Made } from "./maker.js";
import type { WordData } from "./word-data.js";
import { givenSize, wordsFor } from "./words.js";

/** Letters of the words for each cell of the grid. An easier puzzle has fewer words. */
const DENSITY = { easy: 0.36, medium: 0.46, hard: 0.56, expert: 0.56 };
/** The grid need only fit its page, which takes far less work than making it as small as can be. */
const EFFORT = 0.1;
/** With fewer words than this on one page, a puzzle takes two. */
const WORTH_A_PAGE = 10;

const kindOf = ({ make }: Order): "fill-in" | "crossword" => (make === "fill-in" ? "fill-in" : "crossword");

/** The words that suit an order's page, the room for a grid beside some words, and the room on a page of its own. */
export function fitLayout(order: Order): {
  words: readonly Word[];
  roomFor: (words: readonly Word[]) => Size;
  wholePage: Size;
} {
  const { source, page, difficulty } = order;
  const kind = kindOf(order);
  const alone = (): Size => givenSize(order) ?? gridRoom(kind, page);
  const beside = (words: readonly Word[]): Size =>
    givenSize(order) ??
    gridRoom(
      kind,
      page,
      words.map(({ text, clue }) => (kind === "crossword" && clue) || text),
    );
  const isOnePage = page.perPage !== undefined || wordsFor(order, beside, DENSITY.hard).length >= WORTH_A_PAGE;
  const roomFor = isOnePage || !source?.isTopic ? beside : alone;
  return { words: wordsFor(order, roomFor, DENSITY[difficulty ?? "hard"]), roomFor, wholePage: alone() };
}

export async function makeLayout(order: Order, budget: Budget, data: WordData): Promise<Made> {
  const { source, difficulty, tries, strategy, lang, dropArticles, foldAccents, seed, effort = EFFORT } = order;
  const kind = kindOf(order);
  const { words: drawn, roomFor, wholePage } = fitLayout(order);
  const remarks: string[] = [];
  const words =
    kind === "crossword" ? await withClues(drawn, order, data, remarks) : drawn.map(({ text }) => ({ text }));

  const within = (size: Size | undefined): Layout =>
    layOut(words, { size, tries, strategy, lang, dropArticles, foldAccents, seed, effort, budget });
  // A topic can spare a word, but a list of the user's gets more room.
  const larger = source?.isTopic || order.size ? [] : [wholePage, undefined];
  let layout: Layout | undefined;
  for (const size of [roomFor(words), ...larger]) {
    if (layout?.outcome !== "done" && (size === undefined || Math.min(size.width, size.height) > 2))
      layout = within(size);
  }
  if (layout === undefined || layout.words.length < 2)
    return { failure: "no two of the words cross in the room that there is" };
  const lacksWords = !source?.isTopic && layout.unplaced.length > 0;
  if (lacksWords) remarks.push(...layout.unplaced.map(({ answer, reason }) => `${answer} was not placed: ${reason}`));
  const crossword = kind === "fill-in" ? secureFillIn(layout.crossword) : layout.crossword;
  const puzzle = fromLayout({ ...layout, crossword }, { title: source?.title });
  return { puzzle: { ...puzzle, kind, difficulty }, remarks, lacksWords };
}

/** A list's own clues come first, then those of a clue file, then a topic's, and then the built-in ones. */
async function withClues(
  words: readonly Word[],
  order: Order,
  data: WordData,
  remarks: string[],
): Promise<readonly Word[]> {
  const { ownClues = [], clueLevel: level = "easy", lookup = true, lang = "en", source, seed } = order;
  if (ownClues.length === 0 && words.every(({ clue }) => clue)) return words;
  const book = (await data.clues()).withOwn(ownClues);
  const options = { level, seed, context: words.map(({ text }) => text), ownOnly: !lookup || lang !== "en" };
  const lookedUp: string[] = [];
  const clued = words.map(({ text, clue }) => {
    const [found] = book.find(text, options);
    const keepsOwn = clue && !(source?.isTopic && found?.source === "own");
    if (!keepsOwn && found && found.source !== "own") lookedUp.push(text);
    return { text, clue: keepsOwn ? clue : found?.text };
  });
  if (lookedUp.length > 0) remarks.push(`check the built-in clues for ${someOf(lookedUp)}`);
  return clued;
}
