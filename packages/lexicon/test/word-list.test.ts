import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, WordList } from "../src/index.js";

const word = fc.oneof(
  fc.string({ unit: fc.constantFrom(..."ABC"), minLength: 1, maxLength: 4 }),
  fc.string({ unit: fc.constantFrom(..."ABZ27ÉЯ"), minLength: 1, maxLength: 40, size: "max" }),
);
const score = fc.oneof(fc.integer({ min: 0, max: 100 }), fc.constantFrom(-3, 0.1, 1e6));
const HAN = Array.from({ length: 300 }, (_, i) => ({ word: `${String.fromCharCode(0x4e00 + i)}A`, score: 1 }));
const entries = fc
  .tuple(fc.array(fc.record({ word, score }), { maxLength: 40, size: "max" }), fc.nat(5))
  .map(([some, wide]) => (wide === 0 ? [...some, ...HAN] : some));

/** Checks a list against a plain map, which keeps a key's first place and last value just as a list does. */
function expectSame(list, expected) {
  const model = [...new Map(expected.map((entry) => [entry.word, entry.score]))];
  model.sort(([a], [b]) => a.length - b.length);
  expect([...list].map((entry) => [entry.word, entry.score])).toEqual(model);
  expect(list.size).toBe(model.length);
  expect([...list.alphabet].sort()).toEqual([...new Set(model.flatMap(([text]) => [...text]))].sort());
  expect(model.map(([text]) => list.scoreOf(text))).toEqual(model.map(([, value]) => value));
}

const check = (property) => fc.assert(property, { seed: 3, numRuns: 60 });

test("holds each word once, and survives cloning and storing", () => {
  check(
    fc.property(entries, (words) => {
      const list = WordList.from(words);
      expectSame(list, words);
      expectSame(WordList.fromData(structuredClone(list.toData())), words);
      expectSame(WordList.fromBytes(Uint8Array.of(0, ...list.toBytes()).subarray(1)), words);
    }),
  );
});

test("later lists override earlier scores", () => {
  check(
    fc.property(fc.array(entries, { maxLength: 3 }), (lists) => {
      expectSame(WordList.merge(lists.map((words) => WordList.from(words))), lists.flat());
    }),
  );
});

test("filters by score and by word", () => {
  check(
    fc.property(entries, entries, score, (words, banned, minScore) => {
      const list = WordList.from(words);
      const exclude = banned.map((entry) => entry.word);
      const kept = [...list].filter((entry) => entry.score >= minScore && !exclude.includes(entry.word));
      expectSame(list.filter({ minScore, exclude }), kept);
      expectSame(list, words);
    }),
  );
});

test("finds the repeats in a long list", () => {
  const words = Array.from({ length: 9000 }, (_, i) => ({
    word: ((i * i) % 7001).toString(36).toUpperCase(),
    score: i,
  }));
  expectSame(WordList.from(words), words);
});

test("lays words out as codes", () => {
  const list = WordList.from(["b-2", "cab", "éa"]);
  expect(list.alphabet).toEqual(["A", "B", "C", "2", "É"]);
  expect(list.lengths).toEqual([2, 3]);
  expect([...list.ofLength(2).letters]).toEqual([1, 3, 4, 0]);
  expect(list.ofLength(9)).toMatchObject({ length: 9, count: 0 });
  expect(
    [
      ["É", "A"],
      ["A", "A"],
      ["Q", "A"],
    ].map((cells) => list.indexOf(cells)),
  ).toEqual([1, -1, -1]);
  expect(WordList.merge([list])).toBe(list);
  expect(list.filter({ minScore: 50 })).toBe(list);
});

test("names a bad value", () => {
  expect(() => WordList.from(["--"])).toThrow(/"--" has 0 letters/);
  expect(() => WordList.from([{ word: "a", score: Number.NaN }])).toThrow(/"a" is NaN/);
  expect(() => WordList.from(["cat"]).word(3, 1)).toThrow(/no word 1/);
});

test("damaged stored bytes give a list or an InputError", () => {
  const bytes = WordList.from(["cat", "dog", { word: "bird", score: 0.5 }]).toBytes();
  for (let end = 0; end < bytes.length; end++)
    expect(() => WordList.fromBytes(bytes.subarray(0, end))).toThrow(InputError);
  expect(() => WordList.fromBytes(bytes.with(4, 2))).toThrow(/format 2/);
  const survives = (at, byte) => {
    try {
      return Array.isArray([...WordList.fromBytes(bytes.with(at, byte))]);
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(fc.nat(bytes.length - 1), fc.nat(255), survives), { seed: 4, numRuns: 1000 });
});
