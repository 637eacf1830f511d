import { LANGUAGES, type Language } from "@gridwright/lexicon";

const names = new Intl.DisplayNames("en", { type: "language" });

/** The languages that have their own puzzle spelling, by name. */
export const LANGUAGE_NAMES = Object.fromEntries(
  LANGUAGES.map((code) => [code, names.of(code) ?? code]).sort(([, a], [, b]) => a.localeCompare(b)),
) as Readonly<Record<Language, string>>;
