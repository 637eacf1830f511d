// What every command's -o promises, and gridwright convert.
import { existsSync, linkSync, mkdirSync, readFileSync } from "node:fs";
import { runCommand, scratchFolder } from "@gridwright/testkit";
import { expect, test } from "vitest";

const scratch = scratchFolder();
const run = (line: string) => {
  const [command, ...args] = line.split(" ");
  return runCommand(command, args, { cwd: scratch(".") });
};
const read = (name: string) => readFileSync(scratch(name), "utf8");

const LIST = "otter\nheron\ntrout\n";
const GRID = "CA.\n...\n...\n";
scratch("list.txt", LIST);
scratch("grid.txt", GRID);
scratch("words.txt", "cat\nore\nwed\ncow\nare\nted\n");

test.each([
  ["crossw in.txt words.txt --count -o in.txt", "in.txt", GRID],
  ["crustword in.txt -o ./in.txt", "in.txt", "CAT\nOWL\n\nCAT OWL\n"],
  ["crustword gen CAT --mask in.txt -o in.txt", "in.txt", "####\n####\n"],
  ["crustword gen --words week-2.txt -n 2 -o week.txt", "week-2.txt", LIST],
  ["kakuro-gen --pattern in.txt -d easy -o in.txt", "in.txt", "..#\n...\n#..\n"],
  ["gridworld --words list.txt --words in.txt -o in.txt", "in.txt", LIST],
])("%s is refused, and writes nothing", (line, name, content) => {
  scratch(name, content);
  expect(run(line)).toMatchObject({ code: 2, err: expect.stringContaining("would overwrite") });
  expect(read(name)).toBe(content);
  expect(existsSync(scratch("week-1.txt"))).toBe(false);
});

test("an input is known under another name, but a grid may be filled in place", () => {
  linkSync(scratch("words.txt"), scratch("linked.txt"));
  expect(run("crossw grid.txt words.txt -o linked.txt").code).toBe(2);
  scratch("own.txt", GRID);
  expect(run("crossw own.txt words.txt -o own.txt").code).toBe(0);
  expect(read("own.txt")).toBe("CAT\nORE\nWED\n");
});

test.each([
  ["crossw grid.txt words.txt", "crossword"],
  ["cw_gen -s 3,3 -d small", "crossword"],
  ["gridworld --words list.txt --no-lookup --effort 0.01", "crossword"],
  ["crustword gen --words list.txt", "wordsearch"],
  ["kakuro-gen 6x6 -d easy", "kakuro"],
])("%s saves its byline, and converts without loss", (line, kind) => {
  expect(run(`${line} --title Pond --author Editors -o saved.json`).code).toBe(0);
  expect(JSON.parse(read("saved.json"))).toMatchObject({ kind, title: "Pond", author: "Editors" });
  expect(run("gridwright convert saved.json again.json").code).toBe(0);
  expect(JSON.parse(read("again.json")).grid).toEqual(JSON.parse(read("saved.json")).grid);
  expect(run("gridwright convert again.json page.svg").code).toBe(0);
  expect(read("page.svg")).toMatch(/Pond.*Editors/s);
});

test("crustword solves the JSON that it saved, and convert names the formats of a kind", () => {
  run("crustword gen --words list.txt -o search.json");
  expect(run("crustword search.json")).toMatchObject({ code: 0, out: expect.stringContaining("heron") });
  expect(run("gridwright convert search.json search.puz")).toMatchObject({
    code: 2,
    err: expect.stringMatching(".pdf"),
  });
});

test.each(["crustword gen", "gridworld --no-lookup --effort 0.01"])("%s makes a titled puzzle of each list", (line) => {
  mkdirSync(scratch("term"), { recursive: true });
  scratch("term/week_10.txt", LIST);
  scratch("term/week_2.txt", "stone\nnotes\nonset\n");
  expect(run(`${line} --words term --words list.txt -o each.json`).code).toBe(0);
  expect([1, 2, 3].map((n) => JSON.parse(read(`each-${n}.json`)).title)).toEqual(["Week 2", "Week 10", "List"]);
});

test("given nothing, gridwright lists every command", () => {
  const { code, out } = runCommand("gridwright", []);
  expect(code).toBe(0);
  for (const name of Object.keys(JSON.parse(readFileSync("package.json", "utf8")).bin)) expect(out).toContain(name);
});

test.each(["crustword examples/puzzle.txt", "kakuro-file examples/easy.kakuro"])("%s saves a byline too", (line) => {
  const [command, input] = line.split(" ");
  runCommand(command, [input, "--author", "Editors", "-o", scratch("solved.json")]);
  expect(run("gridwright convert solved.json page.svg").code).toBe(0);
  expect(read("page.svg")).toContain("Editors");
});
