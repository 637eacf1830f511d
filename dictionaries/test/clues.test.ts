import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { entriesOf, parseGrid } from "@gridwright/crossword";
import { InputError } from "@gridwright/lexicon";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { wordingsOf } from "../build/gloss.js";
import { encodeClues } from "../src/clue-file.js";
import { BANK_CLUES_FILE, ClueBook, clueCrossword } from "../src/index.js";
import { DATA_FOLDER, loadCluedWords, loadClues, loadDictionary } from "../src/node.js";

const clues = loadClues();
const words = (text) => text.split(" ");

function bookOf(answers, british = []) {
  const stored = Object.entries(answers).map(([answer, { phrase, ...kinds }]) => {
    const all = Object.entries(kinds).flatMap(([kind, texts]) =>
      [texts].flat().map((text) => ({ text, kind, lag: kind === "definition" ? 3 : 0, subjects: [] })),
    );
    return [answer, { phrase, clues: all }];
  });
  return ClueBook.fromBytes(new TextEncoder().encode(encodeClues(new Map(stored), new Map(british))));
}

describe("choosing a clue", () => {
  const book = bookOf(
    {
      OAR: { easy: "Paddle", standard: ["Galley mover", "Scull"], tricky: "Row starter?", definition: "An implement" },
      ETUI: { tricky: "Needling case?" },
      ERA: { easy: "Age", tricky: "Big time" },
      ADIT: { definition: "A mine passage" },
      ATSEA: { phrase: "at sea", standard: "Lost" },
      RED: { easy: 'Color in "The Color Purple"' },
    },
    [["color", "colour"]],
  );
  const bySeed = (answer, options) =>
    new Set(Array.from({ length: 60 }, (_, seed) => book.clue(answer, { ...options, seed })));

  it("takes the level asked for, or the nearest, and the easier of two as near", () => {
    expect(["easy", "standard", "tricky"].map((level) => book.clue("oar", { level }))).toEqual([
      "Paddle",
      "Galley mover",
      "Row starter?",
    ]);
    expect(book.clue("etui", { level: "easy" })).toBe("Needling case?");
    expect(book.clue("era", { level: "standard" })).toBe("Age");
    expect(() => book.clue("oar", { level: "hard" })).toThrow(RangeError);
  });

  it("lets the seed pick, within the level if there is one", () => {
    expect(bySeed("oar")).toEqual(new Set(["Paddle", "Galley mover", "Scull", "Row starter?"]));
    expect(bySeed("oar", { level: "standard" })).toEqual(new Set(["Galley mover", "Scull"]));
  });

  it("puts the user's own first, and a definition only where there is nothing else", () => {
    const own = book.withOwn([{ answer: "o-a-r", clue: "Mine" }]);
    expect(own.find("OAR", { seed: 3 })[0]).toEqual({ text: "Mine", source: "own" });
    expect(book.suggestions("oar")).not.toContain("An implement");
    expect(book.find("adit")).toEqual([{ text: "A mine passage", source: "dictionary" }]);
  });

  it("spells the British way, except in titles", () => {
    expect(book.clue("red", { british: true })).toBe('Colour in "The Color Purple"');
  });

  it("clues a crossword, with enumerations, and names what needs a look", () => {
    const { crossword, unclued, fromDictionary } = clueCrossword(parseGrid("ATSEA\nD###Q\nI###Z\nT####\n"), book);
    expect(entriesOf(crossword)[0]).toMatchObject({ clue: "Lost", enumeration: "2,3" });
    expect([unclued, fromDictionary].map((entries) => entries.map(({ answer }) => answer))).toEqual([
      ["AQZ"],
      ["ADIT"],
    ]);
  });
});

