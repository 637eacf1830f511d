// What the library shows of a puzzle without opening it.
import { type Crossword, withBlocksHidden } from "@gridwright/crossword";
import type { Puzzle, PuzzleKind } from "@gridwright/puzzle";
import { OUTSIDE } from "@gridwright/wordsearch";

/** A picture has a character for each cell: one of these, or its letter. */
export const INK = { block: "#", open: ".", outside: " " } as const;

export interface Picture {
  readonly rows: readonly string[];
  /** Whether the cells have lines between them. */
  readonly ruled: boolean;
}

export interface Description {
  /** Such as "Word search". */
  readonly label: string;
  readonly title?: string | undefined;
  /** Its size, and how far it has got. */
  readonly facts: readonly string[];
  readonly picture?: Picture | undefined;
}

export const LABELS: Readonly<Record<PuzzleKind, string>> = {
  crossword: "Crossword",
  "fill-in": "Fill-in",
  codeword: "Codeword",
  wordsearch: "Word search",
  kakuro: "Kakuro",
};

/** A larger grid is cropped, as its cells would be too small to see. */
const LARGEST_PICTURE = 50;

type Rows = readonly (readonly string[])[];

function rowsOf(width: number, cells: readonly string[]): string[][] {
  return Array.from({ length: cells.length / width }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

function crosswordRows({ width, cells, rightToLeft }: Crossword, solved: boolean): Rows {
  const marks = cells.map((cell) => {
    if (cell.kind === "letter") return ((solved || cell.given) && cell.value) || INK.open;
    return cell.kind === "block" ? INK.block : INK.outside;
  });
  return rowsOf(width, marks).map((row) => (rightToLeft ? row.reverse() : row));
}

/** A codeword or a kakuro may be there to be solved, so its picture gives nothing away. */
function cellsOf(puzzle: Puzzle): Rows {
  if (puzzle.kind === "wordsearch") {
    return puzzle.grid.map((row) => row.map((cell) => (cell === OUTSIDE ? INK.outside : cell)));
  }
  if (puzzle.kind === "kakuro") {
    const { width, cells } = puzzle.kakuro;
    return rowsOf(
      width,
      cells.map((cell) => (cell.kind === "black" ? INK.block : String(cell.digit ?? INK.open))),
    );
  }
  const { crossword, style, kind } = puzzle;
  return crosswordRows(style === "freeform" ? withBlocksHidden(crossword) : crossword, kind === "crossword");
}

function pictureOf(rows: Rows, ruled: boolean): Picture {
  const cropped = rows.slice(0, LARGEST_PICTURE).map((row) => row.slice(0, LARGEST_PICTURE));
  return { rows: cropped.map((row) => row.map(([first]) => first).join("")), ruled };
}

/** For what has no puzzle yet: the start of its text. */
export function pictureOfText(text: string): Picture | undefined {
  const lines = text
    .slice(0, 2000)
    .toUpperCase()
    .match(/^ *\p{L}[\p{L} ]*/gmu)
    ?.slice(0, 8);
  return (
    lines &&
    pictureOf(
      lines.map((line) => [...line.replaceAll(" ", "")].slice(0, 12)),
      true,
    )
  );
}

export function describePuzzle(puzzle: Puzzle, ...facts: readonly (string | undefined)[]): Description {
  const rows = cellsOf(puzzle);
  return {
    label: LABELS[puzzle.kind],
    title: puzzle.title,
    facts: [`${rows[0].length} × ${rows.length}`, ...facts.filter((fact) => fact !== undefined)],
    picture: pictureOf(rows, puzzle.kind !== "wordsearch"),
  };
}

/** "40% filled", or `whole` once that would be 100%. */
export function shareOf(done: readonly unknown[], verb: string, whole = verb): string | undefined {
  const count = done.filter(Boolean).length;
  if (count === 0) return undefined;
  return count === done.length ? whole : `${Math.max(1, Math.floor((100 * count) / done.length))}% ${verb}`;
}
