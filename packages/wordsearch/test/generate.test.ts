import { Budget, Random } from "@gridwright/csp-core";
import { InputError } from "@gridwright/lexicon";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cellsOf, DIRECTIONS, directionOf, findWords, generateWordSearch, MASKS } from "../src/index.js";
import { BIRDS, expectSound, keysOf, occurrences, ownPlaces } from "./checker.js";

const FEW = BIRDS.slice(0, 12);
const size = (width, height = width) => ({ width, height });

function made(words, options = {}) {
  const result = generateWordSearch(words, { effort: 0.1, ...options });
  expect(result).toMatchObject({ status: "placed", unplaced: [] });
  expectSound(result.puzzle);
  return result.puzzle;
}

function directionCounts({ words }) {
  return DIRECTIONS.map((direction) => words.filter(({ found }) => directionOf(found[0]) === direction).length);
}

describe("hiding words", () => {
  it("hides each word once, however few the letters", () => {
    const list = fc.uniqueArray(fc.stringMatching(/^[ABC]{1,5}$/), { minLength: 1, maxLength: 10 });
    const property = fc.property(list, fc.nat(), fc.boolean(), fc.boolean(), (words, seed, overlap, tight) => {
      const puzzle = made(words, { seed, overlap, size: tight ? "tight" : undefined, effort: 0.01 });
      expect(puzzle.words).toHaveLength(words.length);
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
  });

  it("gives the same plain value for a seed, watched or not, and another for the next", () => {
    const options = { size: "tight", effort: 0.05, seed: 7 } as const;
    const first = generateWordSearch(FEW, options);
    expect(structuredClone(generateWordSearch(FEW, { ...options, onEvent() {} }))).toEqual(first);
    expect(generateWordSearch(FEW, { ...options, seed: 8 })).not.toEqual(first);
  });

  it("spreads the directions evenly", () => {
    expect(directionCounts(made(BIRDS))).toEqual([5, 5, 5, 5, 5, 5, 5, 5]);
    expect(directionCounts(made(BIRDS, { level: "easy" }))).toEqual([20, 0, 20, 0, 0, 0, 0, 0]);
    expect(directionCounts(made(FEW, { directions: ["N", "SW"] }))).toEqual([0, 0, 0, 6, 0, 0, 6, 0]);
  });

  it("packs more letters than cells, with the directions still near even", () => {
    const puzzle = made(BIRDS, { size: "tight", effort: 0.3 });
    expect(puzzle.grid.length ** 2).toBeLessThan(BIRDS.join("").length);
    for (const count of directionCounts(puzzle)) expect(Math.abs(count - 5)).toBeLessThanOrEqual(1);
  });

  it("keeps words apart when asked", () => {
    const cells = made(BIRDS, { overlap: false, size: "tight" }).words.flatMap(({ found }) => keysOf(found[0]));
    expect(new Set(cells).size).toBe(cells.length);
  });

  it("lets a word and its reverse share their cells, and says so", () => {
    const { puzzle, notes } = generateWordSearch(["STOP", "POTS", "TOP", "LEVEL"]);
    expectSound(puzzle);
    expect(notes).toEqual(["POTS is STOP backwards, so the two share their cells"]);
  });

  it("keeps avoided words out, in any case, except inside a listed word", () => {
    const words = ["seat", "tease", "state", "estate", "asset"];
    const { grid } = made(words, { avoid: ["TEA", "SAT", "EEE", "STATE"], size: size(20) });
    expect(ownPlaces(grid, ["tea", "sat", "eee"], words).flat()).toEqual([]);
    expect(occurrences(made(words, { size: size(20) }).grid, "sat").length).toBeGreaterThan(0);
  });

  it("fills from the list's letters, or failing those from its script", () => {
    expect(made(["КОШКА", "СОБАКА"]).leftover).toMatch(/^[КОШАСБ]+$/);
    expect(made(["я", "в"]).leftover).toMatch(/^[а-ш]+$/);
    expect(made(["ก", "ข"]).leftover).toMatch(/^\p{Script=Thai}+$/u);
  });

  it("copes with more letters than bit planes", () => {
    const random = new Random(1);
    const word = () => String.fromCharCode(...[0, 0, 0].map(() => 0x4e00 + random.int(300)));
    made(Array.from({ length: 60 }, word), { size: "tight", effort: 0.05 });
  });

  it("joins phrases, evens out case and marks secret words", () => {
    const { words } = made(["Ice cream", "jack-o'-lantern", "ICECREAM"], { secret: ["pie"] });
    expect(words).toMatchObject([
      { word: "ICECREAM", label: "Ice cream" },
      { word: "JACKOLANTERN" },
      { word: "PIE", secret: true },
    ]);
    expect(made(["Éclair"], { letterCase: "lower", foldAccents: true }).words[0].word).toBe("eclair");
    expect(made(["Paris"], { letterCase: "keep" }).words[0].word).toBe("Paris");
  });

  it("holds 2,000 words", () => {
    const random = new Random(2);
    const word = () => String.fromCharCode(...Array.from({ length: 7 }, () => 65 + random.int(26)));
    const words = Array.from({ length: 2000 }, word);
    const { puzzle } = generateWordSearch(words);
    expect(findWords(puzzle.grid, words).words).toEqual(puzzle.words);
  });

  it("reports events that rebuild the puzzle", () => {
    let shape: string[][] = [];
    const placed = new Map();
    const filled = [];
    const onEvent = (event) => {
      if (event.type === "grid") {
        shape = event.grid.map((row) => [...row]);
        placed.clear();
      } else if (event.type === "place") placed.set(event.word, event);
      else if (event.type === "lift") expect(placed.delete(event.word)).toBe(true);
      else filled.push(event);
    };
    const { grid } = made(FEW, { size: "tight", effort: 0.03, onEvent });
    for (const { place, letters } of placed.values()) {
      for (const [i, [row, col]] of cellsOf(place).entries()) shape[row][col] = letters[i];
    }
    for (const { at, letter } of filled) shape[at[0]][at[1]] = letter;
    expect(shape).toEqual(grid);
  });
});

it("keeps every rule under any mix of options", () => {
  const options = fc.record(
    {
      seed: fc.nat(),
      size: fc.oneof(
        fc.constant("tight"),
        fc.record({ width: fc.integer({ min: 1, max: 9 }), height: fc.integer({ min: 1, max: 9 }) }),
      ),
      mask: fc.constantFrom(...MASKS),
      directions: fc.subarray([...DIRECTIONS], { minLength: 1 }),
      message: fc.stringMatching(/^[A-F]{1,30}$/),
      overlap: fc.boolean(),
    },
    { requiredKeys: ["seed"] },
  );
  const lists = fc.uniqueArray(fc.stringMatching(/^[A-E]{2,6}$/), { minLength: 1, maxLength: 8 });
  const property = fc.property(lists, options, (words, chosen) => {
    const { status, puzzle, unplaced, notes } = generateWordSearch(words, { ...chosen, avoid: ["BAD"], effort: 0.01 });
    if (typeof chosen.size !== "object") expect(status).toBe("placed");
    expect((puzzle?.words.length ?? 0) + unplaced.length).toBe(words.length);
    if (puzzle === undefined) return;
    expectSound(puzzle);
    const listed = puzzle.words.map(({ word }) => word);
    if (chosen.message)
      expect(puzzle.filler ? puzzle.leftover.slice(0, chosen.message.length) : puzzle.leftover).toBe(chosen.message);
    else if (!listed.includes("BAD") && !listed.includes("DAB"))
      expect(ownPlaces(puzzle.grid, ["BAD"], listed)).toEqual([[]]);
    if (notes.some((note) => note.includes("backwards"))) return;
    for (const { found } of puzzle.words) expect(chosen.directions ?? DIRECTIONS).toContain(directionOf(found[0]));
  });
  fc.assert(property, { seed: 1, numRuns: 250 });
});

describe("masks", () => {
  it.each(MASKS)("%s is its own mirror image, and holds the words", (mask) => {
    const outside = made(FEW, { mask }).grid.map((row) => row.map((cell) => cell === "·"));
    expect(outside.flat()).toContain(true);
    expect(outside.map((row) => row.toReversed())).toEqual(outside);
  });

  it("threads words through a frame one cell wide", () => {
    const mask = ["#####", "#...#", "#...#", "#...#", "#####"].map((row) => [...row].map((cell) => cell === "#"));
    expect(made(["SWIFT", "TWITE", "EIDER", "ROOKS"], { mask }).leftover).toBe("");
  });
});

describe("a hidden message", () => {
  const text = "the early bird catches the worm but the second mouse gets the cheese ".repeat(40).replaceAll(" ", "");

  it.each([1, 2, 13, 60, 400, 2000])("of %i letters is the leftover, or its start", (length) => {
    for (const words of [["WREN"], FEW]) {
      const { leftover, filler = false } = made(words, { message: text.slice(0, length) });
      expect(leftover.slice(0, length)).toBe(text.slice(0, length).toUpperCase());
      expect(filler).toBe(leftover.length > length);
    }
  });

  it("fills a whole rectangle when it can", () => {
    const { grid, leftover } = made(FEW, { message: "Birds of a feather, flock!", effort: 1 });
    expect(leftover).toBe("BIRDSOFAFEATHERFLOCK");
    expect(grid.flat()).not.toContain("·");
  });

  it("may contain listed words, and fit a mask or a fixed size", () => {
    expect(made(["OWL", "IS"], { message: "this owl is an owl ".repeat(9) }).leftover).toBe("THISOWLISANOWL".repeat(9));
    expect(made(FEW, { message: text.slice(0, 40), mask: "heart" }).leftover).toMatch(/^THEEARLYBIRDCATCHES/);
    expect(made(FEW, { message: text.slice(0, 28), size: size(10), effort: 1 }).grid).toHaveLength(10);
  });

  it.each(MASKS)("leaves a %s whole, with filler after it if it is short", (mask) => {
    for (const seed of [1, 2, 3]) {
      const { grid, leftover } = made(BIRDS, { message: "I love you", mask, seed, size: size(24) });
      const outline = (rows) => rows.map((row) => row.map((cell) => cell === "·"));
      expect(outline(grid)).toEqual(outline(made(["OWL"], { mask, size: size(24) }).grid));
      expect(leftover).toMatch(/^ILOVEYOU./);
      const free = outline(made(FEW, { message: "I love you", mask, seed }).grid);
      expect(free.map((row) => row.toReversed())).toEqual(free);
    }
  });

  it("is refused, with the reason, when there is no room for it", () => {
    expect(generateWordSearch(["OWL"], { message: "too-whit too-whoo", size: size(3) })).toMatchObject({
      status: "impossible",
      reason: "the words and the message need at least 17 cells, and the grid has 9",
      unplaced: ["OWL"],
    });
    expect(generateWordSearch(["A"], { message: "cat" }).reason).toMatch(/one-letter word A/);
  });
});

describe("when words do not fit", () => {
  it("places the rest and names the word that is too long", () => {
    const result = generateWordSearch(["KITTIWAKE", "WREN"], { size: size(5) });
    expect(result).toMatchObject({ status: "impossible", unplaced: ["KITTIWAKE"] });
    expect(result.reason).toBe("KITTIWAKE has 9 letters, and the grid's longest line has 5 cells");
    expectSound(result.puzzle);
  });

  it("agrees with brute force on whether they can", () => {
    // Z stands for any filler that is in no word.
    let grids = [[]];
    for (let cell = 0; cell < 6; cell++)
      grids = grids.flatMap((start) => [..."ABCZ"].map((letter) => [...start, letter]));
    const rows = grids.map((cells) => [cells.slice(0, 3), cells.slice(3)]);
    const list = fc.uniqueArray(fc.stringMatching(/^[ABC]{1,3}$/), { minLength: 2, maxLength: 4 });
    const statuses = new Set();
    const property = fc.property(list, (words) => {
      const longest = words.toSorted((a, b) => b.length - a.length)[0];
      const fits = rows.some(
        (grid) =>
          occurrences(grid, longest).length === 1 && ownPlaces(grid, words).every((places) => places.length === 1),
      );
      const { status, puzzle } = generateWordSearch(words, { size: size(3, 2), effort: 0.2 });
      expect(status).toBe(fits ? "placed" : "impossible");
      expectSound(puzzle);
      statuses.add(status);
    });
    fc.assert(property, { seed: 3, numRuns: 16 });
    expect(statuses.size).toBe(2);
  });

  it("gives up with a sound puzzle of the words that did", () => {
    const { status, puzzle, unplaced } = generateWordSearch(BIRDS, { size: size(10), effort: 0.02 });
    expect(status).toBe("gave-up");
    expect(puzzle.words.length + unplaced.length).toBe(BIRDS.length);
    expectSound(puzzle);
  });

  it("returns the best so far when the budget ends", () => {
    expect(made(BIRDS, { size: "tight", budget: new Budget({ steps: 20_000 }), effort: 1 }).words).toHaveLength(40);
    expect(made(BIRDS, { message: "hi", budget: new Budget({ seconds: 0 }) }).leftover).toMatch(/^HI/);
    const stopped = generateWordSearch(BIRDS, { budget: new Budget({ signal: { aborted: true } }) });
    expect(stopped).toMatchObject({
      status: "interrupted",
      reason: "the search was stopped",
      unplaced: BIRDS,
      notes: [],
    });
  });

  it.each([
    [[], {}, /no words/],
    [["--"], {}, /"--" has no letters/],
    [["A".repeat(2001)], {}, /2001 letters/],
    [Array.from({ length: 2001 }, (_, i) => `W${i}`), {}, /at most 2000 words/],
    [FEW, { size: size(2001) }, /2001x2001/],
    [FEW, { directions: ["UP"] }, /"UP" is not a direction/],
    [FEW, { mask: "cloud" }, /no mask named "cloud"/],
    [FEW, { message: "?!" }, /message has no letters/],
  ])("refuses bad input, case %#", (words, options, message) => {
    expect(() => generateWordSearch(words, options)).toThrow(InputError);
    expect(() => generateWordSearch(words, options)).toThrow(message);
  });
});

it("keeps a message's control characters out of the grid", () => {
  expect(() => generateWordSearch(["cat"], { message: "hi\x1b" })).toThrow("control character");
});

it("says when a message is too short to fill the grid", () => {
  const words = ["photosynthesis", "leaf", "root", "stem", "seed"];
  for (const shape of [{}, { mask: "heart" }] as const) {
    const { notes, puzzle } = generateWordSearch(words, { ...shape, message: "Well done" });
    expect(puzzle.filler).toBe(true);
    expect(notes).toEqual([expect.stringContaining("with filler after it")]);
  }
  expect(generateWordSearch(BIRDS, { message: "Well done, you found them all" }).notes).toEqual([]);
});
