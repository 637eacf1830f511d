import { Random } from "@gridwright/csp-core";
import { InputError, LIMITS } from "@gridwright/lexicon";
import { type Answer, answerOf, type LayoutWord, type Sifted, siftConnected, siftUsable } from "./answers.js";
import type { Layout } from "./layout.js";
import { type LayoutOptions, needWhole, type Plan, planOf } from "./options.js";
import { Series } from "./series.js";

/** Each word picked comes with a spare, to stand in if it does not fit, and each hand with this many more. */
const SPARES = 40;

/**
 * Lays words out as one connected crossword. Any that cannot be placed are named in the result.
 * @throws InputError when there are more than 2,000 words, or none that a grid can hold
 * @throws RangeError for a bad option
 */
export function layOut(words: readonly (string | LayoutWord)[], options: LayoutOptions = {}): Layout {
  const [layout] = layOutMany(words, 1, options);
  return layout;
}

/**
 * Makes up to `count` different layouts, one at a time; the first is `layOut`'s. Where the words allow it, each shares
 * at most half of its crossings with any earlier one. Fewer come when no more can be found, or the budget stops.
 * @throws as `layOut` does, at once
 */
export function layOutMany(
  words: readonly (string | LayoutWord)[],
  count: number,
  options: LayoutOptions = {},
): IterableIterator<Layout> {
  needWhole("count", count);
  const plan = planOf(options);
  const random = new Random(plan.seed);
  const usable = usableWords(words, plan);
  const deal = plan.pick === undefined ? wholeList(usable) : dealer(usable.kept, plan.pick, random.fork());
  const series = new Series(plan, count, random);
  return (function* () {
    for (let made = 0; made < count && (made === 0 || plan.budget.spend(0)); made++) {
      const layout = series.next(deal());
      if (layout === undefined) return;
      yield layout;
    }
  })();
}

function usableWords(words: readonly (string | LayoutWord)[], plan: Plan): Sifted {
  const { pick, size } = plan;
  if (!Array.isArray(words)) throw new TypeError(`the words must be an array, not ${typeof words}`);
  if (pick === undefined && words.length > LIMITS.puzzleWords) {
    throw new InputError(`a layout takes up to ${LIMITS.puzzleWords} words, not ${words.length}`);
  }
  const usable = siftUsable(
    words.map((word) => answerOf(word, plan)),
    size,
  );
  const { kept, unplaced } = usable;
  if (pick !== undefined && kept.length < pick) {
    const within = size ? ` in ${size.width}x${size.height}` : "";
    throw new InputError(`cannot draw ${pick} words from the ${kept.length} that can be used${within}`);
  }
  if (kept.length > 0) return usable;
  const example = unplaced.length > 0 ? `: "${unplaced[0].text}" cannot be used, as ${unplaced[0].reason}` : "";
  throw new InputError(`there is no word to lay out${example}`);
}

function wholeList(usable: Sifted): () => Sifted {
  const { kept, unplaced } = siftConnected(usable.kept);
  const sifted = { kept, unplaced: [...usable.unplaced, ...unplaced] };
  return () => sifted;
}

/** Deals hands from a shuffled deck, so that a book repeats few words until all have had their turn. */
function dealer(answers: readonly Answer[], pick: number, random: Random): () => Sifted {
  const deck = [...answers];
  let dealt = deck.length;
  return () => {
    if (dealt + pick > deck.length) {
      random.shuffle(deck);
      dealt = 0;
    }
    const hand = new Set(deck.slice(dealt, dealt + pick));
    dealt += pick;
    while (hand.size < Math.min(deck.length, 2 * pick + SPARES)) hand.add(random.pick(deck));
    const { kept, unplaced } = siftConnected([...hand]);
    return { kept, unplaced: unplaced.slice(0, Math.max(0, pick - kept.length)) };
  };
}
