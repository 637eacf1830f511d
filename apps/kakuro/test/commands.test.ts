import { existsSync, readFileSync } from "node:fs";
import { runCommand, scratchFolder } from "@gridwright/testkit";
import { describe, expect, it } from "vitest";

const scratch = scratchFolder();
const records = (out: string) =>
  out
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const PUZZLE = "\\ 3\\ 21\\ \\\n\\9 _ _ 4\\\n\\14 _ _ _\n\\ \\5 _ _\n";
const SOLVED = "\\   3\\ 21\\ \\\n\\9  1  8   4\\\n\\14 2  9   3\n\\   \\5 4   1\n";
const TWO_WAYS = "\\ 3\\ 3\\\n\\3 _ _\n\\3 _ _\n";
const puzzle = scratch("puzzle.kakuro", PUZZLE);

describe("kakuro-cmd", () => {
  it("prints the sets, the digits and the count", () => {
    const { code, out } = runCommand("kakuro-cmd", ["sum=15 len=3 with=9 without=3, 7"]);
    expect([code, out]).toEqual([0, "1 5 9\n2 4 9\nDigits: 1 2 4 5 9\nIn every set: 9\nSets: 2\n"]);
  });

  it("takes flags, and lists sequences when positions are limited", () => {
    const { out } = runCommand("kakuro-cmd", ["-s=9", "-l3", "--elems=[[], [1, 2], [6]]", "--json"]);
    expect(JSON.parse(out)).toMatchObject({
      sets: [[1, 2, 6]],
      sequences: [
        [1, 2, 6],
        [2, 1, 6],
      ],
      cells: [[1, 2], [1, 2], [6]],
    });
  });

  it("tells an impossible query from a mistyped one", () => {
    expect(runCommand("kakuro-cmd", ["sum=5", "len=3"])).toMatchObject({
      code: 1,
      err: expect.stringContaining("6-24"),
    });
    expect(runCommand("kakuro-cmd", ["total=5"])).toMatchObject({ code: 2, err: expect.stringContaining("'total'") });
  });
});

describe("kakuro-file", () => {
  it("solves, and says whether the solution is the only one", () => {
    expect(runCommand("kakuro-file", [puzzle])).toEqual({
      code: 0,
      out: SOLVED,
      err: "Unique: this is the only solution.\n",
    });
    expect(runCommand("kakuro-file", ["-"], { input: TWO_WAYS }).err).toMatch(/more than one.*r2c2.*r3c3/);
    expect(runCommand("kakuro-file", ["examples/runs.kakuro"]).out).toMatch(/^0: \[1\]\n1: \[8\]\n/);
  });

  it("saves to OUT, but never over an unsolved puzzle, even a mistyped one", () => {
    expect(runCommand("kakuro-file", [puzzle, scratch("answer.sol", SOLVED.replace("8", "7"))]).code).toBe(0);
    expect(readFileSync(scratch("answer.sol"), "utf8")).toBe(SOLVED);
    for (const text of [PUZZLE, PUZZLE.replace("14", "99")]) {
      expect(runCommand("kakuro-file", [puzzle, scratch("other.kakuro", text)]).code).toBe(2);
      expect(readFileSync(scratch("other.kakuro"), "utf8")).toBe(text);
    }
  });

  it("points out a wrong digit, and saves nothing", () => {
    const { code, err } = runCommand("kakuro-file", ["-", scratch("none.txt"), "--hint"], {
      input: PUZZLE.replace("_", "2"),
    });
    expect([code, existsSync(scratch("none.txt"))]).toEqual([1, false]);
    expect(err).toContain("the 2 at row 2, column 2 is wrong");
  });

  it("goes on past a bad file in a batch", () => {
    const files = [
      puzzle,
      scratch("bad.kakuro", "\\ 50\\\n\\ _"),
      scratch("two.kakuro", TWO_WAYS),
      "examples/hard.kakuro",
    ];
    const { code, out } = runCommand("kakuro-file", ["--batch", ...files, "--json", "--grade"]);
    expect(code).toBe(2);
    expect(records(out)).toMatchObject([
      { file: puzzle, solutions: 1, difficulty: "easy" },
      { error: expect.stringContaining("bad.kakuro, line 1") },
      {
        solutions: 2,
        differing: [
          [1, 1],
          [1, 2],
          [2, 1],
          [2, 2],
        ],
      },
      { solutions: 1, difficulty: "hard" },
    ]);
  });

  it("hints without giving the solution away, explains, and lists candidates", () => {
    const [hint] = records(runCommand("kakuro-file", [puzzle, "--hint", "--json"]).out);
    expect(hint.steps).toMatchObject([{ placements: [{ cell: [3, 2], digit: 4 }] }]);
    expect(hint.grid[1]).toEqual(["\\9", "_", "_", "4\\"]);
    expect(runCommand("kakuro-file", [puzzle, "--explain"]).out).toMatch(/1\. Crossing candidates: .*\n7\. Last cell/s);
    expect(runCommand("kakuro-file", [puzzle, "--candidates"]).out).toMatch(/\\9 +\[12\] +\[45678\]/);
  });

  it("writes a link, and takes one as its argument", () => {
    const link = runCommand("kakuro-file", [puzzle, "--to", "url"]).out.trim();
    expect(runCommand("kakuro-file", [link]).out).toBe(SOLVED);
  });
});

describe("kakuro-gen", () => {
  it("makes different puzzles that kakuro-file reads back at their level", () => {
    const path = scratch("three.kakuro");
    const args = ["8x6", "--difficulty", "hard", "-n", 3, "--seed", 1, "-o", path, "--json"];
    const made = records(runCommand("kakuro-gen", args).out);
    const read = records(runCommand("kakuro-file", [path, "--grade", "--json"]).out);
    expect(read).toMatchObject(made.map(({ solution }) => ({ solutions: 1, grid: solution, difficulty: "hard" })));
    expect(new Set(made.map(({ grid }) => String(grid))).size).toBe(3);
  });

  it("names its seed, and prints a book on a pattern", () => {
    const args = ["--pattern", "examples/kakuro-pattern.txt", "-n", 2, "-o", scratch("book.svg")];
    expect(runCommand("kakuro-gen", args)).toMatchObject({ code: 0, out: "", err: expect.stringContaining("--seed") });
    expect(readFileSync(scratch("book.svg"), "utf8")).toContain("<svg");
  });

  it("says when a pattern has no more puzzles, or is not the size asked for", () => {
    const tiny = scratch("tiny.txt", "..\n..");
    const { code, err } = runCommand("kakuro-gen", ["--pattern", tiny, "-d", "easy", "-n", 5000, "--seed", 1]);
    expect([code, err]).toEqual([0, expect.stringMatching(/found only \d+ of 5000/)]);
    expect(runCommand("kakuro-gen", ["9x9", "--pattern", tiny])).toMatchObject({
      code: 2,
      err: expect.stringContaining("the pattern is 2x2"),
    });
  });
});

it("opens workbooks in a batch, and goes on past those that it cannot read", () => {
  const damaged = scratch("damaged.xlsx", "PK\u0003\u0004xl/worksheets/");
  const { code, out, err } = runCommand("kakuro-file", ["--batch", scratch("missing.xlsx"), damaged, puzzle]);
  expect(code).toBe(2);
  expect(err).toMatch(/missing.xlsx: cannot read it[\s\S]*damaged.xlsx: this spreadsheet cannot be read/);
  expect(out).toContain(SOLVED);
});
