import { readFileSync } from "node:fs";
import { LANGUAGES } from "@gridwright/lexicon";
import { runCommand, scratchFolder } from "@gridwright/testkit";
import { expect, test } from "vitest";
import { playablePage, playerScript, puzzleTag } from "../src/page/index.js";
import { unseal } from "../src/sealed.js";
import { ALL, crossword, crosswordOf, RING } from "./puzzles.js";

const scratch = scratchFolder();
const dataIn = (html) => [...html.matchAll(/ data="([^"]+)"/g)].map(([, data]) => unseal(data));

test("a page holds its puzzles whole, with no answer or clue to be read and nothing to fetch", () => {
  const { html, warnings } = playablePage(ALL);
  expect([dataIn(html), warnings]).toEqual([ALL, []]);
  expect(html).not.toMatch(/\b(COW|Clue 0)\b|(src|href)="(?!#|data:)/);
});

test("a 25x25 with long clues stays under 150 kB in any language", () => {
  let seed = 1;
  const letter = () => {
    seed = (seed * 48271) % 2147483647;
    return String.fromCharCode(65 + (seed % 26));
  };
  const some = (count, make) => Array.from({ length: count }, (_, at) => make(at));
  const rows = some(25, (row) => some(25, (col) => ((row + col) % 6 ? letter() : "#")).join(" "));
  const puzzle = crosswordOf(rows, { clues: some(300, () => ({ text: some(80, letter).join("") })) });
  for (const lang of LANGUAGES) expect(Buffer.byteLength(playablePage([puzzle], { lang }).html)).toBeLessThan(150_000);
});

test("users' text stays text", () => {
  const text = '"></title></script><img src=x>';
  const puzzles = [{ ...crossword, title: text, author: text }];
  const options = {
    title: text,
    author: text,
    introduction: text,
    copyright: text,
    labels: { next: text, contents: text },
  };
  expect(playablePage({ sections: [{ title: text, puzzles }] }, options).html).not.toContain("<img");
  expect(playerScript()).not.toMatch(/<\/script|<!--/i);
});

test("what cannot be played is refused, and what is unfinished is warned of", () => {
  expect(() => playablePage([])).toThrow("no puzzle");
  expect(() => puzzleTag(crosswordOf([Array(151).fill("A").join(" ")]))).toThrow("up to 150x150");
  const unfinished = crosswordOf(RING, { cells: { 0: { value: undefined } }, clues: { 1: { text: "" } } });
  expect(playablePage([crossword, unfinished]).warnings).toEqual([
    "puzzle 2: 1 entry has no clue",
    expect.stringContaining("puzzle 2: some cells have no answer"),
  ]);
});

test("a command writes a page in its language, without the help that is turned off", () => {
  const file = scratch("out.html");
  const page = (...flags) => {
    const { code, err } = runCommand("kakuro-gen", ["6x6", "--seed", 1, "-o", file, ...flags]);
    expect([code, err]).toEqual([0, ""]);
    return readFileSync(file, "utf8");
  };
  expect(page("--lang", "de", "--no-revealing")).toMatch(/<html lang="de">.*without="reveal".*Aufdecken/s);
  const several = page("-n", 2, "--no-answers", "--title", "Two");
  expect(several).toMatch(/<title>Two<.*without="check reveal"/s);
  expect(dataIn(several)).toHaveLength(2);
});
