// Finds the words of a clue that would give its answer away.
import type { Corpus } from "./corpus.js";

const SMALL_WORD = /^(?:a|an|and|at|be|by|for|in|into|it|of|off|on|one's|or|out|the|to|up|with)$/;
const SUFFIX = /(?:[ie]?ness|i?ly|ies|ied|i?ers?|ors?|i?est|ings?|ed|es|ful|less|ment|ions?|able|al|ish|ity|[esy])$/;

function stem(word: string): string {
  const bare = word.replace(SUFFIX, "");
  return bare.length < 3 ? word : bare.replace(/(..)(.)\2$/, "$1$2");
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The two words of a closed compound, or the root under a prefix: EAR and DRUM, or HAPPY in UNHAPPY. */
function innerWords(word: string, { spellings }: Corpus): string[] {
  const isCommon = (part: string): boolean => (spellings.get(part)?.size ?? Infinity) <= (part.length > 3 ? 40 : 35);
  const inner: string[] = [];
  const root = /^(?:un|re|in|im|il|ir|dis|mis|non|pre|en|sub|anti|semi)(.{4,})/.exec(word)?.[1];
  if (root && spellings.has(root)) inner.push(root);
  for (let at = 3; at <= word.length - 3; at++) {
    if (isCommon(word.slice(0, at)) && isCommon(word.slice(at))) inner.push(word.slice(0, at), word.slice(at));
  }
  return inner;
}

function areRelated(a: string, b: string): boolean {
  if (b.length > a.length && a.length >= 4 && b.includes(a)) return true;
  const shared = sharedStart(a, b);
  if (shared < 3) return false;
  return shared >= 6 || (shared >= 4 && shared >= Math.min(a.length, b.length) - 2) || stem(a) === stem(b);
}

/**
 * Makes a function that returns a clue fit for `lemma`: unchanged, or with the answer's own words blanked, or
 * undefined when it holds the answer's letters or a word of the same stem.
 */
export function makeMasker(lemma: string, corpus: Corpus): (clue: string) => string | undefined {
  const words = lemma.split(/[ -]/).filter((word) => word === lemma || (word.length > 2 && !SMALL_WORD.test(word)));
  const parts = [...words, ...words.flatMap((word) => innerWords(word, corpus))].filter(
    (word) => word === lemma || !SMALL_WORD.test(word),
  );
  const forms = parts.flatMap((part) => corpus.inflections.byLemma.get(part) ?? []).map(({ text }) => text);
  const letters = lemma.replace(/[^a-z]/g, "");
  return (clue) => {
    let masked = clue;
    for (const word of clue.toLowerCase().match(/[a-z]+/g) ?? []) {
      if (parts.includes(word)) masked = masked.replace(new RegExp(`\\b${word}\\b`, "i"), "___");
      else if (forms.includes(word) || parts.some((part) => areRelated(part, word))) return undefined;
    }
    return masked.toLowerCase().includes(letters) ? undefined : masked;
  };
}
