// What a sense is about, so that a themed list can choose among an answer's clues.
import { SUBJECT_SIZES } from "../src/clue-file.js";
import type { Synset, WordNet } from "./wordnet.js";

/** A class with more members than this (person, artifact) says nothing about a theme. */
const LARGEST_CLASS = SUBJECT_SIZES[2];
const MOST_SUBJECTS = 7;

/** Lists a synset's subjects, which are its field, its domains and its nearer classes, as short codes. */
export class Subjects {
  private readonly parents = new Map<Synset, Synset | undefined>();
  private readonly sizes = new Map<Synset, number>();
  private readonly codes = new Map<string | number, string>();
  private readonly classLists = new Map<Synset, string[]>();

  constructor({ synsets }: WordNet) {
    // Verbs are left out: a themed list names things, and their hierarchy has a cycle.
    const nouns = [...synsets.values()].filter(({ pos }) => pos === "n");
    for (const noun of nouns) this.parents.set(noun, synsets.get(noun.parents[0]));
    for (const noun of nouns) {
      for (let up = this.parents.get(noun); up; up = this.parents.get(up)) {
        const size = this.sizes.get(up) ?? 0;
        this.sizes.set(up, size + 1);
      }
    }
  }

  of(synset: Synset): string[] {
    const domains = [...synset.topics.slice(0, 2), ...(synset.pos === "n" ? synset.parents.slice(1, 2) : [])];
    const own = domains.map((id) => this.codeOf(id, SUBJECT_SIZES[1]));
    if (synset.pos === "n") own.push(this.codeOf(synset.field, Infinity));
    const classes = this.classesFrom(this.sizes.has(synset) ? synset : this.parents.get(synset));
    return [...own, ...classes].slice(0, MOST_SUBJECTS);
  }

  /** The subject that the words of one built-in topic share. */
  ofTopic(name: string): string {
    return this.codeOf(name, 0);
  }

  private classesFrom(synset: Synset | undefined): string[] {
    if (!synset || (this.sizes.get(synset) ?? 0) > LARGEST_CLASS) return [];
    let list = this.classLists.get(synset);
    if (!list) {
      list = [this.codeOf(synset.id, this.sizes.get(synset) ?? 0), ...this.classesFrom(this.parents.get(synset))];
      this.classLists.set(synset, list);
    }
    return list;
  }

  private codeOf(id: string | number, size: number): string {
    let code = this.codes.get(id);
    if (code === undefined) {
      code = SUBJECT_SIZES.findIndex((most) => size <= most) + this.codes.size.toString(36);
      this.codes.set(id, code);
    }
    return code;
  }
}
