#!/usr/bin/env node
import {
  addBlocksOption,
  addClueOptions,
  addEffortOptions,
  addPuzzleOptions,
  type ClueFlags,
  ClueSource,
  createCommand,
  deliverFills,
  type EffortFlags,
  type ExitCode,
  note,
  oneOf,
  type PuzzleFlags,
  renderGrid,
  runMain,
  type Size,
  setAction,
  size,
  wantsClues,
  withSession,
} from "@gridwright/cli-kit";
import { type Crossword, slotsOf, toRows } from "@gridwright/crossword";
import { differentFills } from "@gridwright/crossword-fill";
import { DICTIONARY_NAMES, type DictionaryName, loadDictionary } from "@gridwright/dictionaries/node";
import { presetGrid, typedGrid } from "./grid.js";
import { PRESET_NAMES, type PresetName } from "./presets.js";

const VERBOSITIES = ["fatal", "error", "warning", "info", "debug"] as const;
type Verbosity = (typeof VERBOSITIES)[number];

interface Flags extends PuzzleFlags, ClueFlags, EffortFlags {
  readonly addBlocks?: number;
  readonly size?: Size;
  readonly contents?: string;
  readonly dict: DictionaryName;
  readonly example?: PresetName;
  readonly verbosity: Verbosity;
  readonly progress?: boolean;
}

const DEFAULT_SIZE: Size = { width: 4, height: 4 };
const DEFAULT_DICTIONARY: DictionaryName = "xlarge";

function lowerCase(crossword: Crossword): string {
  return renderGrid(toRows(crossword).map((row) => row.map((cell) => cell.toLowerCase())));
}

async function run(_: [], flags: Flags): Promise<ExitCode> {
  const log = (level: Verbosity, message: string): void => {
    if (VERBOSITIES.indexOf(level) <= VERBOSITIES.indexOf(flags.verbosity)) note(`${level}: ${message}`);
  };
  const { example, seed, timeout, quick, effort, addBlocks } = flags;
  if (example !== undefined && (flags.size || flags.contents !== undefined || flags.dict !== DEFAULT_DICTIONARY)) {
    log("warning", "--example overrides --size, --contents and --dict");
  }
  const grid = example === undefined ? typedGrid(flags.size ?? DEFAULT_SIZE, flags.contents) : presetGrid(example);
  const dictionary = example === undefined ? flags.dict : DEFAULT_DICTIONARY;
  const words = loadDictionary(dictionary);
  log("info", `${grid.width}x${grid.height} grid, ${slotsOf(grid).length} slots, ${words.size} words in ${dictionary}`);
  log("debug", `seed ${seed}, starting from\n${lowerCase(grid).trimEnd()}`);

  const clues = wantsClues(flags) ? await ClueSource.open(flags, { seed }) : undefined;
  const favoured = clues?.favour(words, 1, false) ?? words;
  const started = performance.now();
  const [results, steps] = withSession(
    { timeout, label: "Filling", progress: flags.progress === true },
    ({ budget }) =>
      [
        [...differentFills(grid, favoured, flags.number ?? 1, { seed, budget, quick, effort, addBlocks })],
        budget.steps,
      ] as const,
  );
  log("info", `searched ${steps} steps in ${Math.round(performance.now() - started)} ms`);
  return deliverFills(grid, results, flags, { words, render: lowerCase, clues });
}

const program = createCommand({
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
  .option("-s, --size <COLS,ROWS>", "the grid's size (default: 4,4)", size())
  .option("-c, --contents <TEXT>", "the cells row by row: a letter, ? if open, a space for a block (default: all open)")
  .option("-d, --dict <NAME>", DICTIONARY_NAMES.join(", "), oneOf(DICTIONARY_NAMES), DEFAULT_DICTIONARY)
  .option(
    "-e, --example <NAME>",
    `a preset, in place of the three above: ${PRESET_NAMES.join(", ")}`,
    oneOf(PRESET_NAMES),
  )
  .option("-v, --verbosity <LEVEL>", VERBOSITIES.join(", "), oneOf(VERBOSITIES), "fatal")
  .option("-p, --progress", "show a progress bar")
  .option("--clues", "look up a clue for each answer");
addEffortOptions(addBlocksOption(addClueOptions(program)));
await runMain(setAction(addPuzzleOptions(program, "crossword", { seed: 1, number: true }), run));
