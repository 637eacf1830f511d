import { existsSync } from "node:fs";
import * as kit from "@gridwright/cli-kit";
import { DICTIONARY_NAMES, isDictionaryName, loadDictionary } from "@gridwright/dictionaries/node";
import { InputError, LANGUAGES, someOf } from "@gridwright/lexicon";
import type { WordSearchPuzzle } from "@gridwright/puzzle";
import { type FindOptions, type Grid, parsePuzzle, scanGrid } from "@gridwright/wordsearch";
import { type Answers, MOST_NAMED, puzzleOf, writeAnswers, writeAnswersJson } from "./answers.js";
import { addWatchOptions, displayOf, type WatchFlags, watching } from "./watch/stage.js";
import { watchScan } from "./watch/watch-scan.js";

interface SolveFlags extends kit.PuzzleFlags, kit.ListFlags, WatchFlags {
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
  kit.addListOptions(command);
  kit.addPuzzleOptions(command, "wordsearch", { foldAccents: true });
  return kit.setAction(command, ([path]: [string], flags: SolveFlags) => solve(path, flags));
}

async function solve(path: string, flags: SolveFlags): Promise<kit.ExitCode> {
  if (flags.minLength !== undefined && flags.dictionary === undefined) {
    kit.warn("--min-length has no effect without --dictionary");
  }
  const { grid, own, saved } = await readPuzzle(path, flags);
  const listed = await withLists(own, flags);
  const words = flags.dictionary === undefined ? listed : await withDictionary(listed, grid, flags.dictionary, flags);
  // A dictionary has no case to match.
  const ignoreCase = flags.ignoreCase || flags.dictionary !== undefined;
  const { foldAccents, dropArticles, lang = LANGUAGES.find((code) => code === saved?.lang) } = flags;
  const matching = { ignoreCase, foldAccents, lang, dropArticles };
  kit.keepInputs(flags.output?.path);
  const matches = kit.withSession(displayOf(flags, "Searching"), (session) =>
    watching(flags, session, (stage) =>
      scanGrid(grid, words, { ...matching, budget: session.budget, onEvent: stage && watchScan(stage, grid, words) }),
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
  if (missing.length > 0 && matches.complete) explainMisses(grid, missing, matching);
  return missing.length > 0 ? kit.EXIT.unsolved : kit.EXIT.done;
}

interface Opened {
  readonly grid: Grid;
  readonly own: readonly string[];
  /** Set when the file is JSON. */
  readonly saved?: WordSearchPuzzle;
}

async function readPuzzle(path: string, flags: SolveFlags): Promise<Opened> {
  const [file, bytes] = [kit.inputName(path), await kit.loadTable(path)];
  if (typeof bytes !== "string" && /^\s*\{\s*"/.test(new TextDecoder().decode(bytes.subarray(0, 100)))) {
    const [saved, ...others] = await kit.readPuzzles(path, { bytes });
    if (saved.kind !== "wordsearch") throw new InputError(`it holds a ${saved.kind}, not a word search`, { file });
    if (others.length > 0) kit.warn(`${file}: only the first of its ${others.length + 1} puzzles is solved`);
    return { grid: saved.grid, own: saved.words.map(({ word }) => word), saved };
  }
  const wordsOptional = flags.dictionary !== undefined || flags.words !== undefined;
  const { grid, words, notes } = parsePuzzle(bytes, {
    file,
    wordsOptional,
    lang: flags.lang,
    encoding: flags.encoding,
  });
  for (const text of notes) kit.note(`${file}: ${text}`);
  return { grid, own: words };
}

/** The puzzle's own words, and those of every list of --words. */
async function withLists(own: readonly string[], flags: SolveFlags): Promise<string[]> {
  const words = new Set(own);
  for (const path of kit.listPaths(flags.words ?? [])) {
    const { entries } = await kit.loadAnswerList(path, flags, { keepCase: true, maxEntries: Number.POSITIVE_INFINITY });
    for (const { text } of entries) words.add(text);
  }
  return [...words];
}

/** The listed words, then the dictionary's others that could fit: the longest first, and in the grid's case. */
async function withDictionary(
  listed: readonly string[],
  grid: Grid,
  source: string,
  { minLength = 1, ...flags }: SolveFlags,
): Promise<string[]> {
  if (!isDictionaryName(source) && source !== "-" && !existsSync(source)) {
    throw new InputError(`there is no such file; the built-in lists are ${DICTIONARY_NAMES.join(", ")}`, {
      file: source,
    });
  }
  const list = isDictionaryName(source) ? loadDictionary(source) : await kit.loadWordList(source, flags);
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
  const { output, json, title = saved?.title, author = saved?.author } = flags;
  if (kit.isPageOutput(output)) await kit.savePuzzles([puzzleOf(answers, saved)], flags);
  else if (output !== undefined) {
    kit.withOutput(output.path, (sink) =>
      output.format === "json"
        ? writeAnswersJson(answers, sink, { version: 1, title, author })
        : writeAnswers(answers, sink, false),
    );
  }
  if (json) writeAnswersJson(answers, kit.write);
  else if (output === undefined) writeAnswers(answers, kit.write, true);
}

/** Looser ways to match a word, each with what it overlooks and the option that asks for it. */
const LOOSER: readonly (readonly [FindOptions, string, string])[] = [
  [{ ignoreCase: true }, "in another case", "--ignore-case"],
  [{ foldAccents: true }, "but for an accent", "--fold-accents"],
  [{ ignoreCase: true, foldAccents: true }, "but for case and an accent", "--ignore-case --fold-accents"],
  [{ lang: "de" }, "with AE, OE or UE for an umlaut", "--lang de"],
  [{ ignoreCase: true, lang: "de" }, "with AE, OE or UE for an umlaut", "--ignore-case --lang de"],
];

function explainMisses(grid: Grid, missing: readonly string[], matching: FindOptions): void {
  // Only case can hide a plain word in a plain grid, and each scan of a huge one is slow.
  const isPlain = [...missing, ...grid.map((row) => row.join(""))].every((text) => /^[ -~·]*$/.test(text));
  let left = missing;
  for (const [looser, how, option] of LOOSER.slice(matching.ignoreCase ? 1 : 0, isPlain ? 1 : undefined)) {
    const { counts } = scanGrid(grid, left, { ...matching, ...looser });
    const there = left.filter((_, word) => counts[word] > 0);
    if (there.length > 0)
      kit.note(`${someOf(there, MOST_NAMED)} ${there.length === 1 ? "is" : "are"} there ${how}; use ${option}`);
    left = left.filter((_, word) => counts[word] === 0);
    if (left.length === 0) return;
  }
}
