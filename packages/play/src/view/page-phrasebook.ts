// All the languages together are a third of the player's size, so a page carries only those that it uses.
import type { Language } from "@gridwright/lexicon";
import type { Phrases } from "../phrasebook.js";

/** Put before the script by page/script.ts. */
declare const PHRASEBOOK: Readonly<Partial<Record<Language, Phrases>>>;

export const phrasesOf = (lang: Language): Phrases => PHRASEBOOK[lang] ?? Object.values(PHRASEBOOK)[0];
