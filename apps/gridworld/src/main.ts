#!/usr/bin/env node
import {
  addCommonOptions,
  addPrintOptions,
  CROSSWORD_OUTPUTS,
  chooseSeed,
  createCommand,
  EXIT,
  type ExitCode,
  integer,
  oneOf,
  reportShortfall,
  runMain,
  setAction,
  size,
  withSession,
} from "@gridwright/cli-kit";
import { type Layout, layOutMany, STRATEGIES } from "@gridwright/grid-layout";
import { LIMITS } from "@gridwright/lexicon";
import { reportGaps } from "./notes.js";
import { savePuzzles, showPuzzle } from "./output.js";
import { type Arguments, type Flags, requestOf } from "./request.js";

const program = createCommand({
  name: "gridworld",
  description: "Makes free-form crosswords, from dictionary words or from your own answers and clues.",
  examples: [
    ["gridworld 2 20 40 3", "two puzzles of 20 dictionary words, within 40x40, each from the best of 3 tries"],
    ["gridworld --words examples/weather.csv", "lay out your own list: an answer and its clue on each line"],
    ["gridworld --words examples/weather.csv -n 4 --name-lines -o class.pdf", "four different sheets, with a key"],
    ["gridworld --words examples/weather.csv --size 18x18 -o weather.ipuz", "keep within 18x18, and save a file"],
  ],
})
  .usage("PUZZLES WORDS SIZE TRIES [options]\n       gridworld --words FILE [options]")
  .argument("[PUZZLES]", "how many crosswords to make", integer(1))
  .argument("[WORDS]", "dictionary words in each (default: 20)", integer(1, LIMITS.puzzleWords))
  .argument("[SIZE]", "the most rows and columns, as 40 or 30x20", size())
  .argument("[TRIES]", "scored attempts to choose the best from (default: 3)", integer(1))
  .option("-w, --words <FILE>", "your own answers, with or without clues; - is standard input")
  .option("-s, --size <WxH>", "the largest grid allowed", size())
  .option("--tries <N>", "the same as TRIES", integer(1))
  .option("--strategy <NAME>", "tight (the default) shrinks the best attempt; greedy keeps it", oneOf(STRATEGIES))
  .option("--no-lookup", "leave missing clues blank, as for a list that is not in English")
  .option("--title <TEXT>", "the title of the puzzle, or of a book of several")
  .option("--author <TEXT>", "the author, for crossword files");
addCommonOptions(program, {
  number: true,
  foldAccents: true,
  effort: true,
  seed: true,
  timeout: true,
  output: CROSSWORD_OUTPUTS,
  json: true,
});
addPrintOptions(program, { crossword: true });

setAction(program, async (args: Arguments, flags: Flags): Promise<ExitCode> => {
  const request = requestOf(args, flags);
  const layouts: Layout[] = [];
  const stoppedBy = withSession({ timeout: flags.timeout, label: "Laying out" }, (session) => {
    const options = { ...request.options, seed: chooseSeed(flags.seed), budget: session.budget };
    for (const layout of layOutMany(request.words, request.count, options)) {
      showPuzzle(layout, layouts.push(layout), request, flags);
    }
    return session.budget.interrupted ? session.stoppedBy : undefined;
  });
  reportGaps(layouts, request, flags);
  reportShortfall({ made: layouts.length, wanted: request.count, stoppedBy });
  await savePuzzles(layouts, request, flags);
  const whole = layouts.every(({ unplaced }) => unplaced.length === 0);
  return whole ? EXIT.done : EXIT.unsolved;
});

await runMain(program);
