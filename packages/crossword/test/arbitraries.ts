import fc from "fast-check";
import {
  BLOCK,
  createCrossword,
  parseGrid,
  slotsOf,
  VOID,
  withCells,
  withClues,
  withScriptDirection,
} from "../src/index.js";

export const SEEDED = { seed: 20, numRuns: 80 };

const PIECES = [
  "word",
  "Two",
  "{*a*}",
  "{/",
  "<i>b</i>",
  "한국어",
  "é",
  "Ã©",
  "<b>",
  "&amp;",
  '"',
  "'",
  "~",
  "\\",
  "😀",
  "R&B",
  "(4)",
  "]]>",
];
const text = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(" "));
const flag = fc.constantFrom(true, undefined, undefined, undefined);
const VALUES = ["A", "B", "Z", "É", "Ж", "あ", "HEART", "C/B", "0", "1", "$", "#", ".", "-", undefined];

/** Random crosswords, part filled, that use only the features asked for. */
export function crosswords({ bars = false, shading = false, voids = false, links = false, limits = false }) {
  const letter = fc.record({
    kind: fc.constant("letter"),
    value: fc.constantFrom(...VALUES),
    given: flag,
    circled: flag,
    ...(shading && { shaded: flag }),
    ...(bars && { barAfter: flag, barBelow: flag }),
    ...(limits && { allowed: fc.constantFrom(undefined, ["A", "É"]), unfilled: flag }),
  });
  const cell = fc.oneof(
    { weight: 5, arbitrary: letter },
    { weight: 1, arbitrary: fc.constantFrom(BLOCK, voids ? VOID : BLOCK) },
  );
  const clue = fc.record({ text, enumeration: fc.constantFrom(undefined, "3,4", "2-1"), link: fc.nat(40), skip: flag });
  const texts = fc.record(
    { title: text, author: text, copyright: text, notes: text.map((line) => `${line}\n## Grid\n\nend`) },
    { requiredKeys: [] },
  );
  const size = fc.integer({ min: 1, max: 6 });
  const list = (item) => fc.array(item, { minLength: 36, maxLength: 36 });
  return fc.tuple(size, size, list(cell), list(clue), texts).map(([width, height, some, clues, credits]) => {
    const cells = some.slice(0, width * height).map((next, index) => {
      const kept = { ...next };
      if (index % width === width - 1) kept.barAfter = undefined;
      if (index >= width * (height - 1)) kept.barBelow = undefined;
      if (!kept.value) kept.given = undefined;
      if (kept.value) kept.unfilled = undefined;
      if (kept.value || kept.unfilled) kept.allowed = undefined;
      return JSON.parse(JSON.stringify(kept));
    });
    const grid = withScriptDirection(createCrossword(width, height, cells));
    const slots = slotsOf(grid);
    const clued = slots.flatMap((slot, index) => {
      const { text, enumeration, link, skip } = clues[index];
      const continued = link !== index && slots[link] ? [slots[link]] : [];
      return skip ? [] : { ...slot, text, ...(links && { enumeration, continued }) };
    });
    return { ...withClues(grid, clued), ...credits };
  });
}

/** A small finished puzzle with a rebus and a circle. */
export function sample() {
  const grid = withCells(parseGrid("CAT#\nORE(HEART)\nWED#"), [[0, { kind: "letter", value: "C", circled: true }]]);
  const texts = ["Pet", "Rock — or “love”", "Marry", "소", "Exist", "R&B <i> Turner"];
  const clued = withClues(
    grid,
    slotsOf(grid).map((slot, index) => ({ ...slot, text: texts[index] })),
  );
  return { ...clued, title: "Mini", author: "Gridwright", copyright: "© nobody", notes: "A note" };
}

/** Truncated, mutated and random versions of a file. */
export function damaged(bytes) {
  const at = fc.nat(bytes.length - 1);
  const edits = fc.array(fc.tuple(at, fc.oneof(fc.nat(255), fc.integer({ min: 32, max: 63 }))), {
    minLength: 1,
    maxLength: 4,
  });
  return fc.oneof(
    at.map((end) => bytes.slice(0, end)),
    fc
      .tuple(at, fc.nat(30))
      .map(([start, gap]) => Uint8Array.from([...bytes.slice(0, start), ...bytes.slice(start + gap)])),
    edits.map((changes) => changes.reduce((copy, [index, byte]) => copy.with(index, byte), Uint8Array.from(bytes))),
    fc.uint8Array(),
  );
}
