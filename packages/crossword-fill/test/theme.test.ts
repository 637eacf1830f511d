import { entriesOf, letterOf, toRows } from "@gridwright/crossword";
import { decodeCrossword, encodeCrossword } from "@gridwright/crossword/formats";
import { Random } from "@gridwright/csp-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { clueCrossword, favourClued } from "../../../dictionaries/src/index.js";
import { loadCluedWords, loadClues, loadDictionary } from "../../../dictionaries/src/node.js";
import { readAnswers } from "../src/design/answers.js";
import { Theme } from "../src/design/theme.js";
import { checkFill, designPuzzle, designPuzzles } from "../src/index.js";
import { patternFaults } from "./pattern-rules.js";

const listed = loadDictionary("large");
const words = favourClued(listed, loadCluedWords());
const book = loadClues();
const square = (side) => ({ width: side, height: side });
const design = (side, options) =>
  (designPuzzle(square(side), words, { effort: 0, ...options }) as { crossword }).crossword;
const themeOf = (crossword) => entriesOf(crossword).filter(({ theme }) => theme);

/** The answers of some layouts, from top to bottom. */
function orders(options, symmetry = "rotational", seed = 1) {
  const frame = { ...square(15), symmetry, style: "american" } as never;
  const [theme, random] = [new Theme(readAnswers(frame, options), frame), new Random(seed)];
  const layouts = Array.from({ length: 20 }, () => theme.layOut([], 0, random) ?? []).flat();
  const read = ({ placed }) => placed.toSorted((a, b) => a.start - b.start).map(({ answer }) => answer.word[0]);
  return [...new Set(layouts.map((layout) => read(layout).join("")))];
}
const answersOfLengths = (...lengths) => lengths.map((length, at) => "ABCDE"[at].repeat(length));

test("a theme whose lengths are symmetric keeps its order", () => {
  const length = fc.integer({ min: 8, max: 11 });
  const property = fc.property(
    fc.array(length, { minLength: 1, maxLength: 2 }),
    fc.boolean(),
    fc.nat(),
    (half, centre, seed) => {
      const theme = answersOfLengths(...half, ...(centre ? [9] : []), ...half.toReversed());
      expect(orders({ theme }, "rotational", seed)).toEqual(["ABCDE".slice(0, theme.length)]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([
  [[9, 9, 9], 9, "rotational", "ABCR"],
  [[9, 9], 9, "rotational", "ABR"],
  [[11, 9, 11], 9, "rotational", "BACR"],
  [[10, 10], 13, "rotational", "ARB"],
  [[13, 9, 11], 9, "left-right", "ABCR"],
  [[8, 10], 9, "none", "ABR"],
])("lengths %j and a revealer of %i, with %s symmetry, read %s", (lengths, last, symmetry, order) => {
  expect(orders({ theme: answersOfLengths(...lengths), revealer: "R".repeat(last) }, symmetry)).toEqual([order]);
});

test("included answers need no partners", () => {
  const crossword = design(11, { include: ["sand dune", "harbor"] });
  expect(patternFaults(toRows(crossword))).toEqual([]);
  expect(
    themeOf(crossword)
      .map(({ answer }) => answer)
      .sort(),
  ).toEqual(["HARBOR", "SANDDUNE"]);
});

test("a rebus is crossed by a listed word, circles are kept, and every format knows the theme", () => {
  const crossword = design(11, { theme: ["{red} (car)pets", "wild (card) xyz"] });
  const theme = themeOf(crossword).map(({ answer, enumeration }) => `${answer} ${enumeration}`);
  expect(theme).toEqual(["REDCARPETS 3,7", "WILDCARDXYZ 4,4,3"]);
  expect(crossword.cells.map(letterOf).filter((value) => value?.length > 1)).toEqual(["CAR", "CARD"]);
  expect(crossword.cells.filter(({ circled }) => circled).map(letterOf)).toEqual(["R", "E", "D"]);
  for (const format of ["json", "ipuz", "jpz", "xd", "puz"] as const) {
    const read = decodeCrossword(encodeCrossword(crossword, format).bytes).crossword;
    expect([format, checkFill(read, listed).valid, themeOf(read).length]).toEqual([format, true, 2]);
  }
});

test("a clued design has nothing for a check to find", () => {
  for (const seed of [1, 2]) {
    const { crossword } = clueCrossword(
      design(11, { theme: ["high tide", "sea shore"], book, seed, effort: 0.3 }),
      book,
    );
    expect(checkFill(crossword, listed, { book }).findings).toEqual([]);
  }
});

test("an answer that a clue must give away is replaced", () => {
  const options = { theme: ["seaside"], effort: 0.1 };
  const { answer } = entriesOf(design(9, options)).find(({ theme, answer }) => !theme && answer.length > 3) as {
    answer;
  };
  const telling = { phrase: () => undefined, suggestions: (own) => (own === "SEASIDE" ? [answer] : []) };
  expect(entriesOf(design(9, { ...options, book: telling })).map((entry) => entry.answer)).not.toContain(answer);
});

test("every British entry has an enumeration that adds up", () => {
  const entries = entriesOf(design(9, { style: "british", theme: ["sand-dunes"], book }));
  const total = (lengths = "") => lengths.split(/[,-]/).reduce((sum, length) => sum + Number(length), 0);
  expect(entries.map(({ enumeration }) => total(enumeration))).toEqual(entries.map(({ answer }) => answer.length));
  expect(entries).toContainEqual(expect.objectContaining({ answer: "SANDDUNES", enumeration: "4-5" }));
});

test("a week of minis repeats no answer", () => {
  const week = [...designPuzzles(square(5), words, 7, { effort: 0 })] as { crossword }[];
  expect(new Set(week.flatMap(({ crossword }) => entriesOf(crossword).map(({ answer }) => answer))).size).toBe(70);
});
