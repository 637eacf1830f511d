// Writes each answer's clues, best first.
import type { Mark } from "../src/clue-file.js";
import type { Corpus } from "./corpus.js";
import { type Derivation, derivationsOf, findNamesakes } from "./derived-clues.js";
import { makeMasker } from "./giveaway.js";
import { type Wording, wordingsOf } from "./gloss.js";
import { isClueable, UNFIT_WORDING, weighSenses } from "./senses.js";
import { toAnswer } from "./sources.js";
import type { Reading, Vocabulary } from "./vocabulary.js";
import { append, type Sense, type Synset } from "./wordnet.js";

export interface Clue {
  /** In lower case unless it starts with a name, and without its mark. */
  text: string;
  mark?: Mark;
  synset?: Synset;
  /** How well it serves: the likelihood of its sense, less what its wording costs. */
  merit: number;
}

const MOST_CLUES = 6;
const MOST_CLUES_OF_INFLECTION = 4;
const BLANK_COST = 1.2;
const SYNONYM_COST = 1.8;
const KIND_COST = 4;

export class ClueWriter {
  private readonly wordings = new Map<Synset, Wording[]>();
  private readonly bySense = new Map<Sense, Wording | undefined>();
  private readonly own = new Map<string, string[]>();
  private readonly namesakes: Map<string, Synset[]>;
  private masking?: { lemma: string; mask: (clue: string) => string | undefined };

  constructor(
    private readonly corpus: Corpus,
    private readonly vocabulary: Vocabulary,
  ) {
    for (const { text, clue } of corpus.own) append(this.own, text, clue);
    this.namesakes = findNamesakes(corpus);
  }

  /** The clues of an answer, best first. */
  cluesOf(answer: string): Clue[] {
    const readings = this.vocabulary.get(answer) ?? [];
    const best = Math.max(...readings.map(({ score }) => score));
    const seen = new Set<string>();
    const clues: Clue[] = [];
    for (const reading of readings) {
      if (seen.has(reading.lemma + reading.form)) continue;
      seen.add(reading.lemma + reading.form);
      const score = Math.max(...readings.map((each) => (each.text === reading.text ? each.score : 0)));
      clues.push(...this.cluesOfReading(reading, Math.max(0.05, 1 - (best - score) / 20)));
    }
    if (clues.every(({ merit }) => merit < 0.1)) clues.push(...readings.flatMap((each) => this.derivedClues(each)));
    const letters = answer.toLowerCase();
    const most = readings.some(({ form }) => form) ? MOST_CLUES_OF_INFLECTION : MOST_CLUES;
    return clues
      .sort((a, b) => b.merit - a.merit)
      .filter(({ text }) => !text.toLowerCase().includes(letters))
      .filter((clue, index, all) => all.findIndex(({ text }) => text === clue.text) === index)
      .slice(0, most);
  }

  private cluesOfReading({ lemma, form }: Reading, share: number): Clue[] {
    const clues: Clue[] = (form ? [] : (this.own.get(lemma) ?? [])).map((text) => ({ text, merit: Infinity }));
    const senses = weighSenses(lemma, form, this.corpus).sort((a, b) => b.weight - a.weight);
    for (const { sense, weight } of senses.slice(0, MOST_CLUES + 3)) {
      const wording = this.wordingOf(sense, lemma);
      if (!wording) continue;
      const merit = (share * weight) / (1 + (wording.cost * wording.cost) / 3);
      clues.push({ text: wording.text, mark: form, synset: sense.synset, merit });
    }
    return clues;
  }

