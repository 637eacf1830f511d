import * as kit from "@gridwright/cli-kit";
import { type Generated, generateWordSearch, scanGrid, type WordSearch } from "@gridwright/wordsearch";
import { writeAnswers } from "./answers.js";
import { addGenOptions, engineOptions, type GenFlags, readWords } from "./gen-options.js";
import { nameWords } from "./messages.js";
import { watching } from "./watch/stage.js";
import { watchGenerate } from "./watch/watch-generate.js";

/** After this many repeats in a row, the different puzzles are taken to have run out. */
const MOST_REPEATS = 50;

export function addGenCommand(program: kit.Command): kit.Command {
  const command = kit.addSubcommand(program, {
    name: "gen",
    description: "Makes a word search in which each word can be found exactly once",
    examples: [
      ['crustword gen OTTER HERON "WATER VOLE"', "three words, in a grid of a comfortable size"],
      ["crustword gen --words list.txt --size tight", "the smallest square that the search can find"],
      ['crustword gen --words list.txt --message "Well done"', "the unused letters spell a message"],
      ["crustword gen --words list.txt --level easy --mask star -n 30 -o class.pdf", "a different page for each pupil"],
    ],
  });
  addGenOptions(command);
  return kit.setAction(command, ([typed]: [string[]], flags: GenFlags) => generate(typed, flags));
}

async function generate(typed: readonly string[], flags: GenFlags): Promise<kit.ExitCode> {
  const { words, title } = readWords(typed, flags);
  const results = makePuzzles(words, flags);
  const puzzles = results.flatMap(({ puzzle }) => puzzle ?? []);
  if (puzzles.length > 0) await show(puzzles, title, flags);

  const remarks = results.flatMap((result) => [...result.notes, ...describeFailure(result, flags)]);
  for (const remark of new Set(remarks)) kit.note(remark);
  const wanted = flags.number ?? 1;
  if (puzzles.length > 0 && puzzles.length < wanted) kit.warn(`made ${puzzles.length} of ${wanted} different puzzles`);
  if (puzzles.length === 0 && results[0].status !== "impossible") return kit.EXIT.outOfTime;
  return results.every(({ status }) => status === "placed") ? kit.EXIT.done : kit.EXIT.unsolved;
}

/** Each puzzle has the seed after the last one's, so that any of them can be made again alone. */
function makePuzzles(words: readonly string[], flags: GenFlags): Generated[] {
  const options = engineOptions(flags);
  const firstSeed = kit.chooseSeed(flags.seed);
  const wanted = flags.number ?? 1;
  return watching(flags, "Hiding words", (session, stage) => {
    const results: Generated[] = [];
    const seen = new Set<string>();
    for (let tries = 0, repeats = 0; results.length < wanted && repeats < MOST_REPEATS; tries++) {
      // In a book, the bar shows the puzzles made and not the state of each.
      if (wanted > 1) session.budget.report(results.length / wanted, `${results.length} of ${wanted}`);
      const budget = wanted > 1 ? session.budget.within({ onProgress: () => {} }) : session.budget;
      const seed = tries > Number.MAX_SAFE_INTEGER - firstSeed ? tries : firstSeed + tries;
      const onEvent = stage && watchGenerate(stage, words.length);
      const result = generateWordSearch(words, { ...options, seed, budget, onEvent });
      if (result.status === "interrupted" && results.length > 0) break;
      const key = JSON.stringify(wanted > 1 && result.puzzle?.grid);
      repeats = seen.has(key) ? repeats + 1 : 0;
      if (repeats === 0) results.push(result);
      seen.add(key);
      if (result.puzzle === undefined || session.aborted) break;
    }
    return results;
  });
}

function describeFailure({ status, puzzle, unplaced, reason }: Generated, flags: GenFlags): string[] {
  if (status === "placed") return [];
  const what = puzzle === undefined ? "No puzzle was made" : `Not placed: ${nameWords(unplaced)}`;
  const isFixed = typeof flags.size === "object" || flags.mask !== undefined;
  const advice = isFixed && status !== "interrupted" ? " Try another --size, or --size tight." : "";
  return [what, `${status === "impossible" ? "The words cannot fit" : "The reason"}: ${reason}.${advice}`];
}

async function show(puzzles: readonly WordSearch[], title: string | undefined, flags: GenFlags): Promise<void> {
  const { output, json, message } = flags;
  if (kit.isPrintOutput(output)) {
    const pages = puzzles.map(({ grid, words }): kit.Printable => {
      const labelled = words.map((word) => ({ ...word, word: word.label ?? word.word }));
      return { kind: "wordsearch", grid, words: labelled, message, title };
    });
    await kit.writePrint(output, pages, flags);
  } else if (output !== undefined && output.path !== "-") {
    puzzles.forEach((puzzle, index) => {
      const text = output.format === "json" ? kit.jsonLine(puzzle) : puzzleText(puzzle, false);
      kit.saveFile(kit.numberedPath(output.path, index, puzzles.length), text);
    });
  }
  const isSaved = output !== undefined && output.path !== "-";
  puzzles.forEach((puzzle, index) => {
    if (json) kit.printJson(puzzle);
    else if (!isSaved) kit.write((index > 0 ? "\n" : "") + puzzleText(puzzle, true));
    if (flags.solution && !json) printSolution(puzzle);
  });
}

/** The puzzle as a file to solve, with its columns in line. */
function puzzleText({ grid, words }: WordSearch, isForScreen: boolean): string {
  const listed = words.filter((word) => !word.secret).map(({ word }) => word);
  return `${kit.renderGrid(grid, isForScreen ? {} : { colour: false })}\n${listed.join(" ")}\n`;
}

function printSolution({ grid, words: hidden }: WordSearch): void {
  const words = hidden.map(({ word }) => word);
  kit.print();
  writeAnswers({ grid, words, matches: scanGrid(grid, words), reported: [...words.keys()] }, kit.write, true);
}
