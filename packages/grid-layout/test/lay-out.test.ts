import { entriesOf, toRows } from "@gridwright/crossword";
import { Budget, Random } from "@gridwright/csp-core";
import { InputError } from "@gridwright/lexicon";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Layout, layOut, layOutMany } from "../src/index.js";
import { allSizes, crossingsOf, expectLegal } from "./checker.js";

const KITCHEN = `KETTLE SPOON LADLE TOASTER OVEN PLATE SAUCER GRATER WHISK SIEVE FREEZER TEAPOT APRON SINK BLENDER
  SKILLET NAPKIN TRAY BOWL COLANDER`.split(/\s+/);
const QUICK = { effort: 0.02 };

const area = ({ crossword }: Layout) => crossword.width * crossword.height;
const causes = ({ unplaced }: Layout) => Object.fromEntries(unplaced.map(({ answer, cause }) => [answer, cause]));

function madeUpWords(count: number, longest: number) {
  const random = new Random(5);
  const words = new Set<string>();
  while (words.size < count) {
    words.add(Array.from({ length: 3 + random.int(longest - 2) }, () => random.pick("AAEEEIOOUNRSTLDCMPBGH")).join(""));
  }
  return [...words];
}

describe("any list", () => {
  // Few letters make words that cross, touch and contain each other at every turn.
  const word = (maxLength: number) =>
    fc.string({ unit: fc.constantFrom(..."ABCDE"), minLength: 2, maxLength, size: "max" });

  it.each([
    ["short words in a tight grid", 6, fc.integer({ min: 1, max: 12 }), 150],
    ["long words across the 32-cell boundary", 40, fc.integer({ min: 28, max: 70 }), 40],
  ])("gives a legal grid and accounts for every word: %s", (_, longest, side, numRuns) => {
    const lists = fc.uniqueArray(word(longest), { minLength: 1, maxLength: 25, size: "max" });
    const strategies = fc.constantFrom("tight" as const, "greedy" as const);
    fc.assert(
      fc.property(lists, side, side, strategies, fc.nat(), (words, width, height, strategy, seed) => {
        fc.pre(words.some(({ length }) => length <= Math.max(width, height)));
        const layout = layOut(words, { size: { width, height }, strategy, seed, effort: 0.005 });
        expectLegal(layout);
        expect(layout.crossword.width).toBeLessThanOrEqual(width);
        expect(layout.crossword.height).toBeLessThanOrEqual(height);
        expect([...layout.words, ...layout.unplaced.map(({ text }) => text)].sort()).toEqual(words.toSorted());
        expect(layout.crossings).toBe(crossingsOf(layout).length);
      }),
      { seed: 1, numRuns },
    );
  });

  it("places a few words exactly when brute force can", () => {
    const few = fc.string({ unit: fc.constantFrom(..."ABCDEFGH"), minLength: 2, maxLength: 4 });
    const lists = fc.uniqueArray(few, { minLength: 4, maxLength: 4 });
    const outcomes = new Set<boolean>();
    fc.assert(
      fc.property(lists, fc.integer({ min: 4, max: 6 }), (words, side) => {
        const possible = allSizes(words).some((size) => Math.max(...size) <= side);
        outcomes.add(possible);
        expect(layOut(words, { size: { width: side, height: side }, effort: 0.1 }).unplaced.length === 0).toBe(
          possible,
        );
      }),
      { seed: 2, numRuns: 40 },
    );
    expect(outcomes.size).toBe(2);
  });

  it("finds a grid as small as any well-proportioned one that brute force finds", () => {
    const words = ["SPOON", "PLATE", "OVEN", "TRAY", "SINK"];
    const squarish = allSizes(words).filter((size) => Math.max(...size) <= 1.5 * Math.min(...size));
    expect(squarish.length).toBeGreaterThan(0);
    expect(area(layOut(words))).toBeLessThanOrEqual(Math.min(...squarish.map(([width, height]) => width * height)));
  });

  it("places 2,000 words, in the larger grid that they need", () => {
    const words = madeUpWords(2000, 9);
    const layout = layOut(words, { effort: 0.01, tries: 1 });
    expectLegal(layout, words);
    expect(layout.crossword.width).toBeGreaterThan(100);
  });

  it("gives plain data, the same for the same seed", () => {
    const layout = layOut(KITCHEN, { ...QUICK, seed: 3 });
    expect(JSON.parse(JSON.stringify(structuredClone(layout)))).toEqual(layout);
    expect(layOut(KITCHEN, { ...QUICK, seed: 3 })).toEqual(layout);
    expect(layOut(KITCHEN, { ...QUICK, seed: 4 })).not.toEqual(layout);
    expect(layout.words).toEqual(KITCHEN);
  });
});

