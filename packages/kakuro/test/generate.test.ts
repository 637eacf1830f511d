import { Budget, Random } from "@gridwright/csp-core";
import { describe, expect, it } from "vitest";
import { boardOf } from "../src/board.js";
import { reason } from "../src/explain/reasoning.js";
import { Worksheet } from "../src/explain/worksheet.js";
import { Filling } from "../src/generate/filling.js";
import { Judge } from "../src/generate/judge.js";
import { designPattern } from "../src/generate/pattern.js";
import {
  DIFFICULTIES,
  explainKakuro,
  formatKakuro,
  type GeneratedKakuro,
  generateKakuro,
  gradeKakuro,
  type KakuroGrid,
  parseKakuro,
  parsePattern,
  TECHNIQUES,
} from "../src/index.js";
import { bruteForce, linesOf } from "./checker.js";

const STYLE = { white: 0.7, openness: 0.4 };

function expectPublishable(grid: KakuroGrid) {
  const { width, height, cells } = grid;
  const whites = [...cells.keys()].filter((at) => cells[at].kind === "white");
  const image = (at: number) => (height - Math.floor(at / width)) * width + width - (at % width);
  const reached = new Set([whites[0]]);
  for (const at of reached) {
    for (const next of [at - 1, at + 1, at - width, at + width]) if (cells[next]?.kind === "white") reached.add(next);
  }
  expect(reached.size).toBe(whites.length);
  expect(whites.map(image).reverse()).toEqual(whites);
  expect(whites.length / (width - 1) / (height - 1)).toBeGreaterThan(0.65);
  expect(linesOf(grid).filter((line) => line.cells.length < 2 || line.cells.length > 9)).toEqual([]);
}

