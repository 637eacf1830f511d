import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as cw from "../src/index.js";
import { crosswords, SEEDED, sample } from "./arbitraries.js";

const names = (crossword) => cw.slotsOf(crossword).map(cw.slotName);

/** Slots found another way: each line is written out with its breaks, and split. */
function runsByText({ width, height, cells }) {
  const runs = (lines, length, index, bar) =>
    Array.from({ length: lines }, (_, line) => Array.from({ length }, (_, step) => index(line, step)))
      .flatMap((line) =>
        line
          .map((at) => (cells[at].kind !== "letter" ? "|" : cells[at][bar] ? `${at} |` : at))
          .join(" ")
          .split("|"),
      )
      .map((run) => run.split(" ").filter(Boolean).map(Number))
      .filter((run) => run.length > 1)
      .sort((a, b) => a[0] - b[0]);
  return [
    ...runs(height, width, (row, col) => row * width + col, "barAfter"),
    ...runs(width, height, (col, row) => row * width + col, "barBelow"),
  ];
}

describe("slots", () => {
  it("are the runs between blocks and bars, numbered in reading order", () => {
    const check = (crossword) => {
      const runs = runsByText(crossword);
      const starts = [...new Set(runs.map((run) => run[0]))].sort((a, b) => a - b);
      expect(cw.slotsOf(crossword).map((slot) => [slot.number, slot.cells])).toEqual(
        runs.map((run) => [starts.indexOf(run[0]) + 1, run]),
      );
      expect(structuredClone(crossword)).toEqual(crossword);
    };
    fc.assert(fc.property(crosswords({ bars: true, voids: true }), check), SEEDED);
  });

  it("are found by the names people type", () => {
    for (const name of ["4A", "4a", "4-Across", " 4 across", "A4", "4"])
      expect(cw.slotName(cw.findSlot(sample(), name))).toBe("4-Across");
    expect(() => cw.findSlot(sample(), "1")).toThrow("could be 1-Across or 1-Down");
    expect(() => cw.findSlot(sample(), "4D")).toThrow("only 4-Across");
    expect(() => cw.findSlot(sample(), "x")).toThrow("like 17A");
  });

  it("give entries with answers, scores and clues", () => {
    const entries = cw.entriesOf(cw.withLetters(sample(), [[1, undefined]]), (answer) =>
      answer === "WED" ? 60 : undefined,
    );
    expect(entries.map((entry) => entry.answer)).toEqual(["C.T", "OREHEART", "WED", "COW", ".RE", "TED"]);
    expect(entries[2]).toEqual({
      number: 5,
      direction: "across",
      row: 2,
      col: 0,
      answer: "WED",
      score: 60,
      clue: "Marry",
    });
    expect(entries[0].score).toBeNull();
  });

  it("print linked clues with their labels and lengths", () => {
    const grid = cw.parseGrid("...\n.#.\n...");
    const [top, bottom, left] = cw.slotsOf(grid);
    const lines = cw.clueLines(
      cw.withClues(grid, [{ ...top, text: "Long", enumeration: "(3,3,3)", continued: [left, bottom] }]),
    );
    expect(lines.map(({ label, text }) => `${label}: ${text}`)).toEqual([
      "1, 1 Down, 3 Across: Long (3,3,3)",
      "3: See 1",
      "1: See 1 Across",
      "2: ",
    ]);
  });
});

describe("editing", () => {
  it("keeps circles under new letters, and leaves the original alone", () => {
    const before = sample();
    expect(cw.withLetters(before, [[0, "B"]]).cells[0]).toEqual({ kind: "letter", value: "B", circled: true });
    expect(before).toEqual(sample());
  });

  it("keeps clues through renumbering, and drops those whose slot has gone", () => {
    const edited = cw.withBlocks(sample(), [0]);
    expect(names(edited)).toEqual(["1-Across", "3-Across", "4-Across", "1-Down", "2-Down", "3-Down"]);
    expect(cw.entriesOf(edited).map((entry) => entry.clue.slice(0, 4))).toEqual([
      "",
      "Rock",
      "Marr",
      "Exis",
      "R&B ",
      "",
    ]);
    expect(cw.withBlocks(edited, [0, 1], false).cells.slice(0, 2)).toEqual([cw.OPEN, sample().cells[1]]);
  });

  it("names bad values", () => {
    expect(() => cw.withLetters(sample(), [[3, "A"]])).toThrow("cell 3 is a block");
    expect(() => cw.withBlocks(sample(), [12])).toThrow("no cell 12");
    expect(() => cw.withClues(sample(), [{ direction: "down", row: 1, col: 1, text: "x" }])).toThrow("row 1, column 1");
    expect(() => cw.createCrossword(256, 3)).toThrow("256x3");
    expect(() => cw.fromRows([["A"], []])).toThrow("row 2");
  });

  it("goes to and from rows", () => {
    const rows = [
      ["#", "A", "REBUS"],
      [".", "*", "[AE]"],
    ];
    expect(cw.fromRows(rows).cells[5]).toEqual({ kind: "letter", allowed: ["A", "E"] });
    expect(cw.toRows(cw.fromRows(rows))).toEqual(rows);
  });
});

describe("shape", () => {
  it.each([
    ["#...\n....\n...#", ["rotational", "none"]],
    ["#.#\n...", ["left-right", "none"]],
    ["#..\n...\n#..", ["up-down", "none"]],
    ["#..\n...\n...", ["diagonal", "none"]],
    [".#.\n...\n..#", ["none"]],
  ])("finds the symmetries of %j", (picture, expected) => {
    expect(cw.symmetriesOf(cw.parseGrid(picture))).toEqual(expected);
  });

  it("counts bars in symmetry and connection", () => {
    const bar = { kind: "letter", barAfter: true };
    const one = cw.withCells(cw.createCrossword(3, 2), [[0, bar]]);
    expect(cw.symmetriesOf(one)).toEqual(["none"]);
    expect(cw.symmetriesOf(cw.withCells(one, [[4, bar]]))).toEqual(["rotational", "none"]);
    expect(cw.isConnected(one)).toBe(true);
    expect(cw.isConnected(cw.withCells(one, [[3, bar]]))).toBe(false);
    expect(cw.isConnected(cw.parseGrid(".#\n#."))).toBe(false);
  });

  it("mirrors cells", () => {
    const size = { width: 3, height: 3 };
    expect(cw.SYMMETRIES.map((symmetry) => cw.mirrorCells(size, 1, symmetry))).toEqual([
      [1, 7],
      [1],
      [1, 7],
      [1, 3],
      [1],
    ]);
    expect(() => cw.mirrorCells({ width: 3, height: 2 }, 1, "diagonal")).toThrow("square");
  });
});