describe("strategies", () => {
  it("tightens the greedy layout to a near-square", () => {
    const tight = layOut(KITCHEN, { effort: 0.1 });
    expectLegal(tight, KITCHEN);
    expect(area(tight)).toBeLessThan(0.6 * area(layOut(KITCHEN, { strategy: "greedy" })));
    expect(tight.crossword.width / tight.crossword.height).toBeLessThan(1.7);
  });

  it("never loses points with more tries", () => {
    const points = [1, 5, 50].map((tries) => layOut(KITCHEN, { strategy: "greedy", tries }).points);
    expect(points).toEqual(points.toSorted((a, b) => a - b));
    expect(points[2]).toBeGreaterThan(points[0]);
  });

  it("counts a crossing for both of its words", () => {
    const weights = { vowelCrossing: 1, middleCrossing: 10, crowdedStart: 0, crowdedEnd: 0 };
    expect(layOut(["CAT", "BAG"], { weights }).points).toBe(22);
    expect(layOut(["CAT", "COW"], { weights }).points).toBe(0);
    expect(layOut(["КОТ", "ОСА"], { weights }).points).toBe(12);
  });

  it("counts the letters around the cells that close each word", () => {
    const weights = { vowelCrossing: 0, middleCrossing: 0, crowdedStart: 1, crowdedEnd: 1000 };
    const { crossword, points } = layOut(KITCHEN, { ...QUICK, weights });
    const rows = toRows(crossword);
    const others = (r: number, c: number) =>
      [rows[r - 1]?.[c], rows[r + 1]?.[c], rows[r]?.[c - 1], rows[r]?.[c + 1]].filter((x) => x && x !== "#").length - 1;
    let lost = 0;
    for (const { row, col, direction, answer } of entriesOf(crossword)) {
      const [dr, dc] = direction === "down" ? [1, 0] : [0, 1];
      lost += others(row - dr, col - dc) + 1000 * others(row + dr * answer.length, col + dc * answer.length);
    }
    expect(lost).toBeGreaterThan(1000);
    expect(points).toBe(-lost);
  });

  it("follows the caller's weights", () => {
    const vowelCrossings = (vowelCrossing: number) =>
      crossingsOf(layOut(KITCHEN, { strategy: "greedy", weights: { vowelCrossing } })).filter((crossing) => {
        const [, answer, at] = /^(\D+)(\d+)/.exec(crossing) ?? [];
        return "AEIOU".includes(answer[Number(at)]);
      }).length;
    expect(vowelCrossings(50)).toBeGreaterThan(2 * vowelCrossings(-50));
  });
});

describe("awkward lists", () => {
  it("lays out one word, down if it must", () => {
    expect(toRows(layOut(["cat"]).crossword)).toEqual([["C", "A", "T"]]);
    expect(toRows(layOut(["cat"], { size: { width: 1, height: 3 } }).crossword)).toEqual([["C"], ["A"], ["T"]]);
  });

  it("keeps the largest group and says why each other word is out", () => {
    const words = ["buzz", "fuzz", "stone", "a", "notes", "onset", "Notes", "gym", "C#", "internationalisation"];
    const layout = layOut(words, { ...QUICK, size: { width: 12, height: 9 } });
    expectLegal(layout, ["STONE", "NOTES", "ONSET"]);
    expect(causes(layout)).toEqual({
      A: "too-short",
      NOTES: "repeat",
      "C#": "symbol",
      INTERNATIONALISATION: "too-long",
      BUZZ: "cut-off",
      FUZZ: "cut-off",
      GYM: "no-shared-letter",
    });
    expect(layout.unplaced.find(({ text }) => text === "buzz")?.reason).toContain("only FUZZ");
  });

  it("gives a word inside another a place of its own", () => {
    const words = ["RAINCOAT", "RAIN", "COAT", "OAT", "AT", "IN"];
    expectLegal(layOut(words, QUICK), words);
  });

  it("names a word whose only shared letter is taken", () => {
    const layout = layOut(["CAT", "BAG", "PAW"], QUICK);
    expectLegal(layout);
    expect(Object.values(causes(layout))).toEqual(["no-place"]);
  });

  it("places more words in a small grid than greedy does", () => {
    const size = { width: 10, height: 9 };
    const layout = layOut(KITCHEN, { size, effort: 0.1 });
    expectLegal(layout);
    expect(layout.words.length).toBeGreaterThan(layOut(KITCHEN, { size, strategy: "greedy" }).words.length);
    expect(layout.unplaced[0].reason).toContain("10x9");
  });

  it("keeps clues, looks up missing ones and enumerates phrases", () => {
    const words = [{ text: "ice cream", clue: " Cold;  sweet" }, "éclair", "cake"];
    const clueFor = (text: string) => (text === "cake" ? undefined : `About ${text}`);
    const entries = entriesOf(layOut(words, { ...QUICK, clueFor }).crossword);
    expect(entries.map(({ answer, clue, enumeration }) => [answer, clue, enumeration]).sort()).toEqual([
      ["CAKE", "", undefined],
      ["ICECREAM", " Cold;  sweet", "3,5"],
      ["ÉCLAIR", "About éclair", undefined],
    ]);
  });

  it("crosses whole clusters, and marks right-to-left scripts", () => {
    const hindi = layOut(["किताब", "ताजमहल", "कमल"], QUICK);
    expectLegal(hindi, ["किताब", "ताजमहल", "कमल"]);
    expect(toRows(hindi.crossword).flat()).toContain("ता");
    expect(hindi.crossword.rightToLeft).toBeUndefined();
    expect(layOut(["שלום", "מים", "לחם"], QUICK)).toMatchObject({ crossword: { rightToLeft: true }, unplaced: [] });
  });
});

