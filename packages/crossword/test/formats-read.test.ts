// Files as other programs write them, and damaged ones.
import { printBinaryFile, scramble } from "@ajhyndman/puz";
import { InputError } from "@gridwright/lexicon";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { decodeCrossword, encodeCrossword } from "../src/formats/index.js";
import { CROSSWORD_FORMATS, isPlainGrid, slotsOf, withCells, withClues } from "../src/index.js";
import { damaged, SEEDED, sample } from "./arbitraries.js";
import { read } from "./read.js";

describe(".puz", () => {
  const puzzle = { width: 4, height: 4, solution: "ABCDEFGHIJKLMNO.", title: "Café", clues: [..."abcdefgh"] };
  const bytes = Buffer.from(printBinaryFile(puzzle));
  const edited = (from, to) => Buffer.from(bytes.toString("latin1").replace(from, to), "latin1");

  it("is read with junk at both ends", () => {
    const result = read(Buffer.concat([Buffer.from("HTTP junk\r\n"), bytes, Buffer.from("\r\n<html>")]));
    expect(result).toMatchObject({ grid: "ABCD/EFGH/IJKL/MNO#", title: "Café", warnings: [] });
    expect(result.clues).toEqual(["1: a", "5: f", "6: g", "7: h", "1: b", "2: c", "3: d", "4: e"]);
  });

  it("may hold Windows-1252, UTF-8 or colons, and a wrong checksum is reported", () => {
    expect(read(edited("Caf\xe9", "\x93a\x94 \x97")).title).toBe("“a” —");
    expect(read(edited("Caf\xe9", "Caf\xc3\xa9")).title).toBe("Café");
    expect(read(edited("MNO.", "MNO:"))).toMatchObject({
      grid: "ABCD/EFGH/IJKL/MNO#",
      warnings: [expect.stringContaining("checksums")],
    });
  });

  it("never passes off a locked solution as answers", () => {
    const result = read(printBinaryFile(scramble(puzzle, "1234")));
    expect(result).toMatchObject({ grid: "..../..../..../...#", warnings: [expect.stringContaining("locked")] });
    expect(result.clues[0]).toBe("1: a");
  });

  it("is refused when cut short or headless", () => {
    expect(() => read(bytes.subarray(0, 60), "a.puz")).toThrow(
      "a.puz: the .puz file is cut short: it ends within the grid",
    );
    expect(() => read(bytes.subarray(0, -6))).toThrow("within the clues");
    expect(() => read(bytes.subarray(20), "a.PUZ")).toThrow("ACROSS&DOWN");
  });
});

