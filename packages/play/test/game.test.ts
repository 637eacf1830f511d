import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openGame } from "../src/game/open.js";
import { wordsOf } from "../src/wording.js";
import { ALL, codeword, crossword, crosswordOf, fillIn, kakuro, RING, wordSearch } from "./puzzles.js";

const open = (puzzle) => openGame(puzzle, wordsOf(puzzle.lang));
const shown = (game) => game.sheet.entries.map((entry) => entry || ".").join("");
const property = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 100 });

describe("a crossword", () => {
  test("typing runs on to the next unfinished answer, and Backspace steps back", () => {
    const game = open(crossword);
    game.type("catbx");
    game.erase();
    expect([shown(game), game.cursor]).toEqual(["CAT...B..", 7]);
    game.type("eeoi");
    expect(game.solved).toBe(true);
  });

  test("a full grid with a mistake says so, and a check's mark goes when the letter changes", () => {
    const game = open(crossword);
    game.type("catbeeox");
    expect([game.solved, game.notice]).toEqual([false, game.words.notYet]);
    game.check("puzzle");
    expect([...Array(9).keys()].filter((cell) => game.isMarkedWrong(cell))).toEqual([5]);
    game.enter(5, "Y");
    expect(game.isMarkedWrong(5)).toBe(false);
  });

  test("a linked answer is typed through its parts, and a clue's references are found", () => {
    const continued = [{ direction: "down", row: 0, col: 2 }];
    const clues = { 0: { continued }, 1: { text: "With 1- and 2-Down, but not 1 apple" }, 3: { text: "" } };
    const game = open(crosswordOf(RING, { clues, lang: "de" }));
    game.type("catie");
    expect(shown(game)).toBe("CAT..I..E");
    expect(game.lights.map(({ mentions }) => mentions)[1]).toEqual([2, 3]);
    expect([game.lights[0].label, game.lights[3].text]).toEqual(["1, 2 Senkrecht", "Siehe 1 Waagerecht"]);
  });

  test.each([
    ["HEART", "heart", true],
    ["HEART", "h", true],
    ["HEART", "he", false],
    ["C/B", "b", true],
  ])("a cell of %s takes %s: %s", (value, typed, isRight) => {
    const game = open(crosswordOf([`${value} S`]));
    game.toggleRebus();
    game.type(typed);
    game.toggleRebus();
    game.type("s");
    expect(game.solved).toBe(isRight);
  });

  test.each([
    ["nl", "IJ S", "ijs"],
    ["cy", "LL A N", "llan"],
    ["de", "B A E R", "bär"],
    ["tr", "İ K İ", "iki"],
    ["ja", "キ ツ テ", "きって"],
    ["xx", "C A F E", "café"],
    [undefined, "ש ל ו מ", "שלום"],
    [undefined, "कि ला", "किला"],
  ])("in %s, %s is typed key by key as %s", (lang, row, typed) => {
    const game = open(crosswordOf([row], { lang }));
    for (const key of typed) game.type(key);
    expect(shown(game)).toBe(row.replaceAll(" ", ""));
  });

  test("an input method's drafts leave nothing behind", () => {
    const game = open(crosswordOf(["ね こ だ"]));
    for (const draft of ["n", "ね", "ねk", "ねこ"]) game.type(draft, true);
    game.type("ねこ");
    game.undo();
    expect(shown(game)).toBe("ね..");
  });
});

test("a fill-in takes any grid that uses all its words, and keeps its given letters", () => {
  const turned = open({ ...crossword, kind: "fill-in" });
  turned.type("cobtieae");
  expect(turned.solved).toBe(true);
  const game = open(fillIn);
  expect(game.list.filter((word) => game.fits(word)).map(({ text }) => text)).toEqual(["CAT"]);
});

test("a codeword's entry fills every cell of its number, and a letter used twice is flagged", () => {
  const game = open(codeword);
  game.enter(7, "C");
  expect([shown(game), [...game.repeated]]).toEqual(["C......CC", ["C"]]);
});

test("a kakuro run is broken just when no digits complete it", () => {
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  property(fc.array(fc.nat(6), { minLength: 4, maxLength: 4 }), (written) => {
    const game = open(kakuro);
    const at = Object.fromEntries([4, 5, 7, 8].map((cell, nth) => [cell, written[nth]]));
    game.resume({ ...game.progress, entries: game.sheet.entries.map((_, cell) => `${at[cell] || ""}`) });
    const options = (cell) => (at[cell] ? [at[cell]] : digits);
    const broken = [
      [3, 4, 5],
      [8, 7, 8],
      [4, 4, 7],
      [7, 5, 8],
    ].filter(([sum, a, b]) => !options(a).some((x) => options(b).some((y) => x !== y && x + y === sum)));
    expect(game.brokenRuns.map(({ sum }) => sum).sort()).toEqual(broken.map(([sum]) => sum).sort());
  });
});

test("a word search takes a word from either end, and does not wait for a secret one", () => {
  const game = open({ ...wordSearch, words: wordSearch.words.with(2, { ...wordSearch.words[2], secret: true }) });
  for (const cell of [5, 2, 0, 0, 10]) {
    game.point(cell);
    game.pick();
  }
  expect([game.solved, game.tally, game.ringOf(2)]).toEqual([true, "2 / 2", [3, 11]]);
});

describe.each(ALL)("$kind", (puzzle) => {
  const act = (game, [name, cell]) => {
    game.point(cell);
    if (name !== "enter") game[name]("word");
    else if (puzzle.kind === "kakuro") game.enter(`${(cell % 9) + 1}`, cell % 2 === 0);
    else (game.type ?? game.pick).call(game, "e");
  };
  const moves = fc.array(fc.tuple(fc.constantFrom("enter", "enter", "check", "reveal", "undo", "restart"), fc.nat(11)));

  test("after any moves it resumes as it stood, undoes to the start, and is solved by revealing all", () => {
    property(moves, (list) => {
      const [game, fresh] = [open(puzzle), open(puzzle)];
      const start = fresh.sheet;
      for (const move of list) act(game, move);
      expect(fresh.resume(JSON.parse(JSON.stringify(game.progress)))).toBe(true);
      expect(fresh.progress).toEqual(game.progress);
      fresh.reveal("puzzle");
      expect(fresh.solved).toBe(true);
      while (game.canUndo) game.undo();
      expect(game.sheet).toEqual(start);
    });
  });

  test("damaged progress is refused whole", () => {
    const game = open(puzzle);
    const { progress } = game;
    const faults = [{ version: 2 }, { entries: [] }, { marks: null }, { revealed: [99] }, { seconds: -1 }];
    for (const fault of [...faults, { entries: progress.entries.map(() => "?") }]) {
      expect(game.resume({ ...progress, ...fault })).toBe(false);
    }
    expect(game.progress).toEqual(progress);
  });
});

test("progress of version 1 is found under its key, whatever the title and clues have become", () => {
  const game = open(crosswordOf(RING, { title: "Corrected", clues: { 0: { text: "Pet" } } }));
  const blank = Array(9).fill("");
  expect(
    game.resume({ version: 1, entries: blank.with(0, "C"), marks: blank, revealed: [0], seconds: 9, solved: false }),
  ).toBe(true);
  expect(game.key).toBe(open(crossword).key);
  expect(game.key).toMatchInlineSnapshot(`"gridwright.play.2iz8b1rp2740f"`);
});
