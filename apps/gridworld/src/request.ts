import {
  type ListFlags,
  listPaths,
  loadAnswerList,
  noteLanguage,
  type PuzzleFlags,
  titleOfList,
} from "@gridwright/cli-kit";
import type { ClueBook } from "@gridwright/dictionaries";
import { loadClues, loadFamiliarWords } from "@gridwright/dictionaries/node";
import type { LayoutOptions, LayoutWord, Size, Strategy } from "@gridwright/grid-layout";
import { InputError } from "@gridwright/lexicon";

export type Arguments = [puzzles?: number, words?: number, size?: Size, tries?: number];

export interface Flags extends PuzzleFlags, ListFlags {
  readonly words?: string[];
  readonly size?: Size;
  readonly tries?: number;
  readonly strategy?: Strategy;
  readonly lookup: boolean;
}

/** Words to lay out, and how. */
export interface List {
  readonly words: readonly (string | LayoutWord)[];
  readonly options: LayoutOptions;
  readonly title: string | undefined;
  /** The words of the user's list whose clues have been looked up so far. */
  readonly lookedUp: ReadonlySet<string>;
}

const DEFAULT_WORDS = 20;
/** Without --effort, a longer run shares out the effort of this many puzzles, down to the least that tightens well. */
const FULL_EFFORT_PUZZLES = 8;
const LEAST_EFFORT = 0.03;

/** What the command line asks for: `count` puzzles from each list. */
export async function requestOf(
  [puzzles, pick, size, tries]: Arguments,
  flags: Flags,
): Promise<{ lists: List[]; count: number }> {
  if (flags.words !== undefined && puzzles !== undefined) {
    throw new InputError("--words takes no PUZZLES WORDS SIZE TRIES: use -n, --size and --tries with it");
  }
  const count = either("PUZZLES", puzzles, "-n", flags.number) ?? 1;
  const options: LayoutOptions = {
    size: either("SIZE", size, "--size", flags.size),
    tries: either("TRIES", tries, "--tries", flags.tries),
    strategy: flags.strategy,
    effort: flags.effort ?? Math.max(LEAST_EFFORT, Math.min(1, FULL_EFFORT_PUZZLES / count)),
    foldAccents: flags.foldAccents,
    lang: flags.lang,
    dropArticles: flags.dropArticles,
  };
  if (flags.words === undefined) {
    const clueFor = flags.lookup ? clueFinder() : undefined;
    const drawing = { ...options, pick: pick ?? DEFAULT_WORDS, clueFor };
    return { count, lists: [{ words: loadFamiliarWords(), options: drawing, title: undefined, lookedUp: new Set() }] };
  }
  const paths = listPaths(flags.words);
  const lists: List[] = [];
  for (const path of paths) {
    const list = await ownList(path, options, flags);
    lists.push(paths.length > 1 ? { ...list, title: list.title ?? titleOfList(path) } : list);
  }
  return { count, lists };
}

async function ownList(path: string, options: LayoutOptions, flags: Flags): Promise<List> {
  const { entries, title } = await loadAnswerList(path, flags);
  noteLanguage(
    entries.map(({ text }) => text),
    flags,
  );
  const lookedUp = new Set<string>();
  const findClue = clueFinder(entries.map(({ text }) => text));
  const clueFor = (text: string): string | undefined => {
    const clue = findClue(text);
    if (clue !== undefined) lookedUp.add(text);
    return clue;
  };
  const looksUp = flags.lookup && (flags.lang ?? "en") === "en";
  return { words: entries, options: looksUp ? { ...options, clueFor } : options, title, lookedUp };
}

function either<T>(
  argumentName: string,
  argument: T | undefined,
  flagName: string,
  flag: T | undefined,
): T | undefined {
  if (argument !== undefined && flag !== undefined)
    throw new InputError(`give ${argumentName} or ${flagName}, not both`);
  return argument ?? flag;
}

/** The clues are read only when one is missing. `theme` chooses among a word's senses. */
function clueFinder(theme: readonly string[] = []): (text: string) => string | undefined {
  let book: ClueBook | undefined;
  return (text) => {
    book ??= loadClues();
    return book.clue(text, { context: theme });
  };
}
