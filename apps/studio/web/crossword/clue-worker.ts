import { type Crossword, entriesOf } from "@gridwright/crossword";
import { type CluedCrossword, clueCrossword, type FoundClue } from "@gridwright/dictionaries";
import { enumeration } from "@gridwright/lexicon";
import { fetchClues } from "../work/data.js";
import { serve } from "../work/serve.js";
import { type Idiom, isFinished } from "./draft.js";
import { clueOptionsOf } from "./word-source.js";

interface Suggested {
  readonly clues: readonly FoundClue[];
  /** Set for a phrase. */
  readonly enumeration: string | undefined;
}

async function suggestions({
  answer,
  source,
}: {
  readonly answer: string;
  readonly source: Idiom;
}): Promise<Suggested> {
  const book = await fetchClues([answer]);
  const phrase = book.phrase(answer);
  return { clues: book.find(answer, clueOptionsOf(source)), enumeration: phrase && enumeration(phrase) };
}

interface ClueOrder {
  readonly crossword: Crossword;
  readonly source: Idiom;
  readonly seed: number;
}

async function clueTheRest({ crossword, source, seed }: ClueOrder): Promise<CluedCrossword> {
  const wanted = entriesOf(crossword).flatMap((entry) => (isFinished(entry) && !entry.clue ? entry.answer : []));
  return clueCrossword(crossword, await fetchClues(wanted), { ...clueOptionsOf(source), seed });
}

const jobs = { suggestions, clueTheRest };
export type ClueJobs = typeof jobs;
serve(jobs);
