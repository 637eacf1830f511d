import { mean, median, runCommand, type Suite, table } from "./harness.js";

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

/** Its entries, its blocks, and the mean and lowest score outside the theme. */
function figures({ grid, entries }: Puzzle, theme: readonly string[]): number[] {
  const scores = entries.flatMap(({ answer, score }) => (score === null || theme.includes(answer) ? [] : score));
  return [entries.length, grid.flat().filter((cell) => cell === "#").length, mean(scores), Math.min(...scores)];
}

export const design: Suite = {
  about: "whole puzzles from crossw new; it takes no PATH",
  run(_: readonly string[], words: string | undefined): void {
    const columns = ["puzzle", "made", "median s", "worst s", "entries", "blocks", "mean score", "lowest"];
    const row = table(`New puzzles, over ${SEEDS.length} seeds`, columns);
    for (const [name, [size, ...flags]] of Object.entries(CASES)) {
      const args = ["new", size, ...(words === undefined ? [] : [words]), ...flags, "--json"];
      const runs = SEEDS.map((seed) => runCommand("crossw", [...args, "--seed", seed]));
      const theme = flags.join().split(",");
      const made = runs.filter(({ code }) => code === 0).map(({ out }) => figures(JSON.parse(out), theme));
      const seconds = runs.map((run) => run.seconds);
      const means = made[0]?.map((_, column) => mean(made.map((each) => each[column]))) ?? [];
      row(name, made.length, median(seconds), Math.max(...seconds), ...means);
    }
  },
};
