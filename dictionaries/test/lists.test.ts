import { readFileSync } from "node:fs";
import { InputError } from "@gridwright/lexicon";
import { describe, expect, it } from "vitest";
import { DEFAULT_DICTIONARY, DICTIONARY_NAMES, decodeWords, dictionaryFile } from "../src/index.js";
import { DATA_FOLDER, loadClues, loadDictionary, loadFamiliarWords, loadRudeWords } from "../src/node.js";

const all = loadDictionary("all");
const words = (text) => text.split(" ");
// Written backwards, to keep them out of searches of the source.
const backwards = (text) => words([...text].reverse().join(""));

describe("the scored lists", () => {
  it("are nested, with the same scores", () => {
    const lists = DICTIONARY_NAMES.map((name) => loadDictionary(name));
    for (let i = 1; i < lists.length; i++) {
      expect(lists[i].size).toBeGreaterThan(lists[i - 1].size);
      expect([...lists[i - 1]].filter(({ word, score }) => lists[i].scoreOf([...word]) !== score)).toEqual([]);
    }
  });

  it("hold answers of A to Z with whole scores from 1 to 100", () => {
    const isSound = ({ word, score }) =>
      /^[A-Z]{2,}$/.test(word) && Number.isInteger(score) && score >= 1 && score <= 100;
    expect([...all].filter((entry) => !isSound(entry))).toEqual([]);
  });

  it("have a default that is rich enough for open grids", () => {
    expect(loadDictionary().size).toBe(loadDictionary(DEFAULT_DICTIONARY).size);
    expect(loadDictionary().size).toBeGreaterThan(180_000);
  });

  it.each(words("house houses jumped children Paris ice-cream took-off polar-bears NASA the"))(
    "score %s well",
    (word) => {
      expect(all.scoreOf(word)).toBeGreaterThanOrEqual(44);
    },
  );

  it.each(words("xxvii Felis-catus Quercus nnw adit"))("score %s as junk", (word) => {
    expect(all.scoreOf(word)).toBeLessThanOrEqual(25);
  });

  it("grade by familiarity", () => {
    const scores = words("pitcher oboe ewer etui").map((word) => all.scoreOf(word));
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(new Set(scores).size).toBe(4);
  });

  it("leave out slurs and obscenities, with their inflections and phrases", () => {
    const banned = backwards(
      "kcuf dekcuf pukcuf stihs tihsllub stnuc sreggin sekik scips stoggaf serohw hctibafonos pow wauqs",
    );
    expect(banned.filter((word) => all.scoreOf(word) !== undefined)).toEqual([]);
  });

  it("keep innocent words that look like them", () => {
    const innocent = words(
      "assess assassin cocktail peacock spices spiked grape therapist Dickens snigger squawk arsenal titter raccoon",
    );
    expect(innocent.filter((word) => all.scoreOf(word) === undefined)).toEqual([]);
  });

  it("keep distasteful words low", () => {
    for (const word of words("vomit vomited enema nazi porn")) expect(all.scoreOf(word)).toBeLessThanOrEqual(25);
  });

  it("name a list that does not exist", () => {
    expect(() => dictionaryFile("huge")).toThrow(/"huge".*small, medium/);
  });
});

describe("the familiar words", () => {
  const familiar = loadFamiliarWords();

  it("are thousands of well-scored words of 3 to 12 letters, each with a plain clue", () => {
    const clues = loadClues();
    expect(familiar.length).toBeGreaterThan(2500);
    const isFit = (word) =>
      /^[A-Z]{3,12}$/.test(word) && all.scoreOf(word) >= 45 && /^[^_(]+$/.test(clues.clue(word) ?? "");
    expect(familiar.filter((word) => !isFit(word))).toEqual([]);
  });

  it("are base words fit for a classroom", () => {
    expect(familiar).toEqual(expect.arrayContaining(words("DOG RIVER GIRAFFE")));
    for (const word of words("DOGS JUMPED THE MURDER WHISKEY SEXY")) expect(familiar).not.toContain(word);
  });
});

describe("the rude words", () => {
  it("cover several languages and scripts, but no everyday English word", () => {
    const rude = loadRudeWords();
    expect(rude).toEqual(expect.arrayContaining(backwards("KCUF SSA XES EDREM ATUP ЙУХ")));
    const familiar = new Set(loadFamiliarWords());
    expect(rude.filter((word) => familiar.has(word) || !/^[\p{L}\p{M}]{2,8}$/u.test(word))).toEqual([]);
  });

  it("are refused when their file is cut short", () => {
    const bytes = readFileSync(new URL("rude.txt", DATA_FOLDER));
    for (const length of [0, 10, 500, bytes.length - 1]) {
      expect(() => decodeWords(bytes.subarray(0, length))).toThrow(InputError);
    }
  });
});

it("ships the notice of every source", () => {
  const notices = readFileSync(new URL("NOTICES.txt", DATA_FOLDER), "utf8");
  const { devDependencies } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  for (const [name, version] of Object.entries(devDependencies)) expect(notices).toContain(`${name} ${version}`);
});
