import { InputError } from "@gridwright/lexicon";
import fc from "fast-check";
import { expect, it } from "vitest";
import { formatGrid, parseGrid, toRows } from "../src/index.js";
import { crosswords, damaged, SEEDED } from "./arbitraries.js";

const read = (input, options) =>
  toRows(parseGrid(input, options))
    .map((row) => row.join(" "))
    .join(" / ");

it.each([
  ["a picture", "#a.\n..#"],
  ["other marks", "█A_\n?-█\n"],
  ["spaces, with a first row like a comment", "# A .\n. . #"],
  ["spaces in some rows only", "# A .\n..#"],
  ["a mark, CRLF, indents and blank lines", "\ufeff\r\n  #A.  \r\n\r\n  ..#\r\n\r\n"],
  ["CR", "#A.\r..#\r"],
  ["UTF-16", Buffer.from("\ufeff#A.\r\n..#", "utf16le")],
  ["trailing tabs", "#A.\t\n..#\t\t\n\t\n"],
  ["Across Lite style", ".A-\n--."],
  ["* blocks", "*A.\n..*"],
  ["Orca", "# two words\n#another\n2 3\n#A.\n..#"],
  ["a comment without a size", "# my grid, version 2\n#A.\n..#"],
  ["a comment over a spaced picture", "# my grid\n# A .\n. . #"],
  ["commas", "#, A, .\n., ., #"],
  ["a sheet with empty cells", "#,A,\r\n,,#\r\n"],
  ["a sheet with tabs", "#\tA\t\n\t\t#"],
  ["a sheet with semicolons and quotes", '"#";"A";""\n"";"";"#"'],
  ["a sheet with Excel's separator line", "sep=;\n#;A;\n;;#"],
  ["a sheet with margins", ",,,,\n,#,A,.,\n,.,.,#,\n,,,,"],
  ["a sheet with a row in each cell", '"#A.",,\n..#,,'],
  ["Orca in a sheet", "2,3,\n#,A,.\n.,.,#"],
  ["a Markdown block", "```text\n#A.\n..#\n```"],
  ["full-width marks", "＃A．\n．．＃"],
])("reads %s", (_, input) => {
  expect(read(input)).toBe("# A . / . . #");
});

it.each([
  ["3\n1 1\n3 2", "# . . / . . . / . # ."],
  ["2,\r\n1,2\r\n", ". # / . ."],
  ["2", ". . / . ."],
  ["2\n#.\n..", "# . / . ."],
  ["1 3\n*..", "* . ."],
  ["*.#", "* . #"],
  ["[aeiou][A-C][x, y]", "[AEIOU] [ABC] [XY]"],
  ['"[A,B]",.\n.,.', "[AB] . / . ."],
  ["a(heart)($)", "A HEART $"],
  ["# HEART .\n. . .", "# HEART . / . . ."],
  ["e\u0301ж.", "É Ж ."],
  ["#…\n....", "# . . . / . . . ."],
  [",,\n,,", ". . . / . . ."],
])("reads %j", (input, expected) => {
  expect(read(input)).toBe(expected);
});

it("folds accents on request, and notices right-to-left scripts", () => {
  expect(read("é[àa]", { foldAccents: true })).toBe("E [A]");
  expect(parseGrid("של.\n...").rightToLeft).toBe(true);
  expect(parseGrid("AB.").rightToLeft).toBeUndefined();
});

it.each(
  [
    ["", "g.txt: there is no grid"],
    ["...\n\n....\n...", "line 3: this row has 4 cells, but the row on line 1 has 3"],
    ["..\n...\n...", "line 1: this row has 2 cells"],
    ["Monday puzzle\n...\n...", 'has 3; if it is a title, start it with "# "'],
    ["#  \n   \n  #", "line 1: the grid has only blocks: a space is not a cell"],
    ["   #   \n#     #", "line 1: the grid has only blocks: a space is not a cell"],
    ["..\n.%", 'line 2, column 2: "%" is not a cell'],
    ["[AB.", '"[" is not a cell'],
    ["CAT DOG\nONE TWO", '"CAT" is not one cell'],
    ["3 3\n...\n...", "line 1: the size line says 3 rows of 3 cells, but the picture has 2 rows of 3"],
    ["Monday,,\n#,A,\n,,", 'line 1: "Monday" is not one cell'],
    ["3\n1 1\n4 1", "line 3: the block at row 4, column 1 is outside"],
    ["3\n1", "line 2: expected the ROW and COLUMN"],
    ["101\n1 1", "100x100"],
    [".".repeat(101), "100x100"],
    [".\n".repeat(101), "100x100"],
    [".".repeat(2 ** 21), "100x100"],
    [".\x1b", '"\ufffd" is not a cell'],
  ].map(([input, message]) => [message, input]),
)("refuses with: %s", (message, input) => {
  expect(() => parseGrid(input, { file: "g.txt" })).toThrow(message);
});

it("reads back what it formats", () => {
  const check = (crossword) => {
    expect(toRows(parseGrid(formatGrid(crossword)))).toEqual(toRows(crossword));
  };
  fc.assert(fc.property(crosswords({ limits: true }), check), { ...SEEDED, numRuns: 150 });
});

it("gives a grid or an InputError for any input", () => {
  const files = ["# note here\n2 3\n#[AB]*\n.(CD)#\n", "4\n1 1\n2 3\n", '#,"A",\n,,#\n'].map((text) =>
    damaged(Buffer.from(text)),
  );
  const soup = fc.string({ unit: fc.constantFrom(...'#.*-[]()",;\t\n 12Aé') });
  const check = (input) => {
    try {
      const grid = parseGrid(input);
      return grid.cells.length === grid.width * grid.height;
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(fc.oneof(soup, ...files), check), { ...SEEDED, numRuns: 2000 });
});