  /** Clues made from another word's, for QUICKLY, SADNESS, REREAD or ELLA. */
  private derivedClues({ lemma, form }: Reading): Clue[] {
    const derivations: Derivation[] = derivationsOf(lemma, this.corpus);
    const texts = derivations.flatMap(({ base, pos, reword }) => {
      const senses = weighSenses(base, undefined, this.corpus).filter(({ sense }) => sense.synset.pos === pos);
      return senses
        .sort((a, b) => b.weight - a.weight)
        .slice(0, 2)
        .flatMap(({ sense }) => reword(this.wordingOf(sense, base)?.text ?? "___") ?? []);
    });
    for (const synset of form ? [] : (this.namesakes.get(lemma) ?? [])) {
      const name = synset.words.find((word) => word.toLowerCase().startsWith(`${lemma} `) && /^\S+ \S+$/.test(word));
      const role = this.wordingsOf(synset).find(({ text }) => text.length <= 60);
      if (name && role) texts.push(`${name}, ${role.text}`);
    }
    return texts
      .flatMap((text) => (text.includes("___") ? [] : (this.mask(lemma, text) ?? [])))
      .map((text, index) => ({ text, mark: form, merit: 0.1 / (1 + index) }));
  }

  private wordingOf(sense: Sense, lemma: string): Wording | undefined {
    if (!this.bySense.has(sense)) this.bySense.set(sense, isClueable(sense) ? this.word(sense, lemma) : undefined);
    return this.bySense.get(sense);
  }

  /** The cheapest wording of a sense that does not give the lemma away. */
  private word(sense: Sense, lemma: string): Wording | undefined {
    let best: Wording | undefined;
    for (const { text, cost } of this.wordingsOf(sense.synset)) {
      if (best && best.cost <= cost) break;
      const masked = this.mask(lemma, text);
      if (masked === undefined) continue;
      const blanks = masked === text ? 0 : masked.split("___").length - 1;
      if (blanks > 0 && !saysEnough(masked)) continue;
      if (!best || cost + blanks * BLANK_COST < best.cost) best = { text: masked, cost: cost + blanks * BLANK_COST };
    }
    if (best && best.cost <= SYNONYM_COST) return best;
    return this.synonyms(sense, lemma) ?? best ?? this.kind(sense, lemma);
  }

  private synonyms({ synset }: Sense, lemma: string): Wording | undefined {
    const words = synset.words.filter((word) => this.isPlain(word, lemma)).slice(0, 2);
    if (words.length === 0 || synset.instance) return undefined;
    return { text: words.join(" or "), cost: SYNONYM_COST + (words.length === 1 ? 0.5 : 0) };
  }

  private kind({ synset }: Sense, lemma: string): Wording | undefined {
    const parents = synset.parents
      .map((id) => this.corpus.wordnet.synsets.get(id) as Synset)
      .filter((parent) => parent.links < 150);
    const word = parents.map(({ words }) => words[0]).find((each) => this.isPlain(each, lemma));
    if (!word || synset.pos !== "n") return undefined;
    return { text: `${synset.instance ? "noted" : "kind of"} ${word}`, cost: KIND_COST };
  }

  /** Whether a word is familiar and harmless enough to stand in a clue for `lemma`. */
  private isPlain(word: string, lemma: string): boolean {
    const readings = this.vocabulary.get(toAnswer(word) ?? "") ?? [];
    const isFamiliar = readings.some(({ text, score }) => text === word.toLowerCase() && score >= 42);
    return isFamiliar && this.mask(lemma, word) === word && !UNFIT_WORDING.test(word);
  }

  private wordingsOf(synset: Synset): Wording[] {
    let wordings = this.wordings.get(synset);
    if (!wordings) {
      wordings = wordingsOf(synset).filter(({ text }) => !UNFIT_WORDING.test(text));
      this.wordings.set(synset, wordings);
    }
    return wordings;
  }

  private mask(lemma: string, clue: string): string | undefined {
    if (this.masking?.lemma !== lemma) this.masking = { lemma, mask: makeMasker(lemma, this.corpus) };
    return this.masking.mask(clue);
  }
}

/** "In a ___ manner" would fit a thousand answers. */
function saysEnough(masked: string): boolean {
  const empty =
    /^(?:manner|state|quality|being|relating|someone|something|person|having|characteristic|property|pertaining|make|made|cause|become|that|with|from|degree|condition|fashion)$/;
  const telling = (masked.match(/[a-z]{4,}/gi) ?? []).filter((word) => !empty.test(word));
  return telling.length >= 2 && masked.split("___").length <= 3;
}
