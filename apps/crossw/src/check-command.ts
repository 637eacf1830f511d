import {
  addCommonOptions,
  addSubcommand,
  type Command,
  type CommonOptions,
  EXIT,
  type ExitCode,
  type ListFlags,
  print,
  printJson,
  readCrossword,
  setAction,
} from "@gridwright/cli-kit";
import { toRows } from "@gridwright/crossword";
import { type CheckReport, checkFill } from "@gridwright/crossword-fill";
import { printable } from "@gridwright/lexicon";
import { addMinScoreOption, addWordsArgument, loadWords } from "./word-lists.js";

interface CheckFlags extends CommonOptions, ListFlags {
  readonly minScore: number;
}

const WEAKEST_SHOWN = 5;

export function addCheckCommand(program: Command): void {
  const command = addSubcommand(program, {
    name: "check",
    description: "Validate a filled grid and print its statistics.",
    examples: [
      ["crossw check puzzle.puz", "check against the built-in list"],
      ["crossw check filled.txt words.txt --min-score 50", "demand a score of 50 in your own list"],
    ],
  }).argument("<GRID>", "a grid or a crossword file");
  addMinScoreOption(addWordsArgument(command));
  setAction(addCommonOptions(command, { json: true, foldAccents: true }), run);
}

async function run([path, sources]: [string, string[]], flags: CheckFlags): Promise<ExitCode> {
  const grid = await readCrossword(path, flags);
  const report = checkFill(grid, await loadWords(sources, flags), { minScore: flags.minScore });
  if (flags.json) printJson({ ...report, grid: toRows(grid) });
  else for (const line of describe(report)) print(printable(line));
  return report.valid ? EXIT.done : EXIT.unsolved;
}

function describe({ statistics, entries, findings, valid }: CheckReport): string[] {
  const { width, height, blocks, meanScore, lowestScore } = statistics;
  const weakest = entries
    .filter(({ score }) => score !== null)
    .sort((a, b) => Number(a.score) - Number(b.score))
    .slice(0, WEAKEST_SHOWN);
  const rows = [
    ["Size", `${width}x${height}`],
    ["Entries", `${statistics.entries}, of ${statistics.meanLength.toFixed(2)} letters on average`],
    ["By length", statistics.lengths.map(({ length, count }) => `${length}: ${count}`).join(", ")],
    ["Blocks", `${blocks} (${((100 * blocks) / (width * height)).toFixed(1)}%)`],
    ["Unchecked", `${statistics.uncheckedCells} cells`],
    ["Symmetry", statistics.symmetry],
    ["Score", meanScore === null ? "" : `mean ${meanScore.toFixed(1)}, lowest ${lowestScore}`],
    ["Weakest", weakest.map(({ answer, score }) => `${answer} ${score}`).join(", ")],
  ];
  return [
    ...rows.filter(([, text]) => text !== "").map(([label, text]) => `${label.padEnd(11)}${text}`),
    "",
    ...findings.map(({ severity, message }) => `${severity}: ${message}`),
    valid ? "The fill is valid." : "The fill is not valid.",
  ];
}
