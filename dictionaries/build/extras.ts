// Facts that tell apart things which WordNet defines alike: "a republic in western Europe", "a metallic element".
import type { Synset, WordNet } from "./wordnet.js";

/** Countries whose capital is disputed, is split, or has moved since WordNet was written. */
const UNSETTLED_CAPITAL = /Israel|Kazakh|Myanmar|Burma|Tanzania|Burundi|Bolivia|Sri Lanka|Ukraine|Malaysia|Equatorial/;

/** For each country or state with a capital, and each chemical element, words to add to its clue. */
export function findExtras({ synsets }: WordNet): Map<Synset, string> {
  const extras = new Map<Synset, string>();
  for (const synset of synsets.values()) {
    for (const word of synset.words) {
      if (word.startsWith("atomic number ")) extras.set(synset, word);
      if (!word.startsWith("capital of ") || word === synset.words[0] || /former/.test(synset.definition)) continue;
      const name = word.replace(/^capital of (the )?/, "");
      const country = synset.topics.map((id) => synsets.get(id)).find((whole) => whole?.words.includes(name));
      if (country && !UNSETTLED_CAPITAL.test(name)) extras.set(country, `with ${synset.words[0]} as its capital`);
    }
  }
  return extras;
}
