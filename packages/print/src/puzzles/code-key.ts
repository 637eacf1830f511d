import type { Crossword } from "@gridwright/crossword";
import type { CodeKey } from "./content.js";

/** A codeword's table of numbers, with the letters of the cells that are shown. */
export function codeKey(
  { cells }: Crossword,
  code: Readonly<Record<string, number>>,
  shown: Iterable<number>,
): CodeKey {
  const given = new Set(
    Array.from(shown, (index) => (cells[index].kind === "letter" ? cells[index].value : undefined)),
  );
  return Object.entries(code)
    .map(([letter, number]) => ({ letter, number, given: given.has(letter) }))
    .sort((a, b) => a.number - b.number);
}
