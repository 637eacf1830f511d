import { expect, test } from "vitest";
import { readRecord, writeRecord } from "../web/store/record.js";
import { SCHEMAS } from "../web/store/schemas.js";
import version1 from "./store-v1.json";

test.each(Object.keys(SCHEMAS))("%s of version 1 is read whole, and survives being written", (part) => {
  const { value } = version1[part];
  expect(readRecord(part, JSON.stringify(version1[part]))).toEqual({ value });
  expect(readRecord(part, writeRecord(value))).toEqual({ value });
});

test("an earlier version goes through each later upgrade, in order", () => {
  const upgrades = ["a", "b"].map((letter) => (_, value) => ({ ...value, text: value.text + letter }));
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
