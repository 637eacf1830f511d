import { readFileSync } from "node:fs";
import { parseGrid } from "@gridwright/crossword";
import { layOut } from "@gridwright/grid-layout";
import { generateKakuro } from "@gridwright/kakuro";
import { InputError } from "@gridwright/lexicon";
import { generateWordSearch } from "@gridwright/wordsearch";
import { describe, expect, it } from "vitest";
import { decodePuzzles, encodePuzzles } from "../src/files/index.js";
import { fromCrossword, fromKakuro, fromLayout, fromWordSearch, PUZZLE_FORMATS, type Puzzle } from "../src/index.js";

const details = { title: "Rätsel <1>", author: "The Editors", lang: "de" };
const square = fromCrossword(parseGrid("AB\nCD\n"), details);
const layout = fromLayout(layOut(["otter", "water vole", "heron"], { seed: 1 }), details);
const search = fromWordSearch(generateWordSearch(["OTTER", "WATER VOLE"], { seed: 1 }).puzzle, details);
const made = generateKakuro({ width: 5, height: 5, difficulty: "easy", seed: 1 });
if (made.status !== "generated") throw new Error(made.reason);
const kakuro = fromKakuro({ ...made, rating: 2.5 }, details);

const withGiven = <T extends Puzzle & { crossword: typeof square.crossword }>(puzzle: T): T => {
  const first = puzzle.crossword.cells.findIndex((cell) => cell.kind === "letter");
  const cells = puzzle.crossword.cells.map((cell, at) => (at === first ? { ...cell, given: true } : cell));
  return { ...puzzle, crossword: { ...puzzle.crossword, cells } };
};
const PUZZLES: Record<string, Puzzle> = {
  newspaper: square,
  "free-form": layout,
  "fill-in": { ...withGiven(layout), kind: "fill-in" },
  codeword: { ...withGiven(square), kind: "codeword", code: { A: 3, B: 1, C: 4, D: 2 } },
  "word search": search,
  "word search of clues": {
    ...search,
    words: search.words.map((word) => ({ ...word, clue: "An animal" })),
    listing: "clues",
    message: "Hi",
    filler: true,
  },
  kakuro,
};
const saved = (puzzle: Puzzle, format = "json") => encodePuzzles([puzzle], format).files[0];
const record = (puzzle: Puzzle) => JSON.parse(new TextDecoder().decode(saved(puzzle)));

describe.each(Object.entries(PUZZLES))("a %s", (_, puzzle) => {
  it("comes back whole from JSON", () => {
    expect(decodePuzzles(saved(puzzle))).toEqual({ puzzles: [puzzle], warnings: [] });
  });

  it.each(PUZZLE_FORMATS[puzzle.kind])("opens from .%s as its kind, or warned that it would not", (format) => {
    const { files, warnings } = encodePuzzles([puzzle], format);
    const [opened] = decodePuzzles(files[0], { file: `saved.${format}` }).puzzles;
    if (opened.kind !== puzzle.kind) expect(warnings.join()).toContain("as a plain crossword");
    if (opened.kind === "kakuro") expect(opened.solution).toEqual(kakuro.solution);
    if (opened.kind === "wordsearch") expect(opened.words.map(({ found }) => found.length)).toEqual([1, 1]);
  });

  it("is refused when it comes from a later release", () => {
    expect(() => decodePuzzles(JSON.stringify({ ...record(puzzle), version: 99 }))).toThrow(/version.* 99/);
  });

  it("gives a puzzle or an InputError, whichever field is damaged", () => {
    for (const name of Object.keys(record(puzzle))) {
      for (const value of [undefined, null, 7, "x", [], [[]], [{}], {}]) {
        try {
          expect(decodePuzzles(JSON.stringify({ ...record(puzzle), [name]: value })).puzzles).toHaveLength(1);
        } catch (error) {
          expect(error, `${name}: ${JSON.stringify(value)}`).toBeInstanceOf(InputError);
        }
      }
    }
  });
});

describe("the files of version 1", () => {
  const open = (name: string) =>
    decodePuzzles(readFileSync(new URL(`version-1/${name}.json`, import.meta.url))).puzzles;

  it("open as crosswords, in their style", () => {
    expect(open("crossword")).toMatchObject([{ kind: "crossword", style: "newspaper", title: "Mini" }]);
    expect(open("free-form")).toMatchObject([{ kind: "crossword", style: "freeform", author: "Editors" }]);
  });

  it("open as word searches, made or solved", () => {
    const words = [{ word: "OTTER" }, { word: "WATERVOLE", label: "WATER VOLE" }, { word: "PIKE", secret: true }];
    expect(open("word-search")).toMatchObject([{ kind: "wordsearch", words }]);
    expect(open("word-search-solved")).toMatchObject([{ kind: "wordsearch" }]);
  });

  it("open as kakuro, with the solution apart from the grid", () => {
    const puzzles = [...open("kakuro"), ...open("kakuro-solved")];
    expect(puzzles).toHaveLength(3);
    for (const puzzle of puzzles) {
      if (puzzle.kind !== "kakuro") throw new Error(puzzle.kind);
      expect(puzzle.kakuro.cells.some((cell) => cell.kind === "white" && cell.digit)).toBe(false);
      expect(puzzle.solution?.map(Boolean)).toEqual(puzzle.kakuro.cells.map((cell) => cell.kind === "white"));
    }
  });
});

it("names the line of a damaged puzzle among several", () => {
  const wrong = { ...record(kakuro), solution: record(kakuro).grid };
  const text = [record(kakuro), wrong].map((line) => JSON.stringify(line)).join("\n");
  expect(() => decodePuzzles(text, { file: "book.json" })).toThrow(/book\.json.*2.*does not solve/);
});

it("refuses a format that the kind does not have", () => {
  expect(() => encodePuzzles([kakuro], "puz")).toThrow("a kakuro cannot be saved as .puz");
});
