import { type Crossword, fromRows, parseGrid, toRows, withLetters } from "@gridwright/crossword";
import { Budget, type Part, Random, WHOLE } from "@gridwright/csp-core";
import { WordList } from "@gridwright/lexicon";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { differentFills, ExhaustiveSearch, type ExhaustOptions, fill, SLOT_ORDERS } from "../src/index.js";
import { allFills, flat, type Picture, runs } from "./brute-force.js";

const run = { seed: 1, numRuns: 120 };
const ABC = ["A", "B", "C"];
const spell = (length: number): string[] =>
  length === 0 ? [""] : spell(length - 1).flatMap((start) => ABC.map((letter) => start + letter));
const wordLists = fc
  .tuple(
    fc.subarray(spell(2), { minLength: 4 }),
    fc.subarray(spell(3), { minLength: 12 }),
    fc.subarray(spell(4), { minLength: 20 }),
  )
  .map((groups) => groups.flat());
const cells = fc.constantFrom(".", ".", ".", ".", ".", ".", ".", "#", "#", "*", "A", "B", "[AB]", "[CZ]");
const pictures = fc
  .constantFrom([2, 2], [3, 2], [3, 3], [2, 4], [4, 1])
  .chain(([width, height]) =>
    fc.array(fc.array(cells, { minLength: width, maxLength: width }), { minLength: height, maxLength: height }),
  )
  // A cell in no run takes any one letter, which brute force cannot know.
  .map((picture) =>
    picture.map((row, r) =>
      row.map((cell, c) =>
        runs(picture)
          .flat()
          .some(([y, x]) => y === r && x === c)
          ? cell
          : "#",
      ),
    ),
  );
const strategies = fc.record({
  order: fc.constantFrom(undefined, ...SLOT_ORDERS),
  propagation: fc.constantFrom("arc" as const, "forward" as const),
});

const text = (crossword: Crossword) => flat(toRows(crossword));

function listAll(picture: Picture, words: string[], options?: ExhaustOptions) {
  const found: string[] = [];
  new ExhaustiveSearch(fromRows(picture), WordList.from(words), options).run({}, (crossword) =>
    found.push(text(crossword)),
  );
  return found.sort();
}

describe("against brute force", () => {
  test("every order and propagation lists exactly the fills", () => {
    let fills = 0;
    fc.assert(
      fc.property(pictures, wordLists, strategies, (picture, words, options) => {
        const expected = allFills(picture, words, ABC);
        fills += expected.length;
        expect(listAll(picture, words, options)).toEqual(expected);
      }),
      run,
    );
    expect(fills).toBeGreaterThan(1000);
  });

  test.each([true, false])("different fills are real and as many as exist (quick: %s)", (quick) => {
    fc.assert(
      fc.property(
        pictures,
        wordLists,
        strategies,
        fc.integer({ min: 1, max: 12 }),
        (picture, words, options, count) => {
          const all = allFills(picture, words, ABC);
          const results = [
            ...differentFills(fromRows(picture), WordList.from(words), count, { ...options, quick, effort: 0.02 }),
          ];
          const found = results.flatMap((result) => (result.status === "filled" ? [text(result.crossword)] : []));
          expect([found.length, new Set(found).size]).toEqual(Array(2).fill(Math.min(count, all.length)));
          expect(all).toEqual(expect.arrayContaining(found));
          expect(results.at(-1)?.status).toBe(all.length < count ? "impossible" : "filled");
        },
      ),
      { ...run, numRuns: 60 },
    );
  });

  test("parts survive being stored, and move between searches", () => {
    fc.assert(
      fc.property(pictures, wordLists, (picture, words) => {
        const searches = [words, words.toReversed()].map(
          (list) => new ExhaustiveSearch(fromRows(picture), WordList.from(list)),
        );
        const found: string[] = [];
        const stored = [JSON.stringify(searches[0].storePart(WHOLE))];
        for (let turn = 0; stored.length > 0; turn++) {
          const search = searches[turn % 2];
          const part = search.loadPart(JSON.parse(stored.pop() as string)) as Part;
          const { remaining } = search.run({ parts: [part], budget: new Budget({ steps: 4 }) }, (crossword) =>
            found.push(text(crossword)),
          );
          stored.push(...remaining.map((rest) => JSON.stringify(search.storePart(rest))));
        }
        expect(found.sort()).toEqual(allFills(picture, words, ABC));
      }),
      { ...run, numRuns: 40 },
    );
  });

  test("skipping mirrors keeps one fill of each pair", () => {
    const shapes = fc.constantFrom(
      "../..",
      ".../.../...",
      "#../.../..#",
      "A../.../...",
      ".../.#./...",
      "..*/.../*..",
      "*../.*./..*",
    );
    fc.assert(
      fc.property(shapes, wordLists, strategies, (shape, words, options) => {
        const picture = shape.split("/").map((row) => [...row]);
        const kept = listAll(picture, words, { ...options, skipMirrors: true });
        const mirrored = kept.map((rows) => flat(picture.map((_, r) => rows.split("/").map((row) => row[r]))));
        const others = mirrored.filter((image, i) => image !== kept[i]);
        expect([...kept, ...others].sort()).toEqual(allFills(picture, words, ABC));
      }),
      { ...run, numRuns: 30 },
    );
    expect(() =>
      listAll(
        [
          [".", "A"],
          [".", "."],
        ],
        ["AA"],
        { skipMirrors: true },
      ),
    ).toThrow(/swapped/);
  });
});

