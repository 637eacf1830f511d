import type { Answer } from "./answers.js";
import type { Arrangement } from "./arrangement.js";

/** Which letter of which word meets which: the same for a layout and its mirror image in the diagonal. */
export type Crossings = ReadonlySet<string>;

export function crossingsOf({ placements, width }: Arrangement, answers: readonly Answer[]): Crossings {
  const firstVisitors = new Map<number, string>();
  const crossings = new Set<string>();
  for (const { word, row, col, down } of placements) {
    const { cells } = answers[word];
    const spelling = cells.join("");
    for (let i = 0; i < cells.length; i++) {
      const cell = row * width + col + i * (down ? width : 1);
      const visitor = `${spelling} ${i}`;
      const other = firstVisitors.get(cell);
      if (other === undefined) firstVisitors.set(cell, visitor);
      else crossings.add(other < visitor ? `${other} ${visitor}` : `${visitor} ${other}`);
    }
  }
  // A word that stands alone is known by itself.
  return crossings.size > 0 ? crossings : new Set(firstVisitors.values());
}

/** The largest share of `crossings` that any one earlier layout has too: 0 for a new layout, and 1 for a copy. */
export function likeness(crossings: Crossings, earlier: readonly Crossings[]): number {
  const own = [...crossings];
  const shared = (other: Crossings): number => own.reduce((sum, crossing) => sum + Number(other.has(crossing)), 0);
  return earlier.reduce((most, other) => Math.max(most, shared(other)), 0) / own.length;
}
