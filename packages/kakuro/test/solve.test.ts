import { Budget, Network, Random } from "@gridwright/csp-core";
import { describe, expect, it, vi } from "vitest";
import { type KakuroGrid, parseKakuro, runsOf, solveKakuro, withDigits } from "../src/index.js";
import { bruteForce, randomGrid, SMALL, SMALL_DIGITS, whiteDigits } from "./checker.js";

const conflictOf = (text: string) => {
  const solved = solveKakuro(parseKakuro(text));
  if (solved.status !== "impossible") throw new Error(`it is ${solved.status}`);
  return solved.conflict;
};

describe("solveKakuro", () => {
  it("counts solutions as brute force does, with givens, one-cell runs and unclued runs", () => {
    const random = new Random(1);
    const seen = new Set<string>();
    for (let round = 0; round < 300; round++) {
      let grid = randomGrid(random, 3 + random.int(3), 3 + random.int(2));
      if (round % 3 === 0) grid = { ...grid, cells: grid.cells.with(grid.width + 1, { kind: "white", digit: 5 }) };
      const wanted = bruteForce(grid);
      const solved = solveKakuro(grid);
      expect(solved.status).toBe(["impossible", "unique", "multiple"][wanted.length]);
      seen.add(solved.status);
      if (solved.status === "unique") expect(solved.solution).toEqual(wanted[0]);
      if (solved.status !== "multiple") continue;
      for (const each of [solved.solution, solved.other]) expect(bruteForce(withDigits(grid, each))).toHaveLength(1);
      expect(solved.differing).toEqual([...grid.cells.keys()].filter((at) => solved.solution[at] !== solved.other[at]));
      expect(solved.differing.length).toBeGreaterThan(0);
    }
    expect(seen.size).toBe(3);
  });

  it("solves a run list, within its limits on digits", () => {
    const list = (limit: string) => parseKakuro(`2\nsum: 4 elems: 0, 1\nsum: 0 elems: 0 ${limit}`);
    expect(solveKakuro(list("")).status).toBe("multiple");
    expect(solveKakuro(list("vals: 3, 4"))).toMatchObject({ status: "unique", solution: [3, 1] });
    expect(solveKakuro(list("vals: 2")).status).toBe("impossible");
    expect(conflictOf("1\nsum: 0 elems: 0 vals: 1\nsum: 0 elems: 0 vals: 2").reason).toContain("the run over cell 0");
  });

  it("names the wrong digit and its run", () => {
    expect(conflictOf(SMALL.replace("\\5 _   _", "\\5 4   3"))).toEqual({
      reason: "the 3 at row 4, column 4 is wrong: the 5 across at row 4, column 2 adds up to 7",
      cells: [14, 15],
      wrong: [15],
    });
    expect(conflictOf(SMALL.replace("\\9  _", "\\9  1").replace("\\14 _", "\\14 1")).reason).toContain("holds 1 twice");
    expect(conflictOf(SMALL.replace("\\9  _", "\\9  2")).wrong).toEqual([5]);
  });

  it("blames one digit, and not the givens that agree with each other", () => {
    expect(conflictOf("\\ \\ \\ \\\n\\12 3 4 9\n\\ 1 2 _").wrong).toHaveLength(1);
  });

  it("names a run when the sums contradict each other", () => {
    expect(conflictOf("\\ 4\\ 16\\\n\\17 _ _\n\\3 _ _")).toMatchObject({
      reason: expect.stringMatching(/the \d+ (across|down) at row/),
      wrong: [],
    });
  });

  it("sees at once that totals differ, in a grid that did not come from the parser", () => {
    const grid = randomGrid(new Random(2), 7, 7, 0, 0);
    const long = runsOf(grid).find((run) => run.direction === "across" && run.cells.length > 3);
    const at = (long?.cells[0] ?? 0) - 1;
    const cells = grid.cells.with(at, { ...grid.cells[at], kind: "black", across: (long?.sum ?? 0) + 1 });
    const solved = solveKakuro({ ...grid, cells }, { budget: new Budget({ steps: 5 }) });
    expect(solved).toMatchObject({ status: "impossible", conflict: { reason: expect.stringContaining("sums total") } });
  });

  it("stops with its budget", () => {
    const grid = randomGrid(new Random(3), 7, 7, 0, 0);
    expect(solveKakuro(grid, { budget: new Budget({ steps: 2 }) })).toMatchObject({ status: "out-of-budget" });
  });

  it("refuses what is not a puzzle", () => {
    const grid = parseKakuro(SMALL) as KakuroGrid;
    expect(whiteDigits(bruteForce(grid)[0])).toBe(SMALL_DIGITS);
    expect(() => solveKakuro({ ...grid, width: 5 })).toThrow("a 5x4 grid has 20 cells, not 16");
    expect(() => solveKakuro(withDigits(grid, Array(16).fill(12)))).toThrow("row 2, column 2 holds 12");
    expect(() => solveKakuro(SMALL as never)).toThrow("parseKakuro makes one");
  });
});

it("looks at each cell of a chain of runs only a few times", () => {
  const runs = Array.from({ length: 1999 }, (_, cell) => ({ sum: 3, cells: [cell, cell + 1] }));
  const mask = vi.spyOn(Network.prototype, "mask");
  const { status } = solveKakuro({ kind: "runs", cellCount: 2000, runs });
  const looks = mask.mock.calls.length;
  mask.mockRestore();
  expect(status).toBe("multiple");
  expect(looks / 2000).toBeLessThan(100);
});
