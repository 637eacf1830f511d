import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { InputError, WordList } from "@gridwright/lexicon";
import { describe, expect, it } from "vitest";
import { DEFAULT_DICTIONARY, DICTIONARY_NAMES, decodeWords, dictionaryFile, favourClued } from "../src/index.js";
import {
  DATA_FOLDER,
  loadBaseDictionary,
  loadClues,
  loadDictionary,
  loadFamiliarWords,
  loadRudeWords,
} from "../src/node.js";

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

  it.each(words("Felis-catus Quercus per-year twenty-percent yeasts pasts"))("score %s as junk", (word) => {
    expect(all.scoreOf(word)).toBeLessThanOrEqual(30);
  });

  it("grade by familiarity", () => {
    const scores = words("pitcher ewer etui").map((word) => all.scoreOf(word));
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(new Set(scores).size).toBe(3);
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

it("keeps the base lists that version-1 checkpoints name", () => {
  const digest = (name) => createHash("sha256").update(loadBaseDictionary(name).toBytes()).digest("hex").slice(0, 16);
  expect(DICTIONARY_NAMES.map(digest)).toEqual(
    words("dc08198f8c4773f7 1fbbc9b063ebfa9a a013a6c8f5bfc672 7e4ffff938ac1ab6 a7ebc4c3c6a5140f 6138d97df5d99fa5"),
  );
});

it("has a British list, with British spellings and no American-only answers", () => {
  const british = loadDictionary("all", { british: true });
  for (const word of words("colour theatre grey")) expect(british.scoreOf(word)).toBeGreaterThanOrEqual(44);
  for (const word of words("color theater IRS")) expect(british.scoreOf(word)).toBeUndefined();
  expect(all.scoreOf("colour")).toBeLessThan(25);
});

it("favours clued answers, easy ones most, and applies the least score before it does", () => {
  const scored = (scores) => WordList.from(Object.entries(scores).map(([word, score]) => ({ word, score })));
  const list = scored({ CAT: 50, ETUI: 40, ADIT: 50, OWN: 50, LOW: 30 });
  const options = { minScore: 40, own: WordList.from(["OWN"]) };
  const scores = (more) => {
    const favoured = favourClued(list, scored({ CAT: 2, ETUI: 1, LOW: 2, ABSENT: 2 }), { ...options, ...more });
    return Object.fromEntries([...favoured].map(({ word, score }) => [word, score]));
  };
  expect(scores()).toEqual({ CAT: 80, ETUI: 64, ADIT: 50, OWN: 80 });
  expect(scores({ level: "easy" })).toEqual({ CAT: 128, ETUI: 64, ADIT: 50, OWN: 128 });
});

describe("the familiar words", () => {
  const familiar = loadFamiliarWords();

  it("are thousands of well-scored words of 3 to 12 letters, each with a plain clue", () => {
    const clues = loadClues();
    expect(familiar.length).toBeGreaterThan(2000);
    const isFit = (word) =>
      /^[A-Z]{3,12}$/.test(word) && all.scoreOf(word) >= 45 && /^[^_]+$/.test(clues.clue(word) ?? "");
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
