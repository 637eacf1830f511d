import { type Crossword, type Entry, entriesOf, withClues } from "@gridwright/crossword";
import { addClues } from "@gridwright/crossword-fill";
import { enumeration } from "@gridwright/lexicon";
import { type ClueBook, type ClueOptions, seedFor } from "./clue-book.js";

export interface CluedCrossword {
  readonly crossword: Crossword;
  /** The finished entries that still have no clue. */
  readonly unclued: readonly Entry[];
  /** The entries that got a WordNet definition, which somebody should read before it is printed. */
  readonly fromDictionary: readonly Entry[];
}

/**
 * Clues each finished entry that has no clue, and gives the phrases among them their enumerations. The grid counts
 * towards the seed, so one seed does not give an answer the same clue in every puzzle.
 */
export function clueCrossword(bare: Crossword, book: ClueBook, options: ClueOptions = {}): CluedCrossword {
  const before = entriesOf(bare);
  const choice = { ...options, seed: seedFor(options.seed ?? 1, before.map(({ answer }) => answer).join()) };
  const { crossword, unclued } = addClues(bare, (answer) => book.suggestions(answer, choice));
  const added = entriesOf(crossword).filter(({ clue }, index) => clue !== before[index].clue);
  const enumerated = added.flatMap((entry) => {
    const phrase = entry.enumeration || entry.continued ? undefined : book.phrase(entry.answer);
    return phrase === undefined ? [] : { ...entry, text: entry.clue, enumeration: enumeration(phrase) };
  });
  const fromDictionary = added.filter(
    ({ answer, clue }) => book.find(answer, choice).find(({ text }) => text === clue)?.source === "dictionary",
  );
  return { crossword: withClues(crossword, enumerated), unclued, fromDictionary };
}
