import { describe, expect, it } from "vitest";
import { parseBank } from "../build/bank.js";
import { Lint } from "../build/lint.js";
import { parseTopics } from "../build/read-topics.js";

function read(parse, ...texts) {
  const lint = new Lint((text) => text === "drat");
  const lines = texts.map((text, index) => ({ file: "folder/world-food.txt", number: index + 1, text }));
  return { value: parse(lines, lint), faults: lint.faults };
}

describe("a line of the bank", () => {
  it("gives the answer, its score, its flags and its clues by level", () => {
    const { value, faults } = read(parseBank, "tea cosy|58 uk adult||Pot warmer // Knitted cover|Hot wear?");
    expect(faults).toEqual([]);
    expect(value.get("TEACOSY")).toEqual({
      text: "tea cosy",
      score: 58,
      only: "uk",
      adult: true,
      clues: [
        { level: "standard", text: "Pot warmer" },
        { level: "standard", text: "Knitted cover" },
        { level: "tricky", text: "Hot wear?" },
      ],
    });
  });

  it.each([
    ["oar|fifty|Paddle", "not of the form"],
    ["oar|50 au|Paddle", "not of the form"],
    ["R2D2|50|Droid", "not of the form"],
    ["c-a-t|50|Pet", "CAT is in the bank twice"],
    ["oar|50", "must score 30 or less"],
    ["baker|50|One who bakes", 'gives it away with "bakes"'],
    ["sea otter|50|Swimmer in the sea", 'gives it away with "sea"'],
    ["drat|50|Mild oath", "is a blocked word"],
    ["darn|50|Cousin of drat", "has the blocked word"],
    ["tried|50|Test (past tense)", "has a grammar tag"],
    ["oar|50|Paddle|Paddle", "the same clue twice"],
    ["oar|50|paddle", "needs a capital"],
    [`oar|50|P${"a".repeat(60)}`, "longer than 60"],
  ])("such as %s is refused with its place", (line, cause) => {
    const { faults } = read(parseBank, "cat|50|Mouser", line);
    expect(faults).toEqual([expect.stringMatching(`^folder/world-food.txt, line 2: .*${cause}`)]);
  });
});

describe("a file of topics", () => {
  const words = Array.from({ length: 30 }, (_, index) => `b${"a".repeat(index + 1)}|Sheep's call`);

  it("gives each topic its group, synonyms and words", () => {
    const { value, faults } = read(parseTopics, "= Bread|baking, loaves", ...words);
    expect(faults).toEqual([]);
    expect(value).toMatchObject([{ name: "Bread", group: "World food", synonyms: ["baking", "loaves"] }]);
    expect(value[0].words[0]).toEqual({ text: "ba", clue: "Sheep's call" });
  });

  it("may not repeat a name or a word, or be short", () => {
    const { faults } = read(parseTopics, "= Bread", ...words, "= Toast|the breads", words[0], words[0]);
    expect(faults.join()).toMatch(/shares the name.*in its topic twice.*needs 30/);
  });
});
