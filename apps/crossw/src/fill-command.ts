import {
  addCommonOptions,
  addPrintOptions,
  type Command,
  type CommonOptions,
  CROSSWORD_OUTPUTS,
  createCommand,
  deliverFills,
  type ExitCode,
  integer,
  oneOf,
  type PrintFlags,
  readCrossword,
  setAction,
  withSession,
} from "@gridwright/cli-kit";
import { differentFills, type SearchOptions, SLOT_ORDERS } from "@gridwright/crossword-fill";
import { loadClues } from "@gridwright/dictionaries/node";
import { InputError } from "@gridwright/lexicon";
import { addExhaustOptions, type ExhaustFlags, exhaust, wantsExhaust } from "./exhaust-command.js";
import { addMinScoreOption, addWordsArgument, collect, loadWords, namedWords } from "./word-lists.js";

interface FillFlags extends CommonOptions, PrintFlags, ExhaustFlags, Omit<SearchOptions, "exclude"> {
  readonly exclude?: string[];
  readonly quick?: boolean;
  readonly clues?: boolean;
}

/** The program itself, whose job without a subcommand is to fill a grid. */
export function createFillCommand(): Command {
  const command = createCommand({
    name: "crossw",
    description: "Fills a crossword grid from word lists.",
    examples: [
      ["crossw grid.txt", "fill a grid from the built-in list"],
      ["crossw grid.txt words.txt --min-score 50", "use only your own list's better entries"],
      ["crossw grid.txt -n 3 --clues -o puzzles.pdf", "three different fills, with clues, ready to print"],
      ["crossw grid.txt words.txt --count", "count every fill"],
      ["crossw match c?o??word", "list the words that fit a pattern"],
    ],
  }).argument("<GRID>", "a grid (# block, . open, letters fixed), a crossword file, or - for standard input");
  addMinScoreOption(addWordsArgument(command))
    .option("--exclude <WORDS>", "never use these: a file, or words with commas between", collect)
    .option("--quick", "stop at the first fill")
    .option("--clues", "look up a clue for each answer that has none")
    .option(
      "--order <ORDER>",
      `which slot comes next: ${SLOT_ORDERS.join(", ")} (default: the fastest)`,
      oneOf(SLOT_ORDERS),
    )
    .option(
      "--propagation <KIND>",
      "forward checking or full AC-3: forward, arc (default: arc)",
      oneOf(["forward", "arc"]),
    )
    .option("-j, --jobs <N>", "threads (default: 1, or every core for --all and --count)", integer(1, 1024));
  addExhaustOptions(command);
  addCommonOptions(command, {
    seed: 1,
    timeout: true,
    output: CROSSWORD_OUTPUTS,
    json: true,
    number: true,
    foldAccents: true,
  });
  return setAction(addPrintOptions(command, { crossword: true }), run);
}

async function run([path, sources]: [string, string[]], flags: FillFlags): Promise<ExitCode> {
  const exhaustive = wantsExhaust(flags);
  if (path === "-" && sources.includes("-"))
    throw new InputError("standard input can hold the grid or a word list, not both");
  const grid = await readCrossword(path, flags);
  const words = loadWords(sources, flags);
  const { minScore, order, propagation, seed } = flags;
  const options = { minScore, order, propagation, exclude: namedWords(flags.exclude, flags) };
  if (exhaustive) return exhaust(grid, words, options, flags);

  const { number = 1, jobs = 1, quick } = flags;
  const results = await withSession({ timeout: flags.timeout, label: "Filling" }, async (session) => {
    const filling = { ...options, seed, quick };
    if (jobs === 1 || number > 1)
      return [...differentFills(grid, words, number, { ...filling, budget: session.budget })];
    const { raceFill } = await import("./race-fill.js");
    return [await raceFill(grid, words, filling, jobs, session)];
  });
  const clues = flags.clues ? loadClues() : undefined;
  return deliverFills(grid, results, flags, { words, clueOf: clues && ((answer) => clues.clue(answer)) });
}
