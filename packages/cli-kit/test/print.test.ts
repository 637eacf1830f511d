import { existsSync, readFileSync } from "node:fs";
import { runCommand, scratchFolder } from "@gridwright/testkit";
import { beforeEach, expect, test, vi } from "vitest";
import * as kit from "../src/index.js";
import { warn } from "../src/streams.js";

vi.mock("../src/streams.js", async (original) => ({ ...(await original()), warn: vi.fn() }));
beforeEach(() => vi.mocked(warn).mockClear());

const scratch = scratchFolder();
const search = (letter, word = letter) => ({
  kind: "wordsearch",
  grid: [[letter]],
  words: [{ word, found: [{ start: [0, 0], end: [0, 0] }] }],
});

async function run(args, puzzles = [search("A")]) {
  const command = kit.createCommand({ name: "demo", description: "Prints", examples: [], runsBare: true });
  kit.addCommonOptions(command, { output: ["txt", ...kit.PRINT_FORMATS] });
  kit
    .addPrintOptions(command, { crossword: true })
    .exitOverride()
    .configureOutput({ writeErr() {}, outputError() {} });
  command.action((options) =>
    kit.isPrintOutput(options.output) ? kit.writePrint(options.output, puzzles, options) : undefined,
  );
  await command.parseAsync(args, { from: "user" });
}

test("the options reach the page", async () => {
  const path = scratch("page.svg");
  await run([
    "-o",
    path,
    "--paper",
    "Letter",
    "--title",
    "Obst",
    "--name-lines",
    "--label",
    "date=Datum",
    "--no-answers",
  ]);
  const svg = readFileSync(path, "utf8");
  expect(svg).toContain('viewBox="0 0 612 792" font');
  for (const text of [">Obst<", ">Name<", ">Datum<"]) expect(svg).toContain(text);
  expect(warn).not.toHaveBeenCalled();
});

test("several puzzles make one PDF", async () => {
  await run(["-o", scratch("book.PDF")], [search("A"), search("B")]);
  expect(readFileSync(scratch("book.PDF"), "latin1")).toMatch(/^%PDF.*\/Count 3\n.*%%EOF\n$/s);
});

test("a letter that the font lacks points to --font, and leaves the old file alone", async () => {
  const path = scratch("kept.svg", "old");
  await expect(run(["-o", path], [search("猫")])).rejects.toThrow(/猫 \(U\+732B\).*--font/);
  expect(readFileSync(path, "utf8")).toBe("old");
  await run(["-o", path], [search("A", "猫")]);
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/猫 \(U\+732B\).*--font/));
});

test.each([
  [["--paper", "a3"], "a4, letter, 6x9"],
  [["--starters", "some"], "whole number"],
  [["--label", "across"], "NAME=TEXT"],
  [["--label", "acros=x"], 'no label "acros"'],
  [["--no-answers", "--answers-only"], "cannot be used with"],
  [["--font", scratch("none.ttf")], "none.ttf"],
  [["--font", `${scratch("text.ttf", "not a font")}#2`], "text.ttf: the font is damaged"],
])("%j is refused", async (args, message) => {
  await expect(run(["-o", scratch("never.svg"), ...args])).rejects.toThrow(message);
  expect(existsSync(scratch("never.svg"))).toBe(false);
});

test("a print option without a page to print is pointed out", async () => {
  await run(["--no-word-bank"]);
  expect(warn).toHaveBeenCalledWith("--no-word-bank has no effect without -o FILE.pdf or -o FILE.svg");
});

test("a command whose output is piped can still load the print package", () => {
  const list = scratch("list.txt", "stone,Rock\nnotes,Jottings\n");
  const { code, err } = runCommand("gridworld", ["--words", list, "--seed", 1, "--json", "-o", scratch("piped.pdf")]);
  expect([code, err]).toEqual([0, ""]);
});
