import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  answerCells,
  decodeText,
  enumeration,
  foldAccents,
  graphemes,
  InputError,
  isRightToLeft,
  LIMITS,
  numberedLines,
  printable,
  splitLines,
  withFile,
} from "../src/index.js";

const utf8 = (text) => Buffer.from(text, "utf8");
const latin1 = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("InputError", () => {
  test("names the file, line and cause", () => {
    expect(new InputError("no", { file: "a.txt", line: 3, column: 2 }).message).toBe("a.txt, line 3, column 2: no");
    expect(new InputError("no").message).toBe("no");
  });
  test("takes a file name afterwards, once", () => {
    const fail = () => {
      throw new InputError("no", { line: 3 });
    };
    expect(() => withFile("outer", () => withFile("inner", fail))).toThrow(/^inner, line 3: no$/);
  });
  test("keeps control characters from the terminal", () => {
    expect(new InputError("\x1b[2J", { file: "a\nb" }).message).toBe("a b: \ufffd[2J");
    expect(printable("a\u202eb\x9b\tc")).toBe("a\ufffdb\ufffd c");
  });
});

describe("decodeText", () => {
  const text = "Éclair – “œuf” €5\r\nкот\n";
  test.each([
    ["UTF-8", utf8(text)],
    ["UTF-8 with a mark", utf8(`\ufeff${text}`)],
    ["decomposed accents", utf8(text.normalize("NFD"))],
    ["UTF-16LE", utf16(`\ufeff${text}`)],
    ["UTF-16BE", utf16(`\ufeff${text}`).swap16()],
    ["UTF-16LE with no mark", utf16(text)],
    ["UTF-16BE with no mark", utf16(text).swap16()],
  ])("reads %s", (_, bytes) => expect(decodeText(bytes)).toBe(text));

  test("reads Windows-1252, also beside lines of UTF-8", () => {
    expect(decodeText(latin1("\xc9t\xe9 \x96 \x93\x9cuf\x94 \x80"))).toBe("Été – “œuf” €");
    expect(decodeText(Buffer.concat([latin1("caf\xe9\n"), utf8("thé кот 😀\n")]))).toBe("café\nthé кот 😀\n");
  });
  test("reads the old Mac encoding", () => {
    expect(decodeText(latin1("caf\x8e\rcr\x8fme\r"))).toBe("café\rcrème\r");
  });
  test.each([
    [latin1("PK\x03\x04rest"), /xlsx.*CSV UTF-8/],
    [latin1("\xd0\xcf\x11\xe0\xa1\xb1"), /\.xls.*Save As/],
    [utf8("{\\rtf1\\ansi"), /Make Plain Text/],
    [utf8("%PDF-1.7"), /PDF/],
    [Uint8Array.from({ length: 999 }, (_, i) => (i * i * 31 + i) % 251), /not a text file/],
    [new Uint8Array(64), /not a text file/],
    [latin1("\xea\xee\xf8\xea\xe0\n\xf1\xee\xe1\xe0\xea\xe0\n\xe5\xe6\xe8\xea\n"), /old encoding.*UTF-8/],
  ])("explains what it cannot read (%#)", (bytes, message) => {
    expect(() => decodeText(bytes, { file: "f" })).toThrow(message);
    expect(() => decodeText(bytes, { file: "f" })).toThrow(/^f[:,] /);
  });
  test("refuses a file past the limit", () => {
    expect(() => decodeText(new Uint8Array(LIMITS.fileBytes + 1))).toThrow(/limit of 256 MB/);
  });
});

test("splitLines keeps line numbers", () => {
  expect(splitLines("a\r\n\nb\rc\n")).toEqual(["a", "", "b", "c"]);
  expect(splitLines("")).toEqual([]);
});

