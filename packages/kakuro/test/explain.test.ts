import { Random } from "@gridwright/csp-core";
import { describe, expect, it, vi } from "vitest";
import * as trials from "../src/explain/trial.js";
import {
  DIFFICULTIES,
  explainKakuro,
  type GeneratedKakuro,
  generateKakuro,
  gradeKakuro,
  hintKakuro,
  type KakuroGrid,
  parseKakuro,
  runsOf,
  type Step,
  TECHNIQUES,
  withDigits,
} from "../src/index.js";
import { bruteForce, randomGrid, SMALL } from "./checker.js";

const small = parseKakuro(SMALL) as KakuroGrid;
const made = DIFFICULTIES.flatMap((difficulty, level) =>
  [1, 2, 3, 4]
    .slice(0, level + 1)
    .map((seed) => generateKakuro({ width: 13, height: 13, difficulty, seed }) as GeneratedKakuro),
);

function expectTrue(steps: readonly Step[], solution: readonly number[]) {
  const wrong = steps.filter(
    ({ placements, eliminations }) =>
      placements.length + eliminations.length === 0 ||
      placements.some(({ cell, digit }) => solution[cell] !== digit) ||
      eliminations.some(({ cell, digits }) => digits.length === 0 || digits.includes(solution[cell])),
  );
  expect(wrong).toEqual([]);
  expect(steps.map((step) => step.sentence).filter((text) => /undefined|NaN| {2}|\(\)| [,.]| -\d/.test(text))).toEqual(
    [],
  );
}

describe("explainKakuro", () => {
  it("never removes a digit of the solution, fills the grid, and needs just the graded level", () => {
    const used = new Set<string>();
    for (const { puzzle, solution, difficulty } of made) {
      const { status, steps } = explainKakuro(puzzle);
      expectTrue(steps, solution);
      expect(status).toBe("solved");
      expect(steps.flatMap((step) => step.placements)).toHaveLength(solution.filter(Boolean).length);
      const levels = steps.map((step) => DIFFICULTIES.indexOf(TECHNIQUES[step.technique].difficulty));
      expect(DIFFICULTIES[Math.max(...levels)]).toBe(difficulty);
      for (const step of steps) used.add(step.technique);
      for (const { consequences } of steps.filter((step) => step.technique === "trial")) {
        expect(consequences?.at(-1)?.sentence).toContain("no digit is left");
      }
    }
    expect(Object.keys(TECHNIQUES).filter((technique) => !used.has(technique))).toEqual(["search"]);
  });

  it("never removes a digit of any solution of an irregular puzzle, as a grid or a run list", () => {
    const random = new Random(1);
    for (let round = 0; round < 80; round++) {
      const grid = randomGrid(random, 4 + random.int(2), 4, round % 2 === 0 ? 0.2 : 0, 0.05);
      const solutions = bruteForce(grid, 12);
      const { status, steps } = explainKakuro(grid);
      expect(status).toBe(solutions.length === 1 ? "solved" : "ambiguous");
      for (const solution of solutions) expectTrue(steps, solution);
      if (round % 2 === 0) continue;
      const runs = runsOf(grid).map(({ sum, cells }) => ({ sum, cells }));
      const listed = explainKakuro({ kind: "runs", cellCount: grid.cells.length, runs });
      for (const solution of solutions) expectTrue(listed.steps, solution);
    }
  });

  it("falls back on search where no single trial fails", () => {
    const spy = vi.spyOn(trials, "shortestTrial").mockReturnValue(undefined);
    const { puzzle, solution } = made[made.length - 1];
    const { status, steps } = explainKakuro(puzzle);
    spy.mockRestore();
    expectTrue(steps, solution);
    expect([status, steps.some((step) => step.technique === "search")]).toEqual(["solved", true]);
  });

  it("gives plain data", () => {
    const explanation = explainKakuro(made[made.length - 1].puzzle);
    expect(structuredClone(explanation)).toEqual(explanation);
  });
});

