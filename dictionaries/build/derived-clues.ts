// Ways to clue a word that WordNet lacks, or defines only by its own stem.
import type { Corpus } from "./corpus.js";
import { append, Field, type PartOfSpeech, type Synset } from "./wordnet.js";

export interface Derivation {
  base: string;
  pos: PartOfSpeech;
  /** Turns the base's clue into one for the derived word, if it can. */
  reword: (clue: string) => string | undefined;
}

type Rule = [affix: RegExp, bases: string[], pos: PartOfSpeech, reword: Derivation["reword"]];

const negated = (clue: string): string | undefined =>
  /\b(?:not|no|without|lacking)\b/.test(clue) ? undefined : `opposite of "${clue}"`;

const doer = (clue: string): string => `one that will ${clue}`;

const RULES: Rule[] = [
  [/^(.{3,}?)(?:i?ly|ally)$/, ["$1", "$1y", "$1le", "$1al", "$1e", "$1l"], "a", (clue) => `${clue} (as an adverb)`],
  [/^(.{3,}?)(?:i?ness|ity|ility)$/, ["$1", "$1y", "$1e", "$1le"], "a", (clue) => `${clue} (as a noun)`],
  [/^(.{2,})(.)\2er$/, ["$1$2$2", "$1$2"], "v", doer],
  [/^(.{3,}?)(?:i?er|or)$/, ["$1e", "$1", "$1y"], "v", doer],
  [/^(.{4,}?)(?:ment|ation|ion)$/, ["$1", "$1e", "$1ate"], "v", (clue) => `${clue} (as a noun)`],
  [/^(.{3,})able$/, ["$1e", "$1"], "v", (clue) => `possible to ${clue}`],
  [/^re(.{3,})$/, ["$1"], "v", (clue) => `${clue}, once more`],
  [/^(?:un|non|in|im|dis)(.{4,})$/, ["$1"], "a", negated],
  [/^(.{3,}?)(?:al|ic|ical|ous|ish|y)$/, ["$1", "$1e", "$1y"], "n", (clue) => `${clue} (as an adjective)`],
];

export function derivationsOf(word: string, { wordnet, spellings, inflections }: Corpus): Derivation[] {
  // TASTIER is not one that tastes.
  if (!spellings.has(word) || inflections.byText.get(word)?.some(({ form }) => form === "comparative")) return [];
  return RULES.filter(([affix]) => affix.test(word)).flatMap(([affix, bases, pos, reword]) => {
    const base = bases
      .map((each) => word.replace(affix, each))
      .find((each) => spellings.has(each) && wordnet.senses.get(each)?.some(({ synset }) => synset.pos === pos));
    return base ? [{ base, pos, reword }] : [];
  });
}

const NOTORIOUS = /Nazi|terroris|assassin|murder|dictator|gangster|criminal/;

export interface Namesake {
  surname: string;
  synset: Synset;
  fame: number;
}

/** For each first name, the best-known people who bear it. */
export function findNamesakes({ wordnet, usage, judge, capitalised }: Corpus): Map<string, Namesake[]> {
  const bearers = new Map<string, Namesake[]>();
  for (const synset of wordnet.synsets.values()) {
    if (!synset.instance || synset.field !== Field.person || NOTORIOUS.test(synset.definition)) continue;
    for (const word of synset.words) {
      const [first, surname, more] = word.split(" ");
      if (more || !synset.words.includes(surname) || judge.taste(word.toLowerCase()) !== "fine") continue;
      const pair = usage.pairs.get(word.toLowerCase()) ?? 0;
      const fame = 2 * pair + (capitalised.has(surname) ? 3 : 0) + Math.min(synset.links, 6) / 2;
      append(bearers, first.toLowerCase(), { surname, synset, fame });
    }
  }
  return new Map([...bearers].map(([name, all]) => [name, all.sort((a, b) => b.fame - a.fame).slice(0, 3)]));
}
