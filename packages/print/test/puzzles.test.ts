import { describe, expect, test } from "vitest";
import { count, crosswordOf, kakuro, mini, pagesOf, wordSearch } from "./samples.js";

const letters = (page) => page.strings.filter((text) => /^\p{Lu}$/u.test(text)).join("");
const find = (page, text) => page.texts.find((each) => each.text === text);

describe("a crossword", () => {
  test("shows its letters only in the answer key", () => {
    expect(pagesOf(mini()).pages.map(letters)).toEqual(["", "CATOOWAY"]);
  });

  test("has black blocks, unless it is free-form", () => {
    const black = (style) => pagesOf({ ...mini(), style }).pages[0].shapes.filter((shape) => shape.fill === 0).length;
    expect([black("newspaper"), black("freeform")]).toEqual([1, 0]);
  });

  test("shades a free-form gap only where it would look like a cell", () => {
    const filled = (rows) =>
      pagesOf({ ...crosswordOf(rows), style: "freeform" }).pages[0].shapes.filter((shape) => "fill" in shape);
    expect(filled(["CAT", "O#O", "WAY"]).length).toBe(1);
    expect(filled(["CAT", "O#O", "W#Y"]).length).toBe(0);
  });

  test("has Across and Down side by side, even when one list is longer", () => {
    const [page] = pagesOf(crosswordOf(["ABCDEFG", "H#I#J#K"])).pages;
    expect(find(page, "Down").top).toBe(find(page, "Across").top);
  });

  test("gives away letters that help every entry before any gets a second", () => {
    expect(letters(pagesOf(mini(), { starters: 2 }).pages[0])).toBe("CY");
    expect(letters(pagesOf(mini(), { starters: "first" }).pages[0])).toBe("CTW");
    expect(letters(pagesOf(mini(), { starters: 99 }).pages[0])).toBe("CATOOWAY");
  });

  test("shows its given letters to the solver", () => {
    const { crossword } = mini();
    const cells = crossword.cells.with(1, { ...crossword.cells[1], given: true });
    expect(letters(pagesOf({ ...mini(), crossword: { ...crossword, cells } }).pages[0])).toBe("A");
  });

  test("lists its word bank in alphabetical order, as typed", () => {
    const { pages } = pagesOf({ ...mini(), words: ["way", "To-y", "cat", "Cow"] }, { wordBank: true });
    expect(pages[0].strings.slice(-5)).toEqual(["Word bank", "cat", "Cow", "To-y", "way"]);
    expect(pages[1].strings).toContain("To-y");
  });

  test("without clues becomes a fill-in, and missing clues are counted", () => {
    const { pages, warnings } = pagesOf(mini(() => ""));
    expect(pages[0].strings.slice(-5)).toEqual(["3 letters", "CAT", "COW", "TOY", "WAY"]);
    expect(warnings[0]).toMatch(/no clues/);
    expect(
      pagesOf(
        mini(() => ""),
        { wordBank: false },
      ).pages[0].strings,
    ).not.toContain("CAT");
    expect(pagesOf([mini(), mini((at) => (at ? "" : "Pet"))]).warnings).toEqual(["puzzle 2: 3 entries have no clue"]);
  });

  test("without letters has no answer key", () => {
    const empty = crosswordOf(["...", "..."]);
    expect(pagesOf(empty).pages.length).toBe(1);
    expect(() => pagesOf(empty, { answers: "only" })).toThrow("no answers");
  });

  test("keeps a rebus inside its cell, and draws bars, circles and linked clues", () => {
    const { crossword } = mini();
    const cells = crossword.cells.with(1, { kind: "letter", value: "HEART", circled: true });
    const clues = crossword.clues.with(0, {
      ...crossword.clues[0],
      continued: [{ direction: "down", row: 0, col: 2 }],
    });
    const [puzzle, answer] = pagesOf({ kind: "crossword", crossword: { ...crossword, cells, clues } }).pages;
    expect(puzzle.strings).toContain("1, 2 Down");
    expect(find(answer, "HEA").left).toBeGreaterThan(find(answer, "C").right);
    expect(find(answer, "RT").right).toBeLessThan(find(answer, "T").left);
    expect(puzzle.shapes.some((shape) => shape.path.steps.some((step) => step.op === "C"))).toBe(true);

    const plain = crosswordOf(["ABC", "DEF"]);
    const barred = { ...plain.crossword, cells: plain.crossword.cells.with(0, { kind: "letter", barAfter: true }) };
    const [page] = pagesOf({ kind: "crossword", crossword: barred }).pages;
    const [from, to, ...rest] = page.shapes.toSorted((a, b) => b.lineWidth - a.lineWidth)[0].path.steps;
    expect([from.points[0] - to.points[0], rest]).toEqual([0, []]);
  });

  test("in Hebrew starts at the right", () => {
    const [puzzle, answer] = pagesOf(crosswordOf(["אבג", "דהו"], () => "רמז")).pages;
    expect(find(answer, "א").left).toBeGreaterThan(find(answer, "ג").left);
    expect(find(puzzle, "Across").left).toBeGreaterThan(find(puzzle, "Down").left);
  });
});

