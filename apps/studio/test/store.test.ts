import { expect, test } from "vitest";
import { readRecord, writeRecord } from "../web/store/record.js";
import { surplus } from "../web/store/versions.js";
import version1 from "./store-v1.json";

const { fixedSize, tight, width, height, ...list } = version1.wordList.value;
const { writtenFor, ...draft } = version1.crossword.value;
const first = { direction: "across", row: 0, col: 0 };
const remembered = [expect.objectContaining({ parts: [{ ...first, answer: "CAT" }], shownAt: first })];
const UPGRADED = { crossword: { ...draft, remembered }, wordList: { ...list, size: { width, height } } };

test.each(Object.keys(version1))("%s of version 1 is read whole, and survives being written", (part) => {
  const { value } = readRecord(part, JSON.stringify(version1[part]));
  expect(value).toEqual(UPGRADED[part] ?? version1[part].value);
  expect(readRecord(part, writeRecord(value))).toEqual({ value });
});

test("the size that two kinds shared in version 1 stays with the one on show", () => {
  const value = { ...version1.wordList.value, kind: "crossword", tight: true };
  expect(readRecord("wordList", JSON.stringify({ version: 1, value })).value).toMatchObject({
    limit: { width, height },
    size: "tight",
  });
});

test("the newest 50 versions are kept, and the last of each day before them", () => {
  const times = [1, 2, 3].flatMap((day) =>
    Array.from({ length: 40 }, (_, minute) => +new Date(2026, 0, day, 12, minute)),
  );
  const gone = new Set(surplus(times));
  expect(times.filter((time) => !gone.has(time))).toEqual([times[39], ...times.slice(70)]);
});

test("an earlier version goes through each later upgrade, in order", () => {
  const upgrades = ["a", "b"].map((letter) => ({ solver: (value) => ({ ...value, text: value.text + letter }) }));
  const textOf = (version) =>
    readRecord("solver", JSON.stringify({ version, value: { text: "", matchCase: false } }), upgrades).value.text;
  expect([1, 2, 3].map(textOf)).toEqual(["ab", "b", ""]);
});

test("a later version is told from damage", () => {
  const { crossword } = version1;
  const changed = (changes) => JSON.stringify({ version: 1, value: { ...crossword.value, ...changes } });
  expect(readRecord("crossword", JSON.stringify({ ...crossword, version: 99 }))).toEqual({ fault: "newer" });
  for (const text of [
    "",
    "null",
    JSON.stringify(crossword).slice(0, -9),
    changed({ crossword: { ...crossword.value.crossword, width: 4 } }),
    changed({ symmetry: "diagonal" }),
  ]) {
    expect(readRecord("crossword", text), text).toEqual({ fault: "damaged" });
  }
});
