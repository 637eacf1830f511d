import { readFileSync } from "node:fs";
import { runCommand, scratchFolder } from "@gridwright/testkit";
import { describe, expect, it } from "vitest";

const scratch = scratchFolder();
const crustword = (args, input?) => runCommand("crustword", args, { input });
const WORDS = ["OTTER", "HERON", "water vole", "PIKE"];

describe("solving", () => {
  it("marks the words, lists their places and gives the leftover", () => {
    expect(crustword(["-"], "OWLx\nyXOz\n\nOWL OX")).toEqual({
      code: 0,
      err: "",
      out: `o w l x
y x o z

OWL  row 1, column 1 to row 1, column 3 (E)
OX   row 1, column 1 to row 2, column 2 (SE)
OX   row 2, column 3 to row 2, column 2 (W)

Leftover letters: xyz
`,
    });
  });

  it("lines up wide letters, and dots the unused cells of a script without case", () => {
    expect(crustword(["solve", "-"], "ねこa\nbいc\nねこ ba").out).toMatch(/^ね こ \.\n\. {2}\. {2}\.\n/);
  });

  it("names missing words, and those missed only for their case", () => {
    const { code, err } = crustword(["-"], "OWL\nJAY\nowl JAY WREN");
    expect([code, err]).toEqual([1, "Not found: owl, WREN\nowl is there in another case; use --ignore-case\n"]);
  });

  it("finds a dictionary's words in a bare grid", () => {
    const list = scratch("birds.txt", "OWL\nwren;60\njay\nox\n");
    const { code, out } = crustword(["--json", "-", "--dictionary", list, "--min-length", 3], "owl\nxqz\nyaj\n");
    expect([
      code,
      JSON.parse(out)
        .words.map(({ word }) => word)
        .sort(),
    ]).toEqual([0, ["jay", "owl"]]);
  });

  it("finds the example's message, watched or not", () => {
    const plain = crustword(["examples/puzzle.txt"]);
    expect(plain.out).toContain("Leftover letters: STILLWATERSRUNDEEP");
    expect(crustword(["watch", "examples/puzzle.txt", "--speed", 0.01])).toEqual(plain);
  });

  it("names the line that is the wrong width", () => {
    const { code, err } = crustword([scratch("bad.txt", "OWLS\nJAY\nTERN\n\nOWL")]);
    expect(code).toBe(2);
    expect(err).toMatch(/^error: .*bad\.txt, line 2: this row has 3 cells, but the grid is 4 wide/);
  });
});

describe("generating", () => {
  it("prints a file that solves, with its secret word unlisted", () => {
    const { out } = crustword(["watch", "gen", ...WORDS, "--secret", "newt", "--mask", "circle", "--seed", 1]);
    expect(out).toMatch(/^· .*\n\nOTTER HERON WATERVOLE PIKE\n$/s);
    const { words } = JSON.parse(crustword(["-", "--json"], `${out.trimEnd()} NEWT`).out);
    expect(words.map(({ found }) => found.length)).toEqual([1, 1, 1, 1, 1]);
  });

  it("keeps rude words out unless allowed", () => {
    const count = (...options) => {
      const { out } = crustword(["gen", "TUNIC", "--size", "60x60", "--seed", 1, ...options]);
      return JSON.parse(crustword(["-", "--json"], `${out.trimEnd()} CUNT`).out).words[1].found.length;
    };
    expect(count()).toBe(0);
    expect(count("--allow-rude")).toBeGreaterThan(0);
  });

  it("makes only as many different puzzles as there are", () => {
    const { out, err } = crustword(["gen", "ox", "--size", "2x1", "-n", 3, "--seed", 1, "--json"]);
    expect(
      out
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).grid.join())
        .sort(),
    ).toEqual(["o,x", "x,o"]);
    expect(err).toContain("found only 2 of 3");
  });

  it("saves JSON with its format's version, and names numbered files", () => {
    const { err } = crustword(["gen", "ox", "--size", "2x1", "--directions", "E,W", "-n", 2, "-o", scratch("p.json")]);
    expect(err).toMatch(/Saved .*p-1.json to .*p-2.json/);
    const saved = JSON.parse(readFileSync(scratch("p-1.json"), "utf8"));
    expect(saved).toMatchObject({ version: 1, words: [{ word: "ox" }], leftover: "" });
    crustword(["-", "-o", scratch("solved.json")], "OX\nOX");
    expect(readFileSync(scratch("solved.json"), "utf8")).toBe(
      '{"version":1,"grid":[["O","X"]],"words":[{"word":"OX","found":[{"start":[0,0],"end":[0,1]}]}],"leftover":""}\n',
    );
  });

  it("does not hide a document's name as a word", () => {
    const { code, err } = crustword(["gen", scratch("list.rtf", "{\\rtf1 cat}")]);
    expect([code, err]).toEqual([2, expect.stringContaining("Plain Text")]);
  });

  it("prints what fits, and says why the rest does not", () => {
    const { code, out, err } = crustword(["gen", "PIKE", "KINGFISHER", "--size", "5x5", "--seed", 1]);
    expect([code, out.split("\n").at(-2)]).toEqual([1, "PIKE"]);
    expect(err).toMatch(/Not placed: KINGFISHER\n.*longest line has 5 cells/);
  });

  it("exits with 3 when time runs out first", () => {
    expect(crustword(["gen", ...WORDS, "--timeout", 0.001])).toMatchObject({ code: 3, out: "" });
  });

  it("draws a book, with phrases as typed", () => {
    expect(crustword(["gen", ...WORDS, "-n", 2, "--seed", 1, "-o", scratch("book.svg")])).toMatchObject({
      code: 0,
      out: "",
    });
    expect(readFileSync(scratch("book.svg"), "utf8").match(/water vole/gi)).toHaveLength(2);
  });
});
