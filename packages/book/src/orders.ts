// From a section's recipe to an order for each of its puzzles.
import { Random } from "@gridwright/csp-core";
import { findTopic, type Topic } from "@gridwright/dictionaries";
import { InputError } from "@gridwright/lexicon";
import type { PageSetup } from "@gridwright/print/setup";
import type { Make, Options, Recipe, Varied, Word, WordSource } from "./plan.js";

/** All that is needed to make one puzzle, as plain data that can be sent to another thread. */
export interface Order extends Options, Varied {
  readonly seed: number;
  /** The page that the puzzle is to suit. */
  readonly page: PageSetup;
  readonly source?: (WordSource & { readonly isTopic?: boolean }) | undefined;
  /** Only finds out whether the order is sound. */
  readonly isTrial?: boolean;
}

const USUAL_COUNT = 10;
const RISING = ["easy", "medium", "hard"] as const;

export const isThemed = (make: Make): boolean => make === "wordsearch" || make === "free-form" || make === "fill-in";

/** The topic with this name, or else all those of the group. */
export function topicsCalled(topics: readonly Topic[], name: string): Topic[] {
  const group = topics.filter((topic) => topic.group.toLowerCase() === name.trim().toLowerCase());
  return group.length > 0 ? group : [findTopic(topics, name)];
}

/** Deals the built-in topics in a random order, so that no two sections have the same one while others are left. */
export class TopicDeck {
  private readonly topics: readonly Topic[];
  private readonly used = new Set<Topic>();

  constructor(topics: readonly Topic[], seed: number) {
    this.topics = new Random(seed).shuffle([...topics]);
  }

  /** Up to `count` of the topics that the names call for, or of any. */
  deal(names: readonly string[] | undefined, count: number | undefined): Topic[] {
    const unusedFirst = (some: readonly Topic[]): Topic[] =>
      some.toSorted((a, b) => Number(this.used.has(a)) - Number(this.used.has(b)));
    const groups = names?.map((name) => unusedFirst(topicsCalled(this.topics, name))) ?? [unusedFirst(this.topics)];
    // Each name has its turn before any group has a second.
    const inTurn = groups
      .flatMap((group) => group.map((topic, turn) => ({ topic, turn })))
      .sort((a, b) => a.turn - b.turn);
    const dealt = [...new Set(inTurn.map(({ topic }) => topic))].slice(0, count);
    for (const topic of dealt) this.used.add(topic);
    return dealt;
  }
}

/** So that a list looks even, whether or not it has names in it. */
function capitalized(word: Word): Word {
  return { ...word, text: word.text.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase()) };
}

function sourcesOf({ make, topics, lists = [], count, lang = "en" }: Recipe, deck: TopicDeck): Order["source"][] {
  if (!isThemed(make)) return [];
  const named = lists.length + (topics?.length ?? 0);
  if (count !== undefined && count < named) {
    throw new InputError(`a count of ${count} would leave out some of the section's ${named} topics and lists`);
  }
  if (named === 0 && lang !== "en") throw new InputError("the built-in topics are English, so give lists of words");
  const dealt =
    named === 0 ? deck.deal(undefined, count ?? USUAL_COUNT) : deck.deal(topics ?? [], count && count - lists.length);
  return [...dealt.map(({ name, words }) => ({ title: name, words: words.map(capitalized), isTopic: true })), ...lists];
}

export function ordersOf(recipe: Recipe, page: PageSetup, deck: TopicDeck, seed: number): Order[] {
  const { size, difficulty, clueLevel, mask, message, topics, lists, count: asked, ...options } = recipe;
  const sources = sourcesOf(recipe, deck);
  const count = asked ?? (sources.length || (recipe.theme ? 1 : USUAL_COUNT));
  const rises = recipe.make === "kakuro" || (recipe.make === "wordsearch" && !recipe.directions);
  const levels = difficulty ?? (rises ? RISING : undefined);
  const random = new Random(recipe.seed ?? seed);
  return Array.from({ length: count }, (_, index) => {
    // With fewer puzzles than values, the first values are taken.
    const share = <T>(values: readonly T[] = []): T | undefined =>
      values[Math.min(index, Math.floor((index * values.length) / count))];
    return {
      ...options,
      ...{ size: share(size), difficulty: share(levels), clueLevel: share(clueLevel) },
      ...{ mask: share(mask), message: share(message) },
      ...{ page, seed: random.uint32(), source: sources[index % sources.length] },
    };
  });
}
