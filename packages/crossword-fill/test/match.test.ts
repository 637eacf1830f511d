import { WordList } from "@gridwright/lexicon";
import fc from "fast-check";
import { expect, test } from "vitest";
import { matchWords } from "../src/index.js";

test("patterns match as the equivalent regular expressions do", () => {
  const steps = fc.constantFrom(
    ["a", "A"],
    ["B", "B"],
    ["?", "."],
    ["-", "."],
    ["*", ".*"],
    ["[ab]", "[AB]"],
    ["[^a]", "[^A]"],
    ["[b-c]", "[BC]"],
  );
  const lists = fc.array(fc.stringMatching(/^[A-C]{1,5}$/), { minLength: 40, maxLength: 80 });
  fc.assert(
    fc.property(fc.array(steps, { minLength: 1, maxLength: 5 }), lists, (pattern, words) => {
      const expression = new RegExp(`^${pattern.map((step) => step[1]).join("")}$`);
      const found = matchWords(pattern.map((step) => step[0]).join(""), WordList.from(words)).map(({ word }) => word);
      expect(found).toEqual([...new Set(words)].filter((word) => expression.test(word)).sort());
    }),
    { seed: 1 },
  );
});

test("the best scores come first, and a malformed pattern is named", () => {
  const words = WordList.from([
    { word: "cat", score: 40 },
    { word: "cot", score: 60 },
  ]);
  expect(matchWords("c?t", words).map(({ word }) => word)).toEqual(["COT", "CAT"]);
  expect(() => matchWords("c[at", words)).toThrow(/unmatched \[/);
});
