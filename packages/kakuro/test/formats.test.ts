import { createRequire } from "node:module";
import { Budget, Random } from "@gridwright/csp-core";
import { InputError } from "@gridwright/lexicon";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  formatKakuro,
  type KakuroGrid,
  parseKakuro,
  parseKakuros,
  parsePattern,
  solveKakuro,
  toPuzzLink,
  toTokens,
} from "../src/index.js";
import { randomGrid, SMALL } from "./checker.js";

const pzpr = createRequire(import.meta.url)("pzpr");
const grid = parseKakuro(SMALL) as KakuroGrid;
const read = (text: string | Uint8Array) => formatKakuro(parseKakuro(text) as KakuroGrid);

const FORMS = {
  tokens: "# A comment\n0\\0 3\\0 21\\ #\n\\9 ___ . 4\\\n\\14 - _ _\n# \\5 _ _",
  spreadsheet: '\\,3\\,21\\,\\,\n"\\9",_,_,4\\,\n\\14,_,_,_,\n\\,\\5,_,_,\n,,,,\n',
  url: "https://puzz.link/p?kakuro/3/3/l40m05l3B9e",
  pzprv3: "pzprv3\nkakuro\n3\n3\n0 3 21 0\n9 . . -1,4\n14 . . .\n0 5,0 . .\n. . .\n. .[1,2,,] .\n. . .\nhistory:{}",
  puzzlekit: "4 4\n- 3, 21, -\n,9 0 0 4,\n,14 0 0 0\n- ,5 0 0",
  kak: "4,4\n*,C3,C21,*\nF9,?,?,C4\nF14,?,?,?\n*,F5,?,?",
  json: JSON.stringify({ version: 1, grid: toTokens(grid) }),
};
const RUNS = "3 # cells\n\nsum: 3 elems: 0, 1,\nsum:0  elems:1,2 vals: 2, 9 # limited";

