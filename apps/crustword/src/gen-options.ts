import { existsSync } from "node:fs";
import * as kit from "@gridwright/cli-kit";
import { drawWords } from "@gridwright/dictionaries";
import { loadRudeWords } from "@gridwright/dictionaries/node";
import {
  type AnswerEntry,
  describeReading,
  InputError,
  LIMITS,
  type ParsedAnswerList,
  parseAnswerList,
  someOf,
} from "@gridwright/lexicon";
import {
  type CluedWord,
  DIRECTIONS,
  type Direction,
  type GenerateOptions,
  LEVELS,
  type LetterCase,
  type Level,
  MASKS,
  parseMask,
} from "@gridwright/wordsearch";
import { addWatchOptions, type WatchFlags } from "./watch/stage.js";

export interface GenFlags extends kit.PuzzleFlags, kit.ListFlags, kit.TopicFlags, WatchFlags {
  readonly words?: string[];
  readonly size?: kit.Size | "tight";
  readonly level?: Level;
  readonly directions?: Direction[];
  readonly message?: string;
  readonly mask?: string;
  readonly secret?: string[];
  readonly case?: LetterCase;
  readonly lowercase?: boolean;
  readonly overlap: boolean;
  readonly avoid?: string[];
  readonly allowRude?: boolean;
  readonly clues?: boolean;
  readonly solution?: boolean;
}

export function addGenOptions(command: kit.Command): void {
  const fixedSize = kit.size(1, LIMITS.wordSearchSide);
  const size = (text: string): GenFlags["size"] => (text.toLowerCase() === "tight" ? "tight" : fixedSize(text));
  const levels = "easy: across and down; medium: diagonals too; hard (the default): backwards too";
  const cases = "upper, lower or keep; by default lower for a list in lower case, otherwise upper";
  command
    .argument("[WORD...]", "the words to hide; quote a phrase")
    .option(
      "-w, --words <PATH>",
      "a list of words, or - for standard input; repeat it or name a folder for a puzzle from each list",
      kit.collect,
    )
    .option("-s, --size <WxH|tight>", "a fixed size, or the smallest square found", size)
    .option("--level <LEVEL>", levels, kit.oneOf(Object.keys(LEVELS)))
    .option("--directions <LIST>", "which of N,NE,E,SE,S,SW,W,NW to use", kit.commaList(kit.oneOf(DIRECTIONS)))
    .option("--message <TEXT>", "the unused cells spell this, in reading order")
    .option("--mask <NAME|FILE>", `a shape: ${MASKS.join(", ")} or a text picture`)
    .option("--secret <WORDS>", "hide these too, unlisted: A,B,C or a file", kit.commaList(String))
    .option("--case <CASE>", cases, kit.oneOf(["upper", "lower", "keep"]))
    .option("--lowercase", "short for --case lower")
    .option("--no-overlap", "words share no cells")
    .option("--avoid <WORDS>", "keep these from appearing by chance: A,B,C or a file", kit.commaList(String))
    .option("--allow-rude", "do not keep rude words from appearing by chance")
    .option("--clues", "list each word's clue or translation in its place")
    .option("--solution", "print the answers below the puzzle");
  kit.addListOptions(kit.addTopicOptions(command));
  addWatchOptions(command);
  kit.addPuzzleOptions(command, "wordsearch", { number: true, foldAccents: true, effort: true, seed: true });
}

/** The words of one puzzle, as typed. */
export interface List {
  /** Its words are a topic's, and any of them can be spared. */
  readonly isTopic?: boolean;
  readonly words: readonly CluedWord[];
  readonly title: string | undefined;
}

