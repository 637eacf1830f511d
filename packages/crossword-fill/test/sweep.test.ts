import { fromRows, toRows } from "@gridwright/crossword";
import { Budget } from "@gridwright/csp-core";
import { expect, test } from "vitest";
import { loadDictionary } from "../../../dictionaries/src/node.js";
import { fill } from "../src/index.js";
import { answersOf } from "./arbitraries.js";

const words = loadDictionary();
/** A connected 40x40 grid of some 600 slots, with the given cells typed in. */
const vast = (typed: Record<string, string> = {}) =>
  Array.from({ length: 40 }, (_, r) =>
    Array.from({ length: 40 }, (_, c) => typed[`${r},${c}`] ?? ((r + c) % (r < 20 ? 5 : 6) === 0 ? "#" : ".")),
  );

test("a grid too large for one search is filled with different listed words, round what was typed", () => {
  const picture = vast({ "11,11": "Z", "12,24": "[JX]", "30,31": "K" });
  const { crossword } = fill(fromRows(picture), words, { effort: 0.02 }) as { crossword };
  const filled = toRows(crossword);
  const answers = answersOf(filled);
  expect(answers.length).toBeGreaterThan(400);
  expect(new Set(answers).size).toBe(answers.length);
  expect(answers.filter((answer) => words.scoreOf(answer) === undefined)).toEqual([]);
  expect(filled[11][11] + filled[12][24] + filled[30][31]).toMatch(/^Z[JX]K$/);
});

test("one bad corner of it is proved impossible, and named", () => {
  const picture = vast({ "30,32": "Q", "31,31": "X", "32,32": "Q", "31,33": "X", "31,32": "[JV]" });
  const { status, slots } = fill(fromRows(picture), words) as { status; slots };
  expect([status, slots.length <= 2]).toEqual(["impossible", true]);
  expect(slots[0].cells).toContain(31 * 40 + 32);
});

test("a spent budget stops it", () => {
  expect(fill(fromRows(vast()), words, { budget: new Budget({ steps: 300 }) }).status).toBe("out-of-budget");
});
