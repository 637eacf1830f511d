import fc from "fast-check";
import { expect, test } from "vitest";
import { readWords, rowsIn, textOf } from "../web/word-list/reading.js";

const phrase = (pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 4 }).map((parts) => parts.join(" "));
const answer = fc.constantFrom("otter", "sea lion", "polar bear", "Title", "mačka", "x-ray", "1984", "a");
const clue = phrase(["a", "swims,", "x;y", '"so"', "#1", "7", "-", "Clue", "one: two", "l'eau", "=", "1.", "a\nb"]);

test("an edited table is read back as it was written", () => {
  const rows = fc.uniqueArray(fc.tuple(answer, clue), { minLength: 1, selector: ([text]) => text });
  const title = fc.constantFrom(undefined, "Animals", "Week 3: birds, fish");
  const header = fc.constantFrom(undefined, ["Word", "Clue"], ["slovo", "preklad"]);
  fc.assert(
    fc.property(rows, title, header, fc.boolean(), (rows, title, header, isSwapped) => {
      const placed = (cells) => (isSwapped ? cells.toReversed() : cells);
      const read = readWords(textOf({ title, header, columns: placed(["answer", "clue"]), rows: rows.map(placed) }));
      expect(read.entries.map(({ text, clue = "" }) => [text, clue])).toEqual(rows);
      expect([read.title, Boolean(read.table.header)]).toEqual([title, Boolean(header)]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a list pasted into a table takes the table's columns", () => {
  expect(rowsIn("otter, A swimmer\nheron\n", ["clue", "skip", "answer"])).toEqual([
    ["A swimmer", "", "otter"],
    ["", "", "heron"],
  ]);
  expect(rowsIn("sea lion\n", ["answer", "clue"])).toBeUndefined();
});
