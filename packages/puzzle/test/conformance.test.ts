// What every engine promises, tested once for them all. A new engine adds a row to ENGINES.
import { formatGrid, parseGrid, withLetters } from "@gridwright/crossword";
import { checkFill, differentFills, fill } from "@gridwright/crossword-fill";
import { Budget, Random } from "@gridwright/csp-core";
import { checkLayout, layOut, layOutMany } from "@gridwright/grid-layout";
import { checkKakuro, formatKakuro, generateKakuros, parseKakuro, parsePattern, solveKakuro } from "@gridwright/kakuro";
import { InputError, WordList } from "@gridwright/lexicon";
import { checkWordSearch, generateWordSearch, generateWordSearches } from "@gridwright/wordsearch";
import { describe, expect, test } from "vitest";
import { decodePuzzles, encodePuzzles } from "../src/files/index.js";
import { fromCrossword, fromKakuro, fromLayout, fromWordSearch, PUZZLE_FORMATS } from "../src/index.js";

const POND = ["OTTER", "HERON", "TROUT", "NEWT", "REED", "STONE", "WATER", "ROACH"];
const SQUARE = parseGrid("....\n".repeat(4));
/** Made-up words, so that a change to the built-in lists moves no pinned puzzle. */
const random = new Random(1);
const spell = () => Array.from({ length: 4 }, () => random.pick([..."AEINRST"])).join("");
const WORDS = WordList.from(Array.from({ length: 600 }, spell));
const spoiled = (result) => ({ ...result, crossword: withLetters(result.crossword, [[firstLetter(result), "Q"]]) });
const firstLetter = ({ crossword }) => crossword.cells.findIndex(({ kind }) => kind === "letter");

const ENGINES = {
  "crossword-fill": {
    many: (count, options) => differentFills(SQUARE, WORDS, count, { effort: 0.02, ...options }),
    check: ({ crossword }) => checkFill(crossword, WORDS),
    spoiled,
    value: ({ crossword }, details) => fromCrossword(crossword, details),
    text: ({ crossword }) => formatGrid(crossword),
    impossible: () => fill(parseGrid("QQ..\n...."), WORDS),
    gaveUp: undefined,
    bad: { options: { effort: -1 }, error: RangeError },
  },
  "grid-layout": {
    many: (count, options) => layOutMany(POND, count, { effort: 0.02, ...options }),
    check: checkLayout,
    spoiled,
    value: fromLayout,
    text: ({ crossword }) => formatGrid(crossword),
    impossible: () => layOut(["OTTER", "TROUT", "BUZZ", "LYNX"], { effort: 0.02 }),
    gaveUp: () => layOut(POND, { size: { width: 5, height: 5 }, effort: 0.02 }),
    // The first attempt is made whatever the budget, and with room enough it places every word.
    needsSearch: { size: { width: 6, height: 6 } },
    bad: { options: { effort: -1 }, error: RangeError },
  },
  wordsearch: {
    many: (count, options) => generateWordSearches(POND, count, { size: { width: 7, height: 7 }, ...options }),
    check: ({ puzzle }) => checkWordSearch(puzzle),
    spoiled: ({ puzzle }) => ({ puzzle: { ...puzzle, grid: puzzle.grid.toReversed() } }),
    value: ({ puzzle }, details) => fromWordSearch(puzzle, details),
    text: ({ puzzle }) => puzzle.grid.map((row) => `${row.join("")}\n`).join(""),
    impossible: () => generateWordSearch(POND, { size: { width: 4, height: 4 } }),
    gaveUp: () => generateWordSearch(POND, { size: { width: 5, height: 5 }, effort: 0.001 }),
    bad: { options: { effort: -1 }, error: InputError },
  },
  kakuro: {
    many: (count, options) => generateKakuros(count, { width: 6, height: 6, difficulty: "easy", ...options }),
    check: checkKakuro,
    spoiled: (result) => ({ ...result, solution: result.solution.map((digit) => digit && 1) }),
    value: fromKakuro,
    text: ({ puzzle }) => formatKakuro(puzzle),
    impossible: () => solveKakuro(parseKakuro("\\ 3\\ 17\\\n\\4 _ _\n\\16 _ _\n")),
    gaveUp: () => generateKakuros(1, { pattern: parsePattern("..\n..\n"), difficulty: "expert" }).next().value,
    bad: { options: { difficulty: "fiendish" }, error: RangeError },
  },
};

describe.each(Object.entries(ENGINES))("%s", (_, engine) => {
  const one = (options) => [...engine.many(1, options)][0];

  test("makes different puzzles that pass its check, which refuses a spoiled one", () => {
    const results = [...engine.many(3, { seed: 5 })];
    expect(results.map(({ outcome }) => outcome)).toEqual(["done", "done", "done"]);
    expect(new Set(results.map(engine.text)).size).toBe(3);
    for (const result of results) expect(engine.check(result).valid).toBe(true);
    const { valid, findings } = engine.check(engine.spoiled(results[0]));
    expect([valid, findings[0].severity]).toEqual([false, "error"]);
  });

  test("tells a proof from a spent budget", () => {
    expect(engine.impossible().outcome).toBe("impossible");
    for (const limit of [{ steps: 0 }, { signal: { aborted: true } }]) {
      expect(one({ ...engine.needsSearch, budget: new Budget(limit) }).outcome).toBe("out-of-budget");
    }
  });

  // A fill's search is complete: left to itself, it ends only in a fill or a proof.
  test.runIf(engine.gaveUp)("says when it gave up", () => expect(engine.gaveUp().outcome).toBe("gave-up"));

  test("refuses a bad option or count", () => {
    expect(() => one(engine.bad.options)).toThrow(engine.bad.error);
    expect(() => [...engine.many(0)]).toThrow(RangeError);
  });

  test("its puzzle is plain data, which saves and opens in every format of its kind", () => {
    const puzzle = engine.value(one(), { title: "Pond", author: "The Editors" });
    const reopened = (format) => decodePuzzles(encodePuzzles([puzzle], format).files[0]).puzzles[0];
    expect(structuredClone(puzzle)).toEqual(puzzle);
    expect(reopened("json")).toEqual(puzzle);
    for (const format of PUZZLE_FORMATS[puzzle.kind]) expect(reopened(format).kind, format).toBe(puzzle.kind);
  });

  // After a change to a search that is meant to give other puzzles, run this file with --update.
  test.each([1, 2, 2 ** 40])("seed %d gives the same puzzle on every machine", (seed) => {
    expect(`\n${engine.text(one({ seed }))}`).toMatchSnapshot();
  });
});
