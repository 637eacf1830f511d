import fc from "fast-check";
import { expect, test } from "vitest";
import {
  BLOCK,
  clueDoubts,
  clueLines,
  createCrossword,
  entriesOf,
  findSlot,
  followAnswers,
  OPEN,
  parseGrid,
  rewriteClues,
  SYMMETRIES,
  slotName,
  slotsOf,
  symmetriesOf,
  withBar,
  withClues,
} from "../src/index.js";
import { SEEDED } from "./arbitraries.js";

const SIDE = 6;
const letter = (index) => ({ kind: "letter", value: String.fromCodePoint(0x4e00 + index) });
const stored = (draft) => JSON.parse(JSON.stringify(draft));

/** No two cells have one letter. Each clue holds its own answer, and names another entry with that one's answer. */
const puzzles = fc
  .tuple(fc.subarray([...Array(SIDE * SIDE).keys()], { maxLength: 10 }), fc.infiniteStream(fc.nat(60)))
  .map(([blocks, picks]) => {
    const cells = Array.from({ length: SIDE * SIDE }, (_, index) => (blocks.includes(index) ? BLOCK : letter(index)));
    const entries = entriesOf(createCrossword(SIDE, SIDE, cells));
    const clues = entries.map((entry) => {
      const [other, link] = [entries[picks.next().value % entries.length], entries[picks.next().value]];
      const text = `${entry.answer} with ${slotName(other)} ${other.answer}, not 99-Down`;
      return { ...entry, text, theme: entry.number % 3 === 0, continued: link && link !== entry ? [link] : [] };
    });
    return withClues(createCrossword(SIDE, SIDE, cells), clues);
  });
const changes = fc.array(fc.tuple(fc.nat(SIDE * SIDE - 1), fc.constantFrom("block", "open", "own", "other", "bar")), {
  minLength: 1,
  maxLength: 8,
});

function edited(crossword, steps) {
  return steps.reduce(
    (draft, [index, change]) => {
      const own = letter(index);
      const cell = { block: BLOCK, open: OPEN, own, other: letter(index + 100), bar: { ...own, barAfter: true } }[
        change
      ];
      return stored(followAnswers(draft, draft.crossword.cells.with(index, cell)));
    },
    { crossword },
  );
}

test("after any changes, putting the cells back gives the same puzzle", () => {
  const property = fc.property(puzzles, changes, (crossword, steps) => {
    const back = followAnswers(edited(crossword, steps), crossword.cells);
    expect(back.crossword).toEqual(crossword);
    expect(clueDoubts(back)).toEqual([]);
  });
  fc.assert(property, SEEDED);
});

test("every answer that is left has its clue, and a clue is doubted unless all that it names is as it was", () => {
  const property = fc.property(puzzles, changes, (crossword, steps) => {
    const draft = edited(crossword, steps);
    const [before, after] = [entriesOf(crossword), entriesOf(draft.crossword)];
    const laterParts = (entries, { continued = [] }) =>
      continued.map(
        (at) => entries.find((e) => e.direction === at.direction && e.row === at.row && e.col === at.col).answer,
      );
    const doubted = clueDoubts(draft).map(slotName);
    for (const entry of after) {
      const old = before.find(({ answer }) => answer === entry.answer);
      if (old) expect(entry.clue.split(" ")[0]).toBe(entry.answer);
      if (entry.clue === "") continue;
      const [, , name, answer] = entry.clue.split(/,? /);
      const target = after.find((other) => other.answer === answer);
      if (target) expect(name).toBe(slotName(target));
      const isSound = old && target && `${laterParts(before, old)}` === `${laterParts(after, entry)}`;
      expect(doubted.includes(slotName(entry))).toBe(!isSound);
    }
  });
  fc.assert(property, SEEDED);
});

const write = (draft, name, text, more = {}) =>
  rewriteClues(draft, [{ ...findSlot(draft.crossword, name), text, ...more }]);
