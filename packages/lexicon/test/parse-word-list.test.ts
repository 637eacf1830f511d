import fc from "fast-check";
import { expect, test } from "vitest";
import { describeReading, LIMITS, parseWordList } from "../src/index.js";
import { parseScore } from "../src/lists/fields.js";
import { ListReader } from "../src/lists/list-reader.js";
import { Reporter } from "../src/lists/report.js";

const scores = (input, options) =>
  Object.fromEntries([...parseWordList(input, options).list].map(({ word, score }) => [word, score]));

test.each([
  ["the usual form", "CAT;60\nÉTÉ;45;summer\nICECREAM\n"],
  ["a first word with no score", "icecream\ncat;60\nété;45"],
  ["stray spaces and blank lines", "\r\n cat ; 60 \r\n\r\nété;45\rice cream  "],
  ["comments", "# mine; all mine\ncat;60\n// more\nété;45\nice-cream;\n"],
  ["a title", "My best fill\ncat;60\nété;45\nice cream;50\n"],
  ["a padded title", "Fill report;\n;\ncat;60\nété;45\nice cream;50\n"],
  ["a spreadsheet", 'Word,Score,Comment\n"cat","60","a,\nb"\nété,45,\nice cream,,\n,,\n'],
  ["tabs in UTF-16", Buffer.from("\ufeffMot\tPoints\r\ncat\t60\r\nété\t45\r\nice cream\t50\r\n", "utf16le")],
  ["Windows-1252", Buffer.from("cat;60\r\n\xe9t\xe9;45\r\nice cream;50\r\n\x1a", "latin1")],
  ["named columns in any order", "Score;Clue;Word\n60;Pet;cat\n45;Season;été\n50;Treat;ice cream\n"],
  ["scores first", "60;cat\n45;été\n50;ice cream\n"],
  ["a column of numbers", "1,cat,60\n2,été,45\n3,ice cream,50\n"],
  ["spaces before the scores", "cat 60\nété 45\nice cream 50\n"],
  ["a repeat", "cat;10\nété;45\nice cream;50\nCat;60\n"],
])("reads %s", (_, input) => {
  expect(scores(input)).toEqual({ CAT: 60, ÉTÉ: 45, ICECREAM: 50 });
  expect(parseWordList(input).skipped).toEqual([]);
});

test.each([
  "cat\ndog\nbird",
  "cat, dog, bird\n",
  "cat,A pet\ndog,Barks, often\nbird,Flies\n",
  "Answer;Clue\ncat;9\ndog;Barks\nbird;Flies\n",
  "1. cat\n2. dog\n3. bird\n",
])("scores every word of %j as 50", (input) => expect(scores(input)).toEqual({ CAT: 50, DOG: 50, BIRD: 50 }));

test("reads every kind of number", () => {
  expect(scores("aa;-5\nbb;47,5\ncc;0.25\ndd;1,250\nee;5E+01\nff;0\n")).toEqual({
    AA: -5,
    BB: 47.5,
    CC: 0.25,
    DD: 1250,
    EE: 50,
    FF: 0,
  });
  expect(scores("-5,aa\n7,bb\n")).toEqual({ AA: -5, BB: 7 });
});

test("words that are also column names stay words", () => {
  expect(scores("word;60\nclue;40\n")).toEqual({ WORD: 60, CLUE: 40 });
  expect(scores("cat\nword\n")).toEqual({ CAT: 50, WORD: 50 });
});

test("folds accents and knows Turkish capitals", () => {
  expect(scores("été;1\nête;2\n", { foldAccents: true })).toEqual({ ETE: 2 });
  expect(Object.keys(scores("ılık\nkedi\nışık\ninek\n"))).toEqual(["ILIK", "KEDİ", "IŞIK", "İNEK"]);
});

test("names what it skips, and counts the rest", () => {
  const parsed = parseWordList(`${"cat;50\n".repeat(50)}dog;high\n${"c@t;5\n".repeat(20)}`);
  expect(parsed.list.alphabet).toEqual(["A", "C", "T"]);
  const lines = describeReading(parsed, "w.txt");
  expect(lines[0]).toMatch(/^w.txt: ignored 49 repeats/);
  expect(lines[1]).toBe('w.txt, line 51: skipped "dog;high": the score "high" is not a number');
  expect(lines.at(-1)).toBe("w.txt: skipped 11 more lines, 21 in all");
});

test("an empty file is an empty list, and a useless one is an error", () => {
  expect(parseWordList("").list.size).toBe(0);
  expect(() => parseWordList("\n@@\n$$\n", { file: "w" })).toThrow(/^w, line 2: cannot use "@@"/);
});

test("refuses a list past the limit", () => {
  expect(() => parseWordList(Buffer.alloc(LIMITS.listEntries * 2 + 100, "a\n"))).toThrow(/limit of 5 million/);
});

test("the byte scanner reads lines just as the general reader does", () => {
  const piece = fc.constantFrom(
    ..."abAo19 -'\";,\t:#.éЯßあ😀\u0301",
    "ab",
    ";5",
    ",7",
    "\t3",
    " 12",
    "\n",
    "\r\n",
    "\r",
  );
  const body = fc.array(piece, { maxLength: 80, size: "max" }).map((pieces) => pieces.join(""));
  const agrees = (separator, tail) => {
    // These lines settle the layout and teach the scanner its letters.
    const text = `abAo19éЯあ${separator}5\n`.repeat(40) + tail;
    const expected = {};
    const reader = new ListReader(text, "score", {}, new Reporter(0));
    const take = ({ cells, score: detail }) => {
      const score = detail === "" ? 50 : parseScore(detail);
      if (score !== undefined) expected[cells.join("")] = score;
    };
    while (reader.readRow(take));
    expect(scores(text)).toEqual(expected);
  };
  fc.assert(fc.property(fc.constantFrom(";", ",", "\t", ":", " "), body, agrees), {
    seed: 5,
    numRuns: 400,
  });
});

test("a long plain list keeps its first word, and loses only a header", () => {
  const words = Array.from({ length: 60 }, (_, i) => `${"abcdefgh"[i % 8]}x${"abcdefgh"[i >> 3]}`);
  for (const row of [(word) => word, (word) => `${word};50`, (word) => `${word}\t50`, (word) => `${word},50`]) {
    const text = words.map(row).join("\n");
    expect(parseWordList(text)).toMatchObject({ list: { size: 60 }, notes: [] });
  }
  expect(parseWordList(`word\n${words.sort().join("\n")}`).list.size).toBe(60);
});
