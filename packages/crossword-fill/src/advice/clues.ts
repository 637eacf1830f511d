import { type Crossword, type Entry, entriesOf, type SlotPlace, withClues } from "@gridwright/crossword";
import { answerCells } from "@gridwright/lexicon";
import { stemOf } from "../relatives.js";

/** Words that clues can hardly do without, and that editors let pass. */
const SMALL_WORDS = new Set(
  `ALL AND ANY ARE BEEN BUT CAN DID DOES FOR FROM HAD HAS HAVE HER HIS INTO ITS LIKE MAY NOT OFF ONE ONES OUT OVER SAY SOME
  THAN THAT THE THIS TOO WAS WERE WHAT WHEN WHO WITH YOU YOUR`.split(/\s+/),
);

/** Whether editors mind meeting a word twice in a puzzle. */
export const isNotable = (word: string): boolean => word.length >= 3 && !SMALL_WORDS.has(word);

/** A word of a clue that is an answer in the grid, or a form of one. */
export interface Giveaway {
  readonly word: string;
  readonly entry: Entry;
}

export const isFinished = ({ answer }: Entry): boolean => !answer.includes(".");

/** Returns the function that finds what a clue gives away among these entries. */
export function giveawayFinder(entries: readonly Entry[]): (clue: string) => Giveaway[] {
  const byStem = new Map(entries.filter(isFinished).map((entry) => [stemOf(entry.answer), entry]));
  return (clue) => {
    // A closing tag, such as "(past tense)" or "(2 wds.)", is about the answer's form and names nothing.
    const words =
      clue
        .replace(/\((past \w+|plural|third person|-ing form|\w+ative|\d[^()]*)\)\s*$/, "")
        .match(/[\p{L}\p{M}]+(['’]\p{L}+)?/gu) ?? [];
    const found = new Map<Entry, Giveaway>();
    for (const word of words) {
      const spelled = answerCells(word.replace(/['’]s$/i, "")).join("");
      const entry = isNotable(spelled) ? byStem.get(stemOf(spelled)) : undefined;
      if (entry !== undefined && !found.has(entry)) found.set(entry, { word, entry });
    }
    return [...found.values()];
  };
}

const isAt = (place: SlotPlace, { direction, row, col }: SlotPlace): boolean =>
  place.direction === direction && place.row === row && place.col === col;

/**
 * Clues each finished entry that has no clue. `cluesFor` lists an answer's clues, best first. The first is taken
 * unless it gives away another answer, or is already in use, and a later one is free of that.
 */
export function addClues(
  crossword: Crossword,
  cluesFor: (answer: string) => readonly string[],
): { readonly crossword: Crossword; readonly unclued: readonly Entry[] } {
  const entries = entriesOf(crossword);
  const giveaways = giveawayFinder(entries);
  const continuations = entries.flatMap((entry) => entry.continued ?? []);
  const used = new Set(entries.map(({ clue }) => clue));
  const added = entries
    .filter((entry) => entry.clue === "" && isFinished(entry) && !continuations.some((place) => isAt(place, entry)))
    .map((entry) => {
      const clues = cluesFor(entry.answer);
      const safe = clues.filter((clue) => giveaways(clue).length === 0);
      const text = safe.find((clue) => !used.has(clue)) ?? safe[0] ?? clues[0] ?? "";
      used.add(text);
      return { entry, text };
    });
  return {
    crossword: withClues(
      crossword,
      added.map(({ entry, text }) => ({ ...entry, text })),
    ),
    unclued: added.filter(({ text }) => text === "").map(({ entry }) => entry),
  };
}
