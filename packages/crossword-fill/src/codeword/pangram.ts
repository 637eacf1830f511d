// Works every letter of the alphabet into a filled lattice, one at a time: write a missing letter in some cell, clear the
// entries around it, and fill them again. A letter that the grid has nowhere else keeps its cell, or is traded for the new one.
import { type Crossword, entriesOf, letterOf, slotsOf, withLetters } from "@gridwright/crossword";
import type { Budget, Random } from "@gridwright/csp-core";
import type { WordList } from "@gridwright/lexicon";
import { fill } from "../fill.js";
import { stemOf } from "../relatives.js";

/** A letter counts as the list's own if this share of its words have it. That leaves out stray digits and accents. */
const LEAST_SHARE = 0.002;
const MOST_TRIES = 1_000;
const STEPS_PER_TRY = 2_000;

/** The list's letters, rarest first. */
export function alphabetOf(words: WordList): string[] {
  const counts = words.alphabet.map(() => 0);
  for (const length of words.lengths) for (const code of words.ofLength(length).letters) counts[code]++;
  return [...counts.keys()]
    .filter((code) => counts[code] >= LEAST_SHARE * words.size)
    .sort((a, b) => counts[a] - counts[b])
    .map((code) => words.alphabet[code]);
}

/** The grid with every letter in it, or undefined if one would not go in. The letters of `pattern` stay. */
export function withEveryLetter(
  pattern: Crossword,
  filled: Crossword,
  words: WordList,
  random: Random,
  budget: Budget,
): Crossword | undefined {
  const slots = slotsOf(pattern).map(({ cells }) => cells);
  const free = slots.flat().filter((cell) => letterOf(pattern.cells[cell]) === undefined);
  const slotsThrough = (cells: readonly number[]): (readonly number[])[] =>
    slots.filter((slot) => slot.some((cell) => cells.includes(cell)));
  const answersOf = (grid: Crossword): string[] => entriesOf(grid).map(({ answer }) => answer);
  /** The filler keeps an entry that it is given in full, and a quick fill does not avoid relatives. */
  const faults = (grid: Crossword): number =>
    answersOf(grid).filter((answer) => words.scoreOf(answer) === undefined).length -
    new Set(answersOf(grid).map(stemOf)).size;

  function withLetter(grid: Crossword, letter: string): Crossword | undefined {
    const letters = grid.cells.map(letterOf);
    const target = random.pick(free);
    // The entries through the cell and those that cross them are refilled, but for the cells that they share with others.
    const moving = slotsThrough(slotsThrough([target]).flat());
    const staying = slots.filter((slot) => !moving.includes(slot)).flat();
    const near = new Set(moving.flat().filter((cell) => free.includes(cell) && !staying.includes(cell)));
    const kept = new Set(letters.filter((_, cell) => !near.has(cell)));
    let mayTrade = kept.has(letters[target]) && random.chance(0.5);
    for (const cell of random.shuffle([...near])) {
      if (cell === target || kept.has(letters[cell])) continue;
      kept.add(letters[cell]);
      if (mayTrade) mayTrade = false;
      else near.delete(cell);
    }
    const cleared = withLetters(grid, [...Array.from(near, (cell) => [cell, undefined] as const), [target, letter]]);
    const options = { quick: true, seed: random.uint32(), budget: budget.within({ steps: STEPS_PER_TRY }) };
    const result = fill(cleared, words, options);
    return result.status === "filled" && faults(result.crossword) <= faults(grid) ? result.crossword : undefined;
  }

  const alphabet = alphabetOf(words);
  let grid = filled;
  for (let tries = 0; tries < MOST_TRIES && free.length > 0 && !budget.exhausted; tries++) {
    const present = new Set(grid.cells.map(letterOf));
    const missing = alphabet.find((letter) => !present.has(letter));
    if (missing === undefined) return grid;
    grid = withLetter(grid, missing) ?? grid;
  }
  return undefined;
}
