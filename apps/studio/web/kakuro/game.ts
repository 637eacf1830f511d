// A kakuro being played, and the moves that change it.
import { candidates, type KakuroGrid, withDigits } from "@gridwright/kakuro";
import type { Progress } from "@gridwright/play";
import type { Saved } from "../store/schemas.js";

export type Game = NonNullable<Saved<"kakuro">>;

export function newGame({ puzzle, solution, difficulty }: Pick<Game, "puzzle" | "solution" | "difficulty">): Game {
  return { puzzle, solution, difficulty, entries: puzzle.cells.map(() => 0), marks: puzzle.cells.map(() => []) };
}

export function givenAt({ cells }: KakuroGrid, index: number): number | undefined {
  const cell = cells[index];
  return cell.kind === "white" ? cell.digit : undefined;
}

/** What the sums and the digits written allow in each cell. A filled cell has none. */
function candidatesOf({ puzzle, entries }: Game): number[][] {
  const digits = entries.map((entry, cell) => givenAt(puzzle, cell) ?? entry);
  return candidates(withDigits(puzzle, digits)).map((found, cell) => (digits[cell] ? [] : found));
}

/** Pencils the candidates into each empty cell that has no marks yet, and has the marks follow the digits from now on. */
export function withCandidates(game: Game): Game {
  const found = candidatesOf(game);
  return { ...game, pencilled: true, marks: game.marks.map((marks, cell) => (marks.length > 0 ? marks : found[cell])) };
}

/** Pencilled candidates lose what the new digits rule out, and regain what only the old ones did. */
export function withEntries(game: Game, entries: readonly number[]): Game {
  const next = { ...game, entries: entries.map((digit, cell) => (givenAt(game.puzzle, cell) ? 0 : digit)) };
  if (!game.pencilled || next.entries.every((digit, cell) => digit === game.entries[cell])) return next;
  const [before, after] = [candidatesOf(game), candidatesOf(next)];
  const marks = after.map((digits, cell) =>
    digits.filter((digit) => game.marks[cell].includes(digit) || !before[cell].includes(digit)),
  );
  return { ...next, marks };
}

export function progressOf({ entries, marks }: Game): Progress {
  return {
    version: 1,
    entries: entries.map((digit) => `${digit || ""}`),
    marks: marks.map((digits) => digits.join("")),
    revealed: [],
    seconds: 0,
    solved: false,
  };
}

export function withProgress(game: Game, { entries, marks }: Progress): Game {
  return withEntries({ ...game, marks: marks.map((digits) => [...digits].map(Number)) }, entries.map(Number));
}
