import { Budget, Random } from "@gridwright/csp-core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { findWords, scanGrid } from "../src/index.js";
import { keysOf, occurrences, unusedLetters } from "./checker.js";

const gridOf = (...rows: string[]) => rows.map((row) => [...row]);

function expectAllFound(grid, words) {
  const result = findWords(grid, words);
  for (const { word, found } of result.words) {
    const places = found.map((place) => keysOf(place).sort((a, b) => a - b));
    expect(places.sort(), word).toEqual(occurrences(grid, word).sort());
    for (const { start } of found) expect(grid[start[0]][start[1]]).toBe(word[0]);
  }
  expect(result.leftover).toBe(
    unusedLetters(grid, new Set(result.words.flatMap(({ found }) => found.flatMap(keysOf)))),
  );
}

it("finds what brute force finds", () => {
  const grids = fc.integer({ min: 1, max: 7 }).chain((width) => {
    const row = fc.array(fc.constantFrom(..."AABBC·"), { minLength: width, maxLength: width });
    return fc.array(row, { minLength: 1, maxLength: 7 });
  });
  fc.assert(fc.property(grids, fc.array(fc.stringMatching(/^[ABCD]{1,4}$/)), expectAllFound), {
    seed: 1,
    numRuns: 200,
  });
});

it("finds the same when the alphabet is too large for a table of every state", () => {
  const random = new Random(1);
  const letter = () => String.fromCharCode(0x4e00 + random.int(random.chance(0.4) ? 2 : 20_000));
  const grid = Array.from({ length: 90 }, () => Array.from({ length: 90 }, letter));
  const words = Array.from({ length: 250 }, () =>
    grid[random.int(90)]
      .slice(random.int(80))
      .slice(0, 4 + random.int(5))
      .join(""),
  );
  const found = findWords(grid, words).words;
  expect(found.map((word) => word.found.length)).toEqual(words.map((word) => occurrences(grid, word).length));
});

it("minds case unless told not to", () => {
  const grid = gridOf("STRASSE", "xxΟΔΟΣx");
  expect(findWords(grid, ["strasse"]).words[0].found).toEqual([]);
  const { words } = findWords(grid, ["strasse", "Straße", "οδος"], { ignoreCase: true });
  expect(words.map(({ found }) => found.length)).toEqual([1, 1, 1]);
});

it("finds phrases, decomposed accents and letters of several code points", () => {
  const { words } = findWords([[..."ICEÉ"], ["👍🏽", "X", "-", "Y"]], ["I CE", "EE\u0301", "👍🏽X-", "👍"]);
  expect(words.map(({ found }) => found.length)).toEqual([1, 1, 1, 0]);
});

it("reports each cell read in each direction, and each find", () => {
  const events = [];
  scanGrid(gridOf("OX", "AB"), ["OX"], { onEvent: (event) => events.push(event) });
  expect(events.filter(({ type }) => type === "read")).toHaveLength(32);
  expect(events[2]).toEqual({ type: "found", word: 0, place: { start: [0, 0], end: [0, 1] } });
});

it("keeps what it found when the budget ends", () => {
  const { complete, counts } = scanGrid(gridOf("OX", "AB"), ["OX", "AB"], { budget: new Budget({ steps: 1 }) });
  expect([complete, ...counts]).toEqual([false, 1, 0]);
});

it("refuses a ragged grid", () => {
  expect(() => findWords(gridOf("ABC", "CD"), [])).toThrow("row 2 has 2 cells, but row 1 has 3");
});
