import { typesetBook } from "@gridwright/print";
import { builtInFonts } from "@gridwright/print/node";
import { expect, test } from "vitest";
import { makeBook, puzzleMaker, sectionsByKind } from "../src/index.js";
import { files } from "./samples.js";

const { readData } = files;
const small = [{ width: 6, height: 6 }];
const puzzlesOf = ({ book }) => book.sections.flatMap(({ puzzles }) => puzzles);

test("a book is the same whichever puzzle is finished first", async () => {
  const plan = {
    title: "T",
    sections: [
      { make: "kakuro", size: small, count: 4 },
      { make: "wordsearch", count: 3 },
    ],
  };
  const maker = puzzleMaker(readData);
  const make = async (order) => {
    await new Promise((resolve) => setTimeout(resolve, order.seed % 20));
    return structuredClone(await maker(structuredClone(order)));
  };
  const alone = await makeBook(plan, { readData });
  expect(await makeBook(plan, { readData, make, lanes: 5 })).toEqual(alone);
  expect(puzzlesOf(alone).map(({ difficulty }) => difficulty)).toEqual(
    "easy easy medium hard easy medium hard".split(" "),
  );
});

test("saved puzzles are graded and sorted, and none is repeated or made again", async () => {
  const recipe = { make: "kakuro", size: small, count: 3, seed: 5 };
  const made = puzzlesOf(await makeBook({ title: "T", sections: [recipe] }, { readData }));
  const bare = made.map(({ kind, kakuro }) => ({ kind, kakuro })).reverse();
  const result = await makeBook(
    { title: "T", sections: [...sectionsByKind([...bare, bare[0]]), recipe] },
    { readData },
  );
  expect(result.book.sections[0].puzzles).toEqual(made);
  expect(new Set(puzzlesOf(result).map(({ kakuro }) => JSON.stringify(kakuro))).size).toBe(6);
  expect(result.warnings).toEqual(["section 1: left out 1 puzzle that the book already has"]);
});

test("a stopped book has the puzzles made so far", async () => {
  const signal = { aborted: false };
  const onProgress = (made) => Object.assign(signal, { aborted: made === 2 });
  const result = await makeBook(
    { title: "T", sections: [{ make: "kakuro", size: small }] },
    { readData, signal, onProgress },
  );
  expect([puzzlesOf(result).length, result.isWhole]).toEqual([2, false]);
});

test("a word of the user's that finds no place is named", async () => {
  const words = ["stone", "notes", "puppy"].map((text) => ({ text }));
  const { warnings, isWhole } = await makeBook(
    { title: "T", sections: [{ make: "fill-in", lists: [{ words }] }] },
    { readData },
  );
  expect([warnings, isWhole]).toEqual([[expect.stringMatching(/^puzzle 1: PUPPY was not placed/)], false]);
});

test("large-print word searches take a page each, and their answers half of one", async () => {
  const plan = { title: "T", paper: "6x9", largePrint: true, sections: [{ make: "wordsearch", count: 21 }] };
  const made = await makeBook(plan, { readData });
  const { pages, warnings } = typesetBook(made.book, { ...plan, fonts: builtInFonts() });
  expect(new Set(puzzlesOf(made).map(({ title }) => title)).size).toBe(21);
  expect(warnings).toEqual([]);
  expect(pages).toBeLessThanOrEqual(6 + 21 + 11);
});

test("every kind is made, and can be set in large print", async () => {
  const sections = ["free-form", "fill-in", "codeword", "kakuro"].map((make) => ({ make, count: 1 }));
  const mini = { make: "crossword", size: [{ width: 5, height: 5 }], count: 1 };
  const plan = { title: "T", paper: "letter", largePrint: true, sections: [...sections, mini] };
  const made = await makeBook(plan, { readData });
  expect(puzzlesOf(made).map(({ kind }) => kind)).toEqual(["crossword", "fill-in", "codeword", "kakuro", "crossword"]);
  expect(typesetBook(made.book, { ...plan, fonts: builtInFonts() }).warnings).toEqual([]);
});