describe("generateKakuro", () => {
  it.each(DIFFICULTIES)("makes %s puzzles with one solution, square or not", (difficulty) => {
    for (const [width, height] of [
      [6, 5],
      [7, 7],
      [5, 18],
      [16, 11],
    ]) {
      const { puzzle, solution } = generateKakuro({ width, height, difficulty, seed: 3 }) as GeneratedKakuro;
      expect(puzzle).toMatchObject({ width, height });
      expectPublishable(puzzle);
      expect(puzzle.cells.some((cell) => cell.kind === "white" && cell.digit)).toBe(false);
      expect(linesOf(puzzle).every((line) => line.sum)).toBe(true);
      expect(gradeKakuro(parseKakuro(formatKakuro(puzzle)))).toMatchObject({ status: "unique", solution, difficulty });
      if (width < 10) expect(bruteForce(puzzle)).toEqual([solution]);
    }
  });

  it("designs sound patterns at every small size, odd and even", () => {
    const random = new Random(1);
    const patterns = Array.from({ length: 150 }, (_, n) =>
      designPattern(5 + (n % 5), 5 + (n % 6), STYLE, random, new Budget()),
    );
    expect(patterns.filter(Boolean).length).toBeGreaterThan(120);
    for (const pattern of patterns) if (pattern) expectPublishable(pattern);
  });

  it("fills the largest usual size, with short and long runs", () => {
    const { puzzle, solution } = generateKakuro({ width: 40, height: 40, difficulty: "easy" }) as GeneratedKakuro;
    expectPublishable(puzzle);
    expect(gradeKakuro(puzzle)).toMatchObject({ status: "unique", solution, difficulty: "easy" });
    expect(new Set(linesOf(puzzle).map((line) => line.cells.length)).size).toBe(8);
    expect(new Set(linesOf(puzzle).map((line) => line.sum)).size).toBeGreaterThan(35);
  });

  it("gives the same puzzle for the same seed, and another for another", () => {
    const [first, again, other] = [5, 5, 6].map((seed) => generateKakuro({ width: 8, height: 8, seed }));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it("keeps a user's black cells, adding the clue row and column", () => {
    const { puzzle } = generateKakuro({ pattern: parsePattern("..##\n....\n#...\n#..#") }) as GeneratedKakuro;
    expect(puzzle.cells.map((cell) => (cell.kind === "black" ? "#" : ".")).join("")).toBe("######..###....##...##..#");
    expect(bruteForce(puzzle)).toHaveLength(1);
  });

  it("says when a pattern cannot reach a level, and offers what it can", () => {
    expect(generateKakuro({ pattern: parsePattern("..\n.."), difficulty: "expert" })).toMatchObject({
      status: "not-found",
      reason: expect.stringContaining("found no expert puzzle on this pattern"),
      easier: { difficulty: "medium" },
    });
  });

  it("stops with its budget", () => {
    const budget = new Budget({ steps: 500 });
    expect(generateKakuro({ width: 20, height: 20, budget }).status).toBe("out-of-budget");
  });

  it("refuses bad sizes, levels and patterns", () => {
    expect(() => generateKakuro({ width: 4, height: 9 })).toThrow("from 5 to 100 cells, not 4x9");
    expect(() => generateKakuro({ width: 9, height: 9, difficulty: "evil" as never })).toThrow("not evil");
    expect(() => generateKakuro({ pattern: parsePattern("...\n..#") })).toThrow(
      "row 1, column 3 is alone in its down run",
    );
    expect(() => generateKakuro({ pattern: parsePattern("..........\n..........") })).toThrow("has 10 cells");
  });
});

it("judges sums just as the techniques of each level do, after any change to a patch", () => {
  const random = new Random(1);
  for (let round = 0; round < 24; round++) {
    const level = round % 2 === 0 ? "easy" : "medium";
    const pattern = designPattern(10, 10, STYLE, random, new Budget());
    if (pattern === undefined) continue;
    const filling = new Filling(pattern, random);
    const judge = new Judge(filling, level);
    const cell = random.pick(filling.whites);
    judge.focus(filling.runsAt[cell]);
    filling.change(cell, 1 + random.int(9), new Set([cell]));
    judge.judge();

    const start = Worksheet.of(boardOf(filling.toGrid()));
    const beyond = (difficulty: string) => DIFFICULTIES.indexOf(difficulty as never) > DIFFICULTIES.indexOf(level);
    const line = reason(start, 0, ({ technique }) => beyond(TECHNIQUES[technique].difficulty));
    const within = line.filter(({ technique }) => !beyond(TECHNIQUES[technique].difficulty));
    const placed = within.filter(({ changes: [{ to }] }) => (to & (to - 1)) === 0).length;
    expect(judge.unsolved).toBe(filling.whites.length - placed);
  }
});

it.each(["easy", "hard"] as const)("makes and explains a large %s puzzle a district at a time", (difficulty) => {
  const made = generateKakuro({ width: 40, height: 40, difficulty });
  if (made.status !== "generated") throw new Error(made.reason);
  expect(gradeKakuro(made.puzzle)).toMatchObject({ status: "unique", solution: made.solution, difficulty });

  const { steps } = explainKakuro(made.puzzle);
  const written = made.solution.map(() => 0);
  for (const { cell, digit } of steps.flatMap(({ placements }) => placements)) written[cell] = digit;
  expect(written).toEqual(made.solution);
  const levels = steps.map(({ technique }) => DIFFICULTIES.indexOf(TECHNIQUES[technique].difficulty));
  expect(DIFFICULTIES[Math.max(...levels)]).toBe(difficulty);
});

it("rates puzzles of one size in the order of their levels, as the grader does", () => {
  const made = DIFFICULTIES.map((difficulty) => generateKakuro({ width: 10, height: 10, difficulty }));
  const ratings = made.map(({ rating }) => rating);
  expect(ratings).toEqual(made.map(({ puzzle }) => gradeKakuro(puzzle).rating));
  expect(new Set(ratings).size).toBe(4);
  expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
});
