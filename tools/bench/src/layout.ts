import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadFamiliarWords } from "@gridwright/dictionaries/node";
import { filesIn, labelOf, mean, runCommand, runWithMemory, type Suite, scratch, table } from "./harness.js";

const OWN_SIZES = [10, 20, 40, 80, 500, 2000];
/** Shorter lists leave little to gain, and are summed up apart. */
const LONG_LIST = 20;

interface Printed {
  readonly grid: readonly (readonly string[])[];
  readonly entries: readonly unknown[];
  readonly unplaced: readonly unknown[];
}

/** Familiar words, evenly spaced through the alphabet. */
function ownLists(): string[] {
  const words = loadFamiliarWords();
  return OWN_SIZES.map((size) => {
    const list = Array.from({ length: size }, (_, index) => words[Math.floor((index * words.length) / size)]);
    return scratch(`familiar-${size}.txt`, list.join("\n"));
  });
}

/** The best peer's area, from a peers.tsv beside the list: rows of a list's name and that area. */
function peerArea(list: string): number | undefined {
  const path = join(dirname(list), "peers.tsv");
  const rows = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
  const area = rows.map((row) => row.split("\t")).find(([name]) => name === labelOf(list))?.[1];
  return area === undefined ? undefined : Number(area);
}

const areaOf = ({ grid }: Printed): number => grid.length * grid[0].length;

export const layout: Suite = {
  about: "free-form area, beside greedy and the peers.tsv by the lists; PATH is a list or a folder of .txt lists",
  run(paths: readonly string[]): void {
    const columns = ["list", "placed", "size", "area", "of greedy", "of peer", "seconds", "peak MB"];
    const row = table("Free-form layout", columns);
    const ratios = { short: [] as number[], long: [] as number[] };
    for (const list of paths.length > 0 ? filesIn(paths, /\.txt$/) : ownLists()) {
      const args = ["--words", list, "--seed", 1, "--json"];
      const run = runWithMemory("gridworld", args);
      if (run.out === "") {
        row(labelOf(list), `exit ${run.code}`);
        continue;
      }
      const tight: Printed = JSON.parse(run.out);
      const greedy: Printed = JSON.parse(runCommand("gridworld", [...args, "--strategy", "greedy"]).out);
      const words = tight.entries.length + tight.unplaced.length;
      const area = areaOf(tight);
      // A layout that leaves words out cannot be compared with one that holds them all.
      const peer = tight.unplaced.length === 0 ? peerArea(list) : undefined;
      if (peer !== undefined) ratios[words >= LONG_LIST ? "long" : "short"].push(area / peer);
      const size = `${tight.grid[0].length}x${tight.grid.length}`;
      const placed = `${tight.entries.length}/${words}`;
      row(
        labelOf(list),
        placed,
        size,
        area,
        area / areaOf(greedy),
        peer && area / peer,
        run.seconds,
        Math.round(run.megabytes),
      );
    }
    for (const [kind, lists] of [
      [`${LONG_LIST} words or more`, ratios.long],
      ["fewer words", ratios.short],
    ] as const) {
      if (lists.length === 0) continue;
      const figures = `mean ${mean(lists).toFixed(3)}, worst ${Math.max(...lists).toFixed(3)}`;
      console.log(`Area over the best peer's, for the ${lists.length} lists of ${kind}: ${figures}`);
    }
  },
};
