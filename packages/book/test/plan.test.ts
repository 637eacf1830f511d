import { expect, test } from "vitest";
import { makeBook, readPlan } from "../src/index.js";
import { files } from "./samples.js";

test("YAML and JSON give the same plan, however their keys are spelled", async () => {
  const yaml =
    "title: 1984\r\nLarge print: yes\r\nsections:\r\n  - make: Word Search\r\n    level: easy, hard\r\n    size: 9\r\n";
  const json = {
    title: "1984",
    largePrint: true,
    sections: [{ make: "wordsearch", difficulty: ["easy", "hard"], size: "9x9" }],
  };
  for (const text of [yaml, JSON.stringify(json, null, "\t")]) {
    expect(await readPlan(text, files)).toMatchObject({
      ...json,
      sections: [{ ...json.sections[0], size: [{ width: 9, height: 9 }] }],
    });
  }
});

test.each([
  ["  - {make: kakuro, dificulty: easy}", 'no key "dificulty"; did you mean difficulty?'],
  ["  - {make: sudoku}", 'make cannot be "sudoku"'],
  ["  - {make: kakuro, count: 0}", "count must be a whole number"],
  ["  - {make: kakuro, count: 2000}", "1 to 2000 puzzles"],
  ["  - {make: kakuro, size: 3x3}", "size must be WIDTHxHEIGHT"],
  ["  - {make: kakuro, topics: [ocean]}", 'a kakuro section has no key "topics"'],
  ["  - {make: fill-in, topics: [oceam]}", "the nearest are The Ocean"],
  ["  - {make: fill-in, topics: [ocean, birds], count: 1}", "would leave out"],
  ["  - {make: wordsearch, words: gone.txt}", "gone.txt: no such file"],
  ["  - {make: wordsearch, words: pets.txt, size: 4x4}", "Pets"],
  ["  - {make: crossword, size: 5x5, theme: [MUCHTOOLONG]}", "MUCHTOOLONG"],
  ["  - {make: codeword, lang: de}", "English"],
  ["  - {title: Nothing}", "a section needs files, or make"],
  ["subtitle: One: two", "double quotes"],
  ["paper: 148x210", "end it with mm"],
  ["labels: {answer: Key}", 'no label "answer"'],
])("%s is named with its line before any work", async (line, message) => {
  const text = `title: T\nsections:\n  - {make: kakuro, count: 1}\n${line}\n`;
  const progress = [];
  const options = { readData: files.readData, onProgress: (made) => progress.push(made) };
  const error = await readPlan(text, files)
    .then((plan) => makeBook(plan, options))
    .catch((thrown) => thrown);
  expect(error).toMatchObject({ file: "plan.yaml", line: 4, reason: expect.stringContaining(message) });
  expect(progress).toEqual([]);
});
