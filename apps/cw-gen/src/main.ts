#!/usr/bin/env node
import * as kit from "@gridwright/cli-kit";
import { type Crossword, slotsOf, toRows } from "@gridwright/crossword";
import { differentFills } from "@gridwright/crossword-fill";
import { DICTIONARY_NAMES, type DictionaryName, loadDictionary } from "@gridwright/dictionaries/node";
import { presetGrid, typedGrid } from "./grid.js";
import { PRESET_NAMES, type PresetName } from "./presets.js";

const VERBOSITIES = ["fatal", "error", "warning", "info", "debug"] as const;
type Verbosity = (typeof VERBOSITIES)[number];

interface Flags extends kit.PuzzleFlags, kit.ClueFlags, kit.EffortFlags, kit.BlocksFlags {
  readonly exclude?: string[];
  readonly size?: kit.Size;
  readonly contents?: string;
  readonly dict: DictionaryName;
  readonly example?: PresetName;
  readonly verbosity: Verbosity;
  readonly progress?: boolean;
}

const DEFAULT_SIZE: kit.Size = { width: 4, height: 4 };
const DEFAULT_DICTIONARY: DictionaryName = "xlarge";

function lowerCase(crossword: Crossword): string {
  return kit.renderGrid(toRows(crossword).map((row) => row.map((cell) => cell.toLowerCase())));
}

async function run(_: [], flags: Flags): Promise<kit.ExitCode> {
  const log = (level: Verbosity, message: string): void => {
    if (VERBOSITIES.indexOf(level) <= VERBOSITIES.indexOf(flags.verbosity)) kit.note(`${level}: ${message}`);
  };
  const { example, seed, quick, effort, addBlocks, symmetry } = flags;
  if (example !== undefined && (flags.size || flags.contents !== undefined || flags.dict !== DEFAULT_DICTIONARY)) {
    log("warning", "--example overrides --size, --contents and --dict");
  }
  const grid = example === undefined ? typedGrid(flags.size ?? DEFAULT_SIZE, flags.contents) : presetGrid(example);
  const dictionary = example === undefined ? flags.dict : DEFAULT_DICTIONARY;
  const words = loadDictionary(dictionary);
  log("info", `${grid.width}x${grid.height} grid, ${slotsOf(grid).length} slots, ${words.size} words in ${dictionary}`);
  log("debug", `seed ${seed}, starting from\n${lowerCase(grid).trimEnd()}`);

  const clues = kit.wantsClues(flags) ? await kit.ClueSource.open(flags, { seed }) : undefined;
  const favoured = clues?.favour(words, 1, false) ?? words;
  const exclude = await kit.excludedWords(flags, words);
  const started = performance.now();
  let steps = 0;
  const results = kit.gatherResults(
    flags,
    { label: "Filling", progress: flags.progress === true },
    function* ({ budget }) {
      for (const result of differentFills(grid, favoured, flags.number ?? 1, {
        seed,
        budget,
        quick,
        effort,
        addBlocks,
        symmetry,
        exclude,
      })) {
        steps = budget.steps;
        yield result;
      }
    },
  );
  log("info", `searched ${steps} steps in ${Math.round(performance.now() - started)} ms`);
  return kit.deliverFills(grid, results, flags, { words, render: lowerCase, clues });
}

const program = kit
  .createCommand({
    name: "cw_gen",
    description: "Fills a small crossword from a built-in word list.",
    runsBare: true,
    examples: [
      ["cw_gen", "a 4x4 square"],
      ['cw_gen -s 4,3 -c "c?? ???? ???" -d giant', "a C in the corner, and two blocks"],
      ["cw_gen -s 8,8 --add-blocks 16", "an 8x8 grid with as few blocks as will let it fill"],
      ["cw_gen -e donut --clues -o donut.pdf", "a preset, with clues, ready to print"],
    ],
  })
  .option("-s, --size <COLS,ROWS>", "the grid's size (default: 4,4)", kit.size())
  .option("-c, --contents <TEXT>", "the cells row by row: a letter, ? if open, a space for a block (default: all open)")
  .option("-d, --dict <NAME>", DICTIONARY_NAMES.join(", "), kit.oneOf(DICTIONARY_NAMES), DEFAULT_DICTIONARY)
  .option(
    "-e, --example <NAME>",
    `a preset, in place of the three above: ${PRESET_NAMES.join(", ")}`,
    kit.oneOf(PRESET_NAMES),
  )
  .option("-v, --verbosity <LEVEL>", VERBOSITIES.join(", "), kit.oneOf(VERBOSITIES), "fatal")
  .option("-p, --progress", "show a progress bar")
  .option("--clues", "look up a clue for each answer");
kit.addEffortOptions(kit.addBlocksOption(kit.addExcludeOption(kit.addClueOptions(program))));
await kit.runMain(kit.setAction(kit.addPuzzleOptions(program, "crossword", { seed: 1, number: true }), run));
