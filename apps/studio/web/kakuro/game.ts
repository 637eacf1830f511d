// A kakuro being played, and the moves that change it.
import { type Combinations, combinations, type KakuroGrid, type Run } from "@gridwright/kakuro";
import type { Saved } from "../store/schemas.js";

export type Game = NonNullable<Saved<"kakuro">>;

export function newGame({ puzzle, solution, difficulty }: Pick<Game, "puzzle" | "solution" | "difficulty">): Game {
  return { puzzle, solution, difficulty, entries: puzzle.cells.map(() => 0), marks: puzzle.cells.map(() => []) };
}

export function givenAt({ cells }: KakuroGrid, index: number): number | undefined {
  const cell = cells[index];
  return cell.kind === "white" ? cell.digit : undefined;
}

/** The given or entered digit, or 0. */
export const digitAt = (game: Game, cell: number): number => givenAt(game.puzzle, cell) ?? game.entries[cell];

const isOpen = ({ puzzle }: Game, cell: number): boolean =>
  puzzle.cells[cell].kind === "white" && !givenAt(puzzle, cell);

export function withEntry(game: Game, cell: number, digit: number): Game {
  return isOpen(game, cell) && game.entries[cell] !== digit
    ? { ...game, entries: game.entries.with(cell, digit) }
    : game;
}

export function withMarkToggled(game: Game, cell: number, digit: number): Game {
  if (!isOpen(game, cell) || game.entries[cell] !== 0) return game;
  const marks = game.marks[cell];
  const toggled = marks.includes(digit) ? marks.filter((mark) => mark !== digit) : [...marks, digit].sort();
  return { ...game, marks: game.marks.with(cell, toggled) };
}

/** Takes out the cell's digit or, if it has none, its pencil marks. */
export function withCellErased(game: Game, cell: number): Game {
  if (game.entries[cell] !== 0) return withEntry(game, cell, 0);
  return game.marks[cell].length > 0 ? { ...game, marks: game.marks.with(cell, []) } : game;
}

/** The sets that a run can still hold, given the digits in it. */
export function setsLeft(game: Game, { sum, cells }: Run): Combinations {
  const written = cells.map((cell) => (digitAt(game, cell) ? [digitAt(game, cell)] : []));
  return combinations({ sum: sum || undefined, length: cells.length, cells: written });
}
