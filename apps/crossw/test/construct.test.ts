import { mkdirSync, readFileSync } from "node:fs";
import { runCommand, scratchFolder } from "@gridwright/testkit";
import { describe, expect, test } from "vitest";

const scratch = scratchFolder();
const crossw = (...args: (string | number)[]) => runCommand("crossw", args);
const json = (...args: (string | number)[]) => JSON.parse(crossw(...args, "--json").out);
const answersOf = ({ entries }) => entries.map(({ answer }) => answer);
const NEWSPAPER = "examples/newspaper.txt";

describe("filling", () => {
  test("the default fill beats the first in its mean and its worst answer, and has no relatives", () => {
    const [first, best] = [["--quick"], []].map((flags) =>
      json("check", scratch("fill.txt", crossw(NEWSPAPER, ...flags).out)),
    );
    expect(best.statistics.meanScore).toBeGreaterThan(first.statistics.meanScore);
    expect(best.statistics.lowestScore).toBeGreaterThan(first.statistics.lowestScore);
    expect(best.findings.filter(({ message }) => !message.includes("share the word"))).toEqual([]);
  });

  test("--prefer works in several words of a short list", () => {
    const wanted = ["OTTER", "HERON", "BADGER", "WEASEL", "STOAT", "VOLE", "NEWT", "TOAD"];
    const { out, err } = crossw(NEWSPAPER, "--prefer", wanted.join(), "--json");
    const seated = answersOf(JSON.parse(out)).filter((answer) => wanted.includes(answer));
    expect(err).toBe(`Preferred words used: ${seated.length} of 8 (${seated.join(", ")})\n`);
    expect(seated.length).toBeGreaterThan(2);
  });

  test("--effort max ends at the timeout with a fill", () => {
    expect(json(NEWSPAPER, "--effort", "max", "--timeout", 5).status).toBe("filled");
  });

  test("--region fills only its cells", () => {
    const grid = scratch("open.txt", "....\n".repeat(4));
    const shape = (area) => crossw(grid, "--region", area, "--quick").out.replace(/[A-Z]/g, "x");
    expect(shape("se")).toBe("....\n....\n..xx\n..xx\n");
    expect(shape("1D,r1c3-r2c4")).toBe("x.xx\nx.xx\nx...\nx...\n");
    expect(crossw(grid, "--region", "r9c9")).toMatchObject({ code: 2, err: expect.stringContaining("outside") });
    expect(crossw(grid, "--region", "NW", "--count").code).toBe(2);
  });

  test("an impossible grid marks the slots at fault, and a block mends it", () => {
    const grid = scratch("stuck.txt", ".QUIZ\n.....\n.....\n.....\n.....\n");
    const { code, out, err } = crossw(grid, "large", "--json");
    expect([code, JSON.parse(out).slots]).toEqual([1, ["1-Across"]]);
    expect(err).toContain("[.][Q][U][I][Z]\n");
    expect(crossw(grid, "--add-blocks", 4, "--quick")).toMatchObject({
      code: 0,
      out: expect.stringMatching(/^#QUIZ\n[\s\S]*#\n$/),
      err: expect.stringMatching(/^Added \d blocks: r1c1 /),
    });
  });
});

test.each([
  [[NEWSPAPER, "--min-score", 99], 1, "--min-score 99 leaves 0 of"],
  [[NEWSPAPER, "--quick", "--exclude", "sat mere"], 0, "put commas between"],
  [[scratch("one.txt", "..."), scratch("two.txt", "cat\ndog"), "--exclude", "cat;dog"], 1, "No fill exists"],
  [[scratch("accent.txt", "É..")], 1, "--fold-accents writes it as E"],
  [["new", "9x9", "--theme", "éclairs"], 2, "--fold-accents writes it as E"],
  [["new", "5x5", "-n", 2, "--effort", "max"], 2, "give it a number"],
  [["chek", NEWSPAPER], 2, "no such file or command"],
  [["help", "new"], 0, "--theme"],
])("a likely slip is pointed out (%#)", (args, code, advice) => {
  const result = crossw(...args);
  expect([result.code, result.out + result.err]).toEqual([code, expect.stringContaining(advice)]);
});

describe("new", () => {
  test("a theme file's clues are kept, and the other answers are clued", () => {
    const theme = scratch("theme.csv", "Answer,Clue\nhigh tide,Beach shrinker\nsand dune,Beach hill\n");
    expect(crossw("new", "11x11", "--theme", theme, "--seed", 1, "-o", scratch("beach.json")).code).toBe(0);
    const { entries } = JSON.parse(readFileSync(scratch("beach.json"), "utf8"));
    expect(entries).toContainEqual(expect.objectContaining({ answer: "HIGHTIDE", clue: "Beach shrinker" }));
    expect(entries.filter(({ clue }) => clue === "")).toEqual([]);
  });

  test("--unfilled gives a grid that crossw then fills", () => {
    const { out } = crossw("new", "9x9", "--theme", "crossword", "--unfilled", "--quick", "--seed", 1);
    expect(out.replace(/[.#\n]/g, "")).toBe("CROSSWORD");
    expect(answersOf(json(scratch("draft.txt", out), "--quick"))).toContain("CROSSWORD");
  });

  test("--exclude takes a folder of earlier puzzles, a bare grid among them", () => {
    const mini = ["new", "5x5", "--quick", "--seed", 1];
    mkdirSync(scratch("archive"));
    const answers = ["archive/1.txt", "archive/2.puz", "3.json"].flatMap((name) =>
      answersOf(json(...mini, "--exclude", scratch("archive"), "-o", scratch(name))),
    );
    expect(new Set(answers).size).toBe(30);
  });

  test("a theme file may mark a rebus and circles, and check accepts the puzzle", () => {
    const theme = scratch("marks.csv", "answer,clue\n{se}ame (cat),Made-up band\n");
    const made = json("new", "6x5", "--theme", theme, "--quick", "--seed", 1, "-o", scratch("marks.ipuz"));
    expect(made.grid[2]).toEqual(["S", "E", "A", "M", "E", "CAT"]);
    expect(crossw("check", scratch("marks.ipuz")).code).toBe(0);
  });

  test("a drawn seed is named, and makes the same puzzle again", () => {
    const { out, err } = crossw("new", "5x5", "--quick");
    expect(crossw("new", "5x5", "--quick", "--seed", /seed (\d+)/i.exec(err)?.[1] ?? "").out).toBe(out);
  });

  test("lengths that cannot be paired are exit 2", () => {
    expect(crossw("new", "15x15", "--theme", "tenletters,ninechars", "--seed", 1)).toMatchObject({
      code: 2,
      err: expect.stringContaining("cannot be paired"),
    });
  });
});

describe("suggest", () => {
  const words = scratch("words.txt", "cat\nore\nwed\ncow\nare\nted\ncar\n");

  test("it lists only the answers that can complete", () => {
    const { code, out } = crossw("suggest", scratch("grid.txt", "CA.\n...\n..."), "1A", words);
    expect([code, out]).toEqual([0, expect.stringMatching(/^CAT +50 +1 +completes\n$/)]);
  });

  test("a slot that is not there is exit 2, and a grid with no fill exit 1", () => {
    expect(crossw("suggest", NEWSPAPER, "999A").code).toBe(2);
    expect(crossw("suggest", scratch("none.txt", "CAR\n...\n..."), "2D", words).code).toBe(1);
  });
});
