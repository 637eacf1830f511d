// What other programs put in their files: markup, given letters, and formats that are only read.
import { printBinaryFile } from "@ajhyndman/puz";
import { InputError } from "@gridwright/lexicon";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answersOf, givensOf, parseGrid, slotsOf } from "../src/index.js";
import { damaged, SEEDED } from "./arbitraries.js";
import { read } from "./read.js";

const ipuz = (fields) =>
  JSON.stringify({ dimensions: { width: 2, height: 1 }, puzzle: [[1, 0]], solution: [["A", "B"]], ...fields });
const jpz = (cells, clue = "") =>
  `<a><applet-settings><title>Outer</title></applet-settings><crossword><grid width="3" height="1">${cells}</grid>
  <word id="1" x="1-3" y="1"/><clues><clue word="1">${clue}</clue></clues></crossword></a>`;
const puz = (clue, more = {}) => printBinaryFile({ width: 2, height: 1, solution: "AB", clues: [clue], ...more });

describe("markup", () => {
  it.each([
    ["10<sup>3</sup> or 10<sup>&minus;12</sup>", "10³ or 10⁻¹²"],
    ["Fe<sub>2</sub>O<sub><i>3</i></sub>", "Fe₂O₃"],
    ["e<sup>x</sup>, 1<sup>st</sup>, Lego<sup>®</sup>", "eˣ, 1st, Lego®"],
    ["x<sup>Q</sup>, V<sub>AB</sub>, 2<sup>2<sup>2</sup></sup>", "x^Q, V_(AB), 2^(2²)"],
    ["<i>Tom</i> &amp; Jerry", "Tom & Jerry"],
  ])("%s is read alike in .ipuz, .jpz and .puz", (html, text) => {
    const files = [ipuz({ clues: { Across: [[1, html]] } }), jpz('<cell x="1-3" y="1"/>', html), puz(html)];
    expect(files.map((file) => read(file).clues[0])).toEqual(files.map(() => `1: ${text}`));
  });

  it.each(["<i> and </i>, say", "What <b> starts", "AT&T; 1 < 2"])("%s is no markup in .puz", (clue) => {
    expect(read(puz(clue)).clues).toEqual([`1: ${clue}`]);
  });

  it.each([
    ["H{~2~}O, x{^2^}, {*{/both/}*}, {=caps=}", "H₂O, x², both, caps"],
    ["{@site|https://a.example/b@} in {#red|#f00|#900#}", "site in red"],
    ["{![a.png|A cat|9|9]!} {!![a.png]!}", "[A cat] [picture]"],
    ["{1, 2} {*open {-1} x-}", "{1, 2} {*open 1} x"],
  ])("%s is read in .xd", (marked, text) => {
    expect(read(`Title: T\n\n\nAB\n\n\nA1. ${marked} ~ AB`).clues).toEqual([`1: ${text}`]);
  });
});

describe("given letters", () => {
  it("are hints and clue cells in .jpz, but not a solver's progress", () => {
    const result = read(
      jpz(`<cell x="1" y="1" solution="C" solve-state="C"/><cell x="2" y="1" solution="A" type="clue"/>
        <cell x="3" y="1" solve-state="T" hint="true"/>`),
    );
    expect([result.grid, result.title, givensOf(result).join(" ")]).toEqual(["CAT", "Outer", "0,1 0,2"]);
  });

  it("are revealed cells in .puz, and other entries are named as left out", () => {
    const result = read(puz("x", { state: "AB", markupGrid: [{ revealed: true }, {}] }));
    expect([givensOf(result), result.warnings]).toEqual([[[0, 0]], ["a solver's progress, 1 letter, is left out"]]);
  });
});

it("keeps both readings of a cell, but not a rebus's initial", () => {
  expect(read(ipuz({ solution: [[{ Across: "C", Down: "b" }, ["HEART", "H"]]] })).grid).toBe("(C/B)(HEART)");
  expect(read("Rebus: 1=O 1=A\n\n\nC1\n\n\nA1. x ~ CO").grid).toBe("C(O/A)");
  const grid = parseGrid("(C/B)A(T/D)(1/2)");
  expect(answersOf(grid, slotsOf(grid)[0])).toEqual(["CAT1/2", "BAD1/2"]);
});

it("numbers a diagramless .ipuz by its solution", () => {
  const result = read(
    ipuz({
      kind: ["http://ipuz.org/crossword/diagramless#1"],
      dimensions: { width: 3, height: 1 },
      puzzle: [[1, 2, 3]],
      solution: [["#", "A", "T"]],
      clues: { Across: [[1, "In"]] },
    }),
  );
  expect(result).toMatchObject({ clues: ["1: In"], warnings: [expect.stringContaining("diagramless")] });
});

