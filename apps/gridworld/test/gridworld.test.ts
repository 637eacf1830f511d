import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { commandPath, ROOT, runCommand, scratchFolder } from "@gridwright/testkit";
import { describe, expect, it } from "vitest";

interface Printed {
  grid: string[][];
  entries: { answer: string; clue: string; enumeration?: string }[];
  unplaced: { answer: string; reason: string }[];
}

const scratch = scratchFolder();
const WEATHER = ["--words", "examples/weather.csv"];

const gridworld = (args: (string | number)[], input?: string) =>
  runCommand("gridworld", ["--seed", 1, "--effort", 0.02, ...args], input === undefined ? {} : { input });
const puzzlesOf = (out: string): Printed[] =>
  out
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("dictionary puzzles", () => {
  it("have the words and size asked for, and a clue for each word", () => {
    const { code, out } = gridworld([2, 12, "14x12", 3, "--json"]);
    const puzzles = puzzlesOf(out);
    expect([code, puzzles.length]).toEqual([0, 2]);
    for (const { grid, entries } of puzzles) {
      expect(grid.length <= 12 && grid[0].length <= 14).toBe(true);
      expect(entries.filter(({ clue }) => clue !== "")).toHaveLength(12);
    }
  });

  it("say how many words fit a grid that is too small", () => {
    const { code, err } = gridworld([1, 20, 4, 3]);
    expect(code).toBe(1);
    expect(err).toMatch(/only \d of 20 words/);
  });
});

describe("one's own list", () => {
  it("prints the solution, the blank grid and the clues", () => {
    const { code, out } = gridworld(["--words", "-"], "cat,Purrs\ncow,Moos\n");
    const [heading, solution, blank, ...clues] = out.split("\n\n");
    expect(code).toBe(0);
    expect(heading).toMatch(/^Crossword \(3x3, 2 words, 1 crossing, /);
    expect(["C A T\nO . .\nW . .", "C O W\nA . .\nT . ."]).toContain(solution);
    expect(blank.split("\n").slice(0, 2)).toEqual(["┌───┬───┬───┐", "│1  │   │   │"]);
    expect(clues.join("\n")).toMatch(/^Across\n 1\. (Purrs|Moos)\nDown\n 1\. (Purrs|Moos)\n$/);
  });

  it("keeps given clues, looks up the others, and names what is missing", () => {
    const list = 'ice cream;"Cold; sweet"\ncarrot\nxorcle\nbuzz\n';
    const { code, out, err } = gridworld(["--words", "-", "--json"], list);
    const [{ entries, unplaced }] = puzzlesOf(out);
    const byAnswer = Object.fromEntries(entries.map((entry) => [entry.answer, entry]));
    expect(code).toBe(1);
    expect(byAnswer.ICECREAM).toMatchObject({ clue: "Cold; sweet", enumeration: "3,5" });
    expect(byAnswer.CARROT.clue).not.toBe("");
    expect(unplaced).toMatchObject([{ answer: "BUZZ", reason: "it shares no letter with any other word" }]);
    expect(err).toMatch(/BUZZ was not placed.*\n.*built-in English clues for carrot\n.*no clue was found for XORCLE/);
  });

  it("looks nothing up when told not to", () => {
    const { out } = gridworld(["--words", "-", "--json", "--no-lookup"], "pan\nnube\n");
    expect(puzzlesOf(out)[0].entries.map(({ clue }) => clue)).toEqual(["", ""]);
  });

  it("mirrors a right-to-left solution", () => {
    const { out } = gridworld(["--words", "-"], "לחם\n");
    expect(out).toContain("\u202dמ ח ל\u202c");
    expect(out).toContain("│   │   │1  │");
  });

  it("says when fewer layouts exist than were asked for", () => {
    const { code, out, err } = gridworld(["--words", "-", "-n", 3, "--json"], "cat,a\ncot,b\n");
    expect([code, puzzlesOf(out).length]).toEqual([0, 2]);
    expect(err).toContain("found only 2 of 3");
  });
});

describe("saving", () => {
  it("writes a numbered crossword file for each layout, with the list's title", () => {
    const { code, out } = gridworld([...WEATHER, "-n", 2, "--author", "Class 4", "-o", scratch("w.ipuz")]);
    const [first, second] = [1, 2].map((n) => JSON.parse(readFileSync(scratch(`w-${n}.ipuz`), "utf8")));
    expect([code, out]).toEqual([0, ""]);
    expect(first).toMatchObject({ title: "Weather words", author: "Class 4" });
    expect(first.solution).not.toEqual(second.solution);
  });

  it.each(["big.json", "big.svg"])("writes a grid that has outgrown 100x100 to %s", (name) => {
    const { code, out } = gridworld([1, 1100, "--strategy", "greedy", "--tries", 1, "--json", "-o", scratch(name)]);
    const [{ grid, entries }] = puzzlesOf(out);
    expect([code, grid.length > 100]).toEqual([0, true]);
    expect(readFileSync(scratch(name), "utf8")).toContain(entries[0].clue.split(" ")[0]);
  });

  it("writes all the layouts to one printed or text file", () => {
    for (const name of ["w.svg", "w.txt"]) {
      expect(gridworld([...WEATHER, "-n", 2, "-o", scratch(name)]).code).toBe(0);
      expect(readFileSync(scratch(name), "utf8").split("A gentle wind")).toHaveLength(3);
    }
  });
});

describe("stopping", () => {
  it("at the timeout prints the best so far", () => {
    const { out, err } = gridworld([...WEATHER, "--effort", 1e6, "--timeout", 0.3, "--json"]);
    const [{ entries, unplaced }] = puzzlesOf(out);
    expect(entries.length + unplaced.length).toBe(20);
    expect(err).toContain("Stopped by the timeout");
  });

  it.skipIf(process.platform === "win32")("by Ctrl-C keeps the puzzles made", async () => {
    const args = [commandPath("gridworld"), "100000", "10", "--seed", "1", "--json"];
    const child = spawn(process.execPath, args, { cwd: ROOT });
    const seen = { out: "", err: "" };
    child.stdout.on("data", (data) => (seen.out += data)).once("data", () => child.kill("SIGINT"));
    child.stderr.on("data", (data) => (seen.err += data));
    await once(child, "close");
    expect(seen.err).toContain(`Stopped by Ctrl-C after ${puzzlesOf(seen.out).length} of 100000`);
  });
});

it.each([
  [[2, ...WEATHER], "--words takes no PUZZLES"],
  [[2, 20, 40, "--size", 30], "give SIZE or --size, not both"],
  [[1, 2001], "from 1 to 2000"],
  [[...WEATHER, "--size", 2], "there is no word to lay out"],
])("refuses %j", (args, message) => {
  const { code, out, err } = gridworld(args);
  expect([code, out]).toEqual([2, ""]);
  expect(err).toContain(message);
});

describe("large print", () => {
  const print = (...args: (string | number)[]) =>
    gridworld(["--topic", "weather", "--large-print", "--paper", "6x9", "--json", "-o", scratch("large.pdf"), ...args]);

  it("takes as many of a topic's words as suit the page", () => {
    const { code, out, err } = print();
    expect([code, err]).toEqual([0, ""]);
    expect(puzzlesOf(out)[0].entries.length).toBeGreaterThan(7);
  });

  it("keeps a number of words that was asked for, and warns", () => {
    const { code, out, err } = print("--pick", 28);
    expect([code, puzzlesOf(out)[0].entries.length]).toEqual([0, 28]);
    expect(err).toContain("large print is 16 points or more");
  });
});
