// The built-in clues and topics, as every command offers them.
import { mkdirSync } from "node:fs";
import { findTopic } from "@gridwright/dictionaries";
import { loadClues, loadDictionary, loadTopics } from "@gridwright/dictionaries/node";
import { runCommand, scratchFolder } from "@gridwright/testkit";
import { expect, test } from "vitest";

const scratch = scratchFolder();
const run = (line) => {
  const [command, ...args] = line.split(" ");
  return runCommand(command, args, { cwd: scratch(".") });
};
const json = (line) => JSON.parse(run(`${line} --json`).out);
const book = loadClues();
scratch("grid.txt", "OAR\n...\n...\n");

test.each(["easy", "standard", "tricky"])("--clue-level %s asks for clues, and gets that level", (level) => {
  const seeds = [1, 2, 3, 4, 5, 6];
  const atLevel = seeds.map((seed) => book.clue("oar", { level, seed }));
  expect(atLevel).toContain(json(`crossw grid.txt --quick --clue-level ${level}`).entries[0].clue);
});

test("the user's clues come first, from a folder of lists and puzzles, but not one that points to another entry", () => {
  mkdirSync(scratch("mine"));
  const [across, ...others] = json("crossw grid.txt --clues --quick").entries;
  const [first, second] = others.slice(-2);
  const own = `answer,clue\n${first.answer},From my puzzle\n${second.answer},See 4-Across\n`;
  const rows = json("crossw grid.txt --clues --quick").grid.map((row) => row.join(""));
  scratch("full.txt", rows.join("\n"));
  scratch("own.csv", own);
  expect(run("crossw full.txt --clue-file own.csv -o mine/old.puz").code).toBe(0);
  scratch("mine/list.csv", `answer,clue\n${across.answer},From my list\n`);

  const clues = new Map(json("crossw full.txt --clue-file mine").entries.map(({ answer, clue }) => [answer, clue]));
  expect(clues.get(across.answer)).toBe("From my list");
  expect(clues.get(first.answer)).toBe("From my puzzle");
  expect(book.suggestions(second.answer)).toContain(clues.get(second.answer));
  expect(run("crossw full.txt --clue-file mine -o mine/old.puz").err).toContain("would overwrite");
});

test("a design is clued from the bank, and a British one uses the British list", () => {
  const { entries } = json("crossw new 9x9 --style british --seed 1");
  const british = loadDictionary("giant", { british: true });
  for (const { answer } of entries) {
    expect(british.scoreOf(answer), answer).toBeGreaterThan(30);
    expect(book.find(answer)[0].source, answer).toBe("bank");
  }
});

test("--topic draws that topic's words, with its clues", () => {
  const { words } = findTopic(loadTopics(), "ocean");
  const { entries } = json("gridworld --topic OCEAN --pick 8 --seed 1 --effort 0.1");
  expect(entries).toHaveLength(8);
  for (const { answer, clue } of entries) expect(words).toContainEqual({ text: answer.toLowerCase(), clue });
  const hidden = json("crustword gen --topic sea --seed 1").words.map(({ word }) => word.toLowerCase());
  expect(hidden).toHaveLength(20);
  expect(words.map(({ text }) => text)).toEqual(expect.arrayContaining(hidden));
});

test("a topic prints as a list that the commands read, and an unknown one gets the nearest names", () => {
  scratch("birds.txt", run("gridwright topics birds").out);
  const { words } = findTopic(loadTopics(), "birds");
  const { entries } = json("gridworld --words birds.txt --seed 1 --effort 0.1");
  expect(entries.map(({ clue }) => clue).sort()).toEqual(words.map(({ clue }) => clue).sort());
  expect(run("gridwright topics acorn").out).toContain("Trees");
  expect(run("gridworld --topic haloween")).toMatchObject({ code: 2, err: expect.stringContaining("Halloween") });
});
