import { type Crossword, entriesOf, type SlotPlace, type Symmetry, withClues } from "@gridwright/crossword";
import {
  type CheckReport,
  checkFill,
  designPuzzle,
  type FillResult,
  fill,
  type GridStyle,
  type Suggestions,
  type Survey,
  suggest,
  surveyGrid,
} from "@gridwright/crossword-fill";
import { Budget } from "@gridwright/csp-core";
import { describeReading, parseAnswerList } from "@gridwright/lexicon";
import type { Size } from "../ui/size-fields.js";
import type { OnProgress } from "../work/protocol.js";
import { serve } from "../work/serve.js";
import { listFor, type WordChoice } from "./word-source.js";

interface Question {
  readonly grid: Crossword;
  readonly words: WordChoice;
}

export interface SlotQuestion extends Question {
  readonly slot: SlotPlace;
  readonly limit: number;
  /** Whether to look for a fill of the whole grid with each word. */
  readonly prove: boolean;
}

interface FillOrder extends Question {
  readonly seed: number;
  readonly region: readonly number[] | undefined;
  readonly addBlocks: number | undefined;
}

interface DesignOrder {
  readonly size: Size;
  readonly theme: string;
  readonly symmetry: Symmetry;
  readonly style: GridStyle;
  readonly words: WordChoice;
  readonly seed: number;
}

export interface Designed {
  /** The blocks and the theme, with any clues that came with it. */
  readonly pattern: Crossword;
  readonly filled: Crossword;
  /** The theme's lines that could not be used. */
  readonly skipped: readonly string[];
}

/** Only naming the slots at fault can take this long, and it then names more of them than it need. */
const SURVEY_SECONDS = 0.5;

async function candidates(
  { grid, slot, words, limit, prove }: SlotQuestion,
  onProgress: OnProgress,
): Promise<Suggestions> {
  const options = { limit, minScore: words.minScore, effort: prove ? 1 : 0 };
  return suggest(grid, slot, await listFor(words), { ...options, budget: new Budget(prove ? { onProgress } : {}) });
}

async function survey({ grid, words }: Question): Promise<Survey> {
  const list = await listFor(words);
  return surveyGrid(grid, list, { minScore: words.minScore, budget: new Budget({ seconds: SURVEY_SECONDS }) });
}

async function check({ grid, words }: Question): Promise<CheckReport> {
  return checkFill(grid, await listFor(words), { minScore: words.minScore });
}

async function autofill({ grid, words, ...options }: FillOrder, onProgress: OnProgress): Promise<FillResult> {
  return fill(grid, await listFor(words), { ...options, minScore: words.minScore, budget: new Budget({ onProgress }) });
}

async function design({ size, theme, words, ...options }: DesignOrder, onProgress: OnProgress): Promise<Designed> {
  const list = theme.trim() ? parseAnswerList(theme) : undefined;
  const clues = new Map(list?.entries.map(({ answer, clue }) => [answer, clue ?? ""]));
  const result = designPuzzle(size, await listFor(words), {
    ...options,
    theme: [...clues.keys()],
    minScore: words.minScore,
    budget: new Budget({ onProgress }),
  });
  if (result.status !== "designed") throw new Error(result.reason);
  const clued = entriesOf(result.pattern).map((entry) => ({ ...entry, text: clues.get(entry.answer) ?? "" }));
  const pattern = { ...withClues(result.pattern, clued), title: list?.title };
  return { pattern, filled: result.crossword, skipped: list ? describeReading(list) : [] };
}

const jobs = { candidates, survey, check, autofill, design };
export type FillJobs = typeof jobs;
serve(jobs);
