import {
  type ClueFlags,
  ClueSource,
  listPaths,
  loadAnswerList,
  noteLanguage,
  type PuzzleFlags,
  type TopicFlags,
  titleOfList,
  topicsOf,
} from "@gridwright/cli-kit";
import { drawWords } from "@gridwright/dictionaries";
import { loadFamiliarWords } from "@gridwright/dictionaries/node";
import type { LayoutOptions, LayoutWord, Size, Strategy } from "@gridwright/grid-layout";
import { InputError } from "@gridwright/lexicon";

export type Arguments = [puzzles?: number, words?: number, size?: Size, tries?: number];

export interface Flags extends PuzzleFlags, ClueFlags, TopicFlags {
  readonly words?: string[];
  readonly size?: Size;
  readonly tries?: number;
  readonly strategy?: Strategy;
  readonly lookup: boolean;
  readonly fillIn?: boolean;
}

/** Words to lay out, and how. */
export interface List {
  readonly words: readonly (string | LayoutWord)[];
  readonly options: LayoutOptions;
  readonly title: string | undefined;
  /** Whether the user left the number of words open. */
  readonly canSpareWords?: boolean;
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
  seed: number,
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
  const wanted = either("WORDS", pick, "--pick", flags.pick) ?? DEFAULT_WORDS;
  const clues = await ClueSource.open(flags, { level: "easy", seed, ownOnly: !flags.lookup || flags.fillIn });
  if (flags.words === undefined && flags.topic === undefined) {
    const clueFor = (text: string): string | undefined => clues.book.clue(text, clues.options);
    const drawing = { ...options, pick: wanted, clueFor };
    return { count, lists: [{ words: loadFamiliarWords(), options: drawing, title: undefined, lookedUp: new Set() }] };
  }
  const lists = topicsOf(flags).map((topic): List => {
    const longest = options.size && Math.max(options.size.width, options.size.height);
    const words = drawWords(topic, { count: wanted, seed, longest }).map((word) => withOwnClue(word, clues));
    return {
      words,
      options,
      title: topic.name,
      canSpareWords: (pick ?? flags.pick) === undefined,
      lookedUp: new Set(),
    };
  });
  const paths = listPaths(flags.words ?? []);
  const isSeveral = lists.length + paths.length > 1;
  for (const path of paths) {
    const list = await ownList(path, options, flags, clues);
    lists.push(isSeveral ? { ...list, title: list.title ?? titleOfList(path) } : list);
  }
  return { count, lists };
}

async function ownList(path: string, options: LayoutOptions, flags: Flags, clues: ClueSource): Promise<List> {
  const { entries, title } = await loadAnswerList(path, flags);
  noteLanguage(
    entries.map(({ text }) => text),
    flags,
  );
  const lookedUp = new Set<string>();
  const context = entries.map(({ text }) => text);
  const clueFor = (text: string): string | undefined => {
    const [found] = clues.book.find(text, { ...clues.options, context });
    if (found !== undefined && found.source !== "own") lookedUp.add(text);
    return found?.text;
  };
  return { words: entries, options: { ...options, clueFor }, title, lookedUp };
}

/** A topic's word, with the user's clue in place of the topic's if there is one. */
function withOwnClue(word: LayoutWord, { book, options }: ClueSource): LayoutWord {
  return { ...word, clue: book.clue(word.text, { ...options, ownOnly: true }) ?? word.clue };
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
