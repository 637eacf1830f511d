// Chooses the senses that a clue may use, and guesses how likely a solver is to think of each.
import type { Corpus } from "./corpus.js";
import { type Form, POS_OF_FORM } from "./inflections.js";
import { isOffensive } from "./taste.js";
import { Field, hasLabel, isObscureName, isProper, type Sense } from "./wordnet.js";

const ADULT_SENSE =
  /\b(?:sexual(?:ly)? (?!reproduc|matur|spore)|sexy|have sex|sex (?:act|appeal|organ)|intercourse|copulat|coitus|erotic|porno|prostitut|brothel|whore|promiscu|seduc|lust(?:ful)?\b|lascivious|lewd|genital|penis|vagin|testic|scrot|orgasm|masturbat|homosexual|effemina|adulter(?:y|ous|er)|rape\b|castrat|fornicat|striptease|street names?|defecat|excrement|semen|mistress|unchaste|fellatio|oral sex)/;
const DATED_SENSE =
  /\b(?:negr[oi]|colored (?:people|person)|mentally (?:retarded|deficient|defective)|retardation|feeblemind|subnormal intelligence|mongoloid|caucasoid|gyps(?:y|ies)|primitive in customs|big bosom|savages|uncivilized|(?:primitive|savage) (?:people|tribe|societ|race)|(?:white|black|yellow|red) race|dark-skinned|half-breed|heathen|red indian|deaf and dumb|(?:unattractive|ugly|unpleasant|attractive|dirty|untidy|malicious|spiteful|stupid|fat|foolish|scolding)(?: \w+){0,3} (?:woman|women|girl)|woman (?:who is )?(?:regarded|considered)|terms? for (?:a )?(?:\w+ )?(?:wom[ae]n|breasts?|insan))/i;
/** Wording that is dated or too much for a classroom, in a sense that may be worded otherwise. */
export const UNFIT_WORDING =
  /\b(?:sexual(?!ly reproducing| reproduction)|negr[oi]|blacks\b|cripple|genital|mistress|prostitut|penis|intercourse|sex\b|oriental|orient\b|eskimo|retarded|deformed|insane|lunatic|idiot|imbecil|illegitimate|breasts\b|anus\b|feces|suicide|midget|squaw|moslem|bastard|bitch|cock\b|ass\b|asses\b|queer|gay\b|damn)/i;

export function isClueable(sense: Sense): boolean {
  // What follows the first phrase is a remark, which a clue can leave out.
  const [meaning] = sense.synset.definition.split(";", 1);
  return (
    !/used (?:\w+ )?as (?:an |informal )?intensi/.test(meaning) &&
    !isOffensive(sense) &&
    !ADULT_SENSE.test(meaning) &&
    !DATED_SENSE.test(meaning)
  );
}

/** WordNet counts a lemma's forms together. These are rough shares of each; a bare noun or adjective has 1. */
const FORM_SHARES: Record<Form, number> = {
  plural: 0.6,
  present: 0.12,
  past: 0.4,
  participle: 0.4,
  gerund: 0.1,
  comparative: 0.3,
  superlative: 0.5,
};
const BARE_VERB_SHARE = 0.6;
const CONCRETE_FIELDS = [Field.animal, Field.body, Field.food, Field.artifact];
const OF_AN_ANIMAL = /^(?:the )?(?:[a-z]+ ){0,3}(?:fur|pelt|flesh|meat) of\b/;

/** Most senses have no tags, so this decides among them. It counts as about one tag. */
function prior(sense: Sense, all: Sense[]): number {
  const { synset, rank, word } = sense;
  let weight = synset.words[0] === word ? 1.2 : 0.8;
  if (synset.instance) return (weight * (1 + Math.min(synset.links, 40) / 4 + synset.words.length / 4)) / (3 + rank);
  if (rank <= 2 && CONCRETE_FIELDS.includes(synset.field)) weight *= 1.5;
  // A TIGER or a FOX is an animal before it is a kind of person.
  if (synset.field === Field.person && all.some((other) => other.synset.field === Field.animal)) weight *= 0.25;
  return weight / rank;
}

export interface WeightedSense {
  sense: Sense;
  weight: number;
}

/** The senses of a lemma that the given form can have, likeliest first. */
export function weighSenses(lemma: string, form: Form | undefined, corpus: Corpus): WeightedSense[] {
  const all = corpus.wordnet.senses.get(lemma) ?? [];
  const weighed: WeightedSense[] = [];
  for (const sense of all) {
    const { pos, field, definition } = sense.synset;
    const proper = isProper(sense);
    if (form && (pos !== POS_OF_FORM[form] || proper)) continue;
    let weight = sense.tags + prior(sense, all);
    if (sense.tags > 0 && CONCRETE_FIELDS.includes(field)) weight *= 1.5;
    if (proper && all.length > 1) weight *= nameShare(sense, lemma, corpus);
    // HEAVES is a verb before it is a disease of horses.
    if (!form && sense.tags === 0 && lemma.endsWith("s") && corpus.inflections.byText.has(lemma)) weight *= 0.25;
    if (isObscureName(sense) || definition.includes("born while the sun")) weight *= 0.2;
    // A PEACH is a fruit before it is a tree.
    if (field === Field.plant && all.some((other) => other.synset.field === Field.food && other.rank <= 3))
      weight *= 0.3;
    if (hasLabel(sense, "archaic", "slang")) weight *= 0.4;
    if (corpus.ownWordings.has(sense)) weight = 2.5 * Math.max(...all.map(({ tags }) => tags + 3));
    else if (!form && pos === "v") weight *= BARE_VERB_SHARE;
    weighed.push({ sense, weight: form ? weight * FORM_SHARES[form] : weight });
  }
  favourAnimal(weighed.sort(byWeight));
  return weighed.sort(byWeight);
}

const byWeight = (a: WeightedSense, b: WeightedSense): number => b.weight - a.weight;

/** An ERMINE or a TROUT is an animal before it is its fur or flesh, so the animal takes over that sense's weight. */
function favourAnimal(sorted: WeightedSense[]): void {
  const product = sorted.find(({ sense }) => OF_AN_ANIMAL.test(sense.synset.definition));
  const animal = sorted.find((other) => other !== product && other.sense.synset.field === Field.animal);
  if (!product || !animal) return;
  animal.weight += product.weight;
  product.weight *= 0.15;
}

/** How far a sense that is written with a capital can compete with the others. */
function nameShare({ word }: Sense, lemma: string, { spellings, usage }: Corpus): number {
  const abbreviation = /^[A-Z]{2,}$/.test(word) ? 0.4 : 1;
  if ((spellings.get(lemma)?.size ?? Infinity) <= 40) return 0.3 * abbreviation;
  return (usage.capitalised.has(lemma) ? 2 : 1) * abbreviation;
}
