import { expect, test } from "vitest";
import { crosswordOf, kakuro, mini, pagesOf, wordSearch } from "./samples.js";

const stringsOf = (...args) => pagesOf(...args).pages.flatMap((page) => page.strings);

test("a page is worded in its puzzle's language, or else in that of the options", () => {
  expect(stringsOf({ ...mini(), lang: "de" })).toEqual(expect.arrayContaining(["Waagerecht", "Lösungen"]));
  expect(stringsOf({ ...kakuro(3, 3), difficulty: "hard" }, { lang: "es" })).toContain("Difícil");
  expect(stringsOf([{ ...mini(), lang: "de" }, mini()], { lang: "it" })).toEqual(
    expect.arrayContaining(["Senkrecht", "Verticali", "Soluzioni"]),
  );
  expect(stringsOf({ ...mini(), lang: "hu" })).toContain("Across");
  expect(stringsOf(mini(), { lang: "de", labels: { across: "Quer" } })).toContain("Quer");
});

test("words are listed as typed, by their length in the grid", () => {
  const puzzle = { ...crosswordOf(["LEON"], () => ""), words: ["el león"], lang: "es" };
  expect(stringsOf(puzzle, { answers: false })).toEqual(expect.arrayContaining(["4 letras", "el león"]));
  expect(stringsOf(puzzle, { answers: "only" })).toContain("el león");
  expect(stringsOf(puzzle, { labels: { letters: "de {n}" } })).toContain("de 4");
});

test("a word search may list clues, and then only its key has the words", () => {
  const search = wordSearch(6, 6);
  const words = search.words.map((word, index) => ({ ...word, clue: ["uno", "dos"][index] }));
  const [puzzle, key] = pagesOf({ ...search, words, listing: "clues" }).pages;
  const listed = (page) => page.strings.filter((text) => /^(\d|uno|dos|ONE|TWO)$/.test(text)).slice(0, 4);
  expect(listed(puzzle)).toEqual(["1", "dos", "2", "uno"]);
  expect(listed(key)).toEqual(["1", "TWO", "2", "ONE"]);
});
