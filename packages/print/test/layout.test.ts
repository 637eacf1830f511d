import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { count, crossword, kakuro, mini, pagesOf, wordSearch } from "./samples.js";

const word = fc.stringMatching(/^[a-zWé]{1,12}$/);
const sentence = fc.oneof(
  { weight: 8, arbitrary: fc.array(word, { minLength: 1, maxLength: 8 }).map((words) => words.join(" ")) },
  { weight: 1, arbitrary: fc.tuple(word, fc.integer({ min: 1, max: 40 })).map(([text, n]) => `${text} `.repeat(n)) },
  { weight: 1, arbitrary: fc.integer({ min: 20, max: 120 }).map((length) => "W".repeat(length)) },
);
const side = fc.oneof(
  { weight: 5, arbitrary: fc.integer({ min: 2, max: 12 }) },
  { weight: 1, arbitrary: fc.constant(45) },
);
const anyPuzzle = fc
  .tuple(
    fc.nat(2),
    side,
    side,
    fc.array(sentence, { minLength: 1, maxLength: 12 }),
    fc.option(sentence, { nil: undefined }),
  )
  .map(([kind, width, height, texts, subtitle]) => {
    if (kind === 0) return { ...crossword(width, Math.min(height, 12), (at) => texts[at % texts.length]), subtitle };
    if (kind === 1) return { ...wordSearch(width, height, texts), subtitle, message: subtitle };
    return { ...kakuro(width, Math.min(height, 12)), title: subtitle };
  });
const anyOptions = fc.record({
  paper: fc.constantFrom("a4", "letter", "6x9", "7x10in"),
  perPage: fc.constantFrom(1, 1, 2, 4),
  largePrint: fc.boolean(),
  nameLines: fc.boolean(),
  wordBank: fc.boolean(),
  title: fc.option(sentence, { nil: undefined }),
});

function collision(texts) {
  const sorted = texts.toSorted((a, b) => a.top - b.top);
  for (const [index, a] of sorted.entries()) {
    for (let next = index + 1; next < sorted.length && sorted[next].top < a.bottom; next++) {
      const b = sorted[next];
      if (a.left < b.right - 0.01 && b.left < a.right - 0.01) return `"${a.text}" and "${b.text}"`;
    }
  }
  return undefined;
}

test("whatever is printed stays inside the margins, and no text touches other text", () => {
  const property = fc.property(fc.array(anyPuzzle, { minLength: 1, maxLength: 3 }), anyOptions, (puzzles, options) => {
    const { pages, width, height } = pagesOf(puzzles, options);
    const inside = (x, y) => x >= 30 && x <= width - 30 && y >= 28 && y <= height - 28;
    for (const page of pages) {
      expect(page.texts.filter((text) => !inside(text.left, text.top) || !inside(text.right, text.bottom))).toEqual([]);
      const points = page.shapes.flatMap((shape) => (shape.clip ? [] : shape.path.steps.map((step) => step.points)));
      expect(points.filter(([x, y]) => x !== undefined && !inside(page.left + x, page.top + y))).toEqual([]);
      // A starter or answer may come close to the number in its own cell.
      expect(collision(page.texts.filter(({ text }) => text !== "Q"))).toBeUndefined();
    }
  });
  fc.assert(property, { seed: 6, numRuns: 40 });
});

describe.each(["a4", "letter", "6x9"])("on %s paper", (paper) => {
  test.each([false, true])(
    "every word of a long clue list is printed once, in order (large print: %s)",
    (largePrint) => {
      const clueOf = (index) => Array.from({ length: index === 5 ? 700 : 14 }, (_, at) => `w${index}x${at}`).join(" ");
      const puzzle = crossword(9, 9, clueOf);
      const { pages } = pagesOf(puzzle, { paper, largePrint, answers: false });
      const clues = pages.flatMap((page) => page.texts).filter(({ text }) => /^w\d/.test(text));
      expect(clues.map(({ text }) => text).join(" ")).toBe(puzzle.crossword.clues.map(({ text }) => text).join(" "));
      expect(Math.min(...clues.map(({ size }) => size))).toBeGreaterThanOrEqual(largePrint ? 16 : 8);
      expect(pages.at(-1).strings[0]).toBe("Crossword (continued)");
    },
  );
});

