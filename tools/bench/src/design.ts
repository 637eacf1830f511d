import { resolve } from "node:path";
import { mean, median, runCommand, runProgram, type Suite, table } from "./harness.js";

const SEEDS = [1, 2, 3];
const CASES: Record<string, readonly string[]> = {
  "mini 5x5": ["5x5"],
  "British 15x15": ["15x15", "--style", "british"],
  "themeless 15x15": ["15x15"],
  "3 theme answers": ["15x15", "--theme", "PAPERTIGER,SCISSORKICK,ROCKBOTTOM"],
  "4 theme answers": ["15x15", "--theme", "NORTHERNLIGHTS,SOUTHERNACCENT,EASTERNTIME,WESTERNFILM"],
  "themeless 21x21": ["21x21"],
  "themed 21x21": ["21x21", "--theme", "UNDERTHEWEATHER,ONCEINABLUEMOON,PERFECTSTORM,SHOOTINGSTAR,BRAINSTORMING"],
};

interface Puzzle {
  readonly grid: readonly (readonly string[])[];
  readonly entries: readonly { readonly answer: string; readonly score: number | null }[];
}

/** Its entries, its blocks, its three-letter answers, and the mean and lowest score outside the theme. */
function figures({ grid, entries }: Puzzle, theme: readonly string[]): number[] {
  const scores = entries.flatMap(({ answer, score }) => (score === null || theme.includes(answer) ? [] : score));
  const threes = entries.filter(({ answer }) => answer.length === 3).length;
  return [entries.length, grid.flat().filter((cell) => cell === "#").length, threes, mean(scores), Math.min(...scores)];
}

function medianSeconds(checkout: string, args: readonly string[]): number {
  const script = resolve(checkout, "dist/js/crossw.js");
  return median(SEEDS.map((seed) => runProgram(process.execPath, [script, ...args, "--seed", seed]).seconds));
}

export const design: Suite = {
  about: "whole puzzles from crossw new; a PATH is another built checkout, to time beside this one",
  run([baseline]: readonly string[], words: string | undefined): void {
    const columns = ["puzzle", "made", "median s", "worst s", "entries", "blocks", "threes", "mean score", "lowest"];
    const row = table(`New puzzles, over ${SEEDS.length} seeds`, baseline ? [...columns, "other s", "ratio"] : columns);
    for (const [name, [size, ...flags]] of Object.entries(CASES)) {
      const args = ["new", size, ...(words === undefined ? [] : [words]), ...flags, "--json"];
      const runs = SEEDS.map((seed) => runCommand("crossw", [...args, "--seed", seed]));
      const theme = flags.join().split(",");
      const made = runs.filter(({ code }) => code === 0).map(({ out }) => figures(JSON.parse(out), theme));
      const seconds = runs.map((run) => run.seconds);
      const means = made[0]?.map((_, column) => mean(made.map((each) => each[column]))) ?? [];
      const other = baseline && medianSeconds(baseline, args);
      row(
        name,
        made.length,
        median(seconds),
        Math.max(...seconds),
        ...means,
        ...(other ? [other, other / median(seconds)] : []),
      );
    }
  },
};
