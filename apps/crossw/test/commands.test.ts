import { readFileSync } from "node:fs";
import { runCommand, scratchFolder } from "@gridwright/testkit";
import { expect, test } from "vitest";
import { crosswAfter } from "./long-search.js";

const scratch = scratchFolder();
const crossw = (...args: (string | number)[]) => runCommand("crossw", args);
const grid = scratch("grid.txt", "CA.\n...\n...\n");
const words = scratch("words.txt", "cat\nore\nwed\ncow\nare\nted\n");
const FILLED = "CAT\nORE\nWED\n";

test("it fills a grid from a file or standard input", () => {
  expect(crossw(grid, words)).toEqual({ code: 0, out: FILLED, err: "" });
  expect(runCommand("crossw", ["-", words], { input: "c a .\r\n. . .\r\n. . .\r\n" }).out).toBe(FILLED);
  expect(JSON.parse(crossw(grid, words, "--json").out).entries[0]).toEqual({
    number: 1,
    direction: "across",
    row: 0,
    col: 0,
    answer: "CAT",
    score: 50,
    clue: "",
  });
});

test("the built-in list fills a newspaper grid, the same way each time", () => {
  const { out } = crossw("examples/newspaper.txt", "--quick");
  expect(out.replace(/[A-Z]/g, ".")).toBe(readFileSync("examples/newspaper.txt", "utf8"));
  expect(crossw("examples/newspaper.txt", "--quick").out).toBe(out);
  expect(crossw("examples/newspaper.txt", "--quick", "--seed", 2).out).not.toBe(out);
  expect(crossw("check", scratch("filled.txt", out)).code).toBe(0);
});

test("later lists override scores, and words can be excluded", () => {
  for (const flags of [
    [scratch("ban.txt", "wed;0")],
    ["--exclude", "wed,ted"],
    ["--exclude", words],
    ["--min-score", "51"],
  ]) {
    expect(crossw(grid, words, ...flags)).toMatchObject({
      code: 1,
      out: "",
      err: expect.stringContaining("No fill exists"),
    });
  }
});

test("-n gives as many as there are", () => {
  const { code, out, err } = crossw(scratch("open.txt", "...\n...\n..."), words, "-n", 5);
  expect([code, out.split("\n\n").length, err]).toEqual([0, 2, expect.stringContaining("only 2 fills")]);
});

test("running out of time is exit 3", () => {
  const { code, out } = crossw(scratch("wide.txt", `${".".repeat(9)}\n`.repeat(9)), "--timeout", 0.05, "--json");
  expect([code, JSON.parse(out).status]).toEqual([3, "timeout"]);
});

test("bad input names the file and line", () => {
  expect(crossw(scratch("ragged.txt", "...\n....\n..."), words)).toMatchObject({
    code: 2,
    err: expect.stringMatching(/ragged\.txt, line 2/),
  });
  expect(crossw(grid, "hugest")).toMatchObject({ code: 2, err: expect.stringContaining("built-in lists are") });
  expect(crossw(grid, scratch("empty.txt", ""))).toMatchObject({ code: 2, err: expect.stringContaining("no words") });
});

test("a half-finished puzzle keeps its clues through a fill and every format", () => {
  const draft = scratch("draft.xd", "Title: Farm\n\n\nCAT\n...\n...\n\n\nA1. Pet à la maison ~ CAT\n");
  let path = scratch("done.puz");
  expect(crossw(draft, words, "-o", path).code).toBe(0);
  for (const format of ["ipuz", "jpz", "xd", "json"]) {
    expect(crossw("convert", path, scratch(`done.${format}`)).code).toBe(0);
    path = scratch(`done.${format}`);
  }
  const saved = JSON.parse(readFileSync(path, "utf8"));
  expect([saved.title, saved.grid.flat().join(""), saved.entries[0].clue]).toEqual([
    "Farm",
    "CATOREWED",
    "Pet à la maison",
  ]);
});

test("match and check", () => {
  expect(crossw("match", "?ed", words).out).toBe("TED;50\nWED;50\n");
  expect(crossw("match", "z*", words).code).toBe(1);
  const { code, out } = crossw("check", scratch("bad.txt", "CAT\nARE\nTE."), words);
  expect(code).toBe(1);
  for (const finding of ["1 cell is empty", "CAT is both 1-Across and 1-Down"]) expect(out).toContain(finding);
});

test("a wide-open grid gets the same fill on any number of threads", () => {
  const watcher = scratch("count.cjs", 'process.on("worker", () => console.error("started"));');
  const filled = (jobs: number) => {
    const { stdout, stderr } = crosswAfter(watcher, [scratch("open.txt", "......\n".repeat(6)), "-j", jobs]);
    return { out: stdout, others: stderr.split("started").length - 1 };
  };
  const { out, others } = filled(1);
  expect([out.replace(/[A-Z]/g, "."), others]).toEqual(["......\n".repeat(6), 0]);
  expect(filled(3)).toEqual({ out, others: 2 });
});

test("a proof that no fill has a better worst answer is reported, unless clues have changed the scores", () => {
  const args = [scratch("row.txt", "Q..\n"), scratch("scored.txt", "QUA;30\nQAT;20\nCAT;60\n")];
  expect(crossw(...args).err).toContain("lowest score filled in is 30, and no fill of this grid has a better worst");
  expect(crossw(...args, "--quick").err).toBe("");
  expect(crossw(...args, "--clues").err).not.toContain("worst");
});

test("-j races that many threads for a hard fill, and the winner does not depend on timing", () => {
  const watcher = scratch(
    "watch.cjs",
    'process.on("worker", (w) => w.once("message", () => console.error("answered")));',
  );
  const raced = (jobs: number) => {
    const args = [scratch("hard.txt", "......\n".repeat(6)), "large", "--quick", "--order", "weighted", "-j", jobs];
    const { stdout, stderr } = crosswAfter(watcher, args);
    return { out: stdout, others: stderr.split("answered").length - 1 };
  };
  const { out } = raced(3);
  expect(crossw("check", scratch("raced.txt", out), "large").code).toBe(0);
  expect(raced(3)).toEqual({ out, others: 2 });
  expect(raced(1).others).toBe(0);
  expect(crossw(grid, words, "-j", 2).out).toBe(FILLED);
});
