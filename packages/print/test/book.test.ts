import { expect, test } from "vitest";
import { composeSections } from "../src/compose.js";
import { typesetBook } from "../src/index.js";
import { printPictures } from "../src/node.js";
import { count, crossword, crosswordOf, drawnPages, fonts, kakuro, mini, pagesOf, wordSearch } from "./samples.js";

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const smallest = (pages) => Math.min(...pages.flatMap((page) => page.texts.map(({ size }) => size)));
const front = {
  title: "Winter",
  author: "The Editors",
  copyright: "2026 The Editors",
  introduction: "Sharpen a pencil.",
};

test("a book's contents and footers name the pages that things are on", () => {
  const sections = [
    { title: "Searches", puzzles: many(3, (index) => ({ ...wordSearch(15, 17), title: `Topic${index}` })) },
    { title: "Sums", puzzles: many(4, () => kakuro(8, 8)) },
  ];
  const { pages } = drawnPages(composeSections(front, sections, { fonts, paper: "6x9" }));
  expect(pages[0].strings).toEqual(["Winter", "The Editors"]);
  expect(pages[1].strings).toContain("Copyright © 2026 The Editors");
  const contents = pages[2].strings;
  const listed = (title) => Number(contents[contents.indexOf(title) + 1]);
  for (const title of ["Introduction", "Searches", "2. Topic1", "Sums", "Answers"]) {
    expect(pages[listed(title) - 1].strings[0]).toBe(title);
  }
  expect([listed("Searches") % 2, listed("Sums") % 2, pages.length % 2]).toEqual([1, 1, 0]);
  expect(pages[listed("Sums") - 1].strings).toContain("How to play");
  const [left, right] = pages.slice(listed("Sums"));
  expect(left.strings).toEqual(expect.arrayContaining(["Winter", "Kakuro 4", "Kakuro 5"]));
  expect(right.strings).toContain("Sums");
  const pointer = Number(right.strings.find((text) => text.startsWith("Answers on")).split(" ")[3]);
  expect(pages[pointer - 1].strings).toContain("Kakuro 6");
});

test.each([
  ["7x10in", 504, 720],
  ["148x210mm", 419.53, 595.28],
  ["8.5 x 11", 612, 792],
])("paper %s is %d by %d points", (paper, width, height) => {
  expect(pagesOf(mini(), { paper })).toMatchObject({ width, height });
});

test("small puzzles share a page, and one that is too large keeps its own", () => {
  const { pages, warnings } = pagesOf([...many(5, () => kakuro(6, 6)), kakuro(30, 30)], { perPage: 4, answers: false });
  expect(pages.map((page) => page.strings.filter((text) => /^Kakuro/.test(text)).length)).toEqual([4, 1, 1]);
  expect(warnings).toEqual(["puzzle 6: too large for 4 to a page, so it has a page to itself"]);
});

test("large print is 16 points throughout, or says where it is not", () => {
  const options = { paper: "6x9", largePrint: true };
  const fitting = pagesOf([wordSearch(15, 12), kakuro(9, 9), crossword(9, 9)], options);
  expect([smallest(fitting.pages), fitting.warnings]).toEqual([16, []]);
  const crowded = pagesOf(wordSearch(22, 22), { ...options, answers: false });
  expect(crowded.warnings).toEqual([expect.stringContaining(`page 1 has type as small as 12:`)]);
});

test.each([
  [24, 27],
  [710, 63],
])("for KDP, %d puzzles keep its margins, type and lines", (length, gutter) => {
  const puzzles = many(
    length,
    (index) => [crossword(15, 15), wordSearch(20, 20), kakuro(12, 12)][index] ?? kakuro(3, 3),
  );
  const { pages, width, height } = pagesOf(puzzles, { kdp: true, answers: length < 100 });
  expect(smallest(pages)).toBeGreaterThanOrEqual(7);
  for (const [index, page] of pages.slice(0, 40).entries()) {
    const xs = page.shapes.flatMap(({ path, lineWidth }) =>
      path.steps.flatMap(({ points: [x] }) =>
        x === undefined ? [] : [-1, 1].map((side) => page.left + x + (side * lineWidth) / 2),
      ),
    );
    xs.push(...page.texts.flatMap(({ left, right }) => [left, right]));
    const [left, right] = index % 2 === 0 ? [gutter, 18] : [18, gutter];
    expect(xs.filter((x) => x < left || x > width - right)).toEqual([]);
    expect(page.texts.filter(({ top, bottom }) => top < 18 || bottom > height - 18)).toEqual([]);
    expect(page.shapes.filter(({ lineWidth }) => lineWidth < 0.75)).toEqual([]);
  }
});

test.each([
  [[mini()], {}, "at least 24 pages"],
  [many(600, () => kakuro(3, 3)), { paper: "letter", answers: false }, "at most 590 pages"],
  [[mini()], { paper: "9x12in" }, "4 to 8.5 inches wide"],
  [[kakuro(25, 25), ...many(24, () => mini())], {}, "type of 7 points or more, and page 1 (Kakuro 1)"],
])("the rule of KDP's that cannot be met is named (%#)", (puzzles, options, message) => {
  expect(() => pagesOf(puzzles, { ...options, kdp: true })).toThrow(message);
});

test("a PDF for KDP has no bookmarks or metadata", async () => {
  const book = { ...front, sections: [{ puzzles: many(20, () => mini()) }] };
  const found = async (kdp) => {
    const { bytes } = await typesetBook(book, { fonts, kdp }).pdf();
    return [
      ...new Set(
        Buffer.from(bytes)
          .toString("latin1")
          .match(/\/(Outlines|Title|Creator|Producer|Metadata)\b/g),
      ),
    ];
  };
  expect(await found(false)).toContain("/Outlines");
  expect(await found(true)).toEqual([]);
});

test("a grid alone is cropped, and its answer is a picture of the same size", async () => {
  const { puzzles, answers } = await printPictures([kakuro(4, 2)], { format: "png", fonts, gridOnly: true });
  const sizes = [...puzzles, ...answers].map((png) => [16, 20].map((at) => Buffer.from(png).readUInt32BE(at)));
  expect(sizes).toEqual([
    [846, 429],
    [846, 429],
  ]);
});

test("a grid with no clues that could be filled two ways is given a letter", () => {
  const [page] = pagesOf(crosswordOf(["CAT", "O##", "W##"], () => "")).pages;
  expect(page.strings.filter((text) => /^[A-Z]$/.test(text))).toEqual([expect.stringMatching(/[ATOW]/)]);
});

test("a codeword shows numbers, and only its given letters", () => {
  const { crossword: bare } = crosswordOf(["TOT"], () => "");
  const cells = bare.cells.map((cell) => ({ ...cell, given: cell.value === "O" }));
  const [page] = pagesOf({ kind: "crossword", crossword: { ...bare, cells }, code: { T: 2, O: 1 } }).pages;
  // Each letter also stands once in the alphabet, and each number once over its box.
  expect(["2", "1", "T", "O"].map((text) => count(page, text))).toEqual([3, 2, 1, 3]);
});

test("a word search with filler says how long its message is", () => {
  const [page] = pagesOf({ ...wordSearch(5, 5), message: "I love you!", filler: true }).pages;
  expect(page.strings.join(" ")).toContain("The first 8 unused letters spell a message.");
});
