import { entriesOf } from "@gridwright/crossword";
import {
  decodeTopics,
  decodeWords,
  drawWords,
  RUDE_WORDS_FILE,
  searchTopics,
  TOPICS_FILE,
  type Topic,
} from "@gridwright/dictionaries";
import { layOut, secureFillIn } from "@gridwright/grid-layout";
import { type AnswerEntry, describeReading, someOf } from "@gridwright/lexicon";
import { fromLayout, fromWordSearch, withDetails } from "@gridwright/puzzle";
import { generateWordSearch } from "@gridwright/wordsearch";
import { fetchClues, fetchData } from "../work/data.js";
import { serve } from "../work/serve.js";
import type { WordList } from "./kind.js";
import { readListFile } from "./list-file.js";
import { readWords, textOf } from "./reading.js";

type Made = NonNullable<WordList["made"]>;

/** The commands' default takes about a second, which is too long to wait after each change. */
const EFFORT = 0.3;

/** The entries, with built-in clues for those that have none. */
async function withClues(entries: readonly AnswerEntry[], list: WordList): Promise<[AnswerEntry[], notes: string[]]> {
  const { lookUpClues, lang = "en", clueLevel: level = "easy" } = list;
  const wanted = lookUpClues && lang === "en" ? entries.filter(({ clue }) => !clue).map(({ text }) => text) : [];
  if (wanted.length === 0) return [[...entries], []];
  const [book, context] = [await fetchClues(wanted), entries.map(({ text }) => text)];
  const clued = entries.map((entry) => ({ ...entry, clue: entry.clue || book.clue(entry.text, { context, level }) }));
  const found = clued.filter(({ clue }, at) => clue && !entries[at].clue).map(({ text }) => text);
  return [clued, found.length > 0 ? [`Check the built-in English clues for ${someOf(found)}`] : []];
}

function makeCrossword(entries: readonly AnswerEntry[], { kind, limit, seed, lang }: WordList): Made {
  const layout = layOut(entries, { size: limit, seed, lang, effort: EFFORT });
  const warnings = layout.unplaced.map(({ answer, reason }) => `${answer} is left out: ${reason}`);
  if (kind === "fill-in") {
    const crossword = secureFillIn(layout.crossword);
    return { puzzle: { ...fromLayout({ ...layout, crossword }), kind }, warnings, notes: [] };
  }
  const unclued = entriesOf(layout.crossword).flatMap(({ answer, clue }) => (clue === "" ? answer : []));
  if (unclued.length > 0 && unclued.length < layout.words.length)
    warnings.push(`There is no clue for ${someOf(unclued)}`);
  return { puzzle: fromLayout(layout), warnings, notes: [] };
}

async function makeWordSearch(entries: readonly AnswerEntry[], list: WordList): Promise<Made> {
  const { seed, level, mask, size, lang, foldAccents, dropArticles, listClues } = list;
  const message = list.message.trim() || undefined;
  const { puzzle, unplaced, reason, notes } = generateWordSearch(
    entries.map(({ text, clue }) => (listClues ? { text, clue } : text)),
    {
      ...{ seed, level, message, lang },
      ...(lang ? { dropArticles } : { foldAccents }),
      size: size === "roomy" ? undefined : size,
      mask: mask === "none" ? undefined : mask,
      letterCase: list.lowerCase ? "lower" : "upper",
      avoid: decodeWords(await fetchData(RUDE_WORDS_FILE)),
    },
  );
  const leftOut = puzzle && unplaced.length > 0 ? [`Left out: ${unplaced.join(", ")}`] : [];
  return {
    puzzle: puzzle && fromWordSearch({ ...puzzle, message, listing: listClues ? "clues" : undefined }),
    warnings: [...leftOut, ...(reason ? [reason] : [])],
    notes,
  };
}

async function make(list: WordList): Promise<Made> {
  const read = readWords(list);
  const needsClues = list.kind === "crossword" || (list.kind === "wordsearch" && list.listClues);
  const [entries, clueNotes] = needsClues ? await withClues(read.entries, list) : [read.entries, []];
  const { puzzle, warnings, notes } = await (list.kind === "wordsearch" ? makeWordSearch : makeCrossword)(
    entries,
    list,
  );
  const doubts = read.table?.doubts.map(({ note }) => note) ?? [];
  return {
    puzzle: puzzle && withDetails(puzzle, { title: read.title, lang: list.lang }),
    warnings: [...describeReading({ ...read, notes: [] }), ...warnings],
    notes: [...read.notes.filter((note) => !doubts.includes(note)), ...clueNotes, ...notes],
  };
}

/** Those whose names hold the search, which may be half typed, or else those that the commands would find. */
async function findTopics(search: string): Promise<Topic[]> {
  const all = decodeTopics(await fetchData(TOPICS_FILE));
  const begun = all.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  return begun.length > 0 ? begun : searchTopics(all, search);
}

async function topics(search: string): Promise<Pick<Topic, "name" | "group">[]> {
  return (await findTopics(search)).map(({ name, group }) => ({ name, group }));
}

interface Draw {
  /** A topic's name, or a search for one. */
  readonly topic: string;
  readonly count: number;
  readonly seed: number;
}

async function draw({ topic: wanted, ...options }: Draw): Promise<Pick<WordList, "text" | "reading" | "topic">> {
  const found = await findTopics(wanted);
  const topic = found.find(({ name }) => name.toLowerCase() === wanted.toLowerCase()) ?? found[0];
  const rows = drawWords(topic, options).map(({ text, clue }) => [text, clue]);
  return { ...textOf({ columns: ["answer", "clue"], rows }), topic: topic.name };
}

const jobs = { make, open: readListFile, topics, draw };
export type WordListJobs = typeof jobs;
serve(jobs);
