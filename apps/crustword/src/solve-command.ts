import { existsSync } from "node:fs";
import * as kit from "@gridwright/cli-kit";
import { DICTIONARY_NAMES, isDictionaryName, loadDictionary } from "@gridwright/dictionaries/node";
import { InputError, someOf } from "@gridwright/lexicon";
import type { WordSearchPuzzle } from "@gridwright/puzzle";
import { type Grid, parsePuzzle, scanGrid } from "@gridwright/wordsearch";
import { type Answers, JSON_VERSION, MOST_NAMED, puzzleOf, writeAnswers, writeAnswersJson } from "./answers.js";
import { addWatchOptions, displayOf, type WatchFlags, watching } from "./watch/stage.js";
import { watchScan } from "./watch/watch-scan.js";

interface SolveFlags extends kit.PuzzleFlags, WatchFlags {
  readonly ignoreCase?: boolean;
  readonly words?: string[];
  readonly dictionary?: string;
  readonly minLength?: number;
}

export function addSolveCommand(program: kit.Command): kit.Command {
  const command = kit.addSubcommand(program, {
    name: "solve",
    description: "Finds every place of every word, in all eight directions (the default command)",
    examples: [
      ["crustword puzzle.txt", "a grid, then a last line of words"],
      [
        "crustword puzzle.txt --dictionary medium --min-length 5",
        "also find every common word of five letters or more",
      ],
      ["crustword puzzle.txt -o solved.pdf", "the puzzle and its answers, to print"],
    ],
  });
  command
    .argument("<FILE>", "the puzzle, as text or saved JSON, or - for standard input")
    .option("-i, --ignore-case", "match words in any case")
    .option("-w, --words <PATH>", "find the words of this list as well; may be repeated", kit.collect)
    .option("-d, --dictionary <NAME|FILE>", `find every word of a large list: ${DICTIONARY_NAMES.join(", ")} or a file`)
    .option("--min-length <N>", "skip the dictionary's words of fewer letters", kit.integer(1));
  addWatchOptions(command);
  kit.addPuzzleOptions(command, "wordsearch");
  return kit.setAction(command, ([path]: [string], flags: SolveFlags) => solve(path, flags));
}

async function solve(path: string, flags: SolveFlags): Promise<kit.ExitCode> {
  if (flags.minLength !== undefined && flags.dictionary === undefined) {
    kit.warn("--min-length has no effect without --dictionary");
  }
  const { grid, own, saved } = await readPuzzle(path, flags);
  const listed = await withLists(own, flags);
  const words = flags.dictionary === undefined ? listed : withDictionary(listed, grid, flags.dictionary, flags);
  // A dictionary has no case to match.
  const ignoreCase = flags.ignoreCase || flags.dictionary !== undefined;
  kit.keepInputs(flags.output?.path);
  const matches = kit.withSession(displayOf(flags, "Searching"), (session) =>
    watching(flags, session, (stage) =>
      scanGrid(grid, words, { ignoreCase, budget: session.budget, onEvent: stage && watchScan(stage, grid, words) }),
    ),
  );

  const isFound = (word: number): boolean => matches.counts[word] > 0;
  if (!matches.complete && !matches.counts.some((count) => count > 0)) {
    kit.note("Stopped before a word was found");
    return kit.EXIT.outOfTime;
  }
  const reported = Array.from(words.keys()).filter((word) => word < listed.length || isFound(word));
  await show({ grid, words, matches, reported }, saved, flags);

  const missing = listed.filter((_, word) => !isFound(word));
  if (!matches.complete) kit.note("Stopped early, so there may be more to find");
  if (missing.length > 0) kit.note(`Not found: ${someOf(missing, MOST_NAMED)}`);
  if (missing.length > 0 && matches.complete && !ignoreCase) explainCase(grid, missing);
  return missing.length > 0 ? kit.EXIT.unsolved : kit.EXIT.done;
}

interface Opened {
  readonly grid: Grid;
  readonly own: readonly string[];
  /** Set when the file is JSON. */
  readonly saved?: WordSearchPuzzle;
}

async function readPuzzle(path: string, flags: SolveFlags): Promise<Opened> {
  const [file, bytes] = [kit.inputName(path), kit.readBytes(path)];
  if (/^\s*\{\s*"/.test(new TextDecoder().decode(bytes.subarray(0, 100)))) {
    const [saved, ...others] = await kit.readPuzzles(path, { bytes });
    if (saved.kind !== "wordsearch") throw new InputError(`it holds a ${saved.kind}, not a word search`, { file });
    if (others.length > 0) kit.warn(`${file}: only the first of its ${others.length + 1} puzzles is solved`);
    return { grid: saved.grid, own: saved.words.map(({ word }) => word), saved };
  }
  const wordsOptional = flags.dictionary !== undefined || flags.words !== undefined;
  const { grid, words, notes } = parsePuzzle(bytes, { file, wordsOptional });
  for (const text of notes) kit.note(`${file}: ${text}`);
  return { grid, own: words };
}

/** The puzzle's own words, and those of every list of --words. */
async function withLists(own: readonly string[], flags: SolveFlags): Promise<string[]> {
  const words = new Set(own);
  for (const path of kit.listPaths(flags.words ?? [])) {
    const { entries } = kit.readAnswerList(path, { keepCase: true, maxEntries: Number.POSITIVE_INFINITY });
    for (const { text } of entries) words.add(text);
  }
  return [...words];
}

/** The listed words, then the dictionary's others that could fit: the longest first, and in the grid's case. */
function withDictionary(
  listed: readonly string[],
  grid: Grid,
  source: string,
  { minLength = 1 }: SolveFlags,
): string[] {
  if (!isDictionaryName(source) && source !== "-" && !existsSync(source)) {
    throw new InputError(`there is no such file; the built-in lists are ${DICTIONARY_NAMES.join(", ")}`, {
      file: source,
    });
  }
  const list = isDictionaryName(source) ? loadDictionary(source) : kit.readWordList(source);
  const firstRow = grid[grid.length >> 1].join("");
  const isLower = firstRow === firstRow.toLowerCase();
  const taken = new Set(listed.map((word) => word.toUpperCase()));
  const words = [...listed];
  for (let length = Math.max(grid.length, grid[0].length); length >= minLength; length--) {
    for (let index = 0, { count } = list.ofLength(length); index < count; index++) {
      const word = list.word(length, index);
      if (!taken.has(word)) words.push(isLower ? word.toLowerCase() : word);
    }
  }
  return words;
}

async function show(answers: Answers, saved: WordSearchPuzzle | undefined, flags: SolveFlags): Promise<void> {
  const { output, json } = flags;
  if (kit.isPageOutput(output)) await kit.savePuzzles([puzzleOf(answers, saved)], flags);
  else if (output !== undefined) {
    kit.withOutput(output.path, (sink) =>
      output.format === "json" ? writeAnswersJson(answers, sink, JSON_VERSION) : writeAnswers(answers, sink, false),
    );
  }
  if (json) writeAnswersJson(answers, kit.write);
  else if (output === undefined) writeAnswers(answers, kit.write, true);
}

function explainCase(grid: Grid, missing: readonly string[]): void {
  const { counts } = scanGrid(grid, missing, { ignoreCase: true });
  const cased = missing.filter((_, word) => counts[word] > 0);
  if (cased.length === 0) return;
  kit.note(
    `${someOf(cased, MOST_NAMED)} ${cased.length === 1 ? "is" : "are"} there in another case; use --ignore-case`,
  );
}