describe(".xd", () => {
  it.each(["1=CA,2=ED", "1=CA, 2=ED", "1=CA;2=ED"])("reads Rebus: %s", (field) => {
    expect(read(`Rebus: ${field}\n\n\n12\n\n\nA1. x ~ CAED`).grid).toBe("(CA)(ED)");
  });

  it("takes the dots of a lattice for blocks", () => {
    const result = read("## Grid\nCAT\nO.O\nWET\n## Clues\nA1. a ~ CAT\nA3. b ~ WET\nD1. c ~ COW\nD2. d ~ TOT");
    expect(result).toMatchObject({ grid: "CAT/O#O/WET", clues: ["1: a", "3: b", "1: c", "2: d"] });
  });

  it("still reads enumerations and links from lines of their own", () => {
    const text = "Title:\n\n\nAB\nC#\n\n\nA1. x ~ AB\nA1 ^Enumeration: 2,2\nA1 ^Continued: D1\n\nD1.  ~ AC";
    expect(read(text).clues).toEqual(["1, 1 Down: x (2,2)", "1: See 1 Across"]);
  });
});

const CROSSFIRE = `<?xml version="1.0"?><CROSSFIRE><TITLE>T &amp; U</TITLE><GRID width="3">\r\nC@T\r\nA.-\r\n</GRID>
  <CIRCLES>2</CIRCLES><REBUSES><REBUS display="O" input="@" letters="oa"/></REBUSES>
  <WORDS><WORD dir="ACROSS" id="0" num="1">Wrap</WORD><WORD dir="DOWN" id="1" num="2">Half</WORD></WORDS></CROSSFIRE>`;
const PHIL = JSON.stringify({
  title: "T &amp; U",
  size: { rows: 2, cols: 3 },
  grid: ["C", "OA", "T", "A", ".", " "],
  circles: [0, 0, 1, 0, 0, 0],
  clues: { across: ["1. Wrap"], down: ["2. Half", "1. (blank clue)"] },
});
const EXOLVE = `<html><script>createExolve(\`
exolve-begin
  exolve-title: T &amp; U # a comment
  exolve-width: 3
  exolve-height: 2
  exolve-option: rebus-cells
  exolve-grid:
    C OA T@
    A .  0
  exolve-across:
    1. ~{Wrap}~ [] The reason
    Hint: not this
  exolve-down:
    2 Half (2)* Nor this
exolve-end\`)</script>`;

describe.each(Object.entries({ CROSSFIRE, PHIL, EXOLVE }))("%s", (_, text) => {
  it("is read by its content", () => {
    const result = read(text);
    expect(result).toMatchObject({ title: "T & U", grid: "C(OA)T/A#.", warnings: [] });
    expect([result.clues, result.cells[2].circled]).toEqual([["1: Wrap", "1: ", "2: Half"], true]);
  });

  it("gives a crossword or an InputError when damaged", () => {
    const isHandled = (bytes) => {
      try {
        return read(bytes).width > 0;
      } catch (error) {
        return error instanceof InputError;
      }
    };
    fc.assert(fc.property(damaged(Buffer.from(text)), isHandled), { ...SEEDED, numRuns: 300 });
  });
});

describe("Exolve", () => {
  const exolve = (rest) => `exolve-begin\nexolve-width: 3\nexolve-height: 2\nexolve-grid:\n${rest}\nexolve-end`;

  it("has bars, givens, colours, alternatives and links", () => {
    const result = read(
      exolve(`A!B|C\nD_EF\nexolve-colour: pink a2 4A\nexolve-alternatives: r1c3:G\nexolve-across:
        1 & 3d, 4 Long (1) one (3 4) Why (so)\n4 See 1\nexolve-down:\n2 Two (two words)\n3 See 1 Across`),
    );
    expect(result.clues).toEqual([
      "1, 3 Down, 4 Across: Long (1) one (3,4)",
      "4: See 1",
      "1: ",
      "2: Two (two words)",
      "3: See 1 Across",
    ]);
    expect(result.cells.slice(0, 2)).toMatchObject([{ given: true, shaded: true }, { barAfter: true }]);
    expect(result.cells[5]).toEqual({ kind: "letter", value: "F/G", shaded: true });
  });

  it.each([
    ["ABC\nDE", "line 6: this row has 2 cells"],
    ["ABC", "line 5: the grid is 3x1, but its width and height say 3x2"],
    ["ABC\nDEF\nexolve-reversals: c1-a1", "line 7: a puzzle with exolve-reversals"],
  ])("refuses %j", (rest, message) => {
    expect(() => read(exolve(rest))).toThrow(message);
  });
});

it("names Qxw when refusing its files", () => {
  expect(() => read("#QXW2v3 http://www.quinapalus.com\nGP 0 3 3 2 0 0\n")).toThrow("export the puzzle from Qxw");
});
