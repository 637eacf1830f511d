// Finds a word that a grid has twice: in two forms (EAT, EATS), or inside a phrase (OLD MAN, MANHOLE).

import type { Entry } from "@gridwright/crossword";
import { enumeration, graphemes, type WordList } from "@gridwright/lexicon";
import { scoreSpread } from "../polish/costs.js";
import { stemOf } from "../relatives.js";
import { isFinished, isNotable } from "./clues.js";

/** What knows the word breaks of answers, as the `ClueBook` of `gridwright/dictionaries` does. */
export interface Phrases {
  /** A phrase with its spaces and hyphens. Undefined for a single or unknown word. */
  phrase(answer: string): string | undefined;
}

export interface Repeat {
  readonly entries: readonly [Entry, Entry];
  /** The word that they share. Undefined if they are wholly forms of one word. */
  readonly word: string | undefined;
}

/** Words that more often start or end a longer one by chance, as in MANAGE, than make a compound. */
const AFFIXES = /^(AGES?|ALLY|ANTS?|ATES?|CON|DIS|ENT|ERS|ESS|EST|ETTE|ICE|ING|IONS?|ISH|ISM|LED|PRE|PRO|RED|TED)$/;

/** An entry's enumeration, from the puzzle or else from `phrases`. */
export function lengthsOf({ answer, enumeration: own }: Entry, phrases: Phrases | undefined): string | undefined {
  const phrase = phrases?.phrase(answer);
  return own ?? (phrase && enumeration(phrase));
}

function wordsOf(entry: Entry, phrases: Phrases | undefined): string[] {
  const letters = graphemes(entry.answer);
  const words = (lengthsOf(entry, phrases)?.match(/\d+/g) ?? []).map((length) => letters.splice(0, +length).join(""));
  return letters.length === 0 && !words.includes("") ? words : [entry.answer];
}

/** The pairs of different answers that repeat a word. Theme answers may do that among themselves. */
export function findRepeats(entries: readonly Entry[], list: WordList, phrases?: Phrases): Repeat[] {
  const { mean, deviation } = scoreSpread(list);
  // The deviation is 1 where all scores are equal, and then every listed word is familiar.
  const isFamiliar = (word: string): boolean =>
    word.length >= 3 && !AFFIXES.test(word) && (list.scoreOf(word) ?? -Infinity) >= mean + deviation - 1;
  const halvesOf = (word: string): string[] =>
    Array.from(word, (_, at) => [word.slice(0, at), word.slice(at)]).flatMap((two) =>
      two.every(isFamiliar) ? two : [],
    );

  // Each stem's uses: as a whole answer, as a word of a phrase, or as what looks like half of a compound.
  const uses = new Map<string, { entry: Entry; word: string; as: "whole" | "word" | "half" }[]>();
  const repeats: Repeat[] = [];
  const note = (entry: Entry, word: string, as: "whole" | "word" | "half"): void => {
    const earlier = uses.get(stemOf(word)) ?? [];
    for (const other of earlier) {
      const areForms = as === "whole" && other.as === "whole";
      const isKnown = repeats.some(({ entries }) => entries[0] === other.entry && entries[1] === entry);
      if (isKnown || other.entry.answer === entry.answer || (entry.theme && other.entry.theme)) continue;
      if (areForms) repeats.push({ entries: [other.entry, entry], word: undefined });
      else if (as === "word" || other.as === "word")
        repeats.push({ entries: [other.entry, entry], word: as === "word" ? word : other.word });
    }
    uses.set(stemOf(word), [...earlier, { entry, word, as }]);
  };
  for (const entry of entries.filter(isFinished)) {
    const words = wordsOf(entry, phrases);
    note(entry, entry.answer, "whole");
    for (const word of words.length > 1 ? words.filter(isNotable) : []) note(entry, word, "word");
    for (const half of words.flatMap(halvesOf)) note(entry, half, "half");
  }
  return repeats;
}