describe("graphemes", () => {
  const segmenter = new Intl.Segmenter("en");
  const reference = (text) => Array.from(segmenter.segment(text), ({ segment }) => segment);
  test("agrees with the runtime's segmenter across chunk boundaries", () => {
    const piece = fc.constantFrom(
      "a",
      "\u0301",
      "\r",
      "\n",
      "👩",
      "\u200d",
      "🇫",
      "🇷",
      "ᄀ",
      "ᅡ",
      "가",
      "ｶ",
      "ﾞ",
      "கி",
      "\u0301".repeat(300),
    );
    const text = fc.array(piece, { maxLength: 300, size: "max" }).map((pieces) => pieces.join(""));
    fc.assert(
      fc.property(text, (value) => void expect(graphemes(value)).toEqual(reference(value))),
      { seed: 1, numRuns: 40 },
    );
  });
  test("takes the fast path only for characters that never join", () => {
    const joins = /[\p{Grapheme_Extend}\p{Mc}]/u;
    for (let point = 0; point < 0x10000; point++) {
      const text = `a${String.fromCharCode(point)}`;
      if (joins.test(text)) expect(graphemes(text)).toEqual([text]);
    }
  });
  test("keeps an Indic conjunct in one cell, except in Tamil", () => {
    expect(graphemes("क्षत्रिय")).toEqual(["क्ष", "त्रि", "य"]);
    expect(graphemes("ಕನ್ನಡ")).toEqual(["ಕ", "ನ್ನ", "ಡ"]);
    expect(graphemes("அம்மா")).toEqual(["அ", "ம்", "மா"]);
  });
});

describe("answerCells", () => {
  test.each([
    ["rock ’n’ roll", {}, "R O C K N R O L L"],
    ["St.\u00a0Lou\u00adis", {}, "S T L O U I S"],
    ["Straße", {}, "S T R A S S E"],
    ["Straße", { keepCase: true }, "S t r a ß e"],
    ["e\u0301te\u0301", {}, "É T É"],
    ["Œuf à Łódź", { foldAccents: true }, "O E U F A L O D Z"],
    ["λόγος", { foldAccents: true }, "Λ Ο Γ Ο Σ"],
    ["ılık iş", { turkish: true }, "I L I K İ Ş"],
    ["שלום", {}, "ש ל ו מ"],
    ["می\u200cرود", {}, "م ی ر و د"],
    ["ﬁn", { keepCase: true }, "f i n"],
    ["¿Qué?", {}, "Q U É"],
    ["👩\u200d💻2", {}, "👩\u200d💻 2"],
  ])("%s %j", (text, options, cells) => expect(answerCells(text, options).join(" ")).toBe(cells));

  test("the enumeration adds up to the cells", () => {
    expect(["ice cream", "X-ray", "o'clock", " jack-in the  box "].map((text) => enumeration(text))).toEqual([
      "(3,5)",
      "(1-3)",
      "(6)",
      "(4-2,3,3)",
    ]);
    const adds = (text) =>
      enumeration(text)
        .match(/\d+/g)
        .reduce((sum, n) => sum + Number(n), 0) === answerCells(text).length;
    fc.assert(fc.property(fc.oneof(fc.string(), fc.string({ unit: "grapheme" })), adds), { seed: 2 });
  });
  test("folding keeps marks that make a different letter", () => {
    expect(foldAccents("ёжик мой がっこう हिन्दी 한글")).toBe("ежик мой がっこう हिन्दी 한글");
  });
});

test("isRightToLeft goes by most of the letters", () => {
  expect(["שלום a", "مرحبا", "hello ש", "123", ""].map(isRightToLeft)).toEqual([true, true, false, false, false]);
});

test("numberedLines gives the lines of splitLines that are not empty", () => {
  const agrees = (text) => {
    const all = splitLines(text).map((line, index) => ({ text: line, number: index + 1 }));
    expect([...numberedLines(text)]).toEqual(all.filter((line) => line.text !== ""));
  };
  fc.assert(fc.property(fc.string({ unit: fc.constantFrom(..."a \r\n") }), agrees), { seed: 3 });
});
