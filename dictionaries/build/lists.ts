// Lays the bank over the base, to give the scored lists.
import { WordList } from "@gridwright/lexicon";
import { ADULT_SCORE, EASY_SCORE } from "../src/favour-clued.js";
import { BASE_LEAST_SCORES } from "../src/files.js";
import type { Bank } from "./bank.js";
import type { Base } from "./base.js";
import type { Dialects } from "./british.js";

/** A computed score is only a guess, so it never passes that of a good word in the bank. */
const MOST_COMPUTED_SCORE = BASE_LEAST_SCORES.small;
/** Words that often come together, such as "per year", need not be a phrase. The good ones are in the bank. */
const MOST_COMPUTED_PHRASE_SCORE = 30;
/** What a British spelling or word is worth in an American grid. */
const FOREIGN_SCORE = 24;

export function toList(scores: Iterable<readonly [string, number]>): WordList {
  const words = Array.from(scores, ([word, score]) => ({ word, score })).filter(({ score }) => score > 0);
  return WordList.from(words.sort((a, b) => (a.word < b.word ? -1 : 1)));
}

/** The bank, in which a British spelling that has no line of its own shares the American one's. */
export function withBritishTwins(bank: Bank, { toBritish }: Dialects): Bank {
  const all = new Map(bank);
  for (const entry of bank.values()) {
    const text = entry.text.replace(/\b[a-z]+\b/g, (word) => toBritish.get(word) ?? word);
    const answer = text.toUpperCase().replace(/[^A-Z]/g, "");
    if (text !== entry.text && !all.has(answer)) all.set(answer, { ...entry, text, only: "uk" });
  }
  return all;
}

function overlaid(base: Base, bank: Bank): Map<string, number> {
  const scores = new Map<string, number>();
  for (const [answer, { score, text }] of base) {
    scores.set(answer, Math.min(score, text.includes(" ") ? MOST_COMPUTED_PHRASE_SCORE : MOST_COMPUTED_SCORE));
  }
  for (const [answer, { score }] of bank) scores.set(answer, score);
  return scores;
}

export function americanList(base: Base, bank: Bank): WordList {
  const scores = overlaid(base, bank);
  for (const [answer, { score, only }] of bank) if (only === "uk") scores.set(answer, Math.min(score, FOREIGN_SCORE));
  return toList(scores);
}

export function britishList(base: Base, bank: Bank, { american, toBritish }: Dialects): WordList {
  const scores = overlaid(base, bank);
  for (const [word, twin] of toBritish) {
    const [from, to] = [word.toUpperCase(), twin.toUpperCase()];
    if (!bank.has(to)) scores.set(to, Math.max(scores.get(from) ?? 0, scores.get(to) ?? 0));
  }
  const isAmerican = (answer: string): boolean => {
    const { text } = bank.get(answer) ?? base.get(answer) ?? { text: "" };
    return bank.get(answer)?.only === "us" || text.split(/[ -]/).some((word) => american.has(word));
  };
  return toList([...scores].filter(([answer]) => !isAmerican(answer)));
}

export function cluedList(bank: Bank): WordList {
  const clued = [...bank].filter(([, { clues }]) => clues.length > 0);
  return toList(
    clued.map(([answer, { clues, adult }]) => [
      answer,
      adult ? ADULT_SCORE : clues[0].level === "easy" ? EASY_SCORE : 1,
    ]),
  );
}
