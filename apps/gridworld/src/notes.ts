import { note, warn } from "@gridwright/cli-kit";
import { entriesOf } from "@gridwright/crossword";
import type { Layout } from "@gridwright/grid-layout";
import { someOf } from "@gridwright/lexicon";
import type { Flags, List } from "./request.js";

/** Names the words that were left out, and those whose clues the user did not write. */
export function reportGaps(layouts: readonly Layout[], { lookedUp, options }: List, flags: Flags): void {
  if (options.pick === undefined) reportUnplaced(layouts);
  else reportFewer(layouts, options.pick);
  if (layouts.some(({ unplaced }) => unplaced.some(({ cause }) => cause === "no-place"))) {
    const work = flags.strategy === "greedy" ? "more tries" : "a higher --effort";
    note(`Try ${options.size ? "a larger size" : "adding a few words with common letters"}, or ${work}`);
  }
  if (lookedUp.size > 0) note(`Check the built-in English clues for ${someOf(lookedUp)}`);
  if (!flags.lookup || flags.fillIn) return;
  const entries = layouts.flatMap(({ crossword }) => entriesOf(crossword));
  const unclued = new Set(entries.filter(({ clue }) => clue === "").map(({ answer }) => answer));
  if (unclued.size > 0) warn(`no clue was found for ${someOf(unclued)}; write one after the word, as in: word,clue`);
}

/** A line for each word. One that is missing from only some of the puzzles says which. */
function reportUnplaced(layouts: readonly Layout[]): void {
  const missing = new Map<string, { answer: string; reason: string; puzzles: number[] }>();
  for (const [index, { unplaced }] of layouts.entries()) {
    for (const { answer, reason } of unplaced) {
      const key = `${answer} ${reason}`;
      const puzzles = missing.get(key)?.puzzles ?? [];
      puzzles.push(index + 1);
      missing.set(key, { answer, reason, puzzles });
    }
  }
  for (const { answer, reason, puzzles } of missing.values()) {
    const where = puzzles.length < layouts.length ? ` in puzzle ${puzzles.join(", ")}` : "";
    warn(`${answer} was not placed${where}: ${reason}`);
  }
}

/** Words drawn at random are of no interest by name. */
function reportFewer(layouts: readonly Layout[], wanted: number): void {
  for (const [index, { words }] of layouts.entries()) {
    if (words.length < wanted) warn(`only ${words.length} of ${wanted} words found a place in puzzle ${index + 1}`);
  }
}
