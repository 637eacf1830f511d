// The clock is a number that the tests set.
import { existsSync } from "node:fs";
import { scratchFolder } from "@gridwright/testkit";
import { afterEach, expect, test, vi } from "vitest";
import * as kit from "../src/index.js";

const scratch = scratchFolder();
const setClock = (seconds) => vi.spyOn(performance, "now").mockReturnValue(seconds * 1000);
afterEach(() => vi.restoreAllMocks());

test("a search stops early enough to draw what it has made", () => {
  setClock(0);
  const flags = { timeout: 1, output: kit.outputFile(scratch("book.pdf")) };
  const results = kit.gatherResults(flags, {}, function* () {
    for (let made = 0; made < 1000; made++) yield made;
  });
  expect(results).toHaveLength(100);
});

test("after the timeout a few pages are still drawn, but not very many", async () => {
  setClock(2);
  const save = (side, name) => {
    const grid = Array.from({ length: side }, () => Array(side).fill("A"));
    return kit.savePuzzles([{ kind: "wordsearch", grid, words: [] }], { timeout: 1, output: kit.outputFile(name) });
  };
  await save(5, scratch("small.pdf"));
  await expect(save(500, scratch("large.pdf"))).rejects.toThrow(/Stopped by the timeout/);
  expect([existsSync(scratch("small.pdf")), existsSync(scratch("large.pdf"))]).toEqual([true, false]);
});
