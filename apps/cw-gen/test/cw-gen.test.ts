import { runCommand } from "@gridwright/testkit";
import { expect, test } from "vitest";

const cwGen = (...args: string[]) => runCommand("cw_gen", args);

test("with no arguments it quietly prints a 4x4 in lower case", () => {
  expect(cwGen()).toEqual({ code: 0, out: expect.stringMatching(/^([a-z]( [a-z]){3}\n){4}$/), err: "" });
});

test("size and contents", () => {
  expect(cwGen("-s", "4,3", "-c", "?a? ???? ???", "-d", "giant").out).toMatch(/^. a . #\n. . . .\n# . . .\n$/);
  expect(cwGen("-s", "3,3", "-c", "????")).toMatchObject({
    code: 2,
    err: expect.stringMatching(/4 characters.*9 cells/),
  });
  expect(cwGen("-s", "1,1").code).toBe(2);
  expect(cwGen("-s", "4,1", "-c", "qzq?").code).toBe(1);
});

test("a preset overrides the size, and can be clued", () => {
  const { out, err } = cwGen("-e", "donut", "-s", "3,3", "--clues", "--json", "-v", "info");
  const { grid, entries } = JSON.parse(out);
  expect(grid[4].join("")).toMatch(/^[A-Z]{2}#{5}[A-Z]{2}$/);
  expect(entries.every((entry) => entry.clue !== "")).toBe(true);
  expect(err).toMatch(/overrides[\s\S]*9x9/);
});

test("--add-blocks makes an open grid fill", () => {
  const { code, out } = cwGen("-s", "8,8", "-d", "medium", "--add-blocks", "16", "--quick");
  const blocks = [...out.replace(/\s/g, "")].map((cell) => cell === "#");
  expect([code, blocks.length, blocks.includes(true)]).toEqual([0, 64, true]);
  expect(blocks.toReversed()).toEqual(blocks);
});
