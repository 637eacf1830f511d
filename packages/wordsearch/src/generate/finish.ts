import { Random } from "@gridwright/csp-core";
import { type FoundWord, OUTSIDE, type Place, type WordSearch } from "../puzzle.js";
import { NONE, WALL } from "./board.js";
import type { Entry } from "./entries.js";
import { fillByChance, fillWithMessage } from "./filler.js";
import type { Attempt } from "./fixed-size.js";
import type { Job } from "./job.js";

/**
 * Fills the rest of a board and reads the puzzle off it. Undefined if some cell can take no letter.
 * @param hidden the entries that are the board's words, in its order
 * @param crop whether to drop the outer rows and columns that hold no letter
 */
export function finish(
  { board, fillerSeed }: Attempt,
  entries: readonly Entry[],
  hidden: readonly Entry[],
  job: Job,
  crop: boolean,
): WordSearch | undefined {
  job.reporter?.show(board);
  const unused = board.unusedCells();
  const { length } = job.words.message;
  const random = fillerSeed === undefined ? job.random : new Random(fillerSeed);
  if (!(length > 0 && fillerSeed === undefined ? fillWithMessage(board) : fillByChance(board, random)))
    return undefined;
  if (job.reporter !== undefined) for (const cell of unused) job.reporter.showFilled(board, cell);

  const { grid, top, left } = crop ? withoutMargins(board.toGrid()) : { grid: board.toGrid(), top: 0, left: 0 };
  const numbers = new Map(hidden.map((entry, word) => [entry, word]));
  const words = entries.flatMap((entry): FoundWord[] => {
    const word = numbers.get(entry.reverseOf ?? entry);
    if (word === undefined || board.placements[word] === NONE) return [];
    const { start, end } = board.placeOf(word);
    const [from, to] = entry.reverseOf === undefined ? [start, end] : [end, start];
    const place: Place = { start: [from[0] - top, from[1] - left], end: [to[0] - top, to[1] - left] };
    const label = entry.text === entry.word ? {} : { label: entry.text };
    return [
      {
        word: entry.word,
        found: [place],
        ...label,
        ...(entry.clue && { clue: entry.clue }),
        ...(entry.secret && { secret: true }),
      },
    ];
  });
  const filled = unused.filter((cell) => board.cells[cell] !== WALL);
  const leftover = Array.from(filled, (cell) => board.textAt(cell)).join("");
  return { grid, words, leftover, ...(length > 0 && filled.length > length && { filler: true }) };
}

function withoutMargins(grid: string[][]): { grid: string[][]; top: number; left: number } {
  const isLetter = (cell: string): boolean => cell !== OUTSIDE;
  const hasLetter = (row: string[]): boolean => row.some(isLetter);
  const top = grid.findIndex(hasLetter);
  const rows = grid.slice(top, grid.findLastIndex(hasLetter) + 1);
  const left = Math.min(...rows.filter(hasLetter).map((row) => row.findIndex(isLetter)));
  const right = Math.max(...rows.map((row) => row.findLastIndex(isLetter)));
  return { grid: rows.map((row) => row.slice(left, right + 1)), top, left };
}
