// Packs the clues into the file that src/clue-file.ts describes.
import { CLUE_FILE_HEADER, encodeReference, TOPIC_SIZES } from "../src/clue-file.js";
import type { Clue } from "./clues.js";
import { append, type Synset, type WordNet } from "./wordnet.js";

/** A class with more members than this (person, artifact) says nothing about a theme. */
const LARGEST_TOPIC = TOPIC_SIZES[2];
const MOST_TOPICS = 7;

/** Lists a synset's topics, which are its field, its subjects and its nearer classes, as short codes. */
class Topics {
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

  of(synset: Synset): string {
    const subjects = [...synset.topics.slice(0, 2), ...(synset.pos === "n" ? synset.parents.slice(1, 2) : [])];
    const own = subjects.map((id) => this.codeOf(id, TOPIC_SIZES[1]));
    if (synset.pos === "n") own.push(this.codeOf(synset.field, Infinity));
    const classes = this.classesFrom(this.sizes.has(synset) ? synset : this.parents.get(synset));
    return [...own, ...classes].slice(0, MOST_TOPICS).join(" ");
  }

  private classesFrom(synset: Synset | undefined): string[] {
    if (!synset || (this.sizes.get(synset) ?? 0) > LARGEST_TOPIC) return [];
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
      code = TOPIC_SIZES.findIndex((most) => size <= most) + this.codes.size.toString(36);
      this.codes.set(id, code);
    }
    return code;
  }
}

/** `clues` must be in the order of its answers. */
export function packClues(clues: Map<string, Clue[]>, wordnet: WordNet): string {
  const topics = new Topics(wordnet);
  const written = new Map<Synset | undefined, { text: string; offset: number }[]>();
  const index: string[] = [];
  const lines: string[] = [];
  let size = 0;
  function reference({ text, mark, synset, merit }: Clue, _: number, [best]: Clue[]): string {
    const lag = Math.min(31 - Math.clz32(Math.min((1.4 * best.merit) / merit, 1024)), 9);
    const earlier = synset && written.get(synset)?.find((line) => line.text === text);
    if (earlier) return encodeReference({ offset: earlier.offset, mark, lag });
    const codes = synset && topics.of(synset);
    const line = codes ? `${text}\t${codes}\n` : `${text}\n`;
    const offset = size;
    append(written, synset, { text, offset });
    lines.push(line);
    size += Buffer.byteLength(line);
    return encodeReference({ offset, mark, lag });
  }
  for (const [answer, all] of clues) index.push(`${answer}\t${all.map(reference).join(" ")}\n`);
  const indexText = index.join("");
  return `${CLUE_FILE_HEADER} ${indexText.length} ${size}\n${indexText}${lines.join("")}`;
}
