import * as fs from "node:fs";
import { formatGrid, parseGrid } from "@gridwright/crossword";
import { scratchFolder } from "@gridwright/testkit";
import { beforeEach, expect, it, vi } from "vitest";
import * as kit from "../src/index.js";

const told = vi.hoisted(() => []);
vi.mock("../src/streams.js", async (original) => {
  const record = (message) => told.push(message);
  return { ...(await original()), note: record, warn: record };
});
beforeEach(() => told.splice(0) && undefined);

const scratch = scratchFolder();
const content = (path) => fs.readFileSync(path, "utf8");
const leftovers = () => fs.readdirSync(scratch(".")).filter((name) => name.endsWith(".tmp"));

it("picks the format by extension, and refuses what cannot be written", () => {
  const format = (name) => kit.outputFile(name, ["txt", "puz"]).format;
  expect([scratch("a.PUZ"), scratch("plain"), "-"].map(format)).toEqual(["puz", "txt", "txt"]);
  expect(() => format(scratch("a.doc"))).toThrow("cannot save as .doc: the formats are .txt, .puz");
  expect(() => format(scratch("."))).toThrow("not a folder's");
  expect(() => format(scratch("no/a.txt"))).toThrow("does not exist");
  expect(() => format(`${scratch("file", "")}/a.txt`)).toThrow("not a folder");
});

it("leaves the old file alone when the work fails", async () => {
  const path = scratch("old.txt", "old");
  const fail = (sink) => {
    sink("x".repeat(100_000));
    throw new Error("failed");
  };
  expect(() => kit.withOutput(path, fail)).toThrow("failed");
  await expect(kit.withOutput(path, async (sink) => fail(sink))).rejects.toThrow("failed");
  expect([content(path), leftovers()]).toEqual(["old", []]);
});

it("keeps text and bytes in order, and waits for asynchronous work", async () => {
  const result = await kit.withOutput(scratch("mixed"), async (sink) => {
    sink("a");
    await Promise.resolve();
    sink(Uint8Array.of(98));
    sink("c");
    return 7;
  });
  expect([result, content(scratch("mixed")), leftovers()]).toEqual([7, "abc", []]);
});

it.skipIf(process.platform === "win32")("writes through a symbolic link, and keeps permissions", () => {
  fs.symlinkSync("real.txt", scratch("link.txt"));
  kit.saveFile(scratch("link.txt"), "first");
  fs.chmodSync(scratch("real.txt"), 0o666);
  kit.saveFile(scratch("link.txt"), "second");
  expect(fs.lstatSync(scratch("link.txt")).isSymbolicLink()).toBe(true);
  expect([content(scratch("real.txt")), fs.statSync(scratch("real.txt")).mode & 0o777]).toEqual(["second", 0o666]);
});

it("numbers the files of several puzzles", () => {
  expect([kit.numberedPath("a.b/c.puz", 0, 12), kit.numberedPath("c.puz", 0, 1), kit.numberedPath("-", 1, 2)]).toEqual([
    "a.b/c-01.puz",
    "c.puz",
    "-",
  ]);
});

it("saves and reads crosswords, and warns once of each loss", async () => {
  const puzzles = ["A[BC]\nD#", "E[FG]\nH#"].map((picture) => parseGrid(picture));
  await kit.writeCrosswords(kit.outputFile(scratch("p.ipuz"), kit.CROSSWORD_FORMATS), puzzles);
  expect(told).toEqual([expect.stringContaining("cannot hold limits"), expect.stringContaining("p-2.ipuz")]);
  expect(formatGrid(await kit.readCrossword(scratch("p-2.ipuz")))).toBe("E.\nH#\n");
  expect(formatGrid(await kit.readCrossword(scratch("g.txt", "é."), { foldAccents: true }))).toBe("E.\n");
  await expect(kit.readCrossword(scratch("bad.puz", "text"))).rejects.toThrow("bad.puz: this is not a .puz file");
});

it("names the lines that a list skips", () => {
  expect(kit.readWordList(scratch("w.txt", "cat;60\n;40\ndog")).size).toBe(2);
  expect(told.join("\n")).toMatch(/w\.txt.*line 2/s);
  const { entries } = kit.readAnswerList(scratch("a.csv", "answer,clue\nice cream,Cold\nsun,Hot"));
  expect(entries.map((entry) => entry.answer)).toEqual(["ICECREAM", "SUN"]);
  expect(told.at(-1)).toContain("a.csv");
});

it("a finished layout may be larger than a grid that is still to be filled", async () => {
  const file = (last) => scratch("wide.json", JSON.stringify({ grid: [[..."A".repeat(139), last]] }));
  expect((await kit.readCrossword(file("B"))).width).toBe(140);
  await expect(kit.readCrossword(file("."))).rejects.toThrow("open cells run to 100x100");
});
