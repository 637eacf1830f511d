import { findInflections, type Inflections } from "./inflections.js";
import { type OwnEntry, readOwnEntries } from "./rules.js";
import { readCapitalised, readSpellings, readUsage, type Spelling, type Usage } from "./sources.js";
import { type Judge, makeJudge } from "./taste.js";
import { readWordNet, type WordNet } from "./wordnet.js";

/** Everything that the build knows about English. */
export interface Corpus {
  wordnet: WordNet;
  spellings: Map<string, Spelling>;
  capitalised: Set<string>;
  usage: Usage;
  inflections: Inflections;
  judge: Judge;
  own: OwnEntry[];
}

export function readCorpus(): Corpus {
  const wordnet = readWordNet();
  const spellings = readSpellings();
  const inflections = findInflections(wordnet, spellings);
  return {
    wordnet,
    spellings,
    capitalised: readCapitalised(),
    usage: readUsage(),
    inflections,
    judge: makeJudge(wordnet, inflections),
    own: readOwnEntries(),
  };
}
