import { type Language, type Wording, wordingOf } from "@gridwright/lexicon";
import { PHRASES } from "./phrases.js";

export type Phrases = Wording & Record<keyof typeof PHRASES, string>;

/** Every phrase of a language. In a page's script, view/page-phrasebook.ts takes this module's place. */
export function phrasesOf(lang: Language): Phrases {
  const own = Object.entries(PHRASES).map(([name, row]) => [name, row[lang]]);
  return { ...wordingOf(lang), ...Object.fromEntries(own) };
}
