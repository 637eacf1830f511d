import { InputError } from "@gridwright/lexicon";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findWords, formatPuzzle, generateWordSearch, parseMask, parsePuzzle } from "../src/index.js";

const GRID = ["OWLS", "JAYX", "TERN"].map((row) => [...row]);

describe("a puzzle file", () => {
  it.each([
    "O W L S\nJ A Y X\nT E R N\n\nOWL JAY TERN\n",
    "OWLS\nJAYX\nTERN\nOWL\u3000JAY\tTERN",
    "\n OW LS \r\n\r\nJAYX\r\n\r\nT ERN\r\n\r\n\r\nOWL JAY TERN OWL\r\n\r\n",
    "OWLS\nJAYX\nTERN\n\nOWL, JAY, TERN",
    "OWLS\nJAYX\nTERN\nOWL, JAY,\nTERN",
    "OWLS\nJAYX\nTERN\n\nOWL\nJAY\nTERN",
    "O W L S\nJ A Y X\nT E R N\nOWL\nJAY\nTERN",
    "OWLS\nJAYX\nTERN\n\nWords to find:\n1. OWL\n2. JAY\n3. TERN",
    "OWLS\nJAYX\nTERN\nWords: OWL JAY TERN",
    "O,W,L,S\nJ,A,Y,X\nT,E,R,N\n,,,\nOWL,JAY,TERN,",
  ])("is read from %j", (text) => {
    expect(parsePuzzle(text)).toEqual({ grid: GRID, words: ["OWL", "JAY", "TERN"], notes: [] });
  });

  it("keeps phrases that lines or commas set apart", () => {
    expect(parsePuzzle("OWLS\nJAYX\n\nBARN OWL\nJAY\nWREN").words).toEqual(["BARN OWL", "JAY", "WREN"]);
    expect(parsePuzzle("OWLS\nJAYX\nBARN OWL, JAY").words).toEqual(["BARN OWL", "JAY"]);
  });

  it("tells words as wide as the grid from rows, or says that it cannot", () => {
    expect(parsePuzzle("O W L S\nJ A Y X\n\nOWLS\nJAYX").words).toEqual(["OWLS", "JAYX"]);
    expect(parsePuzzle("OWLS\nJAYX\n\nOWLS\nJAY").notes[0]).toMatch(/line 4 \(OWLS\).*read as a row/);
  });

  it("may lack words only when they are optional", () => {
    expect(parsePuzzle("OWLS\nJAYX\nTERN", { wordsOptional: true })).toMatchObject({ grid: GRID, words: [] });
    expect(parsePuzzle("OWLS\nJAYX\n\nTERN", { wordsOptional: true }).words).toEqual(["TERN"]);
    expect(() => parsePuzzle("O W L S\nJ A Y X\n")).toThrow("no words to find");
  });

  it.each([
    ["OWLS\nJAY\nTERN\n\nOWL JAY", "p.txt, line 2: this row has 3 cells, but the grid is 4 wide"],
    ["O W L S\nJ A Y X\n\nT E R\nW R E N\nOWL", "line 4: this row has 3 cells"],
    ["OWLS\nJAYX\n\nTER\nWREN\n\nOWL JAY", "line 4: this row has 3 cells"],
    ["OWLS\nJAYX\nOWL\nJAY", "line 3: this row has 3 cells"],
    ["Garden birds\nOWLS\nJAYX\nOWL JAY", "line 1: this row has 11 cells"],
    ["Garden birds\nOWLS\nJAYX\nTERN\n\nOWL JAY", "line 1: this row has 11 cells"],
    ["Garden birds\nO W L S\nJ A Y X\n\nOWL JAY", "line 1: this row has 11 cells"],
    [`${"A".repeat(2001)}\nA`, "2001 cells wide"],
    [" \n", "the file is empty"],
  ])("is refused with the line, case %#", (text, message) => {
    expect(() => parsePuzzle(text, { file: "p.txt" })).toThrow(message);
  });

  it("reads back what is generated", () => {
    const words = fc.array(fc.stringMatching(/^[a-cé1あ]{1,4}$/), { minLength: 1, maxLength: 5 });
    const property = fc.property(words, fc.constantFrom(undefined, "circle"), fc.boolean(), (list, mask, tight) => {
      const { puzzle } = generateWordSearch(list, { mask, size: tight ? "tight" : undefined, effort: 0.005 });
      const read = parsePuzzle(formatPuzzle(puzzle));
      expect(read).toEqual({ grid: puzzle.grid, words: puzzle.words.map(({ word }) => word), notes: [] });
      expect(findWords(read.grid, read.words).leftover).toBe(puzzle.leftover);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

it.each([" #\n###\n", "\n..X..\n.XXX.\n", "  # \n# # #", "0,1,0\r\n1,1,1", "\tx\t\nx\tx\tx", " .\n..."])(
  "a mask is read from %j",
  (text) => {
    expect(parseMask(text)).toEqual([
      [false, true, false],
      [true, true, true],
    ]);
  },
);

it("any input gives a value or an InputError", () => {
  const sample = "O W L S\nJ A Y X\n\nWords: OWL, JAY\nあ\n";
  const mutated = fc
    .tuple(fc.nat(sample.length), fc.nat(sample.length), fc.string({ unit: "binary", maxLength: 4 }))
    .map(([from, to, text]) => sample.slice(0, from) + text + sample.slice(to));
  const input = fc.oneof(mutated, fc.string({ unit: fc.constantFrom(..."AB \n,:.#\t") }), fc.uint8Array());
  const readers = [
    (data) => {
      const { grid, words } = parsePuzzle(data);
      expect(new Set(grid.map((row) => row.length)).size).toBe(1);
      findWords(grid, words);
    },
    (data) => expect(parseMask(data).flat()).toContain(true),
  ];
  const property = fc.property(input, fc.constantFrom(...readers), (data, read) => {
    try {
      read(data);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

it("a file past a limit is refused before its end is read", () => {
  expect(() => parsePuzzle("AB\n".repeat(1e6))).toThrow("at most 2000x2000, and this one is taller");
  expect(() => parsePuzzle(`AB\nCD\n\n${"word\n".repeat(2e5)}`)).toThrow("at most 150,000 lines");
  expect(() => parseMask("#\n".repeat(1e6))).toThrow(/^line 2001: .*taller/);
  expect(() => parseMask("#".repeat(1e6))).toThrow(/^line 1: .*wider/);
  expect(parsePuzzle(`${"AB\n".repeat(2000)}BA`).grid).toHaveLength(2000);
});

it.each(["My pets\nC A T\nD O G\nH E N\nCAT DOG", "My pets\n\nCAT\nDOG\nHEN\nCAT DOG"])(
  "skips the title of %j",
  (text) => {
    const { grid, words, notes } = parsePuzzle(text);
    expect([grid.length, words, notes]).toEqual([3, ["CAT", "DOG"], ['skipped the title on line 1: "My pets"']]);
  },
);

it.each(["-", "----", "= = = =", "__________"])("a rule such as %j ends the grid", (rule) => {
  const read = parsePuzzle(`OWLS\nJAYX\nTERN\n${rule}\nOWLS\nTERN\nJAY`);
  expect(read).toEqual({ grid: GRID, words: ["OWLS", "TERN", "JAY"], notes: [] });
});

it.each([
  ["O WW L S\nJ A Y X\nT E R N\nH E N S\n\nOWL JAY", 'line 1: "WW" is two letters in one cell'],
  ["O,WW,L,S\nJ,A,Y,X\nT,E,R,N\nH,E,N,S\nOWL,JAY", 'line 1: "WW" is two letters in one cell'],
  ["O W L\nJ A Y X\nT E R N\nH E N S\n\nOWL JAY", "line 1: this row has 3 cells"],
  ["O W L S\nJ A Y X\nT EE R N\n\nOWL\nJAY\nWREN", 'line 3: "EE" is two letters in one cell'],
  ["O W L S\nJ A Y X\nT E R", "line 3: this row has 3 cells"],
  ["OWLS\nJAYX\nTER\n---\nOWL\nJAY", "line 3: this row has 3 cells"],
  [
    "R IJ S T\nJ A Y X\nT E R N\n\nRIJST",
    'line 1: "IJ" is two letters in one cell; if they are one letter, use --lang nl',
  ],
])("a slip in the first or last row of %j is named", (text, message) => {
  expect(() => parsePuzzle(text, { wordsOptional: true })).toThrow(message);
});

it("the grid shows whether a line holds a phrase or two words", () => {
  const wordsOf = (list) => parsePuzzle(`O W L S\nJ A Y X\nT E R N\n\n${list}`).words;
  expect(wordsOf("OWL JAY\nTERN WREN")).toEqual(["OWL", "JAY", "TERN", "WREN"]);
  expect(wordsOf("OW LS\nJAY")).toEqual(["OW LS", "JAY"]);
});

it.each([
  ["nl", ["het ijzer", "de rijst"], ["ijzer", "rijst"], "ij"],
  ["cy", ["Y llyfr", "Draig"], ["LLYFR", "DRAIG"], "LL"],
  ["de", ["die Mütze", "der Käse"], ["MUETZE", "KAESE"], "E"],
  ["tr", ["IŞIK", "İNEK"], ["IŞIK", "İNEK"], "İ"],
])("a puzzle in %s is read back and solved", (lang, typed, spelled, cell) => {
  const { puzzle } = generateWordSearch(typed, { lang, dropArticles: true });
  expect(puzzle.words.map(({ word }) => word)).toEqual(spelled);
  expect(puzzle.grid.flat()).toContain(cell);
  const { grid, words } = parsePuzzle(formatPuzzle(puzzle), { lang });
  expect(findWords(grid, words, { lang }).words.map(({ found }) => found)).toEqual(
    puzzle.words.map(({ found }) => found),
  );
});

it.each(["\nWords:\n------\nOWL\nJAY", "Words:\n------\nOWL\nJAY"])(
  "a rule among the words of %j is passed over",
  (list) => {
    expect(parsePuzzle(`O W L S\nJ A Y X\nT E R N\n${list}`)).toEqual({ grid: GRID, words: ["OWL", "JAY"], notes: [] });
  },
);