describe("hintKakuro", () => {
  it("gives the next digit with its reason", () => {
    expect(hintKakuro(small)).toEqual({
      status: "unfinished",
      steps: [
        {
          technique: "crossing-candidates",
          sentence:
            "The 21 down in column 3 is 4+8+9, 5+7+9 or 6+7+8, and the 5 across in row 4 is 1+4 or 2+3; they share only 4, so r4c3 is 4.",
          cells: [14, 6, 10, 15],
          placements: [{ cell: 14, digit: 4 }],
          eliminations: [],
        },
      ],
    });
  });

  it("leads a player who keeps no pencil marks to the end", () => {
    const { puzzle, solution } = generateKakuro({ width: 8, height: 8, difficulty: "expert" }) as GeneratedKakuro;
    const entries = solution.map(() => 0);
    for (const _ of solution.filter(Boolean)) {
      const { steps } = hintKakuro(puzzle, { entries });
      expectTrue(steps, solution);
      const [{ cell, digit }] = steps[steps.length - 1].placements;
      entries[cell] = digit;
    }
    expect(entries).toEqual(solution);
    expect(hintKakuro(puzzle, { entries })).toEqual({ status: "solved", steps: [] });
  });

  it("points out every wrong digit, even one that breaks no rule yet", () => {
    const { puzzle, solution } = made[1];
    const [first, second, third] = [...solution.keys()].filter((cell) => solution[cell] > 0 && cell % 5 === 0);
    const digits = solution.map((digit, cell) =>
      cell === second ? digit : [first, third].includes(cell) ? (digit % 9) + 1 : 0,
    );
    const mistake = { status: "mistake", conflict: { wrong: [first, third] } };
    expect(hintKakuro(withDigits(puzzle, digits))).toMatchObject(mistake);
    expect(hintKakuro(puzzle, { entries: digits })).toMatchObject(mistake);
  });

  it("says when it is the player's own marks that rule a digit out", () => {
    const { puzzle, solution } = generateKakuro({
      width: 8,
      height: 8,
      difficulty: "hard",
      seed: 1,
    }) as GeneratedKakuro;
    const { steps } = explainKakuro(puzzle, { marks: solution.map((digit) => (digit ? [digit] : [])) });
    const told = steps.map(({ sentence }) => sentence).join(" ");
    expect([told.includes("your pencil marks leave out"), told.includes("earlier steps")]).toEqual([true, false]);
  });

  it("reasons on from pencil marks, and points out those that lack the right digit", () => {
    const marks = (cell: number, digits: number[]) => Object.assign([], { [cell]: digits });
    expect(hintKakuro(small, { marks: marks(14, [4, 7]) }).status).toBe("unfinished");
    const { steps } = explainKakuro(small, { marks: marks(6, [1, 8]) });
    expect(steps.find((step) => step.placements[0]?.cell === 6)?.placements).toEqual([{ cell: 6, digit: 8 }]);
    expect(hintKakuro(small, { marks: marks(6, [7, 9]) })).toMatchObject({
      status: "mistake",
      conflict: { wrong: [6] },
    });
  });
});

describe("gradeKakuro", () => {
  it("grades what is left of a part-solved puzzle", () => {
    const { puzzle, solution } = made[made.length - 1];
    expect(gradeKakuro(puzzle).difficulty).toBe("expert");
    expect(
      gradeKakuro(
        withDigits(
          puzzle,
          solution.map((digit, cell) => (cell % 7 === 0 ? 0 : digit)),
        ),
      ).difficulty,
    ).toBe("easy");
  });

  it("grades a puzzle with two solutions, but not one with none", () => {
    expect(gradeKakuro(parseKakuro("\\ 3\\ 3\\\n\\3 _ _\n\\3 _ _"))).toMatchObject({
      status: "multiple",
      difficulty: "easy",
    });
    expect(gradeKakuro(withDigits(small, Array(16).fill(1))).difficulty).toBeUndefined();
  });
});
