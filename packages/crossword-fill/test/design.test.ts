import { createCrossword, fromRows, parseGrid, SYMMETRIES, toRows } from "@gridwright/crossword";
import { Budget } from "@gridwright/csp-core";
import { InputError, WordList } from "@gridwright/lexicon";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadDictionary } from "../../../dictionaries/src/node.js";
import { designPuzzle, fill } from "../src/index.js";
import { answersOf } from "./arbitraries.js";
import { runs } from "./brute-force.js";
import { mirrored, patternFaults } from "./pattern-rules.js";

const words = loadDictionary();
const square = (side) => ({ width: side, height: side });

function needFill(picture, given: string[] = []) {
  const answers = answersOf(picture);
  expect(answers.filter((answer) => !given.includes(answer) && words.scoreOf(answer) === undefined)).toEqual([]);
  expect(new Set(answers).size).toBe(answers.length);
  expect(answers).toEqual(expect.arrayContaining(given));
}

function design(size, options) {
  const result = designPuzzle(size, words, { effort: 0, ...options }) as { status; crossword };
  expect(result).toMatchObject({ status: "designed" });
  const picture = toRows(result.crossword);
  expect([picture[0].length, picture.length]).toEqual([size.width, size.height]);
  expect(patternFaults(picture, options.symmetry, options.style)).toEqual([]);
  needFill(picture, options.theme);
  return picture;
}

describe("a designed puzzle", () => {
  test("is legal and filled at any size, symmetry and style", () => {
    const side = fc.integer({ min: 4, max: 11 });
    const kinds = fc.record({
      symmetry: fc.constantFrom(...SYMMETRIES),
      style: fc.constantFrom("american", "british"),
      seed: fc.nat(),
    });
    const property = fc.property(side, side, kinds, (across, down, options) => {
      const [width, height] = [across, down].map((cells) => (options.style === "british" ? cells | 1 : cells));
      design({ width, height: options.symmetry === "diagonal" ? width : height }, options);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test.each([
    [15, [], 72],
    [15, ["PAPERTIGER", "SCISSORKICK", "ROCKBOTTOM"], 78],
    [21, ["ONCEINABLUEMOON", "SHOOTINGSTAR", "MORNINGSTARS", "EVERYCLOUDHASIT"], 140],
  ])("keeps to the newspapers' limit at %i with the theme %j", (side, theme, most) => {
    const picture = design(square(side), { theme });
    const slots = runs(picture);
    expect(slots.length).toBeLessThanOrEqual(most);
    const themed = slots.filter((_, at) => theme.includes(answersOf(picture)[at])).flat();
    const images = themed.map((cell) => mirrored(picture, cell, "rotational"));
    expect(images.map(String).sort()).toEqual(themed.map(String).sort());
  });

  test("keeps to a limit of the user's", () => {
    expect(runs(design(square(9), { maxEntries: 26 })).length).toBeLessThanOrEqual(26);
  });

  test("depends on the seed alone", () => {
    const [one, again, other] = [1, 1, 2].map((seed) => design(square(7), { seed, effort: 0.2 }));
    expect(again).toEqual(one);
    expect(other).not.toEqual(one);
  });

  test.each([
    [square(15), { theme: ["ELEVENCHARS", "NINECHARS"] }, /cannot be paired.*ELEVENCHARS \(11\) and NINECHARS \(9\)/],
    [square(15), { theme: ["TENLETTERS"] }, /cannot be centred.*a 16x15 grid.*--include/],
    [square(9), { theme: ["ONE(TWO"] }, /stray bracket/],
    [square(5), { theme: ["TOOLONG"] }, /too long/],
    [square(5), { theme: ["AB"] }, /too short/],
    [square(15), { theme: ["ROUTE66"] }, /no word in the list has the 6/],
    [square(14), { style: "british" }, /odd width/],
    [{ width: 5, height: 7 }, { symmetry: "diagonal" }, /square/],
    [square(40), {}, /3x3 to 31x31/],
  ])("is refused for %j with %j", (size, options, message) => {
    expect(() => design(size, options)).toThrow(InputError);
    expect(() => design(size, options)).toThrow(message);
  });

  test("is not promised by a spent budget or a poor list", () => {
    expect(designPuzzle(square(15), words, { budget: new Budget({ steps: 10 }) }).status).toBe("out-of-budget");
    expect(designPuzzle(square(5), WordList.from(["cat", "otter"])).status).toBe("out-of-budget");
  });
});

describe("added blocks", () => {
  const mended = (grid, list, addBlocks) => {
    const result = fill(grid, list, { addBlocks, quick: true });
    return result.status === "filled" ? toRows(result.crossword) : undefined;
  };
  const blocksIn = (picture) => picture.flat().filter((cell) => cell === "#").length;

  test("are legal, and keep the user's letters", () => {
    const picture = mended(parseGrid(`QUIZ....\n${"........\n".repeat(7)}`), words, 16) as string[][];
    expect(patternFaults(picture).filter((fault) => fault !== "clump")).toEqual([]);
    expect([picture[0].slice(0, 4).join(""), blocksIn(picture) <= 16]).toEqual(["QUIZ", true]);
    needFill(picture);
  });

  test("take the symmetry that is asked for", () => {
    const result = fill(parseGrid(`.ZOO.\n${".....\n".repeat(4)}`), words.filter({ minScore: 35 }), {
      addBlocks: 4,
      symmetry: "left-right",
      quick: true,
    }) as { crossword };
    const picture = toRows(result.crossword);
    expect([picture[0].join(""), patternFaults(picture, "left-right")]).toEqual(["#ZOO#", []]);
  });

  test("are not added to a grid that fills", () => {
    expect(blocksIn(mended(createCrossword(4, 4), words, 4))).toBe(0);
  });

  test("are one pair exactly when trying every pair finds one", () => {
    const all = [...loadDictionary("small")].map(({ word }) => word).filter((word) => word.length <= 4);
    const property = fc.property(fc.integer({ min: 2, max: 7 }), fc.nat(6), (stride, offset) => {
      const list = WordList.from(all.filter((_, at) => (at + offset) % stride === 0));
      const open = toRows(createCrossword(4, 4));
      const paired = [0, 1, 2, 3, 4, 5, 6, 7].map((block) =>
        open.map((row, r) => row.map((_, c) => ([block, 15 - block].includes(4 * r + c) ? "#" : "."))),
      );
      const fewest = [open, ...paired.filter((picture) => patternFaults(picture).length === 0)].find(
        (picture) => fill(fromRows(picture), list, { quick: true }).status === "filled",
      );
      const found = mended(fromRows(open), list, 2);
      expect(found && blocksIn(found)).toBe(fewest && blocksIn(fewest));
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });
});
