// Grids and lists small enough for brute force, over the letters A, B and C.
import { type Crossword, fromRows, toRows } from "@gridwright/crossword";
import { WordList } from "@gridwright/lexicon";
import fc from "fast-check";
import { allFills, flat, type Picture, runs } from "./brute-force.js";

const ABC = ["A", "B", "C"];

const spell = (length: number): string[] =>
  length === 0 ? [""] : spell(length - 1).flatMap((start) => ABC.map((letter) => start + letter));

const wordLists = fc
  .tuple(fc.subarray(spell(2), { minLength: 4 }), fc.shuffledSubarray(spell(3), { minLength: 6 }))
  .map((groups) => groups.flat());

const cells = fc.constantFrom(".", ".", ".", ".", ".", ".", ".", ".", ".", "#", "A", "B");
const pictures = fc
  .constantFrom([2, 2], [3, 2], [3, 3], [3, 3])
  .chain(([width, height]) =>
    fc.array(fc.array(cells, { minLength: width, maxLength: width }), { minLength: height, maxLength: height }),
  )
  .filter(
    (picture) => new Set(runs(picture).flat().map(String)).size === picture.flat().filter((x) => x !== "#").length,
  )
  .filter((picture) => picture.flat().includes("."));

/** A grid, a scored list, and every fill, as text. */
export const puzzles = fc
  .tuple(pictures, wordLists, fc.array(fc.constantFrom(20, 50, 80), { minLength: 36, maxLength: 36 }))
  .map(([picture, words, scores]) => ({
    picture,
    words,
    scores: new Map(words.map((word, at) => [word, scores[at]])),
    grid: fromRows(picture),
    list: WordList.from(words.map((word, at) => ({ word, score: scores[at] }))),
    fills: allFills(picture, words, ABC),
  }));

export const textOf = (crossword: Crossword) => flat(toRows(crossword));
export const pictureOf = (text: string): Picture => text.split("/").map((row) => [...row]);
export const answersOf = (picture: Picture) => runs(picture).map((run) => run.map(([r, c]) => picture[r][c]).join(""));