describe(".ipuz", () => {
  const base = {
    dimensions: { width: 3, height: 2 },
    puzzle: [
      [1, 0, 2],
      [0, null, 0],
    ],
    solution: [
      ["a", "B", "C"],
      ["D", null, "E"],
    ],
  };
  const ipuz = (fields) => JSON.stringify({ ...base, ...fields });

  it("is read in a wrapper, with voids, markup and entities", () => {
    const clues = {
      "Across:Horizontales": [["1", "<i>Tom</i> &amp; J&eacute;r&#114;y<br>x < y"]],
      Down: ["First", "Second"],
    };
    const result = read(`ipuz(${ipuz({ clues, title: "A &mdash; B" })});\n`);
    expect(result).toMatchObject({ grid: "ABC/D#E", title: "A — B", warnings: [] });
    expect(result.clues).toEqual(["1: Tom & Jérry\nx < y", "1: First", "2: Second"]);
    expect(result.cells[4].kind).toBe("void");
  });

  it("follows its own marks and named styles", () => {
    const puzzle = [
      [{ cell: 1, style: "ring" }, { cell: "-", style: { barred: "R" }, value: "Q" }, 2],
      ["-", "X", "-"],
    ];
    const result = read(
      ipuz({ block: "X", empty: "-", puzzle, solution: undefined, styles: { ring: { shapebg: "circle" } } }),
    );
    expect(result.grid).toBe(".Q./.#.");
    expect(result.cells.slice(0, 2)).toEqual([
      { kind: "letter", circled: true },
      { kind: "letter", value: "Q", given: true, barAfter: true },
    ]);
  });

  it.each([
    [{ number: 1, continued: [{ direction: "Down", number: "2" }] }],
    [{ number: "1/2D" }],
    [{ numbers: [1, 2] }],
    [
      {
        cells: [
          [1, 1],
          [2, 1],
          [3, 1],
          [3, 1],
          [3, 2],
        ],
      },
    ],
    [
      {
        cells: [
          [0, 0],
          [1, 0],
          [2, 0],
          [2, 0],
          [2, 1],
        ],
      },
    ],
  ])("links clues by %j", (link) => {
    const { clues } = read(ipuz({ clues: { Across: [{ ...link, clue: "Long", enumeration: "3 2" }] } }));
    expect(clues).toEqual(["1, 2 Down: Long (3,2)", "1: ", "2: See 1 Across"]);
  });

  it("renumbers, and keeps a stray clue in the notes", () => {
    const result = read(
      ipuz({
        puzzle: [
          [7, 0, 9],
          [0, null, 0],
        ],
        clues: {
          Down: [
            ["9-10", "Range"],
            [4, "Lost"],
          ],
        },
      }),
    );
    expect(result).toMatchObject({ clues: ["1: ", "1: ", "2: Range"], notes: "4 down: Lost" });
    expect(result.warnings).toEqual([
      expect.stringContaining("1 clue fitted no slot"),
      expect.stringContaining("renumbered"),
    ]);
  });

  it("turns a grid stored from right to left into reading order", () => {
    const solution = [
      ["ג", "ב", "א"],
      ["ה", null, "ד"],
    ];
    const result = read(
      ipuz({
        puzzle: [
          [2, 0, 1],
          [0, null, 0],
        ],
        solution,
        clues: { Across: [[1, "Row"]] },
      }),
    );
    expect(result).toMatchObject({ rightToLeft: true, grid: "אבג/ד#ה", clues: ["1: Row", "1: ", "2: "], warnings: [] });
  });

  it.each([
    ["not a crossword", ipuz({ kind: ["http://ipuz.org/sudoku#1"] })],
    ["not valid JSON: Unexpected token", '{"a": [\n1, x\n]}'],
    ["255x255", ipuz({ dimensions: { width: 1e9, height: 2 } })],
    ['"puzzle" does not have the 2 rows', ipuz({ puzzle: [[1]] })],
    ["line 2: the file is not valid JSON", '{\n"a": 1 x}'],
  ])("is refused with: %s", (message, text) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe(".jpz", () => {
  const jpz = (
    clue,
    prolog = "",
  ) => `${prolog}<x:crossword-compiler xmlns:x="urn:x"><x:crossword><grid width="3" height="2">
    <cell x="1" y="1" solution="A" number="1"/><cell x="2" y="1" solution="B"/>
    <cell x="3" y="1" solution="C" number="2" background-color="#FFFF00"/><cell x="1-2" y="2" type="block"/><cell x="3" y="2"/>
    </grid><word id="7" x="1-3" y="1"><cells x="3" y="1-2"/></word>
    <clues><title>Clues</title><clue word="7" number="1,2" format="3,2">${clue}</clue></clues>
    </x:crossword></x:crossword-compiler>`;

  it("is read with ranges, markup, HTML entities and a bare ampersand", () => {
    const result = read(jpz("\n <span>R&B</span> <i>caf&eacute;</i>\n"));
    expect(result).toMatchObject({
      grid: "ABC/##.",
      clues: ["1, 2 Down: R&B café (3,2)", "2: See 1 Across"],
      warnings: [],
    });
    expect(result.cells[2].shaded).toBe(true);
  });

  it("is found in a zip among other files", () => {
    const zip = zipSync({
      "__MACOSX/._a.jpz": strToU8("junk"),
      "logo.png": strToU8("junk"),
      "a.xml": strToU8(jpz("Zipped")),
    });
    expect(read(zip).clues[0]).toContain("Zipped");
    expect(() => read(zip.subarray(0, 200))).toThrow("zip archive is");
    expect(() => read(zipSync({ "xl/workbook.xml": strToU8("<a/>") }))).toThrow("spreadsheet");
  });

  it("bounds entities, nesting and expansion", () => {
    expect(() => read(jpz("&b;", '<!DOCTYPE x [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>'))).toThrow("not valid XML");
    expect(() => read(jpz("<i>".repeat(50_000)))).toThrow("nested too deeply");
    const zip = zipSync({ "a.jpz": new Uint8Array(9 * 2 ** 20) }, { level: 1 });
    // The stated size is made to lie.
    zip.set([1, 0, 0, 0], 22);
    expect(() => read(zip)).toThrow("expands to more than 8 MB");
  });
});

describe(".xd", () => {
  it("is read without headings", () => {
    const text =
      "Title: Old\nRebus: 1=ONE\nSpecial: circle\n\n\n  1b\n  C_\n\n\nA1. {/Odd/} ~ thing ~ ONEB\nA1 ^Refs: D1\n\nD1. Two\\lines ~ ONEC\n\n\nA note";
    const result = read(text.replaceAll("\n", "\r\n"));
    expect(result).toMatchObject({
      title: "Old",
      grid: "(ONE)B/C#",
      clues: ["1: Odd ~ thing", "1: Two\nlines"],
      notes: "A note",
    });
    expect(result.cells[1].circled).toBe(true);
  });

  it("takes a dot as a block only when the answers say so", () => {
    const xd = (answer) => `<!-- draft -->\n## Grid\nAB.\nCDE\n## Clues\nA1. x ~ ${answer}\n`;
    expect(["AB", "AB.", "ABX"].map((answer) => read(xd(answer)).grid)).toEqual(["AB#/CDE", "AB./CDE", "AB./CDE"]);
  });

  it("names the line of a fault", () => {
    expect(() => read("Title: T\n\n\nAB\nCD\n\n\noops\nA1. x ~ AB")).toThrow("line 8: expected a clue");
    expect(() => read("## Grid\nAB\nC\n", "a.xd")).toThrow("a.xd, line 3: this row has 1 cell");
  });
});

it("reads Across Lite's text form", () => {
  const text =
    "<ACROSS PUZZLE V2>\n<TITLE>\n T\n<SIZE>\n 2x2\n<GRID>\n 1b\n C.\n<REBUS>\n MARK;\n 1:ONE:O\n<ACROSS>\n a\n<DOWN>\n d\n";
  expect(read(text)).toMatchObject({
    title: "T",
    grid: "(ONE)B/C#",
    clues: ["1: a", "1: d"],
    cells: [{}, { circled: true }, {}, {}],
  });
});

it("reads the JSON that commands print, and refuses a later version", () => {
  const line = JSON.stringify({
    status: "filled",
    grid: [["A", "B"]],
    entries: [{ number: 1, direction: "across", clue: "c" }],
  });
  expect(read(line)).toMatchObject({ grid: "AB", clues: ["1: c"] });
  expect(() => read(`${line}\n${line}\n`)).toThrow("several puzzles");
  expect(() => read('{"version": 2, "grid": []}')).toThrow("version is 2");
  expect(() => read('{"name": "x"}')).toThrow("not a crossword");
});

it.each(CROSSWORD_FORMATS)("tells .%s by its content, whatever its name", (format) => {
  const { bytes } = encodeCrossword(sample(), format);
  expect(read(bytes, format === "txt" ? "a.grid" : "a.puz").grid).toBe("CAT#/ORE(HEART)/WED#");
  expect(isPlainGrid(bytes, "a.txt")).toBe(format === "txt");
});

describe("damaged files", () => {
  const barred = withCells(sample(), [[6, { kind: "letter", value: "E", barAfter: true, shaded: true }]]);
  const [first, second] = slotsOf(barred);
  const rich = withClues(barred, [{ ...first, text: "Linked", enumeration: "3,3", continued: [second] }]);

  /** Whatever is read must be sound enough to write again. */
  const isHandled = (input) => {
    try {
      const { crossword } = decodeCrossword(input);
      return ["json", "puz"].every((format) => encodeCrossword(crossword, format).bytes.length > 0);
    } catch (error) {
      if (error instanceof InputError) return true;
      throw error;
    }
  };

  it.each(CROSSWORD_FORMATS)("give a crossword or an InputError: .%s", (format) => {
    fc.assert(fc.property(damaged(encodeCrossword(rich, format).bytes), isHandled), { ...SEEDED, numRuns: 400 });
  });

  it.each(["json", "ipuz"])("do so with any value in any place of .%s", (format) => {
    const file = JSON.parse(Buffer.from(encodeCrossword(rich, format).bytes).toString());
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom({ toString: 1 }, [[{ toString: 1 }]], "constructor"),
    );
    const check = (place, value) => {
      let count = 0;
      return isHandled(JSON.stringify(file, (_, original) => (count++ === place ? value : original)));
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 130 }), odd, check), { ...SEEDED, numRuns: 600 });
  });
});
