// Runs in a worker: a grid round the answers that the constructor typed.
import { type Crossword, entriesOf, type Symmetry, withClues } from "@gridwright/crossword";
import { designPuzzle, type GridStyle } from "@gridwright/crossword-fill";
import { Budget } from "@gridwright/csp-core";
import { describeReading, parseAnswerList } from "@gridwright/lexicon";
import type { Size } from "../ui/size-fields.js";
import { fetchClues } from "../work/data.js";
import type { OnProgress } from "../work/protocol.js";
import { isEnglish } from "./draft.js";
import { clueOptionsOf, listToFill, type WordChoice } from "./word-source.js";

/** Each is a list as it was typed. */
export type Asked = Readonly<Record<"theme" | "revealer" | "include", string>>;

interface DesignOrder {
  readonly size: Size;
  readonly asked: Asked;
  readonly symmetry: Symmetry;
  readonly style: GridStyle;
  readonly words: WordChoice;
  readonly seed: number;
}

interface Designed {
  /** The blocks and the theme, with any clues that came with it. */
  readonly pattern: Crossword;
  readonly filled: Crossword;
  /** The lines that could not be used. */
  readonly skipped: readonly string[];
}

/** To the list reader a bracket opens a remark, so it is given the answers without their rebuses' and circles' marks. */
function readAsked(typed: string, lang: string | undefined) {
  const marked = new Map<string, string>();
  const bare = typed.replace(/^[^,;:\t\n]+/gm, (answer) => {
    const plain = answer.replace(/\((\p{L}+)\)|[{}]/gu, "$1");
    marked.set(plain.trim().replace(/\s+/g, " "), answer.trim());
    return plain;
  });
  const list = bare.trim() ? parseAnswerList(bare, { lang }) : undefined;
  // The dialog has said how to lay the answers out, so the other ways to read them need no remark.
  const doubts = list?.table?.doubts.map(({ note }) => note) ?? [];
  const entries = list?.entries.map((entry) => ({ ...entry, text: marked.get(entry.text) ?? entry.text })) ?? [];
  return {
    entries,
    texts: entries.map(({ text }) => text),
    title: list?.title,
    skipped: list ? describeReading({ ...list, notes: list.notes.filter((note) => !doubts.includes(note)) }) : [],
  };
}

export async function design(
  { size, asked, words, ...options }: DesignOrder,
  onProgress: OnProgress,
): Promise<Designed> {
  const { lang } = words;
  const lists = [asked.theme, asked.revealer, asked.include].map((typed) => readAsked(typed, lang));
  const [theme, revealer, include] = lists;
  const entries = lists.flatMap((list) => list.entries);
  const book = isEnglish(words) ? (await fetchClues([])).withOwn(entries) : undefined;
  const result = designPuzzle(size, await listToFill(words), {
    ...options,
    lang,
    theme: [...theme.texts, ...revealer.texts],
    revealer: revealer.texts.at(-1),
    include: include.texts,
    book: book && {
      phrase: (answer) => book.phrase(answer),
      suggestions: (answer) => book.suggestions(answer, clueOptionsOf(words)),
    },
    budget: new Budget({ onProgress }),
  });
  if (result.status !== "designed") throw new Error(result.reason);
  const clues = new Map(entries.flatMap(({ answer, clue }) => (clue ? [[answer, clue]] : [])));
  const clued = entriesOf(result.pattern).map((entry) => {
    const whole = words.british && entry.theme ? `${entry.answer.length}` : undefined;
    return { ...entry, text: clues.get(entry.answer) ?? "", enumeration: entry.enumeration ?? whole };
  });
  const pattern = { ...withClues(result.pattern, clued), title: theme.title };
  return { pattern, filled: result.crossword, skipped: lists.flatMap(({ skipped }) => skipped) };
}
