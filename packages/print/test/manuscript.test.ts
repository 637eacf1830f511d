import { expect, test } from "vitest";
import { composeManuscripts } from "../src/manuscript.js";
import { crossword, fonts, kakuro, mini } from "./samples.js";

function manuscript(puzzle, options = {}) {
  const { book, warnings } = composeManuscripts([puzzle], { format: "pdf", fonts, ...options });
  const pages = book.pages.map((page) =>
    page.marks().flatMap((mark) => (mark.kind === "text" ? { ...mark, text: mark.line.text } : [])),
  );
  return { pages, warnings, room: book.pages[0].height - book.pages[0].top };
}

test("a manuscript has the contact block and filled grid, then double-spaced clues beside their answers", () => {
  const signed = { ...mini(), crossword: { ...mini().crossword, author: "The Editors" } };
  const { pages, warnings } = manuscript(signed, { contact: ["The Weekly", "desk@example.org"] });
  const at = (text) => pages[1].find((mark) => mark.text === text);
  expect(pages[0].map(({ text }) => text).join()).toMatch(
    /^The Editors,The Weekly,desk@example.org,Crossword,1,C,A,2,T/,
  );
  expect([at("CAT").y, at("WAY").y - at("CAT").y, at("WAY").x]).toEqual([at("Clue a").y, 24, at("CAT").x]);
  expect(warnings).toEqual([]);
});

test("many clues run on to further pages, and what an editor would miss is named", () => {
  const { pages, warnings, room } = manuscript(crossword(21, 21));
  expect(pages.length).toBeGreaterThan(2);
  expect(Math.max(...pages.flat().map(({ y }) => y))).toBeLessThan(room);
  expect(warnings.join()).toMatch(/no author.*no contact/);
  expect(() => manuscript(kakuro(3, 3))).toThrow("only a crossword");
});