test("a daily crossword takes one page, and its answer another", () => {
  for (const paper of ["a4", "letter"]) {
    const { pages } = pagesOf(
      crossword(15, 15, () => "A clue of the usual length"),
      { paper },
    );
    expect(pages.map((page) => page.strings.includes("Q"))).toEqual([false, true]);
  }
});

test("a grid too large for the paper is split, with every cell printed once at a legible size", () => {
  const { pages, warnings } = pagesOf(wordSearch(70, 90), { answers: false });
  const letters = pages.flatMap((page) => page.texts).filter(({ text }) => text === "Z");
  expect(letters.length).toBe(70 * 90);
  expect(letters[0].size).toBeGreaterThan(6);
  expect(pages[3].strings).toContain("Rows 46–90, columns 36–70");
  expect(warnings).toEqual(["the grid is too large for one page, so it is printed in 4 parts"]);
});

test("notes and titles too long for the heading are printed in full with the clues", () => {
  const puzzle = mini();
  const notes = `${"note ".repeat(500)}lastnote`;
  const copyright = `${"owner ".repeat(40)}lastowner`;
  const long = { ...puzzle, crossword: { ...puzzle.crossword, notes, copyright } };
  const { pages } = pagesOf(long, { title: `${"title ".repeat(80)}lasttitle` });
  const text = pages.flatMap((page) => page.strings).join(" ");
  for (const end of ["lastnote", "lastowner", "lasttitle"]) expect(text).toContain(end);
});

describe("a book", () => {
  const puzzles = Array.from({ length: 14 }, () => kakuro(8, 8));

  test("has a title page, page numbers and shared answer pages that each puzzle points to", () => {
    const { pages } = pagesOf(puzzles, { title: "Sums" });
    expect(pages.length).toBe(1 + 14 + 2);
    expect(pages[0].strings).toEqual(["Sums"]);
    for (const [index, page] of pages.slice(1, 15).entries()) {
      expect(page.texts.filter((text) => text.bottom > 790).map(({ text }) => text)).toContain(`${index + 2}`);
      const pointer = Number(page.strings.find((text) => text.startsWith("Answers on page")).split(" ")[3]);
      expect(pages[pointer - 1].strings).toContain(`Kakuro ${index + 1}`);
    }
    expect(pages[0].left).toBeGreaterThan(pages[1].left);
  });

  test("prints either half alone", () => {
    expect(pagesOf(puzzles, { answers: false }).pages.map((page) => page.bookmark)).not.toContain("Answers");
    expect(pagesOf(puzzles, { answers: "only" }).pages.map((page) => page.strings[0])).toEqual(["Answers", "Answers"]);
  });

  test("for binding keeps a grid and its clues on facing pages", () => {
    const { pages } = pagesOf([crossword(15, 15), mini(), crossword(15, 15)], { paper: "6x9" });
    const numberOf = (title) => pages.findIndex((page) => page.bookmark === title) + 1;
    expect([1, 2, 3].map((number) => numberOf(`Crossword ${number}`))).toEqual([2, 4, 6]);
  });

  test("with name lines is a set of sheets that each carry the title", () => {
    const { pages } = pagesOf([mini(), mini()], { title: "Pets", nameLines: true, answers: false });
    expect(pages.map((page) => page.strings.slice(0, 3))).toEqual([
      ["Name", "Date", "Pets (1)"],
      ["Name", "Date", "Pets (2)"],
    ]);
    expect(count(pages[0], "Across")).toBe(1);
  });
});
