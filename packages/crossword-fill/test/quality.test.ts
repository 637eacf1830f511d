import { fromRows, parseGrid } from "@gridwright/crossword";
import { Budget } from "@gridwright/csp-core";
import { WordList } from "@gridwright/lexicon";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { differentFills, ExhaustiveSearch, fill, polish } from "../src/index.js";
import { familyOf, stemOf } from "../src/relatives.js";
import { answersOf, pictureOf, puzzles, textOf } from "./arbitraries.js";

const run = { seed: 1, numRuns: 60 };
const fillable = puzzles.filter(({ fills }) => fills.length > 1);
const answersIn = (text) => answersOf(pictureOf(text));
const filledText = (result) => (result.status === "filled" ? textOf(result.crossword) : result.status);

describe("against brute force", () => {
  test("no other fill is better in every rank of its scores", () => {
    const property = fc.property(fillable, ({ picture, grid, list, fills, scores }) => {
      const typed = answersOf(picture);
      const ranks = (text) =>
        answersIn(text)
          .filter((answer) => !typed.includes(answer))
          .map((answer) => scores.get(answer))
          .sort();
      const found = filledText(fill(grid, list, { allowRelated: true }));
      expect(fills).toContain(found);
      const own = ranks(found);
      const beats = (other) => other.every((score, at) => score >= own[at]) && String(other) !== String(own);
      expect(fills.map(ranks).filter(beats)).toEqual([]);
    });
    fc.assert(property, run);
  });

  test("a worst answer is called the best there is only when it is", () => {
    let proofs = 0;
    const property = fc.property(
      fillable,
      fc.constantFrom(0.01, 1),
      ({ picture, grid, list, fills, scores }, effort) => {
        const typed = answersOf(picture);
        const worstOf = (text) => Math.min(...answersIn(text).flatMap((a) => (typed.includes(a) ? [] : scores.get(a))));
        const result = fill(grid, list, { effort });
        if (result.status !== "filled" || result.bestWorst === undefined) return;
        proofs++;
        expect([worstOf(filledText(result)), Math.max(...fills.map(worstOf))]).toEqual([
          result.bestWorst,
          result.bestWorst,
        ]);
      },
    );
    fc.assert(property, run);
    expect(proofs).toBeGreaterThan(15);
  });

  test("a preferred word is used whenever some fill has it", () => {
    const property = fc.property(fillable, fc.nat(), ({ grid, words, fills }, pick) => {
      const word = words[pick % words.length];
      const found = filledText(fill(grid, WordList.from(words), { prefer: [word], allowRelated: true }));
      expect(fills).toContain(found);
      expect(answersIn(found).includes(word)).toBe(fills.some((text) => answersIn(text).includes(word)));
    });
    fc.assert(property, run);
  });

  test("a limit on shared letters leaves exactly the fills that keep it", () => {
    const property = fc.property(puzzles, ({ picture, grid, list, fills }) => {
      const typed = answersOf(picture);
      const share = (a, b) => [a.slice(0, 2), a.slice(1, 3)].some((pair) => pair.length === 2 && b.includes(pair));
      const clash = (a, b) => a !== b && !(typed.includes(a) && typed.includes(b)) && share(a, b);
      const allowed = fills.filter((text) => answersIn(text).every((a, _, all) => !all.some((b) => clash(a, b))));
      const options = { maxSharedSubstring: 1 };
      expect(new ExhaustiveSearch(grid, list, options).run().count).toBe(allowed.length);
      expect(allowed.length > 0 ? allowed : ["impossible"]).toContain(filledText(fill(grid, list, options)));
    });
    fc.assert(property, { ...run, numRuns: 200 });
  });

  test("improved fills still differ from each other", () => {
    const property = fc.property(fillable, ({ grid, list, fills }) => {
      const found = [...differentFills(grid, list, 4, { effort: 0.1 })].map(filledText);
      expect(new Set(found.filter((text) => fills.includes(text))).size).toBe(Math.min(fills.length, 4));
    });
    fc.assert(property, run);
  });

  test("polishing gives a fill, however soon it is stopped", () => {
    const property = fc.property(fillable, fc.nat(40), ({ grid, list, fills }, steps) => {
      const polished = polish(grid, fromRows(pictureOf(fills[0])), list, { budget: new Budget({ steps }) });
      expect(fills).toContain(textOf(polished));
    });
    fc.assert(property, run);
  });
});

test("polishing refuses what is not a fill", () => {
  expect(() => polish(parseGrid("..."), parseGrid("COT"), WordList.from(["cat", "too"]))).toThrow(/1-Across/);
});

test("a preferred word need not be listed, but can be excluded", () => {
  const [grid, list] = [parseGrid("..."), WordList.from(["cat"])];
  expect(filledText(fill(grid, list, { prefer: ["yak"] }))).toBe("YAK");
  expect(filledText(fill(grid, list, { prefer: ["yak"], exclude: ["yak"] }))).toBe("CAT");
});

describe("relatives", () => {
  const grid = parseGrid("EAT#....");
  const list = WordList.from([
    { word: "eats", score: 55 },
    { word: "oboe", score: 50 },
    { word: "xyst", score: 10 },
  ]);

  test("are avoided unless allowed, or needed", () => {
    expect(filledText(fill(grid, list))).toBe("EAT#OBOE");
    expect(filledText(fill(grid, list, { allowRelated: true }))).toBe("EAT#EATS");
    expect(filledText(fill(grid, WordList.from(["eats"])))).toBe("EAT#EATS");
  });

  test("are counted like any other words", () => {
    expect(new ExhaustiveSearch(grid, list).run().count).toBe(3);
  });

  test.each([
    "EAT EATS EATING ATE EATEN",
    "TRY TRIES TRIED TRYING",
    "HOP HOPS HOPPED",
    "HOPE HOPES HOPED HOPING",
    "ERASE ERASES ERASED",
    "USE USES USED USING",
    "BOX BOXES BOXED",
    "GLASS GLASSES",
    "AGREE AGREED AGREES",
    "MOUSE MICE",
  ])("%s have one stem", (words) => {
    expect(new Set(words.split(" ").map(stemOf)).size).toBe(1);
  });

  test.each(["HOP HOPE", "ERA ERASED", "SEE SEED", "NEW NEWS", "RED RING", "BUS BUSY", "CORN CORNER"])(
    "%s have two",
    (words) => {
      expect(new Set(words.split(" ").map(stemOf)).size).toBe(2);
    },
  );

  test("a family is wider than a stem", () => {
    expect(["EATER", "SADLY", "ATEUP", "USESUP"].map(familyOf)).toEqual(["EAT", "SAD", "EAT", "USED"].map(familyOf));
  });
});
