import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { gridFiles, wordFile } from "./fill-inputs.js";
import { labelOf, type Suite, scriptOf, table } from "./harness.js";

const FLOOR = 30;
/** A count is repeated up to this often, until it has had this long, and its best times are kept. */
const MOST_ROUNDS = 5;
const ENOUGH_SECONDS = 20;

/** Runs some copies of a count side by side. */
async function count(args: readonly string[], copies: number, jobs: number): Promise<{ out: string; seconds: number }> {
  const start = performance.now();
  const command = [scriptOf("crossw"), ...args, "--count", "-j", `${jobs}`];
  // A count of 0 exits with 1.
  const run = (): Promise<{ stdout: string }> => promisify(execFile)(process.execPath, command).catch((error) => error);
  const [{ stdout }] = await Promise.all(Array.from({ length: copies }, run));
  return { out: stdout.trim(), seconds: (performance.now() - start) / 1000 };
}

export const threads: Suite = {
  about: "one count on every core, beside a separate count on each core; PATH is a grid or a folder of them",
  async run(paths: readonly string[], words: string | undefined): Promise<void> {
    const list = wordFile(words, FLOOR);
    const cores = availableParallelism();
    const row = table("Threads", [
      "grid",
      "fills",
      `${cores} processes s`,
      `${cores} threads s`,
      "share of their rate",
    ]);
    for (const grid of gridFiles(paths, "exhaustive")) {
      let [apart, together, fills] = [Infinity, Infinity, ""];
      for (let round = 0, spent = 0; round < MOST_ROUNDS && spent < ENOUGH_SECONDS; round++) {
        const [many, one] = [await count([grid, list], cores, 1), await count([grid, list], 1, cores)];
        if (many.out === "" || many.out !== one.out) throw new Error(`${grid}: counted "${many.out}" and "${one.out}"`);
        [apart, together, fills] = [Math.min(apart, many.seconds), Math.min(together, one.seconds), one.out];
        spent += many.seconds + one.seconds;
      }
      row(labelOf(grid), fills, apart, together, apart / cores / together);
    }
  },
};
