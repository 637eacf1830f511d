import { filesIn, labelOf, mean, runCommand, runWithUsage, type Suite, table } from "./harness.js";
import { familiarLists, peerFigure } from "./themed-lists.js";

const OWN_SIZES = [10, 20, 40, 80, 500, 2000];
/** Shorter lists leave little to gain, and are summed up apart. */
const LONG_LIST = 20;

interface Printed {
  readonly grid: readonly (readonly string[])[];
  readonly entries: readonly unknown[];
  readonly unplaced: readonly unknown[];
}

const areaOf = ({ grid }: Printed): number => grid.length * grid[0].length;

export const layout: Suite = {
  about: "free-form area, beside greedy and the peers.tsv by the lists; PATH is a list or a folder of .txt lists",
  run(paths: readonly string[]): void {
    const columns = ["list", "placed", "size", "area", "of greedy", "of peer", "seconds", "peak MB"];
    const row = table("Free-form layout", columns);
    const ratios = { short: [] as number[], long: [] as number[] };
    for (const list of paths.length > 0 ? filesIn(paths, /\.txt$/) : familiarLists(OWN_SIZES)) {
      const args = ["--words", list, "--seed", 1, "--json"];
      const run = runWithUsage("gridworld", args);
      if (run.out === "") {
        row(labelOf(list), `exit ${run.code}`);
        continue;
      }
      const tight: Printed = JSON.parse(run.out);
      const greedy: Printed = JSON.parse(runCommand("gridworld", [...args, "--strategy", "greedy"]).out);
      const words = tight.entries.length + tight.unplaced.length;
      const area = areaOf(tight);
      // A layout that leaves words out cannot be compared with one that holds them all.
      const peer = tight.unplaced.length === 0 ? peerFigure(list, "layoutArea") : undefined;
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
