// Gathers each answer's definitions, best first.
import type { Corpus } from "./corpus.js";
import { derivationsOf, findNamesakes, type Namesake } from "./derived-clues.js";
import { ClueInflector } from "./inflect-clue.js";
import type { Form } from "./inflections.js";
import { weighSenses } from "./senses.js";
import type { Reading, Vocabulary } from "./vocabulary.js";
import { Worder } from "./wording.js";
import { append, isProper, type Synset } from "./wordnet.js";

export interface Clue {
  /** In lower case unless it starts with a name. */
  text: string;
  /** Set when the answer is this form of a word, and the text could not be made to agree. It then only tells the sense. */
  mark?: Form;
  synset?: Synset;
  /** How well it serves: the likelihood of its sense, lowered by what its wording costs. */
  merit: number;
}

const MOST_CLUES = 7;
const MOST_CLUES_OF_INFLECTION = 3;
const UNLIKELY_SHARE = 0.01;
const OWN_MERIT = 1e6;
/** A clue borrowed from a related word has about the merit of "Kind of tool". */
const DERIVED_MERIT = 0.3;

export class ClueWriter {
  private readonly worder: Worder;
  private readonly inflector: ClueInflector;
  private readonly own = new Map<string, string[]>();
  private readonly namesakes: Map<string, Namesake[]>;

  constructor(
    private readonly corpus: Corpus,
    vocabulary: Vocabulary,
  ) {
    this.worder = new Worder(corpus, vocabulary);
    this.inflector = new ClueInflector(corpus);
    this.namesakes = findNamesakes(corpus);
    for (const { text, clue, pos } of corpus.own) if (!pos) append(this.own, text, clue);
  }

  cluesOf(answer: string, readings: Reading[]): Clue[] {
    const clues: Clue[] = [];
    for (const reading of readings) {
      const isFirst = readings.find(({ lemma, form }) => lemma === reading.lemma && form === reading.form) === reading;
      // An OPENER is a tool before it is more open, but nobody knows STEEPER as a vessel.
      const isAlsoNoun = reading.form === "comparative" && this.isFamiliarNoun(reading.text);
      if (isFirst) this.addClues(clues, reading, shareOf(reading, readings) * (isAlsoNoun ? UNLIKELY_SHARE : 1));
    }
    if (clues.every(({ merit }) => merit < DERIVED_MERIT)) {
      for (const reading of readings) clues.push(...this.derivedClues(reading));
    }
    const letters = answer.toLowerCase();
    return clues
      .filter(({ text }) => !text.toLowerCase().includes(letters))
      .sort((a, b) => b.merit - a.merit)
      .filter((clue, index, all) => all.findIndex(({ text }) => text === clue.text) === index)
      .slice(0, MOST_CLUES);
  }

  private isFamiliarNoun(word: string): boolean {
    const { wordnet, ownWordings } = this.corpus;
    return (wordnet.senses.get(word) ?? []).some(
      (sense) => sense.synset.pos === "n" && !isProper(sense) && (sense.tags > 0 || ownWordings.has(sense)),
    );
  }

  private addClues(clues: Clue[], { lemma, form }: Reading, share: number): void {
    if (!form) for (const text of this.own.get(lemma) ?? []) clues.push({ text, merit: OWN_MERIT });
    const senses = weighSenses(lemma, form, this.corpus);
    for (const { sense, weight } of senses.slice(0, form ? MOST_CLUES_OF_INFLECTION : MOST_CLUES + 2)) {
      const wording = this.worder.wordingOf(sense, lemma);
      if (!wording) continue;
      const merit = (share * weight) / (1 + (wording.cost * wording.cost) / 10);
      const inflected = form && this.inflector.inflect(wording.text, form);
      const words = inflected ? { text: inflected } : { text: wording.text, mark: form };
      clues.push({ ...words, synset: sense.synset, merit });
    }
  }

  /** Clues made from another word's, for QUICKLY, SADNESS, REREAD or ELLA. */
  private derivedClues({ lemma, form }: Reading): Clue[] {
    const texts: string[] = [];
    // Of the derived words only those like REREAD are verbs, and none has a comparative.
    const canInflect = !form || form === "plural" || lemma.startsWith("re");
    for (const { base, pos, reword } of canInflect ? derivationsOf(lemma, this.corpus) : []) {
      const senses = weighSenses(base, undefined, this.corpus).filter(({ sense }) => sense.synset.pos === pos);
      for (const { sense } of senses.slice(0, 2)) {
        const clue = this.worder.wordingOf(sense, base)?.text;
        const text = clue && !/___|^kind of|in a way$/.test(clue) && reword(clue);
        if (text && this.worder.isSafe(text, lemma)) texts.push(text);
      }
    }
    for (const { surname, synset } of form ? [] : (this.namesakes.get(lemma) ?? [])) {
      const role = this.worder.definitionsOf(synset).find(({ text }) => text.length <= 75);
      if (role) texts.push(`___ ${surname}, ${role.text}`);
    }
    return texts.map((text, index) => ({ text, mark: form, merit: DERIVED_MERIT / (1 + index) }));
  }
}

/** How likely a solver is to read the letters this way: NOTABLE before "no table". */
function shareOf({ text }: Reading, readings: Reading[]): number {
  let best = 0;
  let own = 0;
  for (const other of readings) {
    best = Math.max(best, other.score);
    if (other.text === text) own = Math.max(own, other.score);
  }
  return Math.max(0.05, 1 - (best - own) / 20);
}
