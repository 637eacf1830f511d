import type { Budget } from "@gridwright/csp-core";
import { InputError, someOf } from "@gridwright/lexicon";
import { gridRoom } from "@gridwright/print";
import { fromWordSearch } from "@gridwright/puzzle";
import { generateWordSearch } from "@gridwright/wordsearch";
import type { Order } from "../orders.js";
import type { Size, Word } from "../plan.js";
import type { Made } from "./maker.js";
import type { WordData } from "./word-data.js";
import { areaOf, givenSize, lengthsOf, sum, wordsFor } from "./words.js";

/** Letters of the words for each cell of the grid. */
const DENSITY = { sparse: 0.45, full: 0.62, crowded: 0.85 };
/** About how much of its box a shape covers. */
const SHAPED = 0.62;

export async function makeWordSearch(order: Order, budget: Budget, data: WordData): Promise<Made> {
  const { source, difficulty, message, mask, clues, directions, secret, overlap, seed, effort } = order;
  if (difficulty === "expert") throw new InputError("a word search is easy, medium or hard");
  const { words, size } = fitWordSearch(order);
  if (clues && words.every(({ clue }) => !clue))
    throw new InputError("clues needs a clue after each word, as in: word,clue");
  const avoid = [...(order.allowRude ? [] : await data.rudeWords()), ...(order.avoid ?? [])];
  const { lang, dropArticles, foldAccents } = order;
  const generate = (size: Order["size"]): ReturnType<typeof generateWordSearch> =>
    generateWordSearch(clues ? words : words.map(({ text }) => text), {
      ...{
        size,
        level: difficulty,
        directions,
        message,
        mask,
        secret,
        avoid,
        overlap,
        letterCase: order.case ?? "upper",
      },
      ...{ lang, dropArticles, foldAccents, seed, effort, budget },
    });
  let made = generate(size);
  if (made.outcome !== "done" && size !== order.size && !order.isTrial) made = generate(undefined);
  if (made.outcome === "impossible" && order.size)
    throw new InputError(`${source?.title ?? "the list"}: ${made.reason}`);
  if (made.puzzle === undefined) return { failure: made.reason };
  const puzzle = fromWordSearch(
    { ...made.puzzle, message, listing: clues ? "clues" : undefined },
    { title: source?.title },
  );
  const lacksWords = made.unplaced.length > 0;
  const remarks = lacksWords ? [...made.notes, `not placed: ${someOf(made.unplaced)}`] : made.notes;
  return { puzzle: { ...puzzle, difficulty }, remarks, lacksWords };
}

/** The words and the size of grid that suit an order's page. The size is undefined where the engine should choose it. */
export function fitWordSearch(order: Order): { words: readonly Word[]; size: Order["size"] } {
  const { clues, mask, message, page } = order;
  const roomFor = (words: readonly Word[]): Size => {
    const listed = words.map(({ text, clue }) => (clues && clue) || text);
    return givenSize(order) ?? gridRoom("wordsearch", page, listed);
  };
  const words = wordsFor(order, roomFor, DENSITY.full * (mask ? SHAPED : 1));
  // A shape or a message sets the grid's size better than the page does.
  const size = order.size ?? (mask || message ? undefined : suitedSize(lengthsOf(words, order), roomFor(words), order));
  return { words, size };
}

/** As much of the room as the words need. If they crowd it, the list goes on a page of its own. */
function suitedSize(lengths: readonly number[], beside: Size, { page }: Order): Size | undefined {
  const letters = sum(lengths);
  const room = [beside, gridRoom("wordsearch", page)].find((each) => letters <= DENSITY.crowded * areaOf(each));
  if (room === undefined) return undefined;
  const area = letters / DENSITY.sparse;
  const width = Math.max(...lengths, Math.min(room.width, Math.ceil(Math.max(Math.sqrt(area), area / room.height))));
  return { width, height: Math.min(room.height, Math.max(width, Math.ceil(area / width))) };
}
