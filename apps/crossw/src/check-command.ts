import * as kit from "@gridwright/cli-kit";
import { entriesOf, toRows, withClues } from "@gridwright/crossword";
import { type CheckReport, checkFill } from "@gridwright/crossword-fill";
import { loadClues } from "@gridwright/dictionaries/node";
import { printable, WordList } from "@gridwright/lexicon";
import { readAsked } from "./theme.js";
import { addMinScoreOption, addWordsArgument, loadWords } from "./word-lists.js";

interface CheckFlags extends kit.CommonOptions, kit.ListFlags {
  readonly minScore: number;
  readonly theme?: string[];
  readonly words?: string[];
}

const WEAKEST_SHOWN = 5;

export function addCheckCommand(program: kit.Command): void {
  const command = kit
    .addSubcommand(program, {
      name: "check",
      description: "Validate a filled grid and print its statistics.",
      examples: [
        ["crossw check puzzle.puz", "check against the built-in list"],
        ["crossw check filled.txt words.txt --min-score 50", "demand a score of 50 in your own list"],
      ],
    })
    .argument("<GRID>", "a grid or a crossword file");
  addMinScoreOption(addWordsArgument(command)).option(
    "--theme <ANSWERS>",
    "answers that need not be listed, if the file does not mark them",
    kit.collect,
  );
  kit.setAction(kit.addCommonOptions(command, { json: true, foldAccents: true }), run);
}

async function run([path, sources]: [string, string[]], flags: CheckFlags): Promise<kit.ExitCode> {
  const read = await kit.readCrossword(path, flags);
  const asked = await readAsked(flags.theme, flags);
  const theme = entriesOf(read).filter(({ answer }) => asked.some((each) => each.answer === answer));
  const grid = withClues(
    read,
    theme.map((entry) => ({ ...entry, text: entry.clue, theme: true })),
  );
  // A built-in list's British spellings pass too, as they are what a British grid is made of.
  const isBuiltIn = sources.length === 0 && flags.words === undefined;
  const listed = await loadWords(sources, flags);
  const words = isBuiltIn ? WordList.merge([await loadWords([], flags, true), listed]) : listed;
  const book = (flags.lang ?? "en") === "en" ? loadClues() : undefined;
  const report = checkFill(grid, words, { minScore: flags.minScore, book });
  if (flags.json) kit.printJson({ ...report, grid: toRows(grid) });
  else for (const line of describe(report)) kit.print(printable(line));
  return report.valid ? kit.EXIT.done : kit.EXIT.unsolved;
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
