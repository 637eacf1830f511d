import { readFileSync } from "node:fs";
import {
  DIFFICULTIES,
  type Difficulty,
  formatKakuro,
  generateKakuro,
  gradeKakuro,
  type KakuroGrid,
  parseKakuros,
  solveKakuro,
} from "@gridwright/kakuro";
import { filesIn, median, runCommand, runWithUsage, type Suite, scratch, table, timed } from "./harness.js";

const OWN_PUZZLES = 200;
const WARM_ROUNDS = 7;
/** Sides, each with the number of seeds to try. */
const SIZES = [
  [10, 21],
  [15, 21],
  [20, 11],
  [30, 5],
  [40, 3],
];

function generate(side: number, difficulty: Difficulty, seed: number): KakuroGrid {
  const made = generateKakuro({ width: side, height: side, difficulty, seed });
  if (made.status !== "generated") throw new Error(`${side}x${side}, seed ${seed}: ${made.reason}`);
  return made.puzzle;
}

function ownFiles(): string[] {
  return Array.from({ length: OWN_PUZZLES }, (_, seed) =>
    scratch(`${seed}.kakuro`, formatKakuro(generate(10 + (seed % 7), DIFFICULTIES[seed % 4], seed))),
  );
}

function measureSolving(files: readonly string[]): void {
  const puzzles = files.flatMap((file) => parseKakuros(readFileSync(file), { file }));
  const warm = (work: () => unknown): number =>
    1000 * median(Array.from({ length: WARM_ROUNDS }, () => timed(work).seconds));
  const row = table(`Solving and proving ${puzzles.length} kakuro`, ["work", "warm ms", "process s", "peak MB"]);
  for (const [label, work, flags] of [
    ["solve", solveKakuro, []],
    ["solve and grade", gradeKakuro, ["--grade"]],
  ] as const) {
    const args = ["--batch", ...files, "--json", ...flags];
    const { megabytes } = runWithUsage("kakuro-file", args);
    const milliseconds = warm(() => puzzles.map((puzzle) => work(puzzle)));
    row(label, Math.round(milliseconds), runCommand("kakuro-file", args).seconds, Math.round(megabytes));
  }
  const grades = puzzles.map((puzzle) => gradeKakuro(puzzle));
  const levels = DIFFICULTIES.map((level) => `${grades.filter((each) => each.difficulty === level).length} ${level}`);
  console.log(`${grades.filter(({ status }) => status === "unique").length} unique; ${levels.join(", ")}`);
}

function measureGenerating(): void {
  const row = table("Generating kakuro, in process", ["size and level", "seeds", "median ms", "slowest ms"]);
  for (const [side, seeds] of SIZES) {
    for (const level of DIFFICULTIES) {
      const times = Array.from({ length: seeds }, (_, seed) => 1000 * timed(() => generate(side, level, seed)).seconds);
      row(`${side}x${side} ${level}`, seeds, Math.round(median(times)), Math.round(Math.max(...times)));
    }
  }
  const { seconds, megabytes } = runWithUsage("kakuro-gen", ["40x40", "--difficulty", "expert", "--seed", 1]);
  console.log(`40x40 expert as a whole process: ${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`);
}

export const kakuro: Suite = {
  about: "solving, grading and generating kakuro; PATH is a puzzle or a folder of .kakuro files",
  run(paths: readonly string[]): void {
    measureSolving(paths.length > 0 ? filesIn(paths, /\.kakuro$/) : ownFiles());
    measureGenerating();
  },
};