describe("reading", () => {
  it.each(Object.entries(FORMS))("reads %s, however it was saved", (_, text) => {
    expect(read(text)).toBe(SMALL);
    expect(read(Buffer.from(`\ufeff\r\n${text.replaceAll("\n", " \r\n\r\n")}`, "utf16le"))).toBe(SMALL);
  });

  it("reads a run list", () => {
    const runs = [
      { sum: 3, cells: [0, 1] },
      { sum: 0, cells: [1, 2], digits: [2, 9] },
    ];
    expect(parseKakuro(RUNS)).toEqual({ kind: "runs", cellCount: 3, runs });
  });

  it("reads digits in each form that has them", () => {
    const wanted = SMALL.replace("\\9  _", "\\9  1");
    expect(read(FORMS.pzprv3.replace("\n. . .", "\n1 . ."))).toBe(wanted);
    expect(read(FORMS.puzzlekit.replace(",9 0", ",9 1"))).toBe(wanted);
    expect(read(FORMS.kak.replace("?", "1"))).toBe(wanted);
  });

  it("reads several puzzles", () => {
    expect(parseKakuros(`${SMALL}\n# Two\n${SMALL}`)).toEqual([grid, grid]);
    expect(parseKakuros(`${FORMS.url}\n${FORMS.url}`)).toHaveLength(2);
    expect(() => parseKakuro(`${SMALL}\n${SMALL}`)).toThrow("there are 2 puzzles here");
  });

  it.each([
    [
      SMALL.replace("\\9 ", "\\18"),
      "line 2: the 18 across at row 2, column 1 has 2 cells, but 2 different digits add up to 3-17",
    ],
    [`\\45${" _".repeat(10)}`, "line 1: the 45 across at row 1, column 1 has 10 cells"],
    [SMALL.replace("_   4\\", "_"), "line 2: row 2 ends at column 3, but the grid is 4 columns wide"],
    [SMALL.replace("\\14", "\\15"), "across sums total 29 but the down sums total 28; there would be a solution if"],
    [SMALL.replace("\\14", "\\15"), "the 15 across at row 3, column 1 were 14"],
    [SMALL.replace("\\14", "/14"), 'line 3: "/14" at row 3, column 1 is not a cell'],
    [SMALL.replace("4\\\n", "4\\7\n"), "the 7 across at row 2, column 4 has no white cell to its right"],
    [FORMS.kak.replace("4,4", "5,4"), "the grid should have 5 rows, but has 4"],
    [FORMS.url.slice(0, -2), "the link ends too soon"],
    [FORMS.url.replace("kakuro", "sudoku"), "not a link to a kakuro"],
    [FORMS.url.replace("3/3", "3/3000"), "1-100 cells on each side"],
    [RUNS.replace("1,2", "1,3"), "line 4: there is no cell 3"],
    [RUNS.replace("1,2", "1,1"), "cell 1 is listed twice"],
    [RUNS.replace("3 #", "99999999999 #"), "a run list has 1-10000 cells"],
    [FORMS.json.replace(":1,", ":2,"), "later version"],
    ["\n# nothing\n", "there is no puzzle here"],
    ["hello", '"hello" does not start a token grid'],
  ])("places the mistake in %j", (text, message) => {
    expect(() => parseKakuro(text, { file: "p.txt" })).toThrow(/^p\.txt[,:]/);
    expect(() => parseKakuro(text)).toThrow(message);
  });

  it("refuses a file past its limit", () => {
    expect(() => parseKakuro(new Uint8Array(17 * 2 ** 20))).toThrow("at most 16 MB");
  });

  it("reads a pattern from a picture or a puzzle", () => {
    const picture = (text: string) =>
      parsePattern(text)
        .cells.map((cell) => (cell.kind === "black" ? "#" : "."))
        .join("");
    for (const text of ["# A shape\n####\n#..#\n#...\n##..", "# # # #\n# . . #\n# . . .\n# # . .", SMALL, FORMS.url]) {
      expect(picture(text)).toBe("#####..##...##..");
    }
  });

  it("gives a puzzle or an InputError for any damaged text", () => {
    const damaged = fc
      .tuple(
        fc.constantFrom(...Object.values(FORMS), RUNS),
        fc.nat(),
        fc.nat(3),
        fc.string({ maxLength: 2 }),
        fc.boolean(),
      )
      .map(([text, place, cut, added, truncated]) => {
        const at = place % text.length;
        return text.slice(0, at) + added + (truncated ? "" : text.slice(at + cut));
      });
    const property = fc.property(fc.oneof({ arbitrary: damaged, weight: 8 }, fc.string(), fc.uint8Array()), (input) => {
      for (const use of [
        parsePattern,
        (text: typeof input) => solveKakuro(parseKakuro(text), { budget: new Budget({ steps: 99 }) }),
      ]) {
        try {
          use(input);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe("writing", () => {
  it("agrees with pzpr on links and pzprv3 files", () => {
    const random = new Random(1);
    for (let round = 0; round < 15; round++) {
      const own = randomGrid(random, 3 + random.int(7), 3 + random.int(4), 0);
      const theirs = new pzpr.Puzzle().open(toPuzzLink(own));
      for (const text of [toPuzzLink(own), theirs.getURL(), theirs.getFileData(), formatKakuro(own)]) {
        expect(read(text)).toBe(formatKakuro(own));
      }
    }
  });

  it("adds a clue row and column to a link, and splits long stretches of white", () => {
    const open = parseKakuro(`\\ _ _ _ _ _\n${"_ _ _ _ _ _\n".repeat(3)}`) as KakuroGrid;
    expect(toPuzzLink(open)).toBe("https://puzz.link/p?kakuro/6/4/.zq00000000");
  });
});

it.each([
  "\\,3\\,21\\,\\\n\\9,,,4\\\n\\14,,,\n\\,\\5,,\n",
  "sep=;\n;;;;;\n;;3\\;21\\;;\n;\\9;;;4\\;\n;\\14;;;;\n;;\\5;;;\n",
  "\t3\\\t21\\\n\\9\t\t\t4\\\n\\14\n\t\\5\n",
  "https://puzz.link/p?type=editor&kakuro/3/3/l40m05l3B9e",
  "https://puzz.link/p?kakuro/v:/3/3/l40m05l3B9e",
])("reads empty cells and other links: %j", (text) => {
  expect(read(text)).toBe(formatKakuro(grid));
});
