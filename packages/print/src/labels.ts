import { languageOf, type Wording, wordingOf } from "@gridwright/lexicon";
import { ADVICE } from "./advice.js";

/** Every word that a page adds to the puzzle's own, in English. Any can be replaced, and "" leaves one out. */
export const LABELS: Readonly<Labels> = Object.freeze(wordingOf());

export type Labels = Wording;

/** A puzzle's language if pages can be worded in it, and otherwise English. */
export function pageLanguage(lang = "en"): string {
  try {
    return languageOf(lang);
  } catch {
    return "en";
  }
}

/** A label with its number, which stands at `{n}` if the label has that, and otherwise in the usual place. */
export function withNumber(label: string, number: number, usual: "before" | "after"): string {
  if (label.includes("{n}")) return label.replace("{n}", `${number}`);
  return usual === "before" ? `${number} ${label}` : `${label} ${number}`;
}

/** The kinds of puzzle, by the labels that name them. */
export type Kind = keyof typeof ADVICE;

/** Labels that take each kind's rules off its pages. */
export const RULES_LEFT_OUT: Partial<Labels> = Object.fromEntries(
  Object.keys(ADVICE).map((kind) => [`${kind}Rules`, ""]),
);

/** A kind's rules, a paragraph to a line. English has them at length, unless the user has reworded them. */
export function howToPlay(kind: Kind, labels: Labels, lang: string): string {
  const rules = labels[`${kind}Rules`];
  return lang === "en" && rules === LABELS[`${kind}Rules`] ? ADVICE[kind].join("\n") : rules;
}
