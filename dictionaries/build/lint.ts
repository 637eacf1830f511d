// The checks that every line of the bank and the topics must pass before anything is built.
import { foldAccents } from "@gridwright/lexicon";
import type { Line } from "./text-folder.js";

const LONGEST_CLUE = 60;
/** A clue may share these with a phrase. */
const SMALL_WORDS = new Set(
  "a an and as at be by for from i in into is it its me my no not of on one or the to with you".split(" "),
);

function wordsOf(text: string): string[] {
  return (
    foldAccents(text)
      .toLowerCase()
      .replace(/'s\b/g, "")
      .match(/[a-z]+(?:'[a-z]+)*/g) ?? []
  );
}

/** What BAKE, BAKES, BAKER and BAKING share. */
function stemOf(word: string): string {
  if (word.length > 4) return word.replace(/(ing|ed|es|er|ly|s)$/, "").replace(/e$/, "");
  return word.length === 4 ? word.replace(/[se]$/, "") : word;
}

/** The word of a clue that is the answer, starts or ends with it, or is a form of one of its words. */
function giveaway(answer: string, clue: string): string | undefined {
  const parts = wordsOf(answer);
  const letters = foldAccents(answer)
    .toLowerCase()
    .replace(/[^a-z]/g, "");
  const isTelling = (word: string): boolean => word.length > 2 && !SMALL_WORDS.has(word);
  const stems = parts.filter(isTelling).map(stemOf);
  return wordsOf(clue).find(
    (word) =>
      word === letters ||
      (letters.length > 3 && word.startsWith(letters)) ||
      (letters.length > 4 && word.endsWith(letters)) ||
      (isTelling(word) && stems.includes(stemOf(word))),
  );
}

/** Collects the faults of many lines, so that one build names them all. */
export class Lint {
  readonly faults: string[] = [];

  /** @param isBlocked judges a word or phrase in lower case */
  constructor(private readonly isBlocked: (text: string) => boolean) {}

  report({ file, number }: Line, cause: string): void {
    this.faults.push(`${file}, line ${number}: ${cause}`);
  }

  check(line: Line, answer: string, clues: readonly string[]): void {
    if (this.isBlocked(wordsOf(answer).join(" "))) this.report(line, `"${answer}" is a blocked word`);
    if (new Set(clues).size < clues.length) this.report(line, `"${answer}" has the same clue twice`);
    for (const clue of clues) {
      const fault = this.faultOf(answer, clue);
      if (fault) this.report(line, `the clue "${clue}" for "${answer}" ${fault}`);
    }
  }

  private faultOf(answer: string, clue: string): string | undefined {
    if (clue.length > LONGEST_CLUE) return `is longer than ${LONGEST_CLUE} characters`;
    if (/^[a-z]{2}|^$|\t| {2}|(?<!_)_{1,2}(?!_)|_{4}/.test(clue) || clue.split('"').length % 2 === 0) {
      return "needs a capital, single spaces, paired quotes, and three underscores for a blank";
    }
    if (/\((plural|past|present|verb|noun|comparative|superlative)/i.test(clue)) return "has a grammar tag";
    const given = giveaway(answer, clue);
    if (given) return `gives it away with "${given}"`;
    // A capital inside a clue marks a name, as in "Moby-Dick".
    const blocked = clue
      .match(/^[A-Z][a-z]+\b(?! [A-Z])|\b[a-z]+\b/g)
      ?.find((word) => this.isBlocked(word.toLowerCase()));
    return blocked && `has the blocked word "${blocked}"`;
  }
}
