import type { Crossword, SlotPlace } from "@gridwright/crossword";
import {
  type CheckReport,
  checkFill,
  type FillOptions,
  type FillResult,
  fill,
  type Suggestions,
  type Survey,
  suggest,
  surveyGrid,
} from "@gridwright/crossword-fill";
import { Budget, type Progress } from "@gridwright/csp-core";
import type { OnProgress } from "../work/protocol.js";
import { serve } from "../work/serve.js";
import { design } from "./design.js";
import { floorOf, listFor, listToFill, type WordChoice } from "./word-source.js";

interface Question {
  readonly grid: Crossword;
  readonly words: WordChoice;
}

export interface SlotQuestion extends Question {
  readonly slot: SlotPlace;
  readonly locked: readonly number[];
  readonly limit: number;
  /** Whether to look for a fill of the whole grid with each word. */
  readonly prove: boolean;
}

export type FillOrder = Question & Pick<FillOptions, "seed" | "region" | "seen" | "addBlocks" | "symmetry">;

/** Cancelling ends the worker, so the best fill so far goes out with each report. */
export type FillProgress = Progress & { readonly best?: Crossword | undefined };

/** Only naming the slots at fault can take this long, and it then names more of them than it need. */
const SURVEY_SECONDS = 0.5;

async function candidates(
  { grid, slot, words, prove, ...options }: SlotQuestion,
  onProgress: OnProgress,
): Promise<Suggestions> {
  const manner = prove ? { budget: new Budget({ onProgress }) } : { effort: 0, topUp: true };
  return suggest(grid, slot, await listFor(words), { ...options, ...manner, minScore: floorOf(words) });
}

async function score({
  word,
  words,
}: {
  readonly word: string;
  readonly words: WordChoice;
}): Promise<number | undefined> {
  return (await listFor(words)).scoreOf(word);
}

async function survey({ grid, words }: Question): Promise<Survey> {
  const list = await listFor(words);
  return surveyGrid(grid, list, { minScore: floorOf(words), budget: new Budget({ seconds: SURVEY_SECONDS }) });
}

async function check({ grid, words }: Question): Promise<CheckReport> {
  return checkFill(grid, await listFor(words), { minScore: floorOf(words) });
}

async function autofill(
  { grid, words, ...options }: FillOrder,
  report: (progress: FillProgress) => void,
): Promise<FillResult> {
  let best: Crossword | undefined;
  return fill(grid, await listToFill(words), {
    ...options,
    budget: new Budget({ onProgress: (progress) => report({ ...progress, best }) }),
    onBetter: (better) => {
      best = better;
    },
  });
}

const jobs = { candidates, score, survey, check, autofill, design };
export type FillJobs = typeof jobs;
serve(jobs);
