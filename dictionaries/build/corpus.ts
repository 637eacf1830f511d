import { findInflections, type Inflections } from "./inflections.js";
import { type OwnEntry, readOwnEntries } from "./rules.js";
import { readCapitalised, readSpellings, readUsage, type Spelling, type Usage } from "./sources.js";
import { type Judge, makeJudge } from "./taste.js";
import { readWordNet, type Sense, type WordNet } from "./wordnet.js";

/** Everything that the build knows about English. */
export interface Corpus {
  wordnet: WordNet;
  spellings: Map<string, Spelling>;
  capitalised: Set<string>;
  usage: Usage;
  inflections: Inflections;
  judge: Judge;
  own: OwnEntry[];
  /** The senses that the project words itself, each the main sense of its word. */
  ownWordings: Map<Sense, string>;
}

/** Ties each own clue to the sense whose definition shares most words with it; of equals, to the commonest. */
function matchOwnWordings(own: OwnEntry[], { senses }: WordNet): Map<Sense, string> {
  const wordings = new Map<Sense, string>();
  for (const { text, pos, clue } of own.filter((entry) => entry.pos)) {
    const words = clue.match(/[a-z]{4,5}/gi) ?? [];
    const likeness = ({ synset, rank }: Sense): number =>
      words.filter((word) => synset.definition.includes(word)).length - rank / 8;
    const [sense] = (senses.get(text) ?? [])
      .filter(({ synset }) => synset.pos === pos)
      .sort((a, b) => likeness(b) - likeness(a));
    if (!sense) throw new Error(`WordNet has no sense for the rule "${text}/${pos}"`);
    wordings.set(sense, clue);
  }
  return wordings;
}

export function readCorpus(): Corpus {
  const wordnet = readWordNet();
  const spellings = readSpellings();
  const inflections = findInflections(wordnet, spellings);
  const own = readOwnEntries();
  return {
    wordnet,
    spellings,
    capitalised: readCapitalised(),
    usage: readUsage(),
    inflections,
    judge: makeJudge(wordnet, inflections),
    own,
    ownWordings: matchOwnWordings(own, wordnet),
  };
}
