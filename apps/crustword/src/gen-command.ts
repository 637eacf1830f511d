import * as kit from "@gridwright/cli-kit";
import {
  type Generated,
  type GenerateOptions,
  generateWordSearch,
  scanGrid,
  type WordSearch,
} from "@gridwright/wordsearch";
import { JSON_VERSION, writeAnswers } from "./answers.js";
import { addGenOptions, engineOptions, type GenFlags, readWords } from "./gen-options.js";
import { nameWords } from "./messages.js";
import { type Stage, watching } from "./watch/stage.js";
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
  const options = { ...engineOptions(flags), seed: kit.chooseSeed(flags.seed) };
  const kept: WordSearch[] = [];
  const remarks = new Set<string>();
  const statuses = new Set<Generated["status"]>();
  let [made, shown] = [0, 0];
  const stoppedBy = watching(flags, "Hiding words", (session, stage) => {
    for (const result of differentPuzzles(words, options, flags.number ?? 1, session, stage)) {
      statuses.add(result.status);
      for (const remark of [...result.notes, ...describeFailure(result, flags)]) remarks.add(remark);
      if (result.puzzle === undefined) break;
      made++;
      if (stage || flags.output) kept.push(result.puzzle);
      // Until the animation ends, it has the screen.
      if (!stage) show(result.puzzle, shown++, flags);
    }
    return session.budget.interrupted ? session.stoppedBy : undefined;
  });
  for (; shown < made; shown++) show(kept[shown], shown, flags);
  if (made > 0) await save(kept, title, flags);

  for (const remark of remarks) kit.note(remark);
  kit.reportShortfall({ made, wanted: flags.number ?? 1, stoppedBy });
  if (made === 0 && !statuses.has("impossible")) return kit.EXIT.outOfTime;
  return statuses.size === 1 && statuses.has("placed") ? kit.EXIT.done : kit.EXIT.unsolved;
}

/** Each puzzle has the seed after the last one's, so that any of them can be made again alone. */
function* differentPuzzles(
  words: readonly string[],
  options: GenerateOptions & { readonly seed: number },
  wanted: number,
  session: kit.Session,
  stage: Stage | undefined,
): Generator<Generated> {
  const seen = new Set<string>();
  for (let tries = 0, repeats = 0; seen.size < wanted && repeats < MOST_REPEATS; tries++) {
    // In a book, the bar shows the puzzles made and not the state of each.
    if (wanted > 1) session.budget.report(seen.size / wanted, `${seen.size} of ${wanted}`);
    const budget = wanted > 1 ? session.budget.within({ onProgress: () => {} }) : session.budget;
    const seed = tries > Number.MAX_SAFE_INTEGER - options.seed ? tries : options.seed + tries;
    const onEvent = stage && watchGenerate(stage, words.length);
    const result = generateWordSearch(words, { ...options, seed, budget, onEvent });
    if (result.status === "interrupted" && seen.size > 0) return;
    const key = JSON.stringify(wanted > 1 && result.puzzle?.grid);
    repeats = seen.has(key) ? repeats + 1 : 0;
    seen.add(key);
    if (repeats === 0) yield result;
    if (session.budget.interrupted) return;
  }
}

function describeFailure({ status, puzzle, unplaced, reason }: Generated, flags: GenFlags): string[] {
  if (status === "placed") return [];
  if (status === "interrupted") return puzzle === undefined ? [] : [`Not placed: ${nameWords(unplaced)}`];
  const what = puzzle === undefined ? "No puzzle was made" : `Not placed: ${nameWords(unplaced)}`;
  const isFixed = typeof flags.size === "object" || flags.mask !== undefined;
  const advice = isFixed ? " Try another --size, or --size tight." : "";
  return [what, `${status === "impossible" ? "The words cannot fit" : "The reason"}: ${reason}.${advice}`];
}

function show(puzzle: WordSearch, index: number, { output, json, solution }: GenFlags): void {
  if (json) kit.printJson(puzzle);
  else if (output === undefined) kit.write((index > 0 ? "\n" : "") + puzzleText(puzzle, true));
  if (solution && !json) printSolution(puzzle);
}

async function save(puzzles: readonly WordSearch[], title: string | undefined, flags: GenFlags): Promise<void> {
  const { output, message } = flags;
  if (kit.isPrintOutput(output)) {
    const pages = puzzles.map(({ grid, words }): kit.Printable => {
      const labelled = words.map((word) => ({ ...word, word: word.label ?? word.word }));
      return { kind: "wordsearch", grid, words: labelled, message, title };
    });
    await kit.writePrint(output, pages, flags);
  } else if (output !== undefined) {
    const paths = puzzles.map((_, index) => kit.numberedPath(output.path, index, puzzles.length));
    puzzles.forEach((puzzle, index) => {
      const isJson = output.format === "json";
      kit.saveFile(
        paths[index],
        isJson ? kit.jsonLine({ version: JSON_VERSION, ...puzzle }) : puzzleText(puzzle, false),
      );
    });
    if (paths[0] !== output.path) kit.note(`Saved ${paths[0]} to ${paths.at(-1)}`);
  }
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