describe("a word search", () => {
  const search = {
    kind: "wordsearch",
    grid: [["C", "X", null], ["Y", "A", "·"], ["H", "I", "T"], ["V"]],
    words: [
      { word: "CAT", found: [{ start: [0, 0], end: [2, 2] }] },
      { word: "HI", found: [{ start: [2, 0], end: [2, 1] }], secret: true },
      { word: "EEL", found: [] },
    ],
  };

  test("lists all but its secret words, and leaves out cells outside its shape", () => {
    const [puzzle, answer] = pagesOf(search).pages;
    expect(letters(puzzle)).toBe("CXYAHITV");
    expect(puzzle.strings.slice(-2)).toEqual(["CAT", "EEL"]);
    expect(answer.strings).toEqual(expect.arrayContaining(["Secret words: HI", "Not in the grid: EEL"]));
  });

  test("rings each answer in the key and fades the other letters", () => {
    const rings = (page) =>
      page.shapes.flatMap((shape) => shape.path.steps).filter((step) => step.op === "C").length / 4;
    const { pages } = pagesOf(search);
    expect(pages.map(rings)).toEqual([0, 2]);
    expect(pages[1].texts.filter(({ fill }) => fill > 0).map(({ text }) => text)).toEqual(["X", "Y", "V"]);
    expect(rings(pagesOf(search, { starters: "first" }).pages[0])).toBe(1);
  });

  test("tells its message only in the key", () => {
    const { pages } = pagesOf({ ...search, message: "XYV" });
    expect(pages.map((page) => count(page, "Hidden message: XYV"))).toEqual([0, 1]);
  });
});

test("a kakuro has across sums above the diagonal and down sums below, and shows only given digits", () => {
  const grid = [
    [
      { kind: "black", down: 16, across: 23 },
      { kind: "white", given: 9, solution: 9 },
    ],
    [{ kind: "white", solution: 7 }, { kind: "black" }],
  ];
  const { pages } = pagesOf({ kind: "kakuro", grid });
  expect(find(pages[0], "23").left).toBeGreaterThan(find(pages[0], "16").right);
  expect(find(pages[0], "23").bottom).toBeLessThan(find(pages[0], "16").top);
  expect(pages.flatMap((page) => [count(page, "9"), count(page, "7")])).toEqual([1, 0, 1, 1]);
});

test.each([
  [[], {}, "no puzzles"],
  [{ kind: "sudoku" }, {}, '"sudoku"'],
  [mini(), { paper: "a3" }, '"a3"'],
  [mini(), { format: "png" }, '"png"'],
  [mini(), { starters: -1 }, '"-1"'],
  [mini(), { labels: { acros: "x" } }, '"acros"'],
  [{ ...mini(), crossword: { ...mini().crossword, width: 4 } }, {}, "4x3 with 9 cells"],
  [{ kind: "kakuro", grid: [...kakuro(3, 2).grid, []] }, {}, "row 3 has 0 cells"],
  [{ ...wordSearch(3, 3), words: [{ word: "Z", found: [{ start: [0, 0], end: [1, 2] }] }] }, {}, "no line in the grid"],
  [wordSearch(600, 600), { format: "svg" }, "use PDF"],
])("bad input %# is named", (puzzles, options, message) => {
  expect(() => pagesOf(puzzles, options)).toThrow(message);
});
