// Rewords a lemma's clue to agree with an inflection: "farm animals that give wool", "looked at with fixed eyes". It
// has no parser, so it gives up wherever the grammar is in doubt, and the clue then gets a mark instead.
import type { Corpus } from "./corpus.js";
import { type Form, UNCHANGED_IN_PAST } from "./inflections.js";
import type { PartOfSpeech } from "./wordnet.js";

const BE: Partial<Record<Form, string>> = { present: "is", past: "was", participle: "been", gerund: "being" };
const PLURAL_VERBS = new Map([
  ["is", "are"],
  ["was", "were"],
  ["has", "have"],
  ["does", "do"],
]);
const JOINER = /^(?:,|or|and)$/;
const RELATIVE = /^(?:that|which|who)$/;
/** After one of these, a verb may belong to another clause. */
const NEW_CLAUSE = /^(?:to|that|which|who|can|may|will|let|make|help|when|where|if)$/;
/** One of these ends the words that lead up to a phrase's main noun. */
const AFTER_NOUN =
  /^(?:of|in|on|at|to|for|from|with|without|by|as|like|that|which|who|whose|where|when|between|among|about|around|round|over|under|above|below|behind|before|after|near|into|through|against|along|across|beside|inside|outside|within|during|made|worn|held|built|kept|cut|set|put|sung|given|taken|drawn|grown|thrown|spoken|written|eaten|sold|sent|paid|told|found|left|laid|known|used|full|similar)$/;
/** These point back at one thing, or make a phrase that is not about its first noun. */
const SINGULAR = /^(?:it|its|itself|his|her|he|she|himself|one|___|kind|type|sort|term|name|word|e|etc)$/;
const ADVERB = /^(?:\w{3,}ly|often|also|never|always)$/;

/** A noun whose plural is spoken less than this is taken to have none. */
const LEAST_PLURAL_ZIPF = 1.7;

type Words = string[];

export class ClueInflector {
  private readonly shares = new Map<string, Record<PartOfSpeech, number>>();

  constructor(private readonly corpus: Corpus) {}

