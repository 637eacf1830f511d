// What is written must read back, here and in readers that share no code with the project.
import { enumerateClues, parseBinaryFile } from "@ajhyndman/puz";
import { parse } from "@xwordly/xword-parser";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { xdToJSON } from "xd-crossword-tools-parser";
import { decodeCrossword, encodeCrossword } from "../src/formats/index.js";
import {
  createCrossword,
  entriesOf,
  fromRows,
  parseGrid,
  slotsOf,
  toRows,
  VOID,
  withCells,
  withClues,
} from "../src/index.js";
import { crosswords, SEEDED, sample } from "./arbitraries.js";

const RICH = { bars: true, shading: true, voids: true, links: true };
const bytesOf = (crossword, format) => Buffer.from(encodeCrossword(crossword, format).bytes);
const through = (crossword, format) => decodeCrossword(bytesOf(crossword, format)).crossword;
const CLUES = entriesOf(sample()).map((entry) => entry.clue);

it.each([
  ["json", { ...RICH, limits: true }],
  ["ipuz", RICH],
  ["jpz", RICH],
  ["zip", RICH],
  ["xd", RICH],
  ["puz", {}],
])(".%s keeps all that it can hold", (format, features) => {
  const check = (crossword) => {
    expect(decodeCrossword(bytesOf(crossword, format))).toEqual({ crossword, warnings: [] });
  };
  fc.assert(fc.property(crosswords(features), check), SEEDED);
});

it.each(["txt", "puz", "zip"])(".%s holds the largest grid", (format) => {
  const grid = fromRows(
    Array.from({ length: 100 }, (_, row) => Array.from({ length: 100 }, (_, col) => ((row + 2 * col) % 5 ? "A" : "#"))),
  );
  const crossword =
    format === "txt"
      ? grid
      : withClues(
          grid,
          slotsOf(grid).map((slot) => ({ ...slot, text: `Clue ${slot.number}` })),
        );
  expect(JSON.stringify(through(crossword, format)) === JSON.stringify(crossword)).toBe(true);
});

describe("other readers", () => {
  it("accept the checksums and the text of .puz", () => {
    // This reader wrongly leaves the notes out of the checksums of version 2.0, so they are tested under 1.3.
    const puzzle = parseBinaryFile(bytesOf({ ...sample(), notes: undefined }, "puz"));
    const { across, down } = enumerateClues(puzzle);
    expect([...across, ...down].map(({ clue }) => clue)).toEqual(CLUES);
    expect(puzzle).toMatchObject({
      fileVersion: "2.0",
      solution: "CAT.OREHWED.",
      copyright: "© nobody",
    });
    expect(puzzle.rebus.solution[puzzle.rebus.grid[7]]).toBe("HEART");
    expect(puzzle.markupGrid[0].circled).toBe(true);
  });

  it("get the older .puz version when Latin-1 is enough", () => {
    const puzzle = parseBinaryFile(bytesOf({ ...parseGrid("AB\nCD"), title: "Café", notes: "Hi" }, "puz"));
    expect(puzzle).toMatchObject({ fileVersion: "1.3", title: "Café", notepad: "Hi", clues: [" ", " ", " ", " "] });
  });

  it("get plain punctuation when nothing else needs the newer .puz", () => {
    const bytes = bytesOf({ ...parseGrid("AB"), title: "Witch’s café — “Tom”…" }, "puz");
    expect(parseBinaryFile(bytes)).toMatchObject({ fileVersion: "1.3", title: `Witch's café -- "Tom"...` });
  });

  const square = parseGrid("AB\nCD");
  const [top, bottom, left, right] = slotsOf(square);
  const linked = withClues(square, [
    { ...top, text: "Long {*way*}", enumeration: "2,4", continued: [bottom, left] },
    { ...right, text: "Short" },
  ]);

  it("find a clue for every slot of a linked .ipuz, and only fields that version 1 has", () => {
    expect(JSON.parse(bytesOf(linked, "ipuz").toString()).clues).toEqual({
      Across: [{ number: 1, numbers: [1, 3, "1 Down"], clue: "Long {*way*}", enumeration: "2,4" }, [3, "See 1"]],
      Down: [
        [1, "See 1 Across"],
        [2, "Short"],
      ],
    });
  });

  it("find a value for each field of .xd, and nothing but clues among the clues", () => {
    expect(bytesOf(square, "xd").toString()).toMatch(/^Origin: Gridwright\n\n\nAB/);
    expect(bytesOf(linked, "xd").toString()).toBe(
      "Enumerated: A1\nLinked: A1+A3+D1\n\n\nAB\nCD\n\n\n" +
        "A1. Long {{**}*way*} (2,4) ~ AB\nA3. See 1 ~ CD\n\nD1. See 1 Across ~ AC\nD2. Short ~ BD\n",
    );
  });

  it("see given letters", () => {
    const given = withCells(linked, [[1, { kind: "letter", value: "B", given: true }]]);
    expect(parseBinaryFile(bytesOf(given, "puz"))).toMatchObject({
      state: "-B--",
      markupGrid: [{}, { revealed: true }, {}, {}],
    });
    expect(xdToJSON(bytesOf(given, "xd").toString()).start[0][1]).toBe("B");
    expect(JSON.parse(bytesOf(given, "ipuz").toString()).puzzle[0][1]).toEqual({ cell: 2, value: "B" });
    expect(encodeCrossword(given, "txt").warnings[1]).toContain("given letters");
  });

  it.each(["ipuz", "jpz", "xd"])("read .%s", (format) => {
    const puzzle = parse(bytesOf(sample(), format), { filename: `a.${format}` });
    expect(puzzle.title).toBe("Mini");
    expect(puzzle.grid.cells[0].map((cell) => (cell.isBlack ? "#" : cell.solution.toUpperCase()))).toEqual([
      "C",
      "A",
      "T",
      "#",
    ]);
    expect(puzzle.clues.across.map(({ number, text }) => [number, text])).toEqual(
      [1, 4, 5].map((number, index) => [number, CLUES[index]]),
    );
  });

  it("read the bars of .xd", () => {
    const grid = withCells(parseGrid("ABC\nDEF"), [[0, { kind: "letter", value: "A", barAfter: true }]]);
    const barred = withClues(
      grid,
      slotsOf(grid).map((slot) => ({ ...slot, text: "x" })),
    );
    const { design, clues } = xdToJSON(bytesOf(barred, "xd").toString());
    expect(design.styles[design.positions[0][1]]).toEqual({ "bar-left": "true" });
    expect(clues.across.map((clue) => clue.answer)).toEqual(["BC", "DEF"]);
  });
});

