import { entriesOf, fromRows, givensOf, letterOf, slotsOf, withCells } from "@gridwright/crossword";
import fc from "fast-check";
import { expect, test } from "vitest";
import { layOut, secureFillIn } from "../src/index.js";

/** For each wrong way to put the words in the grid, the cells that it gets wrong. Found by trying every way. */
function wrongSolutions(crossword) {
  const slots = slotsOf(crossword).map(({ cells }) => cells);
  const place = (index, words, letters) => {
    if (index === slots.length)
      return [[...letters.keys()].filter((at) => letters.get(at) !== letterOf(crossword.cells[at]))];
    return words.flatMap((word, taken) => {
      const written = slots[index].map((cell, at) => [cell, word[at]]);
      if (word.length !== written.length || written.some(([cell, letter]) => (letters.get(cell) ?? letter) !== letter))
        return [];
      return place(index + 1, words.toSpliced(taken, 1), new Map([...letters, ...written]));
    });
  };
  const words = entriesOf(crossword).map(({ answer }) => answer);
  return place(0, words, new Map()).filter((cells) => cells.length > 0);
}

const canRuleOut = (sets, most) =>
  sets.length === 0 ||
  (most > 0 &&
    sets[0].some((cell) =>
      canRuleOut(
        sets.filter((set) => !set.includes(cell)),
        most - 1,
      ),
    ));
const givenCells = (crossword) => givensOf(crossword).map(([row, col]) => row * crossword.width + col);

test("the givens leave one solution, and no fewer would", () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[abc]{3,4}$/), { minLength: 4, maxLength: 8 });
  const counts = new Set();
  fc.assert(
    fc.property(words, (list) => {
      const { crossword } = layOut(list, { strategy: "greedy" });
      const [given, wrong] = [givenCells(secureFillIn(crossword)), wrongSolutions(crossword)];
      counts.add(given.length);
      expect(wrong.filter((cells) => !cells.some((cell) => given.includes(cell)))).toEqual([]);
      expect(given.length > 0 && canRuleOut(wrong, given.length - 1)).toBe(false);
    }),
    { seed: 1, numRuns: 150 },
  );
  expect([...counts]).toEqual(expect.arrayContaining([0, 1, 2]));
});

test("a square that can be turned over needs a letter, and one that the user gave serves", () => {
  const square = fromRows(["CAT", "ORE", "WED"].map((row) => [...row]));
  expect(givenCells(secureFillIn(square))).toHaveLength(1);
  const started = withCells(square, [
    [7, { kind: "letter", value: "E", given: true }],
    [1, { kind: "letter", value: "A", given: true }],
  ]);
  expect(secureFillIn(started)).toEqual(started);
});

test("a word that is there twice needs no letter, and an unfinished grid is left alone", () => {
  for (const rows of [
    ["CAT", "###", "CAT"],
    ["CAT", "###", "D.G"],
  ]) {
    expect(givenCells(secureFillIn(fromRows(rows.map((row) => [...row]))))).toEqual([]);
  }
});
