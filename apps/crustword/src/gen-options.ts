import { existsSync } from "node:fs";
import * as kit from "@gridwright/cli-kit";
import { loadRudeWords } from "@gridwright/dictionaries/node";
import { describeReading, InputError, LIMITS, type ParsedAnswerList, parseAnswerList } from "@gridwright/lexicon";
import {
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

export interface GenFlags extends kit.PuzzleFlags, WatchFlags {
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
    .option("--solution", "print the answers below the puzzle");
  addWatchOptions(command);
  kit.addPuzzleOptions(command, "wordsearch", { number: true, foldAccents: true, effort: true, seed: true });
}

/** The words of one puzzle, as typed. */
interface List {
  readonly words: readonly string[];
  readonly title: string | undefined;
}

/** Each list of --words, with the words of the command line added to it. */
export async function readLists(typed: readonly string[], flags: GenFlags): Promise<List[]> {
  const isFile = typed.length === 1 && (typed[0] === "-" || namesFile(typed[0]));
  const paths = kit.listPaths(flags.words ?? (isFile ? typed : []));
  let extra: ParsedAnswerList | undefined;
  if (isFile && flags.words) extra = kit.readAnswerList(typed[0], listOptions(flags));
  else if (!isFile && typed.length > 0) extra = readTyped(typed, "the command line", flags);
  if (paths.length === 0) {
    if (extra === undefined) throw new InputError("give the words to hide, or a list of them with --words FILE");
    return [{ words: textsOf(extra), title: extra.title }];
  }
  const lists: List[] = [];
  for (const path of paths) {
    const list = kit.readAnswerList(path, listOptions(flags));
    const title = list.title ?? (paths.length > 1 ? kit.titleOfList(path) : undefined);
    lists.push({ words: [...textsOf(list), ...(extra ? textsOf(extra) : [])], title });
  }
  return lists;
}

export async function engineOptions(flags: GenFlags): Promise<GenerateOptions> {
  const { size, level, directions, message, overlap, foldAccents, effort } = flags;
  return {
    ...{ size, level, directions, message, overlap, foldAccents, effort },
    letterCase: flags.case ?? (flags.lowercase ? "lower" : undefined),
    mask: flags.mask === undefined ? undefined : readMask(flags.mask),
    secret: readExtra(flags.secret, "--secret", flags),
    avoid: [...(flags.allowRude ? [] : loadRudeWords()), ...readExtra(flags.avoid, "--avoid", flags)],
  };
}

function listOptions({ foldAccents, case: letterCase }: GenFlags): { foldAccents?: boolean; keepCase: boolean } {
  return { foldAccents, keepCase: letterCase === "keep" };
}

function textsOf(list: ParsedAnswerList): string[] {
  return list.entries.map((entry) => entry.text);
}

function readTyped(words: readonly string[], source: string, flags: GenFlags): ParsedAnswerList {
  const list = parseAnswerList(words, { ...listOptions(flags), file: source });
  for (const line of describeReading(list, source)) kit.note(line);
  return list;
}

/** Only a name with an extension or a folder is a file: "docs" may be a word, and so may "Node.js". */
function namesFile(text: string): boolean {
  return /[/\\]|\.(txt|csv|tsv|docx?|xlsx?|od[st]|rtf|pdf)$/i.test(text) || (text.includes(".") && existsSync(text));
}

/** Words given as A,B,C, or in a file. */
function readExtra(items: readonly string[] | undefined, option: string, flags: GenFlags): string[] {
  return (items ?? []).flatMap((item) =>
    textsOf(namesFile(item) ? kit.readAnswerList(item, listOptions(flags)) : readTyped([item], option, flags)),
  );
}

function readMask(source: string): GenerateOptions["mask"] {
  const name = MASKS.find((mask) => mask === source.toLowerCase());
  if (name !== undefined) return name;
  if (source !== "-" && !existsSync(source)) {
    throw new InputError(`there is no such file; the built-in masks are ${MASKS.join(", ")}`, { file: source });
  }
  return parseMask(kit.readBytes(source), { file: kit.inputName(source) });
}
