import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import * as kit from "@gridwright/cli-kit";
import { letterOf, parseRegion } from "@gridwright/crossword";
import { differentFills, type FillResult, type SearchOptions, SLOT_ORDERS } from "@gridwright/crossword-fill";
import { InputError } from "@gridwright/lexicon";
import { addExhaustOptions, type ExhaustFlags, exhaust, prepareExhaust, wantsExhaust } from "./exhaust-command.js";
import { checkAnswers, drawWide, listAnswers } from "./original.js";
import {
  addWordOptions,
  checkInputs,
  loadSources,
  noteAccents,
  notePreferred,
  type WordFlags,
  wordOptions,
  wordsToFill,
} from "./word-lists.js";

interface FillFlags
  extends kit.PuzzleFlags,
    ExhaustFlags,
    WordFlags,
    kit.ClueFlags,
    kit.EffortFlags,
    kit.BlocksFlags,
    Pick<SearchOptions, "order" | "propagation"> {
  readonly region?: string[];
  readonly draw?: boolean;
  readonly list?: boolean;
  readonly check?: boolean;
}

/** The program itself, whose job without a subcommand is to fill a grid. */
export function createFillCommand(): kit.Command {
  const command = kit
    .createCommand({
      name: "crossw",
      description: "Fills a crossword grid from word lists.",
      examples: [
        ["crossw grid.txt", "fill a grid from the built-in list"],
        ["crossw grid.txt words.txt --min-score 50", "use only your own list's better entries"],
        ["crossw grid.txt -n 3 --clues -o puzzles.pdf", "three different fills, with clues, ready to print"],
        ["crossw grid.txt words.txt --count", "count every fill"],
        ["crossw grid.txt --effort max --timeout 30", "the best fill that half a minute finds"],
        ["crossw new 15x15 --theme BLUEPRINTS,GREENTHUMB", "design, fill and clue a puzzle round a theme"],
        ["crossw match c?o??word", "list the words that fit a pattern"],
      ],
    })
    .argument("<GRID>", "a grid (# block, . open, letters fixed), a crossword file, or - for standard input");
  kit
    .addBlocksOption(kit.addEffortOptions(addWordOptions(command)))
    .option("--region <AREA>", "fill only this: a corner (NW), slots (1A,4D) or a rectangle (r1c1-r5c6)", kit.collect)
    .option("--clues", "look up a clue for each answer that has none")
    .option(
      "--order <ORDER>",
      `which slot comes next: ${SLOT_ORDERS.join(", ")} (default: the fastest)`,
      kit.oneOf(SLOT_ORDERS),
    )
    .option(
      "--propagation <KIND>",
      "forward checking or full AC-3: forward, arc (default: arc)",
      kit.oneOf(["forward", "arc"]),
    )
    .option("-j, --jobs <N>", "threads (default: every core, or 1 with --quick)", kit.integer(1, 1024))
    .option("--draw", "print the fill with three characters to a cell (also -draw)")
    .option("--list", "print the answers, one to a line: across by row, then down by column")
    .option("--check", "do not fill, but check such a list from standard input (also -check)");
  addExhaustOptions(kit.addClueOptions(command));
  return kit.setAction(kit.addPuzzleOptions(command, "crossword", { seed: 1, number: true, foldAccents: true }), run);
}

/** Refuses options that would otherwise be ignored. */
function checkFlags(flags: FillFlags, exhaustive: boolean): void {
  const { addBlocks, region, prefer, draw, list, check } = flags;
  if (addBlocks !== undefined && region !== undefined)
    throw new InputError("give only one of --add-blocks and --region");
  const single = {
    "--add-blocks": addBlocks,
    "--region": region,
    "--prefer": prefer,
    "--draw": draw,
    "--list": list,
    "--check": check,
  };
  const stray = Object.entries(single).find(([, value]) => value !== undefined);
  if (exhaustive && stray) throw new InputError(`${stray[0]} cannot be used with --all or --count`);
}

function noteBestWorst(results: readonly FillResult[]): void {
  const [worst, ...others] = results.flatMap((result) => (result.status === "filled" ? [result.bestWorst] : []));
  if (worst !== undefined && !others.includes(undefined)) {
    kit.note(`The lowest score filled in is ${worst}, and no fill of this grid has a better worst answer`);
  }
}

async function run([path, sources]: [string, string[]], flags: FillFlags): Promise<kit.ExitCode> {
  const exhaustive = wantsExhaust(flags);
  checkFlags(flags, exhaustive);
  checkInputs(path, sources);
  if (/^[a-z]+$/.test(path) && !existsSync(path)) {
    throw new InputError("no such file or command; crossw --help lists the commands", { file: path });
  }
  if (exhaustive) await prepareExhaust(flags);
  const grid = await kit.readCrossword(path, flags);
  const region = flags.region && parseRegion(grid, flags.region.join());
  const { words, lists } = await loadSources(sources, flags);
  if (flags.check) return checkAnswers(grid, words, flags);
  noteAccents(
    grid.cells.flatMap((cell) => letterOf(cell) ?? []),
    words,
  );
  const { order, propagation, seed, quick, effort, addBlocks, symmetry } = flags;
  const { prefer, allowRelated, ...rules } = { ...(await wordOptions(flags, words)), order, propagation };
  const clues = kit.wantsClues(flags) ? await kit.ClueSource.open(flags, { seed }) : undefined;
  kit.keepInputs(flags.output?.path, !exhaustive && !kit.isPageOutput(flags.output));
  if (exhaustive) return exhaust(grid, { words, lists }, rules, flags);

  const { number = 1, jobs = quick ? 1 : availableParallelism() } = flags;
  const options = { ...rules, prefer, allowRelated, seed, quick, effort, addBlocks, symmetry, region };
  const favoured = wordsToFill(words, sources, flags, clues);
  const setup = { grid, words: favoured, options };
  const shareMoves = quick ? undefined : (await import("./share-moves.js")).shareAmong(jobs, setup);
  const races = quick && jobs > 1 && number === 1 && addBlocks === undefined && region === undefined;
  const results = races
    ? await kit.withSession({ timeout: flags.timeout, label: "Filling" }, async (session) => [
        await (await import("./race-fill.js")).raceFill(setup, jobs, session),
      ])
    : kit.gatherResults(flags, { label: "Filling" }, ({ budget }) =>
        differentFills(grid, favoured, number, { ...options, budget, shareMoves }),
      );
  for (const result of results) if (result.status === "filled") notePreferred(result.crossword, prefer);
  const render = flags.draw ? drawWide : flags.list ? listAnswers : undefined;
  const code = await kit.deliverFills(grid, results, flags, { words, render, clues });
  // Scores raised for the sake of clues prove nothing about the list's own, nor does one choice of added blocks.
  if (favoured === words && addBlocks === undefined) noteBestWorst(results);
  if (code === kit.EXIT.unsolved && flags.minScore > 1) {
    const left = words.filter({ minScore: flags.minScore }).size;
    kit.note(`--min-score ${flags.minScore} leaves ${left} of the list's ${words.size} words`);
  }
  return code;
}
