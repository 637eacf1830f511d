// The rules of a word search, by brute force and with none of the package's code.
import { expect } from "vitest";

const segmenter = new Intl.Segmenter();

/** Each place where a word reads, as its cells' keys in sorted order. */
export function occurrences(grid: readonly (readonly string[])[], word: string): number[][] {
  const letters = /^\w*$/.test(word) ? [...word] : Array.from(segmenter.segment(word), (part) => part.segment);
  const found = new Map<string, number[]>();
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      if (grid[row][col] !== letters[0]) continue;
      for (const down of [-1, 0, 1]) {
        for (const right of [-1, 0, 1]) {
          if (!(down || right) || !letters.every((letter, i) => grid[row + down * i]?.[col + right * i] === letter))
            continue;
          const cells = letters.map((_, i) => (row + down * i) * 10_000 + col + right * i).sort((a, b) => a - b);
          found.set(cells.join(), cells);
        }
      }
    }
  }
  return [...found.values()];
}

/** For each word, its places that do not lie inside a longer word of `listed`. */
export function ownPlaces(grid, words: readonly string[], listed = words): number[][][] {
  const hosts = listed.flatMap((word) => occurrences(grid, word));
  const isInside = (cells: number[]) =>
    hosts.some((host) => host.length > cells.length && cells.every((cell) => host.includes(cell)));
  return words.map((word) => occurrences(grid, word).filter((cells) => !isInside(cells)));
}

export function keysOf({ start, end }): number[] {
  const length = Math.max(Math.abs(end[0] - start[0]), Math.abs(end[1] - start[1])) + 1;
  const step = Math.sign(end[0] - start[0]) * 10_000 + Math.sign(end[1] - start[1]);
  return Array.from({ length }, (_, i) => start[0] * 10_000 + start[1] + i * step);
}

/** The letters of the cells whose keys are not in `used`. */
export function unusedLetters(grid, used: Set<number>): string {
  return grid
    .flatMap((cells, row) => cells.filter((cell, col) => cell !== "·" && !used.has(row * 10_000 + col)))
    .join("");
}

/** Demands that each word is hidden once, where the puzzle says, and that the leftover is the other letters. */
export function expectSound({ grid, words, leftover }): void {
  const own = ownPlaces(
    grid,
    words.map(({ word }) => word),
  );
  words.forEach(({ word, found }, index) => {
    const keys = keysOf(found[0]);
    expect(keys.map((key) => grid[Math.floor(key / 10_000)][key % 10_000]).join("")).toBe(word);
    expect(own[index], word).toEqual([keys.sort((a, b) => a - b)]);
  });
  expect(unusedLetters(grid, new Set(own.flat(2)))).toBe(leftover);
  expect(grid.flat()).not.toContain("");
}

export const BIRDS = `AVOCET BITTERN BUNTING BUZZARD CHOUGH CROSSBILL CUCKOO CURLEW DIPPER DUNLIN EIDER FIELDFARE FULMAR
  GANNET GOLDCREST GOSHAWK GREBE HARRIER HOBBY JACKDAW KESTREL KITTIWAKE LAPWING LINNET MALLARD MERLIN NIGHTJAR NUTHATCH
  OSPREY PINTAIL PLOVER PUFFIN REDSTART SISKIN SKYLARK SNIPE SWIFT TEAL WAGTAIL WREN`.split(/\s+/);
