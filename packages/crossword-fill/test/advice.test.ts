import { entriesOf, findSlot, parseGrid, slotsOf, withClues } from "@gridwright/crossword";
import { WordList } from "@gridwright/lexicon";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addClues, checkFill, differentFills, fill, suggest, surveyGrid } from "../src/index.js";
import { answersOf, puzzles, textOf } from "./arbitraries.js";

const run = { seed: 1, numRuns: 120 };
const fillable = puzzles.filter(({ fills }) => fills.length > 0);
const lettersAt = (text, cells) => cells.map((cell) => text.replaceAll("/", "")[cell]).join("");

/** Whether these slots alone can take different words, none of them an answer that was typed. */
function canHold(cells, slots, words) {
  const [slot, ...rest] = slots;
  if (slot === undefined) return true;
  const fits = (word) =>
    word.length === slot.cells.length && slot.cells.every((cell, at) => [".", word[at]].includes(cells[cell]));
  return words.filter(fits).some((word) =>
    canHold(
      cells.map((letter, cell) => word[slot.cells.indexOf(cell)] ?? letter),
      rest,
      words.filter((other) => other !== word),
    ),
  );
}

describe("against brute force", () => {
  test("the slots blamed for an impossible grid cannot be filled together, and a search's blame has none to spare", () => {
    const impossible = puzzles.filter(({ fills }) => fills.length === 0);
    const property = fc.property(impossible, ({ picture, grid, list, words }) => {
      const { status, slots, reason } = fill(grid, list) as { status; slots; reason };
      expect(status).toBe("impossible");
      if (reason.includes("is both")) return;
      const free = words.filter((word) => !answersOf(picture).includes(word));
      expect(canHold(picture.flat(), slots, free)).toBe(false);
      for (const spared of reason.includes("together") ? slots : []) {
        const rest = slots.filter((slot) => slot !== spared);
        expect(canHold(picture.flat(), rest, free)).toBe(true);
      }
    });
    fc.assert(property, run);
  });

  test("suggestions are exactly the answers that some fill has there", () => {
    const property = fc.property(fillable, fc.nat(), ({ grid, list, fills }, pick) => {
      const open = slotsOf(grid).filter(({ cells }) => lettersAt(textOf(grid), cells).includes("."));
      const slot = open[pick % open.length];
      const possible = [...new Set(fills.map((text) => lettersAt(text, slot.cells)))].sort();
      const { suggestions, total } = suggest(grid, slot, list, { limit: 100 });
      expect(suggestions.map(({ answer }) => answer).sort()).toEqual(possible);
      expect([total, suggestions.every(({ completes }) => completes)]).toEqual([possible.length, true]);
      const unproved = suggest(grid, slot, list, { limit: 100, effort: 0 }).suggestions;
      expect(unproved.map(({ answer }) => answer)).toEqual(expect.arrayContaining(possible));
    });
    fc.assert(property, run);
  });

  test("a survey rules out no letter of any fill", () => {
    const property = fc.property(fillable, ({ grid, list, fills }) => {
      const { letters } = surveyGrid(grid, list) as { letters };
      const isAllowed = (text) => letters.every((some, cell) => some?.includes(lettersAt(text, [cell])) ?? true);
      expect(fills.filter(isAllowed)).toEqual(fills);
    });
    fc.assert(property, run);
  });

  test("a region is part of a whole fill, and nothing outside it changes", () => {
    const property = fc.property(fillable, fc.subarray([0, 1, 2, 3], { minLength: 1 }), (puzzle, region) => {
      const { grid, list, fills, picture } = puzzle;
      const parts = fills.map((text) =>
        picture.flat().map((typed, cell) => (region.includes(cell) ? lettersAt(text, [cell]) : typed)),
      );
      const { crossword } = fill(grid, list, { region, effort: 0.1 }) as { crossword };
      expect(parts).toContainEqual([...textOf(crossword).replaceAll("/", "")]);
    });
    fc.assert(property, run);
  });
});

