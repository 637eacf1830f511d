import { parseGrid, slotsOf, withCells, withClues } from "@gridwright/crossword";
import { expect, it } from "vitest";
import { jsonLine, renderBlankGrid, renderClues, renderGrid, textWidth } from "../src/index.js";
import { wrapText } from "../src/text-width.js";

const lines = (...rows) => `${rows.join("\n")}\n`;

it("lines up full-width, half-width and combining characters", () => {
  expect(["A", "Ж", "あ", "ｶ", "e\u0301", "한", "😀"].map(textWidth)).toEqual([1, 1, 2, 1, 1, 2, 2]);
  expect(
    renderGrid(
      [
        ["あ", "ｶ", "x"],
        ["e\u0301", "한", "\x1b"],
      ],
      { colour: false },
    ),
  ).toBe(lines("あ ｶ  x", "e\u0301  한 \ufffd"));
  expect(renderGrid([["1", "12\\3"]], { align: "right", separator: "|", colour: false })).toBe("   1|12\\3\n");
});

it("styles cells only when there is colour", () => {
  const style = (_row, col) => (col === 0 ? ["bold", "red"] : undefined);
  expect(renderGrid([["A", "B"]], { style, colour: true })).toBe("\x1b[1;31mA\x1b[0m B\n");
  expect(renderGrid([["A", "B"]], { style, colour: false })).toBe("A B\n");
});

it("mirrors a right-to-left grid on a terminal, and keeps reading order in a file", () => {
  expect(renderGrid([["א", "ב"]], { rightToLeft: true, colour: true })).toBe("\u202dב א\u202c\n");
  expect(renderGrid([["א", "ב"]], { rightToLeft: true, colour: false })).toBe("א ב\n");
});

it("rules a blank grid, with its numbers, bars and circles", () => {
  const grid = withCells(parseGrid("#..\n..."), [[3, { kind: "letter", barAfter: true, circled: true }]]);
  expect(renderBlankGrid(grid)).toBe(
    lines("┌───┬───┬───┐", "│███│1  │2  │", "├───┼───┼───┤", "│  ○┃3  │   │", "└───┴───┴───┘"),
  );
  expect(renderBlankGrid({ ...grid, rightToLeft: true }, { hideBlocks: true })).toBe(
    lines("┌───┬───┐", "│2  │1  │", "├───┼───┼───┐", "│   │3  ┃  ○│", "└───┴───┴───┘"),
  );
});

it("hides blocks, but fills a gap that would look like a cell", () => {
  const drawn = renderBlankGrid(parseGrid("....\n.#.#\n....\n#..."), { hideBlocks: true }).split("\n");
  expect(drawn.filter((line) => line.includes("█"))).toEqual(["│   │███│   │"]);
});

it("wraps clues under their numbers", () => {
  const grid = parseGrid("..\n.#");
  const [across, down] = slotsOf(grid);
  const clued = withClues(grid, [
    { ...across, text: "A rather long clue", enumeration: "2" },
    { ...down, text: "Bell\x07" },
  ]);
  expect(renderClues(clued, { width: 18, colour: false })).toBe(
    lines("Across", " 1. A rather long", "    clue (2)", "", "Down", " 1. Bell\ufffd"),
  );
  expect(wrapText("あいうえお ab", 4)).toEqual(["あい", "うえ", "お", "ab"]);
});

it("escapes what a terminal would obey in JSON", () => {
  expect(jsonLine({ clue: "é\x1b\x9b\u202e" })).toBe('{"clue":"é\\u001b\\u009b\\u202e"}\n');
});