describe("several layouts", () => {
  it.each(["tight", "greedy"] as const)("share at most half of their crossings: %s", (strategy) => {
    const words = KITCHEN.slice(0, 8);
    const layouts = [...layOutMany(words, 12, { ...QUICK, strategy, tries: 10 })];
    expect(layouts).toHaveLength(12);
    expect(layouts[0]).toEqual(layOut(words, { ...QUICK, strategy, tries: 10 }));
    for (const [index, layout] of layouts.entries()) {
      expectLegal(layout, words);
      const own = crossingsOf(layout);
      for (const earlier of layouts.slice(0, index)) {
        expect(crossingsOf(earlier).filter((one) => own.includes(one)).length).toBeLessThanOrEqual(own.length / 2);
      }
    }
  });

  it("stop when only copies are left", () => {
    expect([...layOutMany(["CAT", "COT"], 5)]).toHaveLength(2);
    expect([...layOutMany(["CAT"], 5)]).toHaveLength(1);
  });

  it("draw fresh words for each, with others standing in for those that do not fit", () => {
    const pool = madeUpWords(3000, 12);
    const roomy = [...layOutMany(pool, 3, { ...QUICK, pick: 15 })];
    expect(new Set(roomy.flatMap(({ words }) => words)).size).toBe(45);
    const cramped = layOut(pool, { effort: 0.1, pick: 15, size: { width: 9, height: 9 } });
    expectLegal(cramped);
    expect([cramped.words.length, cramped.unplaced.length]).toEqual([15, 0]);
    const hopeless = layOut(pool, { ...QUICK, pick: 15, size: { width: 4, height: 4 } });
    expect(hopeless.words.length + hopeless.unplaced.length).toBe(15);
  });
});

describe("a budget", () => {
  it("that has already stopped still gives one legal layout", () => {
    const layouts = [...layOutMany(KITCHEN, 5, { tries: 1e9, budget: new Budget({ signal: { aborted: true } }) })];
    expect(layouts.map(({ interrupted }) => interrupted)).toEqual([true]);
    expectLegal(layouts[0]);
    expect(layouts[0].words.length).toBeGreaterThan(15);
    expect(layouts[0].unplaced.every(({ cause }) => cause === "interrupted")).toBe(true);
  });

  it("that stops part of the way gives the best so far", () => {
    const layout = layOut(KITCHEN, { effort: 1e6, budget: new Budget({ steps: 3000 }) });
    expectLegal(layout, KITCHEN);
    expect(area(layout)).toBeLessThan(area(layOut(KITCHEN, { strategy: "greedy" })));
  });
});

describe("bad input", () => {
  it.each([
    [{ tries: 0 }, /tries .* not 0/],
    [{ effort: Number.NaN }, /effort .* not NaN/],
    [{ size: { width: 101, height: 5 } }, /size.width .* not 101/],
    [{ strategy: "best" }, /strategy .* not best/],
    [{ weights: { vowel: 1 } }, /no weight called vowel/],
    [{ weights: { crowdedEnd: Infinity } }, /crowdedEnd .* not Infinity/],
    [{ pick: 21 }, /21 words from the 20/],
  ])("is named: %j", (options, message) => {
    expect(() => layOutMany(KITCHEN, 1, options as object)).toThrow(message);
  });

  it("includes too many words, and none that can be used", () => {
    expect(() => layOut(madeUpWords(2001, 9))).toThrow(/up to 2000 words, not 2001/);
    expect(() => layOut([])).toThrow(InputError);
    expect(() => layOut(["elephant"], { size: { width: 5, height: 5 } })).toThrow(/"elephant" .* do not fit in 5x5/);
  });
});
