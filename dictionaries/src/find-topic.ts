import { foldAccents, InputError } from "@gridwright/lexicon";
import { distance } from "fastest-levenshtein";
import type { Topic } from "./topics.js";

const MOST_OFFERED = 4;

/** A name's words, without case, accents, "the" or plural endings. */
function nameWords(name: string): string[] {
  const words =
    foldAccents(name)
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => word !== "the" && word !== "and").map((word) => word.replace(/(ies|y|e?s|e)$/, ""));
}

/** What all the ways of typing a name share. */
export const nameKey = (name: string): string => nameWords(name).join("");

const isCalled = ({ name, synonyms }: Topic, key: string): boolean =>
  [name, ...synonyms].some((other) => nameKey(other) === key);

/** From 0 up: a shared word of a name counts most, then a likely slip of the keys, then being one of its words. */
function nearness({ name, synonyms, words }: Topic, wanted: string): number {
  const key = nameKey(wanted);
  const byName = [name, ...synonyms].map(nameWords).map((other) => {
    const shared = nameWords(wanted).filter((word) => other.includes(word)).length;
    const joined = other.join("");
    return shared / other.length + 1 - distance(key, joined) / Math.max(key.length, joined.length);
  });
  return Math.max(...byName, words.some(({ text }) => nameKey(text) === key) ? 0.7 + byName[0] / 10 : 0);
}

/**
 * The topic with this name or synonym, in any case, with or without "the".
 * @throws InputError, which offers the nearest names, if there is none.
 */
export function findTopic(topics: readonly Topic[], name: string): Topic {
  const key = nameKey(name);
  const found = topics.find((topic) => isCalled(topic, key));
  if (found) return found;
  const nearest = topics
    .map((topic) => ({ topic, near: nearness(topic, name.slice(0, 100)) }))
    .sort((a, b) => b.near - a.near)
    .slice(0, MOST_OFFERED);
  throw new InputError(
    `no topic is called "${name}"; the nearest are ${nearest.map(({ topic }) => topic.name).join(", ")}`,
  );
}

/**
 * The topics that a search finds: the one with that name, or else those with it in a name, a group or their words. An
 * empty search finds all.
 * @throws InputError, which offers the nearest names, if there is none.
 */
export function searchTopics(topics: readonly Topic[], search: string): Topic[] {
  const key = nameKey(search);
  if (search.trim() === "") return [...topics];
  const isName = topics.some((topic) => isCalled(topic, key));
  const holding = topics.filter(({ name, group, synonyms, words }) =>
    [name, group, ...synonyms, ...words.map(({ text }) => text)].some(
      (text) => nameKey(text) === key || nameWords(text).includes(key),
    ),
  );
  return !isName && holding.length > 0 ? holding : [findTopic(topics, search)];
}