describe("fill", () => {
  const WORDS = WordList.from(["cat", "ore", "wed", "cow", "are", "ted"]);
  const quick = (grid: string, words = WORDS, options = {}) => {
    const result = fill(parseGrid(grid), words, { quick: true, ...options });
    return result.status === "filled"
      ? text(result.crossword)
      : result.status === "impossible"
        ? result.reason
        : result.status;
  };

  test.each([
    ["Greek", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"],
    ["Russian", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"],
    [
      "kana",
      "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんがぎぐげござじずぜぞだでどばびぶべぼ",
    ],
    ["300 ideographs", String.fromCharCode(...Array.from({ length: 300 }, (_, i) => 0x4e00 + i))],
  ])("%s", (_, letters) => {
    const random = new Random(1);
    const word = () => [0, 1, 2].map(() => random.pick([...letters])).join("");
    const planted = [word(), word(), word()];
    const words = [
      ...planted,
      ...[0, 1, 2].map((c) => planted.map((row) => row[c]).join("")),
      ...Array.from({ length: 900 }, word),
    ];
    const rows = quick("...\n...\n...", WordList.from(words)).split("/");
    expect(words).toEqual(
      expect.arrayContaining([...rows, ...[0, 1, 2].map((c) => rows.map((row) => row[c]).join(""))]),
    );
  });

  test("a typed entry is kept though no list has it, and is not used again", () => {
    expect(quick("XYZ\n###\nCA.")).toBe("XYZ/###/CAT");
    expect(quick("CAT\n###\nC..")).toBe("CAT/###/COW");
  });

  test("a rebus cell stands for all its letters", () => {
    const result = fill(withLetters(parseGrid("..\n.#"), [[0, "CA"]]), WordList.from(["CAT", "CAB", "AT"]));
    expect(result.status === "filled" && text(result.crossword)).toMatch(/^CA(T\/B|B\/T)#$/);
  });

  test("scores steer the first fill, and limits are kept", () => {
    const scored = WordList.from([
      { word: "AB", score: 90 },
      { word: "CD", score: 20 },
      { word: "EF", score: 0 },
    ]);
    expect(quick("..", scored)).toBe("AB");
    expect(quick("..", scored, { exclude: ["ab"] })).toBe("CD");
    expect(quick("E.", scored)).toMatch(/has none/);
    expect(quick("E.", scored, { minScore: 0 })).toBe("EF");
  });

  test("an impossible grid says why", () => {
    expect(quick("........")).toBe("1-Across needs an 8-letter word, and the list has none");
    expect(quick("Z..")).toBe("1-Across needs a word that fits Z??, and the list has none");
    expect(quick("CAT\n###\nCAT")).toBe("CAT is both 1-Across and 2-Across");
    expect(quick(Array(7).fill("...").join("\n###\n"))).toBe(
      "the grid needs 7 different words of 3 letters, and the list has 6",
    );
  });

  test("a spent budget is not a proof", () => {
    expect(quick("...\n...\n...", WORDS, { budget: new Budget({ steps: 0 }) })).toBe("out-of-budget");
  });
});
