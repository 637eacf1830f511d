import { type Verdict, verdictOf } from "@gridwright/csp-core";
import { findWords } from "./find/find.js";
import type { FindOptions } from "./find/scan.js";
import { cellsOf, type Place, type WordSearch } from "./puzzle.js";

const keysOf = (place: Place): string[] => cellsOf(place).map(String);

/**
 * Checks that each word can be found exactly once, and where the answers say. A word that is part of a longer one does
 * not count there.
 */
export function checkWordSearch(
  { grid, words }: Pick<WordSearch, "grid" | "words">,
  { lang }: Pick<FindOptions, "lang"> = {},
): Verdict {
  const solved = findWords(
    grid,
    words.map(({ word }) => word),
    { lang },
  ).words;
  const lines = solved.flatMap(({ found }) => found.map((place) => new Set(keysOf(place))));
  const standsAlone = (cells: readonly string[]): boolean =>
    !lines.some((line) => line.size > cells.length && cells.every((cell) => line.has(cell)));
  return verdictOf(
    words.flatMap(({ word, found }, index) => {
      const places = solved[index].found.map(keysOf).filter(standsAlone);
      if (places.length === 0) return `${word} has no place of its own in the grid`;
      if (places.length > 1) return `${word} can be found in ${places.length} places`;
      const isKeyed = found.some((place) => String(keysOf(place).sort()) === String(places[0].sort()));
      return isKeyed ? [] : `${word} is not where the answers say`;
    }),
  );
}
