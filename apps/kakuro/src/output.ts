// What kakuro-file and kakuro-gen share: the formats of -o, and a puzzle as a printed page.
import * as kit from "@gridwright/cli-kit";
import type { Difficulty, KakuroGrid } from "@gridwright/kakuro";

export const OUTPUT_FORMATS = ["kakuro", "txt", "url", "json", ...kit.PRINT_FORMATS];

/** The forms in which an unsolved puzzle can be written. */
export const FORMS = ["tokens", "url"] as const;
export type Form = (typeof FORMS)[number];

/** A line of a .json file, which carries the version of its format. */
export function storedRecord(record: object): string {
  return kit.jsonLine({ version: 1, ...record });
}

export function rowsOf<T>({ width, height }: KakuroGrid, cells: readonly T[]): T[][] {
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function toPrintable(grid: KakuroGrid, solution: readonly number[], difficulty?: Difficulty): kit.Printable {
  const cells = grid.cells.map(
    (cell, at): kit.PrintableKakuroCell =>
      cell.kind === "black" ? cell : { kind: "white", given: cell.digit, solution: solution[at] },
  );
  return { kind: "kakuro", grid: rowsOf(grid, cells), subtitle: difficulty && capitalised(difficulty) };
}
