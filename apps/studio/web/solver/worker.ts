import { findWords, parsePuzzle, type WordSearch } from "@gridwright/wordsearch";
import type { Saved } from "../store/schemas.js";
import { serve } from "../work/serve.js";

export type Question = Omit<Saved<"solver">, "solved">;

function solve({ text, matchCase }: Question): { puzzle: WordSearch; notes: readonly string[] } {
  const { grid, words, notes } = parsePuzzle(text);
  return { puzzle: findWords(grid, words, { ignoreCase: !matchCase }), notes };
}

function check({ text, file }: { readonly text: string; readonly file: string }): void {
  parsePuzzle(text, { file });
}

const jobs = { solve, check };
export type SolverJobs = typeof jobs;
serve(jobs);
