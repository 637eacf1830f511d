// Chooses the words for one sense of one lemma: its definition if that gives nothing away, else a weaker stand-in.
import type { Corpus } from "./corpus.js";
import { findExtras } from "./extras.js";
import { Giveaways } from "./giveaway.js";
import { type Wording, wordingsOf } from "./gloss.js";
import { isClueable, UNFIT_WORDING } from "./senses.js";
import { toAnswer } from "./sources.js";
import type { Vocabulary } from "./vocabulary.js";
import { Field, type Sense, type Synset } from "./wordnet.js";

const SYNONYMS_COST = 1.8;
const LOOSE_SYNONYMS_COST = 5;
const KIND_COST = 6;
/** "Kind of person" tells nothing; such a class has more links than this. */
const BROADEST_KIND = 150;
const PLAIN_WORD_SCORE = 42;

export class Worder {
  private readonly bySynset = new Map<Synset, Wording[]>();
  private readonly bySense = new Map<Sense, Wording | null>();
  private readonly extras: Map<Synset, string>;
  private giveaways?: Giveaways;

  constructor(
    private readonly corpus: Corpus,
    private readonly vocabulary: Vocabulary,
  ) {
    this.extras = findExtras(corpus.wordnet);
  }

  /** The best wording of a sense that does not give its lemma away; undefined for an unfit sense. */
  wordingOf(sense: Sense, lemma: string): Wording | undefined {
    let wording = this.bySense.get(sense);
    if (wording === undefined) {
      const own = this.corpus.ownWordings.get(sense);
      wording = own ? { text: own, cost: 0 } : (isClueable(sense) && this.choose(sense, lemma)) || null;
      this.bySense.set(sense, wording);
    }
    return wording ?? undefined;
  }

  /** The fit wordings of a synset's definition, best first. */
  definitionsOf(synset: Synset): Wording[] {
    let wordings = this.bySynset.get(synset);
    if (!wordings) {
      wordings = wordingsOf(synset, this.isAdjective).filter(({ text }) => !UNFIT_WORDING.test(text));
      for (const wording of wordings) wording.text = this.withSubject(wording.text, synset);
      const extra = this.extras.get(synset);
      if (extra) wordings = withExtra(wordings, extra);
      this.bySynset.set(synset, wordings);
    }
    return wordings;
  }

  /** Whether a text can stand in a clue for `lemma` as it is. */
  isSafe(text: string, lemma: string): boolean {
    return this.giveawaysOf(lemma).mask(text)?.text === text;
  }

  private choose(sense: Sense, lemma: string): Wording | undefined {
    let best: Wording | undefined;
    for (const wording of this.definitionsOf(sense.synset)) {
      if (best && best.cost <= wording.cost) break;
      const masked = this.giveawaysOf(lemma).mask(wording.text);
      if (!masked) continue;
      // A verb defined by its noun ("hit with a ___") makes a worse clue than the noun does.
      const cost = wording.cost + masked.cost * (sense.synset.pos === "v" ? 3 : 1);
      if (!best || cost < best.cost) best = { text: masked.text, cost };
    }
    if (best && best.cost <= SYNONYMS_COST) return best;
    const standIn = this.synonyms(sense, lemma) ?? this.kind(sense, lemma);
    return !best || (standIn && standIn.cost < best.cost) ? standIn : best;
  }

  private synonyms({ synset }: Sense, lemma: string): Wording | undefined {
    if (synset.instance) return undefined;
    // LID can mean a hat, but nobody would guess HAT from it.
    const meansThis = (word: string): boolean =>
      this.corpus.wordnet.senses.get(word.toLowerCase())?.some((each) => each.synset === synset && each.rank === 1) ??
      false;
    const plain = synset.words.filter((word) => this.isPlain(word, lemma));
    const clear = plain.filter(meansThis).slice(0, 2);
    if (clear.length > 0) return { text: clear.join(" or "), cost: SYNONYMS_COST + 2 - clear.length };
    return plain.length > 0 ? { text: plain.slice(0, 2).join(" or "), cost: LOOSE_SYNONYMS_COST } : undefined;
  }

  private kind({ synset }: Sense, lemma: string): Wording | undefined {
    const kind = synset.parents
      .map((id) => this.corpus.wordnet.synsets.get(id) as Synset)
      .find(({ links, words }) => links <= BROADEST_KIND && this.isPlain(words[0], lemma))?.words[0];
    if (!kind) return undefined;
    const text = synset.pos === "v" ? `${kind}, in a way` : `${synset.instance ? "noted" : "kind of"} ${kind}`;
    return { text, cost: KIND_COST };
  }

  /** Whether a word is familiar, harmless and unlike `lemma`. */
  private isPlain(word: string, lemma: string): boolean {
    const lower = word.toLowerCase();
    if (lower.startsWith(lemma.slice(0, 4)) || UNFIT_WORDING.test(word)) return false;
    const readings = this.vocabulary.get(toAnswer(word) ?? "") ?? [];
    return readings.some(({ text, score }) => text === lower && score >= PLAIN_WORD_SCORE) && this.isSafe(word, lemma);
  }

  /** Some nouns are defined by a bare verb: "writes professionally". */
  private withSubject(text: string, { field }: Synset): string {
    if (field !== Field.person && field !== Field.artifact) return text;
    const verb = /^([a-z]+s) (?!that|wh|of|used|for|with|made|in |on |or |and |having|consisting|\w+ed |worn)/.exec(
      text,
    );
    const isVerb = verb && this.corpus.inflections.byText.get(verb[1])?.some(({ form }) => form === "present");
    return isVerb ? `${field === Field.person ? "someone who" : "something that"} ${text}` : text;
  }

  private readonly isAdjective = (word: string): boolean => {
    let balance = 0;
    for (const { synset, tags } of this.corpus.wordnet.senses.get(word) ?? []) {
      balance += (synset.pos === "a" ? 1 : -1) * (tags + 1);
    }
    return balance > 0;
  };

  private giveawaysOf(lemma: string): Giveaways {
    if (this.giveaways?.lemma !== lemma) this.giveaways = new Giveaways(lemma, this.corpus);
    return this.giveaways;
  }
}

/** Puts the wordings that have room for an added fact, with it, before all the others. */
function withExtra(wordings: Wording[], extra: string): Wording[] {
  const longer = wordings.map(({ text, cost }) => ({ text: `${text}, ${extra}`, cost: cost / 2 }));
  const plain = wordings.map(({ text, cost }) => ({ text, cost: cost + 0.5 }));
  return [...longer.filter(({ text }) => text.length <= 110), ...plain];
}
