import { readFileSync } from "node:fs";
import { type Crossword, createCrossword, letterOf, parseGrid, slotsOf, withLetters } from "@gridwright/crossword";
import { fill, suggest } from "@gridwright/crossword-fill";
import { parseWordList, type WordList } from "@gridwright/lexicon";
import { gridFiles, wordFile } from "./fill-inputs.js";
import { labelOf, median, type Suite, table, timed } from "./harness.js";

const SIDE = 15;
const LIMIT_MS = 100;

/** A pattern as a constructor meets it: empty, with its upper half filled, and full. */
function stagesOf(pattern: Crossword, words: WordList): Record<string, Crossword> {
  const result = fill(pattern, words, { quick: true });
  if (result.status !== "filled") return { empty: pattern };
  const full = result.crossword;
  const lower = [...full.cells.keys()].filter((cell) => cell > full.cells.length / 2 && letterOf(full.cells[cell]));
  return {
    empty: pattern,
    half: withLetters(
      full,
      lower.map((cell) => [cell, undefined]),
    ),
    full,
  };
}

export const candidates: Suite = {
  about: "the studio's ranked words for every slot of 15x15 grids",
  run(paths: readonly string[], wordsPath: string | undefined): void {
    const { list } = parseWordList(readFileSync(wordFile(wordsPath)));
    const patterns = gridFiles(paths, "newspaper")
      .map((path) => ({ name: labelOf(path), grid: parseGrid(readFileSync(path)) }))
      .filter(({ grid }) => grid.width === SIDE && grid.height === SIDE);
    const grids = patterns.flatMap(({ name, grid }) =>
      Object.entries(stagesOf(grid, list)).map(([stage, staged]) => [`${name}, ${stage}`, staged] as const),
    );
    const row = table("Candidates for a slot", ["grid", "slots", "median ms", "worst ms", `worst / ${LIMIT_MS} ms`]);
    const begun = parseGrid(`BLUEPRINTS#....\n${`${".".repeat(SIDE)}\n`.repeat(SIDE - 2)}....#..........`);
    // The studio prepares its list as the page loads, before any key is pressed.
    suggest(begun, slotsOf(begun)[1], list, { effort: 0, topUp: true });
    for (const [name, grid] of [
      ...grids,
      ...Object.entries({ "no blocks": createCrossword(SIDE, SIDE), "one answer": begun }),
    ]) {
      const times = slotsOf(grid).map(
        (slot) => 1000 * timed(() => suggest(grid, slot, list, { effort: 0, topUp: true })).seconds,
      );
      row(name, times.length, median(times), Math.max(...times), Math.max(...times) / LIMIT_MS);
    }
  },
};
