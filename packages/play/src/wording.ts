import { type Language, languageOf } from "@gridwright/lexicon";
import { type Phrases, phrasesOf } from "./phrasebook.js";

export type Words = Phrases & {
  /** The language of these phrases. */
  readonly lang: Language;
  /** The language whose puzzle spelling applies to what the solver types, if the puzzle names one that is known. */
  readonly spelling: Language | undefined;
};

/** Every phrase of a language, or of English if that has none, with `labels` in place of some. */
export function wordsOf(code: string | undefined, labels: Readonly<Record<string, string>> = {}): Words {
  const spelling = known(code);
  const lang = spelling ?? "en";
  return { ...phrasesOf(lang), ...labels, lang, spelling };
}

function known(code: string | undefined): Language | undefined {
  try {
    return code ? languageOf(code) : undefined;
  } catch {
    return undefined;
  }
}
