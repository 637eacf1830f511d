// A fill-in lists its words and has no clues, so it must show enough letters to leave one solution.
//
// Each wrong solution differs from the right one in some cells, and one of those must be given. Wrong solutions are
// collected as they are met, and the fewest cells that rule out all of them are tried next, until that finds no more
// (the implicit hitting sets of Moreno-Centeno and Karp, 2013).
import { type Crossword, type LetterCell, letterOf, slotsOf, withCells } from "@gridwright/crossword";
import { Budget, smallestHittingSet } from "@gridwright/csp-core";
import { WrongSolutions } from "./wrong-solutions.js";

/** The work spent on doing with fewer letters. It is ample for a hundred words. */
const STEPS_FOR_FEWEST = 400_000;

/**
 * The crossword with the fewest letters marked `given` that leave one way to put its answers in its grid. Letters that
 * were given stay so, and an unfinished grid comes back as it is. The one solution is always proved. In a layout of
 * hundreds of words, the search for the fewest letters may stop with a few more than are needed.
 */
export function secureFillIn(crossword: Crossword): Crossword {
  const { cells } = crossword;
  const slots = slotsOf(crossword).map((slot) => slot.cells);
  const letters = cells.map(letterOf);
  if (slots.some((slot) => slot.some((cell) => letters[cell] === undefined))) return crossword;

  const shown = [...cells.keys()].filter((cell) => (cells[cell] as LetterCell).given);
  const wrong = new WrongSolutions(slots, letters);
  const budget = new Budget({ steps: STEPS_FOR_FEWEST });
  let best = wrong.ruleOut(shown);
  while (best.length > 0) {
    const fewest = smallestHittingSet(wrong.differences, budget);
    if (fewest === undefined || fewest.length >= best.length || !budget.spend(slots.length ** 2)) break;
    const enough = [...fewest, ...wrong.ruleOut([...shown, ...fewest])];
    if (enough.length < best.length) best = enough;
  }
  return withCells(
    crossword,
    best.map((cell) => [cell, { ...(cells[cell] as LetterCell), given: true }]),
  );
}
