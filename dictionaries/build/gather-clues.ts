// Brings together each answer's clues from the bank, the topics and WordNet, and says what each is about.
import type { StoredAnswer, StoredClue } from "../src/clue-file.js";
import type { Topic } from "../src/topics.js";
import type { Bank, BankEntry } from "./bank.js";
import type { Base } from "./base.js";
import type { Clue } from "./clues.js";
import { toAnswer } from "./sources.js";
import { Subjects } from "./subjects.js";
import { append, type Synset, type WordNet } from "./wordnet.js";

/** How far a topic's clue, and then a definition, lag behind a clue of the bank's. */
const TOPIC_LAG = 1;
const DEFINITION_LAG = 3;
const MOST_LAG = 9;

const EMPTY_WORD = /^(?:the|and|for|with|that|from|one|some|often|kind|like|used|not|say|who|its|into|thing|usual)$/;

/** The first letters of a text's telling words. */
function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  return words.map((word) => word.replace(/s$/, "").slice(0, 5)).filter((stem) => !EMPTY_WORD.test(stem));
}

/** The sense whose words and definition share most with a clue; of equals, the likeliest. */
function senseOf(clue: string, senses: readonly Synset[], { synsets }: WordNet): Synset | undefined {
  const stems = stemsOf(clue);
  const shared = senses.map(({ words, definition, parents }) => {
    const about = stemsOf([...words, definition, ...parents.flatMap((id) => synsets.get(id)?.words ?? [])].join(" "));
    return stems.filter((stem) => about.includes(stem)).length;
  });
  return senses[shared.indexOf(Math.max(1, ...shared))];
}

/** A definition may be printed if it agrees with its answer and needed no word blanked. */
const isPrintable = ({ text, mark }: Clue): boolean => mark === undefined && !text.includes("___");

export function gatherClues(base: Base, bank: Bank, topics: Topic[], wordnet: WordNet): Map<string, StoredAnswer> {
  const subjects = new Subjects(wordnet);
  const inTopics = new Map<string, { topic: string; text: string; clue: string }[]>();
  for (const { name, words } of topics) {
    for (const word of words) append(inTopics, toAnswer(word.text) as string, { ...word, topic: name });
  }

  function gather(answer: string, entry: BankEntry | undefined): StoredAnswer {
    const definitions = base.get(answer)?.clues ?? [];
    const senses = [...new Set(definitions.flatMap(({ synset }) => synset ?? []))];
    const covered = new Set<Synset | undefined>();
    const about = (sense: Synset | undefined): string[] => {
      if (sense) covered.add(sense);
      return sense ? subjects.of(sense) : [];
    };
    const banked = (entry?.clues ?? []).map(({ level, text }, place): StoredClue => {
      // A line's first clue has the everyday sense, whether or not it shares a word with WordNet.
      const sense = senseOf(text, senses, wordnet) ?? (place === 0 ? senses[0] : undefined);
      return { text, kind: level, lag: 0, subjects: about(sense) };
    });
    const topical = (inTopics.get(answer) ?? []).map(({ topic, clue }): StoredClue => {
      const own = [subjects.ofTopic(topic), ...about(senseOf(clue, senses, wordnet))];
      return { text: clue, kind: "topic", lag: TOPIC_LAG, subjects: own };
    });
    const defined = definitions
      .filter((clue) => isPrintable(clue) && !covered.has(clue.synset))
      .map(({ text, merit, synset }): StoredClue => {
        const rarity = 31 - Math.clz32(Math.min((1.4 * definitions[0].merit) / merit, 1024));
        const lag = Math.min(rarity + (banked.length + topical.length > 0 ? DEFINITION_LAG : 0), MOST_LAG);
        const capitalised = text[0].toUpperCase() + text.slice(1);
        return { text: capitalised, kind: "definition", lag, subjects: synset ? subjects.of(synset) : [] };
      });
    const written = (entry ?? inTopics.get(answer)?.[0] ?? base.get(answer))?.text ?? "";
    return { phrase: /[ -]/.test(written) ? written : undefined, clues: [...banked, ...topical, ...defined] };
  }

  const answers = [...new Set([...base.keys(), ...bank.keys(), ...inTopics.keys()])];
  const gathered = answers.map((answer) => [answer, gather(answer, bank.get(answer))] as const);
  return new Map(
    gathered.filter(([answer, { phrase, clues }]) => bank.get(answer)?.score !== 0 && (phrase || clues.length > 0)),
  );
}

export function withoutDefinitions(answers: Map<string, StoredAnswer>): Map<string, StoredAnswer> {
  const written = Array.from(answers, ([answer, { phrase, clues }]) => {
    return [answer, { phrase, clues: clues.filter(({ kind }) => kind !== "definition") }] as const;
  });
  return new Map(written.filter(([, { clues }]) => clues.length > 0));
}
