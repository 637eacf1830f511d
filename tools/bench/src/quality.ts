import { readFileSync } from "node:fs";
import { entriesOf, parseGrid } from "@gridwright/crossword";
import { parseWordList, type WordList } from "@gridwright/lexicon";
import { gridFiles, wordFile } from "./fill-inputs.js";
import { isOnPath, labelOf, mean, type Run, runCommand, runProgram, type Suite, table } from "./harness.js";

const PEER_LIMIT = 30;

/** The mean score of the fill that a program printed, its lowest score, and the time. Nothing if it printed none. */
function figures(run: Run | undefined, words: WordList): number[] | undefined {
  if (run?.code !== 0) return undefined;
  const scores = entriesOf(parseGrid(run.out)).flatMap(({ answer }) => words.scoreOf(answer) ?? []);
  return [mean(scores), Math.min(...scores), run.seconds];
}

export const quality: Suite = {
  about: "scores of the first and the default fill, beside ingrid_core; PATH is a grid or a folder of grids",
  run(paths: readonly string[], path: string | undefined): void {
    const list = wordFile(path);
    const words = parseWordList(readFileSync(list)).list;
    const columns = ["--quick", "default", "Ingrid"].flatMap((name) => [`${name} mean`, "lowest", "seconds"]);
    const row = table("Fill quality", ["grid", ...columns]);
    const complete: number[][] = [];
    for (const grid of gridFiles(paths, "newspaper")) {
      const runs = [runCommand("crossw", [grid, list, "--quick"]), runCommand("crossw", [grid, list])];
      if (isOnPath("ingrid_core")) {
        runs.push(runProgram("ingrid_core", [grid, "--wordlist", list, "--min-score", 1], PEER_LIMIT));
      }
      const results = runs.map((run) => figures(run, words));
      row(labelOf(grid), ...results.flatMap((result) => result ?? [undefined, undefined, undefined]));
      if (results.every((result) => result !== undefined)) complete.push(results.flat());
    }
    const means = complete[0]?.map((_, column) => mean(complete.map((results) => results[column])));
    if (means) row(`mean of ${complete.length} all filled`, ...means);
  },
};
