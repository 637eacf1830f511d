import { gridFiles, wordFile } from "./fill-inputs.js";
import {
  geometricMean,
  isOnPath,
  labelOf,
  runCommand,
  runProgram,
  runWithUsage,
  type Suite,
  table,
} from "./harness.js";

const PEER_LIMIT = 30;

export const firstFill: Suite = {
  about: "first fill, whole process, beside ingrid_core; PATH is a grid or a folder of grids",
  run(paths: readonly string[], words: string | undefined): void {
    const list = wordFile(words);
    const hasPeer = isOnPath("ingrid_core");
    const row = table("First fill", ["grid", "result", "seconds", "peak MB", "Ingrid s", "ratio"]);
    const ratios: number[] = [];
    for (const grid of gridFiles(paths, "newspaper")) {
      const args = [grid, list, "--quick", "-j", 1];
      const own = runCommand("crossw", args);
      const peer = hasPeer
        ? runProgram("ingrid_core", [grid, "--wordlist", list, "--min-score", 1], PEER_LIMIT)
        : undefined;
      const ratio = own.code === 0 && peer?.code === 0 ? peer.seconds / own.seconds : undefined;
      if (ratio !== undefined) ratios.push(ratio);
      const peerTime = peer?.code === null ? `>${PEER_LIMIT}` : peer?.seconds;
      row(
        labelOf(grid),
        own.code === 0 ? "filled" : `exit ${own.code}`,
        own.seconds,
        Math.round(runWithUsage("crossw", args).megabytes),
        peerTime,
        ratio,
      );
    }
    if (ratios.length > 0)
      console.log(
        `${geometricMean(ratios).toFixed(2)}x Ingrid's speed: geometric mean over the ${ratios.length} grids that both filled`,
      );
  },
};
