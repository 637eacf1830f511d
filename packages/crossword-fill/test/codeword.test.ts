import { entriesOf, fromRows, letterOf } from "@gridwright/crossword";
import { Budget } from "@gridwright/csp-core";
import { WordList } from "@gridwright/lexicon";
import { expect, test } from "vitest";
import { loadDictionary, loadEverydayWords } from "../../../dictionaries/src/node.js";
import { neededLetters } from "../src/codeword/starters.js";
import { designCodeword } from "../src/index.js";

/** Counts the ways to read every answer as a word, with one letter for each of its own. */
function readings(answers, words, given) {
  const extended = (key, answer, word) => {
    const next = new Map(key);
    const fits = (letter, at) =>
      next.has(letter)
        ? next.get(letter) === word[at]
        : ![...next.values()].includes(word[at]) && next.set(letter, word[at]);
    return [...answer].every(fits) ? next : undefined;
  };
  const count = (open, key) => {
    if (open.length === 0) return 1;
    const [first, ...rest] = open
      .map(({ answer, left }) => ({ answer, left: left.filter((word) => extended(key, answer, word)) }))
      .sort((a, b) => a.left.length - b.left.length);
    return first.left.reduce((sum, word) => sum + count(rest, extended(key, first.answer, word)), 0);
  };
  const open = answers.map((answer) => ({ answer, left: words.filter((word) => word.length === answer.length) }));
  return count(open, new Map(given.map((letter) => [letter, letter])));
}

test.each([1, 2])("seed %i gives all 26 letters, three of them shown, and one solution", (seed) => {
  const [words, familiar] = [loadDictionary("medium"), loadEverydayWords()];
  const { crossword, code } = designCodeword({ width: 13, height: 13 }, words, { seed, familiar });
  const answers = entriesOf(crossword).map(({ answer }) => answer);
  const given = [...new Set(crossword.cells.filter((cell) => cell.given).map(letterOf))];
  expect(new Set(answers.join("")).size).toBe(26);
  expect(Object.values(code).sort((a, b) => a - b)).toEqual(Array.from({ length: 26 }, (_, at) => at + 1));
  expect(answers.filter((answer) => familiar.scoreOf(answer) === undefined)).toEqual([]);
  expect(given).toHaveLength(3);
  expect(
    readings(
      answers,
      Array.from(words, ({ word }) => word),
      given,
    ),
  ).toBe(1);
});

test("letters that could change places are told apart by giving one of each pair", () => {
  const grid = fromRows(["JEST", "####", "ZEST", "####", "TEES"].map((row) => [...row]));
  const words = WordList.from(["jest", "zest", "tees"]);
  expect(neededLetters(grid, words, new Budget())).toEqual([expect.stringMatching(/[JZ]/)]);
  expect(neededLetters(grid, WordList.from(["jest", "tees"]), new Budget())).toEqual([]);
});

test("a grid too small for the alphabet gives up, and a spent budget says so", () => {
  const words = loadEverydayWords();
  expect(designCodeword({ width: 5, height: 5 }, words).outcome).toBe("gave-up");
  expect(designCodeword({ width: 13, height: 13 }, words, { budget: new Budget({ steps: 1 }) }).outcome).toBe(
    "out-of-budget",
  );
});
