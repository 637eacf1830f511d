import { answerCells, type CellOptions, InputError, LIMITS, languageOf } from "@gridwright/lexicon";

/** The case of a grid's letters. "keep" leaves each as typed. */
export type LetterCase = "upper" | "lower" | "keep";

/** A word to hide, with a clue or translation to list in its place. The entries of lexicon's `parseAnswerList` fit. */
export interface CluedWord {
  readonly text: string;
  readonly clue?: string | undefined;
}

/** One word of the list. */
export interface Entry {
  /** As typed. */
  readonly text: string;
  readonly clue: string | undefined;
  /** As in the grid. */
  readonly cells: readonly string[];
  readonly word: string;
  readonly secret: boolean;
  /** The earlier entry that this one is the reverse of. Each could be read in the other's place, so they share one. */
  readonly reverseOf: Entry | undefined;
}

/** Lower case for a list typed wholly in it. Otherwise capitals, as a lone one would give its word away. */
export function caseOf(texts: readonly string[]): LetterCase {
  const all = texts.join(" ");
  return all === all.toLowerCase() && all !== all.toUpperCase() ? "lower" : "upper";
}

/** The cells that a word or phrase takes in the grid. */
export function spell(
  text: string,
  letterCase: LetterCase,
  { foldAccents, lang, dropArticles }: CellOptions,
): string[] {
  const dotless = lang !== undefined && languageOf(lang) === "tr" ? "ı" : "i";
  // Lower-case İ is i and a separate dot, which no reader expects.
  const cased = letterCase === "lower" ? text.replaceAll("İ", "i").replaceAll("I", dotless).toLowerCase() : text;
  return answerCells(cased, { keepCase: letterCase !== "upper", foldAccents, lang, dropArticles });
}

/** The different words of a list, in order, and the secret ones after them. */
export function listEntries(
  words: readonly CluedWord[],
  secret: readonly string[],
  cellsOf: (text: string) => string[],
): Entry[] {
  const entries = new Map<string, Entry>();
  [...words, ...secret.map((text): CluedWord => ({ text }))].forEach(({ text, clue }, index) => {
    const cells = cellsOf(text);
    const word = cells.join("");
    if (cells.length === 0) throw new InputError(`"${text}" has no letters to hide`);
    if (cells.length > LIMITS.wordSearchSide) {
      const limit = `a grid is at most ${LIMITS.wordSearchSide} cells wide`;
      throw new InputError(`"${cells.slice(0, 20).join("")}..." has ${cells.length} letters, and ${limit}`);
    }
    if (entries.has(word)) return;
    const reverseOf = entries.get(cells.toReversed().join(""));
    entries.set(word, { text: text.trim(), clue, cells, word, secret: index >= words.length, reverseOf });
    if (entries.size > LIMITS.puzzleWords) {
      throw new InputError(`a word search holds at most ${LIMITS.puzzleWords} words, and this list has more`);
    }
  });
  if (entries.size === 0) throw new InputError("there are no words to hide");
  return [...entries.values()];
}
