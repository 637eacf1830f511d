// Links inflected forms to their lemmas: by spelling rules and WordNet's exceptions, confirmed by the word list.
import { readIrregulars, type Spelling } from "./sources.js";
import { append, isProper, type PartOfSpeech, type WordNet } from "./wordnet.js";

export type Form = "plural" | "present" | "past" | "participle" | "gerund" | "comparative" | "superlative";

export interface Inflection {
  lemma: string;
  text: string;
  form: Form;
}

export const POS_OF_FORM: Record<Form, PartOfSpeech> = {
  plural: "n",
  present: "v",
  past: "v",
  participle: "v",
  gerund: "v",
  comparative: "a",
  superlative: "a",
};

export interface Inflections {
  byText: Map<string, Inflection[]>;
  byLemma: Map<string, Inflection[]>;
}

/** Verbs whose past tense is spelled like the lemma, which WordNet's exceptions therefore leave out. */
export const UNCHANGED_IN_PAST =
  /^(?:beat|bet|bid|burst|(?:broad|fore)?cast|cost|cut|hit|hurt|let|put|quit|read|rid|(?:be|off|re|up)?set|shed|shut|slit|split|spread|thrust)$/;

export function withS(word: string): string {
  if (/(s|x|z|ch|sh)$/.test(word)) return `${word}es`;
  return /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

/** The possible spellings of a word with an ending that starts with a vowel. */
function withEnding(word: string, ending: string): string[] {
  if (ending === "ing" && word.endsWith("ie")) return [`${word.slice(0, -2)}ying`];
  if (ending === "ing" && /(^b|[eoy]|^sing)e$/.test(word)) return [word + ending];
  if (word.endsWith("e")) return [word.slice(0, -1) + ending];
  if (ending !== "ing" && /[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}i${ending}`];
  const doubled = word + word.at(-1) + ending;
  if (/^[^aeiou]*(qu)?[aeiou][^aeiouwxy]$/.test(word)) return [doubled];
  return /[^aeiou][aeiou][^aeiouwxy]$/.test(word) ? [word + ending, doubled] : [word + ending];
}

function irregularVerbForm(text: string, lemma: string, lemmaOf: Map<string, string>): Form {
  if (text.endsWith("ing")) return "gerund";
  if (text.endsWith("s") && text !== "was") return "present";
  const hasPastInA = text.includes("u") && lemmaOf.get(text.replace(/u(?=[^u]*$)/, "a")) === lemma;
  return hasPastInA || /(en|wn|rn|rne|[dg]one|ain)$/.test(text) ? "participle" : "past";
}

function irregularInflections(): Inflection[] {
  const verbs = new Map(readIrregulars("verb"));
  const degree = (text: string): Form => (text.endsWith("st") ? "superlative" : "comparative");
  return [
    ...readIrregulars("noun").map(([text, lemma]): Inflection => ({ lemma, text, form: "plural" })),
    ...[...verbs].map(([text, lemma]) => ({ lemma, text, form: irregularVerbForm(text, lemma, verbs) })),
    ...readIrregulars("adjective").map(([text, lemma]) => ({ lemma, text, form: degree(text) })),
  ].filter(({ text, lemma }) => text !== lemma);
}

function regularForms(lemma: string, pos: PartOfSpeech, known: (word: string) => boolean): [string[], Form][] {
  const withEs = /(o|ch)$/.test(lemma) ? [lemma.endsWith("o") ? `${lemma}es` : `${lemma}s`] : [];
  const sForms = [withS(lemma), ...withEs];
  if (pos === "n") return [[[...sForms, lemma.replace(/man$/, "men")], "plural"]];
  if (pos === "v") {
    return [
      [sForms, "present"],
      [withEnding(lemma, "ed"), "past"],
      [withEnding(lemma, "ing"), "gerund"],
    ];
  }
  // OWNER and OFFER are no comparatives: a true one has a superlative beside it.
  if (pos === "r" || !withEnding(lemma, "est").some(known)) return [];
  return [
    [withEnding(lemma, "er"), "comparative"],
    [withEnding(lemma, "est"), "superlative"],
  ];
}

export function findInflections({ senses }: WordNet, spellings: Map<string, Spelling>): Inflections {
  const inflections: Inflections = { byText: new Map(), byLemma: new Map() };
  const known = (word: string): boolean => spellings.has(word);
  const isA = (lemma: string, pos: PartOfSpeech): boolean =>
    senses.get(lemma)?.some((sense) => sense.synset.pos === pos && !isProper(sense)) ?? false;
  const add = (inflection: Inflection): void => {
    const { lemma, text, form } = inflection;
    if (text === lemma || !known(text)) return;
    if (inflections.byText.get(text)?.some((each) => each.lemma === lemma && each.form === form)) return;
    append(inflections.byText, text, inflection);
    append(inflections.byLemma, lemma, inflection);
  };

  for (const each of irregularInflections()) if (isA(each.lemma, POS_OF_FORM[each.form])) add(each);
  const strongVerbs = new Set(
    [...inflections.byText.values()].flat().flatMap(({ lemma, form }) => (form === "participle" ? [lemma] : [])),
  );
  for (const lemma of spellings.keys()) {
    if (lemma.length < 2 || !senses.has(lemma)) continue;
    for (const pos of ["n", "v", "a"] as const) {
      if (!isA(lemma, pos)) continue;
      for (const [texts, form] of regularForms(lemma, pos, known)) {
        // SEED is not the past of SEE, nor SINGED of SING.
        const isFalsePast = (text: string): boolean =>
          form === "past" && strongVerbs.has(lemma) && (isA(text, "n") || isA(`${lemma}e`, "v"));
        for (const text of texts) if (!isFalsePast(text)) add({ lemma, text, form });
      }
    }
  }
  return inflections;
}
