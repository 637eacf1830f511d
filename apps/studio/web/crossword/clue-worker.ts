import { type Crossword, entriesOf } from "@gridwright/crossword";
import { type CluedCrossword, clueCrossword } from "@gridwright/dictionaries";
import { fetchClues } from "../work/data.js";
import { serve } from "../work/serve.js";

async function suggestions(answer: string): Promise<string[]> {
  return (await fetchClues([answer])).suggestions(answer);
}

async function clueTheRest(crossword: Crossword): Promise<CluedCrossword> {
  const wanted = entriesOf(crossword).flatMap(({ answer, clue }) => (clue || answer.includes(".") ? [] : answer));
  return clueCrossword(crossword, await fetchClues(wanted));
}

const jobs = { suggestions, clueTheRest };
export type ClueJobs = typeof jobs;
serve(jobs);