test("asking again gives each fill, or each filling of a region, once, and then says that there is no other", () => {
  const few = fillable.filter(({ fills }) => fills.length <= 12);
  const property = fc.property(few, fc.constantFrom(undefined, [0, 1]), ({ grid, list, fills }, region) => {
    const partOf = (text) => (region ? lettersAt(text, region) : text);
    const seen = [];
    for (;;) {
      const [result] = differentFills(grid, list, 1, { seen, region, effort: 0.02 });
      if (result.status !== "filled") {
        expect(result.status).toBe("impossible");
        break;
      }
      seen.push(result.crossword);
    }
    const parts = seen.map((crossword) => partOf(textOf(crossword)));
    expect(new Set(parts).size).toBe(parts.length);
    expect(parts).toEqual(expect.arrayContaining(fills.map(partOf)));
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test("a region fills though another part of the grid cannot", () => {
  const result = fill(parseGrid("...#Q.."), WordList.from(["cat"]), { region: [0, 1, 2] }) as { crossword };
  expect(textOf(result.crossword)).toBe("CAT#Q..");
});

describe("suggestions", () => {
  const answers = (text, slot, words) => {
    const grid = parseGrid(text);
    return suggest(grid, findSlot(grid, slot), WordList.from(words)).suggestions;
  };

  test("rank by score, and then by room", () => {
    const words = ["cat", "bat", "cold", "cork", "cusp", "bold", { word: "zap", score: 90 }, "zoom"];
    expect(answers("...\n.##\n.##\n.##", "1A", words).map(({ answer, room }) => [answer, room])).toEqual([
      ["ZAP", 1],
      ["CAT", 3],
      ["BAT", 1],
    ]);
  });

  test("replace a finished answer, keeping its finished crossings", () => {
    const found = answers("CAT\nO##\nW##", "1A", ["cat", "cub", "cow", "bat"]);
    expect(found.map(({ answer }) => answer).sort()).toEqual(["CAT", "CUB"]);
  });

  test("keep the letters of a theme answer and of locked cells", () => {
    const grid = parseGrid("CAT\nORE\nWED");
    const list = WordList.from(["cat", "bat", "car", "cot", "cow", "bow", "are", "ore", "ted", "red", "wed"]);
    const offered = (from, options?) =>
      suggest(from, findSlot(grid, "1A"), list, options).suggestions.map(({ answer }) => answer);
    expect(offered(grid).sort()).toEqual(["BAT", "CAR", "CAT"]);
    expect(offered(grid, { locked: [2] }).sort()).toEqual(["BAT", "CAT"]);
    const themed = withClues(grid, [{ ...findSlot(grid, "1D"), text: "", theme: true }]);
    expect(offered(themed).sort()).toEqual(["CAR", "CAT"]);
  });

  test.each([
    ["a finished crossing is unlisted", "CAT\nQRE\nQED", ["car", "are", "red", "ted"], "CAR"],
    ["no word fits a crossing", "...\nQ##\n.##", ["cat"], "CAT"],
    ["an answer is repeated elsewhere", "...#DOG#DOG", ["cat", "dog"], "CAT"],
  ])("are found though %s", (_, picture, words, answer) => {
    expect(answers(picture, "1A", words).map((found) => found.answer)).toEqual([answer]);
  });

  test("are found after hundreds of better words have failed", () => {
    const letters = [..."ABCDEFGHIJKLMNOP"];
    // Each of these would need the same word twice down.
    const failing = letters.flatMap((a) => letters.map((b) => ({ word: `X${a}${b}X`, score: 90 })));
    const found = answers("....\n.##.", "1A", [...failing, "xy", "zy", { word: "xyyz", score: 10 }]);
    expect(found.map(({ answer }) => answer)).toEqual(["XYYZ"]);
  });

  test("mark a relative of an answer in the grid, and put it last", () => {
    expect(answers("EAT#....", "2A", ["eats", "oboe"])).toMatchObject([
      { answer: "OBOE" },
      { answer: "EATS", relative: "EAT" },
    ]);
  });
});

describe("clues", () => {
  const grid = parseGrid("CAT#CATS#DOG");
  const words = WordList.from(["cat", "cats", "dog"]);

  test("a check warns of relatives and giveaways, and the fill stays valid", () => {
    const clued = withClues(grid, [{ ...findSlot(grid, "1A"), text: "Dogs chase it" }]);
    const { valid, findings } = checkFill(clued, words);
    expect(valid).toBe(true);
    expect(findings.map(({ message }) => message)).toEqual([
      "the grid is in separate pieces",
      "CAT (1-Across) and CATS (2-Across) look like forms of one word",
      '"Dogs" in the clue for 1-Across gives away DOG (3-Across)',
    ]);
  });

  test("a check finds a word repeated inside a phrase, and lets theme answers be", () => {
    const repeats = parseGrid("OLDMAN#MANHOLE#MANAGE");
    const list = WordList.from(["man", "hole", "age", "manhole", "manage"]);
    const book = { phrase: (answer) => (answer === "OLDMAN" ? "old man" : undefined) };
    const messages = (...theme) => {
      const marked = withClues(
        repeats,
        theme.map((slot) => ({ ...findSlot(repeats, slot), text: "", theme: true })),
      );
      return checkFill(marked, list, { book })
        .findings.map(({ message }) => message)
        .slice(1);
    };
    expect(messages("1A")).toEqual(["OLDMAN (1-Across) and MANHOLE (2-Across) seem to share the word MAN"]);
    expect(messages("1A", "2A")).toEqual([]);
  });

  test("a cell with two readings passes a check when either is listed", () => {
    const scores = (picture) => checkFill(parseGrid(picture), words).entries.map(({ score }) => score !== null);
    expect(scores("(C/B)AT#(F/D)OG#(X/Y)OG")).toEqual([true, true, false]);
  });

  test("a clue that gives an answer away, or is in use, is passed over", () => {
    const book = { CAT: ["Dog's foe", "Pet"], CATS: ["Pet", "Musical"], DOG: [] };
    const { crossword, unclued } = addClues(grid, (answer) => book[answer]);
    expect(entriesOf(crossword).map(({ clue }) => clue)).toEqual(["Pet", "Musical", ""]);
    expect(unclued.map(({ answer }) => answer)).toEqual(["DOG"]);
  });
});

test("topUp adds nothing where every word could be tried", () => {
  const property = fc.property(fillable, ({ grid, list }) => {
    const [slot] = slotsOf(grid);
    const [plain, topped] = [false, true].map((topUp) => suggest(grid, slot, list, { effort: 0, topUp }));
    expect(topped).toEqual(plain);
  });
  fc.assert(property, { ...run, numRuns: 30 });
});
