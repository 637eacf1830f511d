// Finds the words of a clue that would give its answer away.
import type { Corpus } from "./corpus.js";
import type { Wording } from "./gloss.js";

const BLANK = "___";
const EMPTY_WORD =
  /^(?:manner|state|quality|being|relat(?:ing|ed)|someone|something|person|having|characteri(?:stic|zed)|property|pertaining|make|made|cause|become|that|which|with|from|into|degree|condition|fashion|capable|especially|usually|various|several|numerous|process|result(?:ing)?|used|marked|resembling)$/;
const SMALL_WORD = /^(?:a|an|and|at|be|by|for|in|into|it|of|off|on|one's|or|out|the|to|up|with)$/;
const SUFFIXES = "y ly er or yer ist ish ful less ness ment al ous ic age ery ive ity en ing ed able".split(" ");

/** What is left of two relatives after their shared start: ADMIssion and ADMItting, DECIsion and DECIde. */
const LATIN_ENDING =
  /^(?:[a-z]{0,3}(?:ion|ive|ing|ed|ence|ance|ent|ant|ic|ical|ity|ous|al)s?|[a-z]{0,2}[ey]s?|[aiou]?[a-z]?[ai]n|ish|um|us|a)$/;

/** The words that `word` may be made from by a suffix: OIL for OILY, BAKE for BAKER, HAPPY for HAPPINESS. */
function rootsOf(word: string, corpus: Corpus): string[] {
  const roots: string[] = [];
  for (const suffix of SUFFIXES) {
    if (!word.endsWith(suffix) || word.length < suffix.length + 2) continue;
    const bare = word.slice(0, -suffix.length);
    for (const root of [bare, `${bare}e`, bare.replace(/i$/, "y").replace(/(.)\1$/, "$1")]) {
      if (root.length >= 3 && !SMALL_WORD.test(root) && corpus.spellings.has(root)) roots.push(root);
    }
  }
  return roots;
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function isCommon(word: string, { spellings }: Corpus): boolean {
  return (spellings.get(word)?.size ?? Infinity) <= (word.length > 3 ? 40 : 35);
}

/** The two words of a closed compound, or the root under a prefix: EAR and DRUM, or HAPPY in UNHAPPY. */
function innerWords(word: string, corpus: Corpus): string[] {
  const inner: string[] = [];
  const root = /^(?:un|re|in|im|il|ir|dis|mis|non|pre|en|sub|anti|semi)(.{4,})/.exec(word)?.[1];
  if (root && corpus.spellings.has(root)) inner.push(root);
  for (let at = 3; at <= word.length - 3; at++) {
    const head = word.slice(0, at);
    if (isCommon(head, corpus) && isCommon(word.slice(at), corpus)) inner.push(head, word.slice(at));
  }
  return inner.filter((part) => !SMALL_WORD.test(part));
}

function areRelated(a: string, b: string): boolean {
  if (b.length > a.length && a.length >= 4 && b.includes(a)) return true;
  const shared = sharedStart(a, b);
  if (shared < 3) return false;
  const [restOfA, restOfB] = [a.slice(shared), b.slice(shared)];
  if (shared === 3) return /^[ey]?$/.test(restOfA) && /^(?:.?(?:ing|ed|er|y)|s|ful|less)$/.test(restOfB);
  const isPrefix = /^(?:inter|trans|super|under|extra|multi|ultra|contr|const|compl|compe)$/.test(a.slice(0, shared));
  if ((shared >= 5 && !isPrefix) || restOfB === "" || /^[ey]?$/.test(restOfA)) return true;
  return LATIN_ENDING.test(restOfA) && LATIN_ENDING.test(restOfB);
}

/** The words that a clue for one lemma must not hold. */
export class Giveaways {
  /** The lemma's own words, and the words inside them. */
  private readonly parts: string[] = [];
  /** Its roots, and the inflections of all of these. */
  private readonly forms: string[] = [];
  private readonly letters: string;

  constructor(
    readonly lemma: string,
    corpus: Corpus,
  ) {
    const words = lemma.split(/[ -]/);
    for (const word of words) {
      if (words.length === 1) this.parts.push(word, ...innerWords(word, corpus));
      else if (word.length > 2 && !SMALL_WORD.test(word)) this.parts.push(word);
    }
    if (words.length === 1) this.forms.push(...rootsOf(lemma, corpus));
    for (const { lemma: root } of corpus.inflections.byText.get(lemma) ?? []) this.forms.push(root);
    for (const part of [...this.parts, ...this.forms]) {
      for (const { text } of corpus.inflections.byLemma.get(part) ?? []) this.forms.push(text);
    }
    this.letters = words.join("");
  }

  /** The clue with its giveaways blanked, and what that costs it; undefined if too little would be left. */
  mask(clue: string): Wording | undefined {
    const lower = clue.toLowerCase();
    const isSuspect =
      this.parts.some((part) => lower.includes(part.slice(0, 3))) || this.forms.some((form) => lower.includes(form));
    let cost = 0;
    const blank = (word: string): string => {
      const price = this.costOfBlanking(word.toLowerCase());
      cost += price;
      return price > 0 ? BLANK : word;
    };
    const text = isSuspect ? clue.replace(/[a-z]+/gi, blank) : clue;
    if (cost > 0 && !saysEnough(text, cost)) return undefined;
    return text.toLowerCase().includes(this.letters) ? undefined : { text, cost };
  }

  /** 0 for a harmless word. A solver takes a blank for the answer or its last part, so other blanks cost more. */
  private costOfBlanking(word: string): number {
    if (this.parts.includes(word)) return this.letters.endsWith(word) ? 1.2 : 2.5;
    const holdsForm = this.forms.some((form) => (form.length >= 5 ? word.includes(form) : word === form));
    return holdsForm || this.parts.some((part) => areRelated(part, word)) ? 3.2 : 0;
  }
}

/** "In a ___ manner" would fit a thousand answers. */
function saysEnough(masked: string, cost: number): boolean {
  const telling = (masked.match(/[a-z]{4,}/gi) ?? []).filter((word) => !EMPTY_WORD.test(word));
  return telling.length >= 1.5 + cost / 2.5 && masked.split(BLANK).length <= 3;
}
