import { availableParallelism } from "node:os";
import { gridFiles, wordFile } from "./fill-inputs.js";
import { geometricMean, isOnPath, labelOf, runCommand, runProgram, type Suite, table } from "./harness.js";

/** With the built-in list, this keeps each of the benchmark's own grids to seconds. */
const FLOOR = 30;

export const exhaust: Suite = {
  about:
    "counting every fill, on one thread and on all, beside orca; PATH is a grid in Orca's form or a folder of them",
  run(paths: readonly string[], words: string | undefined): void {
    const list = wordFile(words, FLOOR);
    const threads = availableParallelism();
    const row = table("Exhaustive count", [
      "grid",
      "fills",
      "1 thread s",
      `${threads} threads s`,
      "gain",
      "mirror gain",
      "Orca fills",
      "Orca s",
      "ratio",
    ]);
    const ratios: number[] = [];
    for (const grid of gridFiles(paths, "exhaustive")) {
      const [one, all] = [1, threads].map((jobs) => runCommand("crossw", [grid, list, "--count", "-j", jobs]));
      if (one.out !== all.out)
        throw new Error(`${grid}: ${one.out.trim()} fills on one thread, ${all.out.trim()} on ${threads}`);
      // Only a grid that is its own transpose takes this option.
      const halved = runCommand("crossw", [grid, list, "--count", "-j", 1, "--skip-mirrors"]);
      const peer = isOnPath("orca")
        ? runProgram("orca", ["fill", grid, list, "-n", 0, "--disallow-shared-substring", 0])
        : undefined;
      const ratio = peer?.code === 0 ? peer.seconds / one.seconds : undefined;
      if (ratio !== undefined) ratios.push(ratio);
      const peerCount = peer?.err.match(/Total solutions: (\d+)/)?.[1];
      row(
        labelOf(grid),
        one.out.trim(),
        one.seconds,
        all.seconds,
        one.seconds / all.seconds,
        halved.code === 2 ? undefined : one.seconds / halved.seconds,
        peerCount,
        peer?.seconds,
        ratio,
      );
    }
    if (ratios.length > 0)
      console.log(
        `${geometricMean(ratios).toFixed(2)}x Orca's speed on one thread: geometric mean over ${ratios.length} grids`,
      );
  },
};
