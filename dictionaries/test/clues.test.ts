import { InputError } from "@gridwright/lexicon";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { wordingsOf } from "../build/gloss.js";
import { packClues } from "../build/write-clues.js";
import { ClueBook } from "../src/index.js";
import { loadClues, loadDictionary } from "../src/node.js";

const clues = loadClues();
const words = (text) => text.split(" ");

describe("the built-in clues", () => {
  const everyday = [...loadDictionary("medium")].map(({ word }) => ({ word, all: clues.suggestions(word) }));
  const failing = (isBad) =>
    everyday.flatMap(({ word, all }) => all.filter((clue) => isBad(clue, word)).map((clue) => `${word}: ${clue}`));

  it("cover every well-scored word", () => {
    expect(everyday.filter(({ all }) => all.length === 0)).toEqual([]);
  });

  it("never hold their answer", () => {
    expect(failing((clue, word) => clue.toUpperCase().includes(word))).toEqual([]);
  });

  it("are tidy and of a printable length", () => {
    expect(
      failing(
        (clue) =>
          /^[a-z ]|[ ,;:]$| {2}|`|\(\)| (?:a|an|the|or|and|(?<!most )especially|including|e\.g)$/.test(clue) ||
          clue.length > 175,
      ),
    ).toEqual([]);
  });

  it("use no offensive or sexual sense", () => {
    expect(
      failing((clue) => /ethnic slur|offensive term|intercourse|prostitut|\bnegro|retarded|\bpenis/i.test(clue)),
    ).toEqual([]);
  });

  it.each([
    ["BAKER", /\bbak/],
    ["OILY", /\boil/],
    ["HAPPINESS", /happ[iy]/],
    ["UNHAPPY", /happ[iy]/],
    ["RADIANT", /radia/],
    ["SLEEPY", /sleep/],
    ["MICE", /mouse/],
    ["RAN", /\brun/],
    ["DECISION", /decid/],
    ["SUNFLOWER", /\bsun|flower/],
  ])("keep the stem of %s out", (word, stem) => {
    expect(clues.clue(word)).toBeDefined();
    expect(clues.suggestions(word).join().toLowerCase()).not.toMatch(stem);
  });

  it.each([
    ["TIGERS", "Striped big cats"],
    ["BEES", "Insects that make honey"],
    ["PARENTS", "Mothers or fathers"],
    ["HEIRS", "People named in a will"],
    ["OBEYS", "Follows orders"],
    ["OWES", "Is in debt"],
    ["SOARED", "Flew high"],
    ["QUITTING", "Giving up"],
    ["EATEN", "Had a meal"],
    ["SHUTS", "Closes"],
  ])("agree with %s", (word, clue) => {
    expect(clues.clue(word)).toBe(clue);
  });

  it.each([
    ["POSSES", "POSSE", "plural"],
    ["HAPPIER", "HAPPY", "comparative"],
    ["STEEPER", "STEEP", "comparative"],
    ["WETTER", "WET", "comparative"],
    ["BIGGEST", "BIG", "superlative"],
  ])("mark %s as a form of %s", (word, lemma, mark) => {
    expect(clues.clue(word)).toBe(`${clues.clue(lemma)} (${mark})`);
  });

  it("do not take a small word for a unit, a state or an element", () => {
    for (const word of words("ARE THE HER ITS WAS HAS OUR AS IN OR ME HE AT")) {
      expect(clues.clue(word)).toMatch(/^(?!.*(?:unit of|state in|element))./);
    }
  });

  it.each([
    ["LIVER", /organ/],
    ["GLASSES", /lenses/i],
    ["TURTLE", /reptile/i],
    ["PEACH", /fruit/i],
    ["FOSSIL", /rock/],
    ["COD", /^(?!.*flesh).*fish/i],
    ["TROUT", /^(?!.*flesh).*fish/i],
  ])("give %s the sense that a class would think of", (word, sense) => {
    expect(clues.clue(word)).toMatch(sense);
  });

  it("know names and phrases, however they are typed", () => {
    expect(clues.clue("paris")).toMatch(/France/);
    expect(clues.clue("Ice cream")).toMatch(/frozen/i);
    expect(clues.clue("éclair")).toMatch(/cream|pastry/i);
    expect(clues.clue("qzxv")).toBeUndefined();
    expect(clues.suggestions("")).toEqual([]);
  });

  it("choose the sense that fits a theme", () => {
    expect(clues.clue("mercury", { context: words("venus earth mars jupiter mercury") })).toMatch(/planet/);
    expect(clues.clue("mercury", { context: words("iron copper zinc silver") })).toMatch(/metal/);
    expect(clues.clue("turkey", { context: words("france spain egypt japan") })).toMatch(/republic/);
    expect(clues.clue("turkey", { context: words("goose duck hen sheep") })).toMatch(/bird/);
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
  const pack = (entries) =>
    new TextEncoder().encode(
      packClues(new Map(entries.map(([answer, text]) => [answer, [{ text, merit: 1 }]])), { synsets: new Map() }),
    );

  it("finds exactly the answers that were packed", () => {
    const answer = fc.stringMatching(/^[A-C]{1,4}$/);
    const property = fc.property(fc.uniqueArray(answer), answer, (answers, wanted) => {
      const book = ClueBook.fromBytes(pack(answers.sort().map((each) => [each, `é ${each}`])));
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