describe("what a format cannot hold", () => {
  const warnings = (crossword, format) => encodeCrossword(crossword, format).warnings;

  it("is warned of, and only then", () => {
    for (const format of ["json", "ipuz", "jpz", "zip", "xd"]) expect(warnings(sample(), format)).toEqual([]);
    expect(warnings(sample(), "puz")).toEqual(["소 needs version 2.0 of .puz, whose text older programs garble"]);
    expect(warnings(sample(), "txt")).toEqual([
      ".txt cannot hold clues, the title, the author, the copyright, the notes or circles",
    ]);
    expect(warnings(parseGrid("[AB]*#"), "ipuz")).toEqual([".ipuz cannot hold limits on a cell's letters or * marks"]);
    expect(warnings(withCells(parseGrid("AB#"), [[2, VOID]]), "puz")).toEqual([
      ".puz cannot hold voids: they become blocks",
    ]);
    expect(warnings(parseGrid("שלום"), "xd")[0]).toContain("mirrored");
    expect(warnings(parseGrid("ЖУК"), "puz")[0]).toContain("only as rebuses");
    expect(warnings(fromRows([["(", ")"]]), "txt")[0]).toContain("will not read back");
  });

  it("never leaves a clue on the wrong answer when .puz drops bars", () => {
    const barred = withCells(sample(), [[6, { kind: "letter", value: "E", barAfter: true }]]);
    const copy = through(barred, "puz");
    expect(entriesOf(copy).map((entry) => entry.clue)).toEqual(CLUES.with(1, ""));
    expect(copy.notes).toBe(`A note\n\n4-Across: ${CLUES[1]}`);
    expect(warnings(barred, "puz")[0]).toContain("bars");
  });

  it("spells out links and lengths in .puz", () => {
    const grid = parseGrid("AB\nC#");
    const [across, down] = slotsOf(grid);
    const linked = withClues(grid, [{ ...across, text: "Both", enumeration: "2,2", continued: [down] }]);
    expect(through(linked, "puz").clues.map((clue) => clue.text)).toEqual(["Both (2,2)", "See 1 Across"]);
  });

  it("is refused when answers would be lost", () => {
    const cells = Array.from({ length: 256 }, (_, index) => ({
      kind: "letter",
      value: String.fromCharCode(0x4e00 + index),
    }));
    const chinese = createCrossword(16, 16, cells);
    expect(() => encodeCrossword(chinese, "puz")).toThrow("save as .ipuz");
    expect(toRows(through(chinese, "xd"))).toEqual(toRows(chinese));
    expect(() => encodeCrossword(chinese, "doc")).toThrow("not doc");
  });

  it.each(["puz", "ipuz", "jpz", "xd"])("does not let control characters break .%s", (format) => {
    const grid = parseGrid("AB");
    const crossword = { ...withClues(grid, [{ ...slotsOf(grid)[0], text: "a\0b\x1b\nc" }]), title: "T\0" };
    expect(through(crossword, format)).toMatchObject({ title: "T", clues: [{ text: "ab\nc" }] });
  });
});
