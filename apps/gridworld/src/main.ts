#!/usr/bin/env node
import * as kit from "@gridwright/cli-kit";
import { type Layout, STRATEGIES } from "@gridwright/grid-layout";
import { LIMITS } from "@gridwright/lexicon";
import { layOutWithin, suitedToPage } from "./large-print.js";
import { reportGaps } from "./notes.js";
import { type Arguments, type Flags, requestOf } from "./request.js";
import { presented } from "./views.js";

const program = kit
  .createCommand({
    name: "gridworld",
    description: "Makes free-form crosswords, from dictionary words or from your own answers and clues.",
    examples: [
      ["gridworld 2 20 40 3", "two puzzles of 20 dictionary words, within 40x40, each from the best of 3 tries"],
      ["gridworld --topic ocean -o ocean.pdf", "twenty words on a built-in topic, with easy clues"],
      ["gridworld --words examples/weather.csv", "lay out your own list: an answer and its clue on each line"],
      ["gridworld --words examples/weather.csv -n 4 --name-lines -o class.pdf", "four different sheets, with a key"],
      ["gridworld --words examples/weather.csv --size 18x18 -o weather.ipuz", "keep within 18x18, and save a file"],
    ],
  })
  .usage("PUZZLES WORDS SIZE TRIES [options]\n       gridworld --words FILE [options]")
  .argument("[PUZZLES]", "how many crosswords to make", kit.integer(1))
  .argument("[WORDS]", "dictionary words in each (default: 20)", kit.integer(1, LIMITS.puzzleWords))
  .argument("[SIZE]", "the most rows and columns, as 40 or 30x20", kit.size())
  .argument("[TRIES]", "scored attempts to choose the best from (default: 3)", kit.integer(1))
  .option(
    "-w, --words <PATH>",
    "your own answers, with or without clues, or - for standard input; repeat it or name a folder for a puzzle from each list",
    kit.collect,
  )
  .option("-s, --size <WxH>", "the largest grid allowed", kit.size())
  .option("--tries <N>", "the same as TRIES", kit.integer(1))
  .option("--strategy <NAME>", "tight (the default) shrinks the best attempt; greedy keeps it", kit.oneOf(STRATEGIES))
  .option("--fill-in", "list the words in place of clues, and give the fewest letters that leave one solution")
  .option("--no-lookup", "leave missing clues blank, as for a list that is not in English");
kit.addListOptions(program);
kit.addClueOptions(kit.addTopicOptions(program), "easy");
kit.addPuzzleOptions(program, "crossword", { number: true, foldAccents: true, effort: true, seed: true });

kit.setAction(program, async (args: Arguments, flags: Flags): Promise<kit.ExitCode> => {
  const seed = kit.chooseSeed(flags.seed);
  const { lists: asked, count } = await requestOf(args, flags, seed);
  const lists = await Promise.all(asked.map((list) => suitedToPage(list, flags, seed)));
  const wanted = count * lists.length;
  // The title of a lone list is also that of its book.
  const title = flags.title ?? (lists.length === 1 ? lists[0].title : undefined);
  let isWhole = true;
  await kit.makePuzzles({ ...flags, title }, { label: "Laying out", wanted }, function* ({ budget }) {
    for (const list of lists) {
      const layouts: Layout[] = [];
      for (const layout of layOutWithin(list, count, { seed, budget })) {
        layouts.push(layout);
        isWhole &&= layout.outcome === "done";
        yield presented(layout, { title: list.title, bookTitle: title, count: wanted, fillIn: flags.fillIn });
      }
      reportGaps(layouts, list, flags);
      if (budget.exhausted) return;
    }
  });
  return isWhole ? kit.EXIT.done : kit.EXIT.unsolved;
});

await kit.runMain(program);
