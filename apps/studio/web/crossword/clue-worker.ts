import type { Crossword } from "@gridwright/crossword";
import { addClues } from "@gridwright/crossword-fill";
import { fetchClues } from "../work/data.js";
import { serve } from "../work/serve.js";

async function suggestions(answer: string): Promise<string[]> {
  return (await fetchClues()).suggestions(answer);
}

async function clueTheRest(crossword: Crossword): Promise<ReturnType<typeof addClues>> {
  const book = await fetchClues();
  return addClues(crossword, (answer) => book.suggestions(answer));
}

const jobs = { suggestions, clueTheRest };
export type ClueJobs = typeof jobs;
serve(jobs);