  inflect(clue: string, form: Form): string | undefined {
    if (/["():;]|, in a way$/.test(clue) || form === "comparative" || form === "superlative") return undefined;
    const words = clue.replaceAll(",", " ,").split(" ");
    const result = form === "plural" ? this.plural(words) : this.conjugated(words, form);
    return result?.join(" ").replaceAll(" ,", ",");
  }

  private conjugated(all: Words, form: Form): Words | undefined {
    const words = all.slice(Number(all[0] === "to"));
    const first = Number(ADVERB.test(words[0]) && this.share(words[0], "v") === 0);
    const places = [first];
    for (let at = first + 2; at < words.length; at++) {
      if (!JOINER.test(words[at - 1]) || JOINER.test(words[at])) continue;
      // In "hit or miss the ball" the second word must be a verb; in "cut wood or stone" it need not be.
      const isTwin = words.slice((places.at(-1) as number) + 1, at).every((word) => JOINER.test(word));
      const share = this.share(words[at], "v");
      if (isTwin) places.push(at);
      else if (share > 0.8 && !words.slice(first + 1, at).some((word) => NEW_CLAUSE.test(word))) places.push(at);
      else if (share > 0.3) return undefined;
    }
    return this.replaced(words, places, (word) => this.verbForm(word, form));
  }

  private plural(all: Words): Words | undefined {
    const text = all.join(" ");
    if (/^any of (?:various|several|numerous) /.test(text)) return all.slice(2);
    const words = text
      .replace(/^(?:someone|one|a person) (?=who)/, "person ")
      .replace(/^something (?=that)/, "thing ")
      .replace(/^(?:an?|any|the) /, "")
      .split(" ");
    if (words.some((word) => SINGULAR.test(word))) return undefined;
    const isEnd = (word: string, at: number): boolean =>
      at > 0 && (AFTER_NOUN.test(word) || (/(?:ed|ing)$/.test(word) && this.isParticipleAfterNoun(words, at)));
    const end = words.some(isEnd) ? words.findIndex(isEnd) : words.length;
    // "A father or mother" has two main nouns.
    const isPair = words[end - 2] === "or" && end >= 3 && this.share(words[end - 3], "n") > 0.6;
    const heads = isPair ? [end - 3, end - 1] : [end - 1];
    const isPlainLead = words
      .slice(0, heads[0])
      .every((word, at) => !/^(?:an?|the|but)$/.test(word) && (!JOINER.test(word) || this.isAdjective(words[at - 1])));
    const front = this.replaced(words.slice(0, end), heads, (noun) => this.pluralOf(noun));
    const rest = this.pluralRest(words.slice(end));
    return isPlainLead && front && rest ? [...front, ...rest] : undefined;
  }

  private pluralOf(noun: string): string | undefined {
    if (noun === "person") return "people";
    return this.isAdjective(noun) ? undefined : this.commonest(noun, "plural", LEAST_PLURAL_ZIPF);
  }

  private isAdjective(word: string): boolean {
    return this.share(word, "a") > 0.5;
  }

  /** What follows the main noun, with the verb of a "that" clause made to agree. */
  private pluralRest(words: Words): Words | undefined {
    const isSingularVerb = (word: string): boolean => this.baseOf(word) !== undefined && this.share(word, "v") > 0.3;
    const verb = RELATIVE.test(words[0]) ? 1 + Number(ADVERB.test(words[1])) : -1;
    const isDoubtful = (word: string, at: number): boolean =>
      (at > 0 && RELATIVE.test(word) && !AFTER_NOUN.test(words[at - 1])) ||
      (JOINER.test(word) && /^an?$/.test(words[at + 1]) && !words.slice(0, at).some((each) => /^an?$/.test(each))) ||
      (JOINER.test(word) && isSingularVerb(words[at + 1]));
    if (words.some(isDoubtful)) return undefined;
    const base = verb < 0 ? undefined : this.baseOf(words[verb]);
    return base === undefined ? words : words.with(verb, base);
  }

  private isParticipleAfterNoun(words: Words, at: number): boolean {
    const isParticiple = this.corpus.inflections.byText.get(words[at])?.some(({ form }) => form !== "plural");
    const endsPhrase = at + 1 === words.length || words[at + 1] === "of";
    return isParticiple === true && !endsPhrase && this.share(words[at - 1], "n") > 0.5;
  }

  private replaced(words: Words, places: number[], change: (word: string) => string | undefined): Words | undefined {
    const changed = words.map((word, at) => (places.includes(at) ? change(word) : word));
    return changed.every((word) => word !== undefined) ? changed : undefined;
  }

  private verbForm(verb: string, form: Form): string | undefined {
    if (verb === "be") return BE[form];
    if (form === "present" || form === "gerund") return this.commonest(verb, form);
    if (UNCHANGED_IN_PAST.test(verb) || (form === "participle" && /(?:come|run)$/.test(verb))) return verb;
    return this.commonest(verb, form) ?? this.commonest(verb, "past");
  }

  /** The plural of a verb in the third person. */
  private baseOf(verb: string): string | undefined {
    const forms = this.corpus.inflections.byText.get(verb);
    return PLURAL_VERBS.get(verb) ?? forms?.find(({ form }) => form === "present")?.lemma;
  }

  /** Of a lemma's spellings for a form (WORKED, WROUGHT), the one most spoken, if it is spoken enough. */
  private commonest(lemma: string, form: Form, leastZipf = 0): string | undefined {
    const { inflections, usage } = this.corpus;
    const zipf = (text: string): number => usage.spoken.get(text) ?? 0;
    return (inflections.byLemma.get(lemma) ?? [])
      .filter((each) => each.form === form && zipf(each.text) >= leastZipf)
      .map(({ text }) => text)
      .sort((a, b) => zipf(b) - zipf(a))[0];
  }

  /** The share of a word's uses, or its lemma's, that are in a part of speech. */
  private share(word: string, pos: PartOfSpeech): number {
    let shares = this.shares.get(word);
    if (shares === undefined) {
      shares = { n: 0, v: 0, a: 0, r: 0 };
      const senses = this.corpus.wordnet.senses.get(word?.endsWith("s") ? (this.baseOf(word) ?? word) : word) ?? [];
      const total = senses.reduce((sum, { tags }) => sum + tags + 1, 0);
      for (const { synset, tags } of senses) shares[synset.pos] += (tags + 1) / total;
      this.shares.set(word, shares);
    }
    return shares[pos];
  }
}