const change = (draft, grid) => followAnswers(draft, parseGrid(grid).cells);
const texts = ({ crossword }) => clueLines(crossword).map(({ text }) => text);
const doubts = (draft) => clueDoubts(draft).map(({ doubt }) => doubt);

test("each answer that a slot has held gets its own clue back, wherever it goes", () => {
  const cat = write({ crossword: parseGrid("CAT\n###\nDOG") }, "1A", "Mouser");
  const flagged = change(cat, "BAT\n###\nDOG");
  expect(doubts(flagged)).toEqual(["was written for CAT"]);
  const bat = write(flagged, "1A", "Club");
  expect(doubts(bat)).toEqual([]);
  expect(texts(change(bat, "CAT\n###\nDOG"))).toEqual(["Mouser", ""]);
  expect(texts(change(bat, "CAT\n###\nBAT"))).toEqual(["Mouser", "Club"]);
  expect(texts(change(write(flagged, "1A", ""), "RAT\n###\nDOG"))).toEqual(["", ""]);
});

test("a clue for an unfinished answer is doubted once that changes, and bare word breaks go with their answer", () => {
  const draft = write(write({ crossword: parseGrid("C..\n###\nAGO") }, "1A", "Pet"), "2A", "", { enumeration: "1,2" });
  const later = change(draft, "COW\n###\nEGO");
  expect(doubts(later)).toEqual(["was written for C··"]);
  expect(texts(later)).toEqual(["Pet", ""]);
  expect(texts(change(later, "COW\n###\nAGO"))).toEqual(["Pet", "(1,2)"]);
});

test.each([
  ["See 2", "See 3"],
  ["See 2A.", "See 3A."],
  ["With 2 across, 3ac", "With 3 across, 4ac"],
  ["1-, 2- and 3-Across", "2-, 3- and 4-Across"],
  ["1, 2 or 3 Across", "2, 3 or 4 Across"],
  ["At 2, 3-Across's 2A pencil, in 3D", "At 2, 4-Across's 2A pencil, in 3D"],
  ["See 2 ships", "See 2 ships"],
])("%s is renumbered as %s", (text, renumbered) => {
  const draft = write({ crossword: parseGrid("###\n###\nCAT\n###\nDOG\n###\nEMU") }, "1A", text);
  expect(texts(change(draft, "ANT\n###\nCAT\n###\nDOG\n###\nEMU"))[1]).toBe(renumbered);
});

test("an enumeration is printed once, and checked against the whole answer", () => {
  const draft = write({ crossword: parseGrid("HOT\n###\nDOG") }, "1A", "Warm", { enumeration: "4" });
  expect(doubts(draft)).toEqual(["says (4), but its answer has 3 letters"]);
  expect(texts(write(draft, "1A", "Warm (3)", { enumeration: "4" }))[0]).toBe("Warm (3)");
  expect(texts(write(draft, "1A", "Film (1959)", { enumeration: "3" }))[0]).toBe("Film (1959) (3)");
  const linked = write(draft, "1A", "Frank (3,3)", { continued: [findSlot(draft.crossword, "2A")] });
  expect([texts(linked), doubts(linked)]).toEqual([["Frank (3,3)", "See 1"], []]);
});

test("bars keep a symmetry, and come off again", () => {
  const bar = fc.record({ cell: fc.nat(24), direction: fc.constantFrom("across", "down") });
  const property = fc.property(fc.array(bar), fc.constantFrom(...SYMMETRIES), (bars, symmetry) => {
    const empty = createCrossword(5, 5);
    const barred = bars.reduce((grid, each) => withBar(grid, each, true, symmetry), empty);
    expect(symmetriesOf(barred)).toContain(symmetry);
    for (const { cell, direction } of bars) {
      const through = slotsOf(barred).find((slot) => slot.direction === direction && slot.cells.includes(cell));
      expect(through?.cells.at(-1) ?? cell).toBe(cell);
    }
    expect(bars.reduce((grid, each) => withBar(grid, each, false, symmetry), barred)).toEqual(empty);
  });
  fc.assert(property, SEEDED);
});
