import { Random } from "@gridwright/csp-core";
import { expect, it } from "vitest";
import type { Placement, Size } from "../src/arrangement.js";
import { Board } from "../src/board.js";
import { Words } from "../src/words.js";

/** Every legal crossing place for `text`, cell by cell. */
function legalPlaces(text: string, placed: readonly (Placement & { text: string })[], { width, height }: Size) {
  const letters = new Map<string, string>();
  const taken = new Set<string>();
  const key = (row: number, col: number, down: boolean, along: number, aside = 0) =>
    down ? `${row + along} ${col + aside}` : `${row + aside} ${col + along}`;
  for (const { row, col, down, text: other } of placed) {
    for (const [i, letter] of [...other].entries()) {
      letters.set(key(row, col, down, i), letter);
      taken.add(`${key(row, col, down, i)} ${down}`);
    }
  }
  const places = [false, true].flatMap((down) =>
    Array.from({ length: width * height }, (_, cell) => ({ row: Math.floor(cell / width), col: cell % width, down })),
  );
  return places.filter(({ row, col, down }) => {
    const at = (along: number, aside = 0) => letters.get(key(row, col, down, along, aside));
    const suits = (letter: string, i: number) =>
      at(i) ? at(i) === letter && !taken.has(`${key(row, col, down, i)} ${down}`) : !at(i, -1) && !at(i, 1);
    const inside = down ? row + text.length <= height : col + text.length <= width;
    return inside && !at(-1) && !at(text.length) && [...text].every(suits) && [...text].some((_, i) => at(i));
  });
}

it.each([
  [{ width: 31, height: 9 }, 12],
  [{ width: 32, height: 12 }, 12],
  [{ width: 8, height: 70 }, 40],
])("finds exactly the legal places in %j", (size, longest) => {
  const random = new Random(1);
  const texts = Array.from({ length: 30 }, () =>
    Array.from({ length: 2 + random.int(random.pick([5, longest])) }, () => random.pick("ABC")).join(""),
  );
  const board = new Board(new Words(texts.map((text) => [...text])), size);
  board.placeInMiddle(0);
  for (let word = 1; word < texts.length; word++) {
    const placed = board.placements().map((placement) => ({ ...placement, text: texts[placement.word] }));
    const expected = legalPlaces(texts[word], placed, size).map(({ row, col, down }) =>
      board.positionOf(row, col, down),
    );
    const found = [...board.found.subarray(0, board.findPlaces(word))];
    expect(found).toEqual(expected.sort((a, b) => a - b));
    if (found.length > 0) board.place(word, random.pick(found));
  }
  expect(board.placed).toBeGreaterThan(15);
});
