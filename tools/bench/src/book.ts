import { availableParallelism } from "node:os";
import { runWithUsage, type Suite, scratch, table } from "./harness.js";

const MIXED = { wordsearch: 0.3, "free-form": 0.2, "fill-in": 0.15, codeword: 0.1, kakuro: 0.25 };

interface Trial {
  readonly name: string;
  readonly count: number;
  readonly shares: Readonly<Record<string, number>>;
  readonly flags?: readonly string[];
}

const TRIALS: readonly Trial[] = [
  { name: "mixed", count: 100, shares: MIXED },
  { name: "mixed", count: 200, shares: MIXED },
  { name: "mixed, one thread", count: 100, shares: MIXED, flags: ["-j", "1"] },
  { name: "large-print searches", count: 100, shares: { wordsearch: 1 }, flags: ["--large-print"] },
];

export const book: Suite = {
  about: "whole 6x9 books for KDP, from a plan to a PDF",
  run(): void {
    const columns = ["book", "puzzles", "pages", "seconds", "CPU s", "peak MB", "time ratio"];
    const row = table(`Books, on ${availableParallelism()} cores`, columns);
    let first: number | undefined;
    for (const { name, count, shares, flags = [] } of TRIALS) {
      const sections = Object.entries(shares).map(([make, share]) => ({ make, count: Math.round(count * share) }));
      const plan = scratch("plan.json", JSON.stringify({ title: "Benchmark", kdp: true, seed: 1, sections }));
      const run = runWithUsage("gridwright", ["book", plan, ...flags, "-o", scratch("book.pdf")]);
      if (run.code !== 0) throw new Error(run.err);
      first ??= run.seconds;
      const pages = /on (\d+) pages/.exec(run.err)?.[1];
      row(name, count, pages, run.seconds, run.cpuSeconds, Math.round(run.megabytes), run.seconds / first);
    }
  },
};
