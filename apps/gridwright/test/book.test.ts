import { existsSync, readFileSync } from "node:fs";
import { runCommand, scratchFolder } from "@gridwright/testkit";
import { expect, test } from "vitest";

const scratch = scratchFolder();
scratch("farm_animals.txt", "horse\nsheep\ngoose\n");
const plan = scratch(
  "plan.yaml",
  "title: T\nseed: 1\nsections:\n  - {make: wordsearch, words: farm_animals.txt, count: 3}\n",
);

test("a plan's paths are relative to it, and any number of threads makes the same file", () => {
  const [one, three] = [1, 3].map((threads) => {
    const { code, err } = runCommand("gridwright", ["book", plan, "-j", threads, "-o", scratch("book.html")]);
    expect(code, err).toBe(0);
    return readFileSync(scratch("book.html"), "utf8");
  });
  expect(one).toContain("Farm animals");
  expect(three).toBe(one);
});

test("a book that breaks a rule of KDP's is not saved", () => {
  const { code, err } = runCommand("gridwright", ["book", "examples/easy.kakuro", "--kdp", "-o", scratch("thin.pdf")]);
  expect([code, err, existsSync(scratch("thin.pdf"))]).toEqual([
    2,
    expect.stringContaining("at least 24 pages"),
    false,
  ]);
});

test("a grid's answer is saved beside it", () => {
  runCommand("gridwright", ["convert", "examples/easy.kakuro", scratch("grid.svg"), "--grid-only"]);
  const [grid, answer] = ["grid.svg", "grid-answers.svg"].map((name) =>
    readFileSync(scratch(name), "utf8").match(/<text/g),
  );
  expect(answer.length).toBeGreaterThan(grid.length);
});
