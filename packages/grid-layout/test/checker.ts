import { entriesOf, toRows } from "@gridwright/crossword";
import { expect } from "vitest";
import type { Layout } from "../src/index.js";

type Rows = readonly (readonly string[])[];

/** Every run of two or more letters, read from the grid alone. */
function runsOf(rows: Rows) {
  const columns = rows[0].map((_, col) => rows.map((row) => row[col]));
  return [...rows, ...columns].flatMap((line) =>
    line
      .join(" ")
      .split("#")
      .map((run) => run.trim().split(" "))
      .filter((run) => run.length > 1)
      .map((run) => run.join("")),
  );
}

function isConnected(rows: Rows) {
  const left = new Set(rows.flatMap((row, r) => row.flatMap((cell, c) => (cell === "#" ? [] : `${r} ${c}`))));
  const queue = [...left].slice(0, 1);
  left.delete(queue[0]);
  for (const cell of queue) {
    const [r, c] = cell.split(" ").map(Number);
    queue.push(...[`${r - 1} ${c}`, `${r + 1} ${c}`, `${r} ${c - 1}`, `${r} ${c + 1}`].filter((k) => left.delete(k)));
  }
  return left.size === 0;
}

/** Demands a connected, cropped grid whose runs are exactly `words`: by default the placed words, as typed. */
export function expectLegal(layout: Layout, words: readonly string[] = layout.words) {
  const rows = toRows(layout.crossword);
  expect(runsOf(rows).sort()).toEqual([...words].sort());
  expect(isConnected(rows)).toBe(true);
  const edges = [rows[0], rows[rows.length - 1], rows.map((row) => row[0]), rows.map((row) => row[row.length - 1])];
  expect(edges.every((edge) => edge.some((cell) => cell !== "#"))).toBe(true);
}

/** Each crossing, as the two answers and the place in each. */
export function crossingsOf({ crossword }: Layout) {
  const visitors = new Map<string, string[]>();
  for (const { answer, row, col, direction } of entriesOf(crossword)) {
    for (let i = 0; i < answer.length; i++) {
      const cell = direction === "down" ? `${row + i} ${col}` : `${row} ${col + i}`;
      visitors.set(cell, [...(visitors.get(cell) ?? []), `${answer}${i}`]);
    }
  }
  return [...visitors.values()].filter((pair) => pair.length === 2).map((pair) => pair.sort().join());
}

/** The size of every layout of all the words, found by trying every crossing in every order. */
export function allSizes(words: readonly string[]) {
  const sizes: [number, number][] = [];
  const extend = (cells: Map<string, string>, used: string[]) => {
    const points = [...cells.keys()].map((key) => key.split(" ").map(Number));
    const [top, left] = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])));
    const [bottom, right] = [0, 1].map((axis) => Math.max(...points.map((point) => point[axis])));
    const rows = Array.from({ length: bottom - top + 1 }, (_, r) =>
      Array.from({ length: right - left + 1 }, (_, c) => cells.get(`${r + top} ${c + left}`) ?? "#"),
    );
    if (runsOf(rows).sort().join() !== used.toSorted().join()) return;
    if (used.length === words.length) sizes.push([rows[0].length, rows.length]);
    for (const word of words.filter((other) => !used.includes(other))) {
      for (const [r, c] of points) {
        for (let i = 0; i < 2 * word.length; i++) {
          const [at, down] = [i >> 1, i & 1];
          if (cells.get(`${r} ${c}`) !== word[at]) continue;
          const added = [...word].map((x, k) => [down ? `${r + k - at} ${c}` : `${r} ${c + k - at}`, x] as const);
          if (added.some(([key, letter]) => (cells.get(key) ?? letter) !== letter)) continue;
          extend(new Map([...cells, ...added]), [...used, word]);
        }
      }
    }
  };
  extend(new Map([...words[0]].map((letter, col) => [`0 ${col}`, letter])), [words[0]]);
  return sizes;
}
