// Which letters a codeword must give. A variable stands for each number, and each entry is a table of the words with
// its pattern of repeated letters. Every other way to read the grid differs from the right one in some letters, and one
// of those must be given.
import { type Crossword, letterOf, slotsOf } from "@gridwright/crossword";
import { type Budget, enumerate, relation, smallestHittingSet, type Table, TableNetwork } from "@gridwright/csp-core";
import type { WordList } from "@gridwright/lexicon";

/** A grid with more readings than this is a poor codeword. */
const MOST_READINGS = 500;
const STEPS_FOR_PROOF = 2_000_000;

/** The table for an entry, given as the numbers of its letters. `numberOf` takes a letter's code in the list. */
function tableOf(entry: readonly number[], words: WordList, numberOf: readonly number[]): Table {
  const scope = [...new Set(entry)];
  const firsts = entry.map((number) => entry.indexOf(number));
  const { count, length, letters } = words.ofLength(entry.length);
  const rows = [scope];
  for (let start = 0; start < count * length; start += length) {
    if (firsts.some((first, at) => letters[start + first] !== letters[start + at])) continue;
    const row = scope.map((number) => numberOf[letters[start + entry.indexOf(number)]]);
    const isOther = row.some((number, at) => number !== scope[at]);
    if (isOther && row.every((number, at) => number >= 0 && row.indexOf(number) === at)) rows.push(row);
  }
  return { scope, relation: relation(scope.length, rows) };
}

/** The fewest letters that leave one reading of the grid in the list's words, or undefined if that was not proved. */
export function neededLetters(grid: Crossword, words: WordList, budget: Budget): string[] | undefined {
  const letters = [...new Set(grid.cells.flatMap((cell) => letterOf(cell) ?? []))];
  const numbers = [...letters.keys()];
  const numberOf = words.alphabet.map((letter) => letters.indexOf(letter));
  const entries = slotsOf(grid).map(({ cells }) =>
    cells.map((cell) => letters.indexOf(letterOf(grid.cells[cell]) ?? "")),
  );
  const pairs = numbers.flatMap((a) => numbers.flatMap((b) => (a === b ? [] : [[a, b]])));
  const different = relation(2, pairs);
  const tables = [
    ...entries.map((entry) => tableOf(entry, words, numberOf)),
    ...pairs.filter(([a, b]) => a < b).map((scope) => ({ scope, relation: different })),
  ];
  const network = new TableNetwork({ variableCount: letters.length, valueCount: letters.length, tables });
  const differences: number[][] = [];
  const { remaining } = enumerate(
    network,
    (solved) => differences.push(numbers.filter((number) => solved.value(number) !== number)),
    { limit: MOST_READINGS, budget: budget.within({ steps: STEPS_FOR_PROOF }) },
  );
  const wrong = differences.filter((set) => set.length > 0);
  return remaining.length > 0 ? undefined : smallestHittingSet(wrong, budget)?.map((number) => letters[number]);
}
