// Packs the clues into the file that src/clue-file.ts describes.
import { CLUE_FILE_HEADER, encodeReference } from "../src/clue-file.js";
import type { Clue } from "./clues.js";
import type { Synset, WordNet } from "./wordnet.js";

/** A class with more members than this (person, artifact) says nothing about a theme. */
const LARGEST_TOPIC = 4500;
const MOST_TOPICS = 8;

/** Makes a function that lists a synset's topics: its field, its subjects and its nearer classes, as short codes. */
function makeTopicLister({ synsets }: WordNet): (synset: Synset) => string {
  const parentOf = (synset: Synset): Synset | undefined => synsets.get(synset.parents[0]);
  const sizes = new Map<Synset, number>();
  const ancestorsOf = (synset: Synset): Synset[] => {
    const ancestors: Synset[] = [];
    // The limit guards against the few cycles in WordNet.
    for (let up = parentOf(synset); up && ancestors.length < 20; up = parentOf(up)) ancestors.push(up);
    return ancestors;
  };
  for (const synset of synsets.values()) for (const up of ancestorsOf(synset)) sizes.set(up, (sizes.get(up) ?? 0) + 1);

  const codes = new Map<string, string>();
  const codeOf = (id: string): string => {
    if (!codes.has(id)) codes.set(id, codes.size.toString(36));
    return codes.get(id) as string;
  };
  return (synset) => {
    const classes = [synset, ...ancestorsOf(synset)].filter((each) => (sizes.get(each) ?? Infinity) <= LARGEST_TOPIC);
    const ids = [...synset.topics.slice(0, 2), ...synset.parents.slice(1, 2), ...classes.map(({ id }) => id)];
    const field = synset.pos === "n" ? [`field ${synset.field}`] : [];
    return [...field, ...ids.slice(0, MOST_TOPICS)].map(codeOf).join(" ");
  };
}

export function packClues(clues: Map<string, Clue[]>, wordnet: WordNet): string {
  const topicsOf = makeTopicLister(wordnet);
  const offsets = new Map<string, number>();
  const lines: string[] = [];
  let size = 0;
  const reference = ({ text, mark, synset }: Clue): string => {
    const key = text + synset?.id;
    let offset = offsets.get(key);
    if (offset === undefined) {
      const topics = synset && topicsOf(synset);
      const line = topics ? `${text}\t${topics}\n` : `${text}\n`;
      offset = size;
      offsets.set(key, offset);
      lines.push(line);
      size += Buffer.byteLength(line);
    }
    return encodeReference(offset, mark);
  };
  const index = [...clues.keys()]
    .sort()
    .map((answer) => `${answer}\t${clues.get(answer)?.map(reference).join(" ")}\n`)
    .join("");
  return `${CLUE_FILE_HEADER} ${index.length} ${size}\n${index}${lines.join("")}`;
}