describe("the built-in clues", () => {
  const banked = [...loadCluedWords()].map(({ word }) => ({ word, all: clues.find(word) }));

  it("give 30,000 answers a clue from the bank, 6,000 of them phrases and 4,000 with three clues", () => {
    expect(banked.filter(({ all }) => all[0]?.source !== "bank")).toEqual([]);
    expect(banked.length).toBeGreaterThan(30_000);
    expect(banked.filter(({ word }) => clues.phrase(word)).length).toBeGreaterThan(6000);
    expect(banked.filter(({ all }) => all.length >= 3).length).toBeGreaterThan(4000);
  });

  it("come to under 1.5 MB for a browser", () => {
    expect(gzipSync(readFileSync(new URL(BANK_CLUES_FILE, DATA_FOLDER))).length).toBeLessThan(1_500_000);
  });

  it("fall back on definitions with no grammar tag, blank or offensive sense", () => {
    const definitions = [...loadDictionary("large")].flatMap(({ word }) =>
      clues.find(word).flatMap(({ text, source }) => (source === "dictionary" ? text : [])),
    );
    const fault =
      /___|\((plural|past|comparative|superlative)|ethnic slur|offensive term|intercourse|prostitut|retarded/i;
    expect(definitions.length).toBeGreaterThan(10_000);
    expect(definitions.filter((text) => fault.test(text))).toEqual([]);
  });

  it("know names and phrases, however they are typed", () => {
    expect(clues.clue("paris")).toMatch(/France|French|Eiffel/);
    expect(clues.clue("Ice-cream")).toBe(clues.clue("ICECREAM"));
    expect(clues.phrase("ICECREAM")).toBe("ice cream");
    expect(clues.clue("éclair")).toMatch(/cream|pastry/i);
    expect(clues.clue("qzxv")).toBeUndefined();
    expect(clues.suggestions("")).toEqual([]);
  });

  it.each([
    ["mercury", "venus earth mars jupiter mercury", /planet|sun/i],
    ["mercury", "iron copper zinc silver", /metal|thermometer/i],
    ["turkey", "france spain egypt japan", /republic|country|Ankara|Istanbul/i],
    ["turkey", "goose duck hen sheep", /bird|gobbl/i],
    ["coral", "whale shark seaweed octopus crab", /reef/i],
  ])("give %s the sense that suits %s", (answer, theme, sense) => {
    expect(clues.clue(answer, { context: words(theme) })).toMatch(sense);
  });
});

describe("shortening a definition", () => {
  const best = (definition) => wordingsOf({ definition, pos: "n" }, (word) => word === "cold")[0]?.text;

  it("drops labels, asides and remarks", () => {
    expect(best("(music) a loud drum (usually brass) of the genus Tympanum; often dented")).toBe("a loud drum");
  });

  it("cuts only where the phrase is whole", () => {
    const tail = "especially polar seas throughout the long months of winter darkness and storms";
    expect(best(`stout swimming birds of the open sea ${tail}`)).toBe("stout swimming birds of the open sea");
    expect(best(`stout swimming birds of cold ${tail}`)).toBe(`stout swimming birds of cold ${tail}`);
  });
});

describe("a clue file", () => {
  const pack = (entries) => {
    const stored = (text) => ({ clues: [{ text, kind: "easy", lag: 0, subjects: [] }] });
    return new TextEncoder().encode(encodeClues(new Map(entries.map(([key, text]) => [key, stored(text)])), new Map()));
  };

  it("finds exactly the answers that were packed", () => {
    const answer = fc.stringMatching(/^[A-C]{1,4}$/);
    const property = fc.property(fc.uniqueArray(answer), answer, (answers, wanted) => {
      const book = ClueBook.fromBytes(pack(answers.map((each) => [each, `É ${each}`])));
      expect(book.clue(wanted)).toBe(answers.includes(wanted) ? `É ${wanted}` : undefined);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("is refused or read safely when damaged", () => {
    const bytes = pack(words("ANT BEE COW DOG").map((word) => [word, "an animal"]));
    expect(() => ClueBook.fromBytes(bytes.subarray(0, -1))).toThrow(InputError);
    const edit = fc.tuple(fc.nat(bytes.length - 1), fc.nat(255));
    const mutated = fc.array(edit).map((edits) => edits.reduce((copy, [at, byte]) => copy.with(at, byte), bytes));
    const truncated = fc.nat(bytes.length).map((length) => bytes.subarray(0, length));
    const property = fc.property(fc.oneof(mutated, truncated, fc.uint8Array()), (damaged) => {
      try {
        const book = ClueBook.fromBytes(damaged);
        for (const word of words("ANT COW EEL")) book.suggestions(word, { context: ["BEE"] });
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