/** Each topic and each list of --words, with the words of the command line added to it. */
export async function readLists(typed: readonly string[], flags: GenFlags, seed: number): Promise<List[]> {
  const isFile = typed.length === 1 && (typed[0] === "-" || namesFile(typed[0]));
  const paths = kit.listPaths(flags.words ?? (isFile ? typed : []));
  let extra: ParsedAnswerList | undefined;
  if (isFile && flags.words) extra = await readFile(typed[0], flags);
  else if (!isFile && typed.length > 0) extra = readTyped(typed, "the command line", flags);
  const longest = typeof flags.size === "object" ? Math.max(flags.size.width, flags.size.height) : undefined;
  const lists = kit.topicsOf(flags).map((topic): List => {
    const entries = drawWords(topic, { count: flags.pick, seed, longest });
    return {
      words: wordsOf(extra ? [{ entries }, extra] : [{ entries }], flags),
      title: topic.name,
      isTopic: !extra && !flags.pick,
    };
  });
  const listCount = lists.length + paths.length;
  if (listCount === 0) {
    if (extra === undefined) throw new InputError("give the words to hide, a list with --words FILE, or --topic NAME");
    return [{ words: wordsOf([extra], flags), title: extra.title }];
  }
  for (const path of paths) {
    const list = await readFile(path, flags);
    const title = list.title ?? (listCount > 1 ? kit.titleOfList(path) : undefined);
    lists.push({ words: wordsOf(extra ? [list, extra] : [list], flags), title });
  }
  return lists;
}

export async function engineOptions(flags: GenFlags): Promise<GenerateOptions> {
  const { size, level, directions, message, overlap, foldAccents, lang, dropArticles, effort } = flags;
  return {
    ...{ size, level, directions, message, overlap, foldAccents, lang, dropArticles, effort },
    letterCase: flags.case ?? (flags.lowercase ? "lower" : flags.topic && "upper"),
    mask: flags.mask === undefined ? undefined : readMask(flags.mask),
    secret: await readExtra(flags.secret, "--secret", flags),
    avoid: [...(flags.allowRude ? [] : loadRudeWords()), ...(await readExtra(flags.avoid, "--avoid", flags))],
  };
}

function readFile(path: string, flags: GenFlags): Promise<ParsedAnswerList> {
  return kit.loadAnswerList(path, flags, { keepCase: flags.case === "keep" });
}

/** The words to hide, with their clues if those are to be listed. */
function wordsOf(
  lists: readonly { entries: readonly Pick<AnswerEntry, "text" | "clue">[] }[],
  flags: GenFlags,
): CluedWord[] {
  const entries = lists.flatMap((list) => list.entries);
  kit.noteLanguage(
    entries.map(({ text }) => text),
    flags,
  );
  if (!flags.clues) return entries.map(({ text }) => ({ text }));
  const unclued = entries.filter(({ clue }) => clue === undefined).map(({ text }) => text);
  if (unclued.length === entries.length) throw new InputError("--clues needs a clue after each word, as in: word,clue");
  if (unclued.length > 0) kit.warn(`listed as words, for want of a clue: ${someOf(unclued)}`);
  return entries;
}

function readTyped(words: readonly string[], source: string, flags: GenFlags): ParsedAnswerList {
  const { foldAccents, lang, dropArticles } = flags;
  const list = parseAnswerList(words, {
    foldAccents,
    lang,
    dropArticles,
    keepCase: flags.case === "keep",
    file: source,
  });
  for (const line of describeReading(list, source)) kit.note(line);
  return list;
}

/** Only a name with an extension or a folder is a file: "docs" may be a word, and so may "Node.js". */
function namesFile(text: string): boolean {
  return /[/\\]|\.(txt|csv|tsv|docx?|xlsx?|od[st]|rtf|pdf)$/i.test(text) || (text.includes(".") && existsSync(text));
}

/** Words given as A,B,C, or in a file. */
async function readExtra(items: readonly string[] | undefined, option: string, flags: GenFlags): Promise<string[]> {
  const own = { ...flags, columns: undefined, header: undefined };
  const lists = (items ?? []).map((item) => (namesFile(item) ? readFile(item, own) : readTyped([item], option, own)));
  return (await Promise.all(lists)).flatMap(({ entries }) => entries.map(({ text }) => text));
}

function readMask(source: string): GenerateOptions["mask"] {
  const name = MASKS.find((mask) => mask === source.toLowerCase());
  if (name !== undefined) return name;
  if (source !== "-" && !existsSync(source)) {
    throw new InputError(`there is no such file; the built-in masks are ${MASKS.join(", ")}`, { file: source });
  }
  return parseMask(kit.readBytes(source), { file: kit.inputName(source) });
}
