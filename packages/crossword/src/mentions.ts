// Cross-references in the text of a clue: "32-Down", "5 ac", "17-, 25- and 40-Across", "See 17".
import type { Direction } from "./crossword.js";

export interface Mention {
  readonly number: number;
  /** "See 17" names none. */
  readonly direction: Direction | undefined;
}

const JOIN = "(?:,? (?:and|or|&) |/)";
const EARLIER = String.raw`(?:\d+-(?:${JOIN}|, )|\d+(?:, \d+){0,9}${JOIN}){0,9}`;
/** "17A" and "17" count only after "See", because "3D" is as likely to be a film. */
const MENTIONS = new RegExp(
  String.raw`\b${EARLIER}\d+[-\u2010-\u2013\s]?(across|down|ac|dn)\b|\bsee \d+([ad])?(?=$|[.,;:)]| \()`,
  "gi",
);

/** The text with each number that names an entry replaced by what `rename` gives, if it gives anything. */
export function replaceMentions(text: string, rename: (mention: Mention, nth: number) => string | undefined): string {
  let nth = 0;
  return text.replace(MENTIONS, (phrase, word?: string, initial?: string) => {
    const named = word ?? initial;
    const direction = named === undefined ? undefined : /^a/i.test(named) ? "across" : "down";
    return phrase.replace(/\d+/g, (digits) => rename({ number: Number(digits), direction }, nth++) ?? digits);
  });
}

export function mentionsIn(text: string): Mention[] {
  const found: Mention[] = [];
  replaceMentions(text, (mention) => void found.push(mention));
  return found;
}
