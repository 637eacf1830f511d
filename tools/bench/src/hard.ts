import { gridFiles, wordFile } from "./fill-inputs.js";
import {
  geometricMean,
  isOnPath,
  labelOf,
  mean,
  type Run,
  runCommand,
  runProgram,
  runWithUsage,
  type Suite,
  table,
} from "./harness.js";

/** A first fill that takes longer is cut off, and counts as this many seconds. */
const LIMIT = 10;
/** The lowest score of a good word: in the built-in list, and in a constructor's. */
const BUILT_IN_FLOOR = 30;
const FLOOR = 50;

const secondsOf = ({ code, seconds }: Run): number | string => (code === null ? `>${LIMIT}` : seconds);

export const hard: Suite = {
  about: "wide-open grids: first fill from the good words beside ingrid_core, and the default fill; PATH as for fill",
  run(paths: readonly string[], words: string | undefined): void {
    const [list, floor] = [wordFile(words), words === undefined ? BUILT_IN_FLOOR : FLOOR];
    const hasPeer = isOnPath("ingrid_core");
    const columns = ["grid", "first fill s", "Ingrid s", `default under ${floor}`, "seconds", "peak MB"];
    const row = table(`Hard grids, with words scored ${floor} or more`, columns);
    const results = gridFiles(paths, "hard").map((grid) => {
      const own = runCommand("crossw", [grid, list, "--min-score", floor, "--quick", "-j", 1], LIMIT);
      const peer = hasPeer
        ? runProgram("ingrid_core", [grid, "--wordlist", list, "--min-score", floor], LIMIT)
        : undefined;
      const best = runWithUsage("crossw", [grid, list, "--json", "--timeout", LIMIT]);
      const { status, entries }: { status: string; entries: { score: number }[] } = JSON.parse(best.out);
      const poor = status === "filled" ? entries.filter(({ score }) => score < floor).length : undefined;
      row(labelOf(grid), secondsOf(own), peer && secondsOf(peer), poor, best.seconds, Math.round(best.megabytes));
      return { own, peer, poor };
    });
    const decided = (who: "own" | "peer"): number => results.filter((runs) => runs[who]?.code !== null).length;
    console.log(`${decided("own")} of ${results.length} decided in ${LIMIT} s`);
    if (hasPeer) {
      const ratio = geometricMean(results.map(({ own, peer }) => (peer as Run).seconds / own.seconds));
      console.log(`Ingrid decided ${decided("peer")}; at least ${ratio.toFixed(2)}x its speed (geometric mean)`);
    }
    console.log(
      `${mean(results.flatMap(({ poor }) => poor ?? [])).toFixed(1)} answers a grid under ${floor} by default`,
    );
  },
};
