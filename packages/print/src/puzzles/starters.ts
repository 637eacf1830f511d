import { type Crossword, letterOf, type Slot } from "@gridwright/crossword";

/**
 * The cells whose letters are given away. Each next one goes where it helps the entries that have had least help,
 * at a crossing if it can, and as far as it can from those already given.
 */
export function starterCells(crossword: Crossword, slots: readonly Slot[], wanted: number | "first"): Set<number> {
  if (wanted === "first") return new Set(slots.map((slot) => slot.cells[0]));
  const candidates = new Map<number, { slots: { given: number }[]; distance: number }>();
  for (const slot of wanted > 0 ? slots : []) {
    const tally = { given: 0 };
    for (const index of slot.cells.filter((cell) => letterOf(crossword.cells[cell]))) {
      if (!candidates.has(index)) candidates.set(index, { slots: [], distance: crossword.width + crossword.height });
      candidates.get(index)?.slots.push(tally);
    }
  }
  const chosen = new Set<number>();
  while (chosen.size < wanted && candidates.size > 0) {
    let [best, bestScore] = [0, Number.NEGATIVE_INFINITY];
    for (const [index, { slots: through, distance }] of candidates) {
      const score = 1000 * through.reduce((sum, slot) => sum + 1 - 2 * slot.given, 0) + distance;
      if (score > bestScore) [best, bestScore] = [index, score];
    }
    for (const slot of candidates.get(best)?.slots ?? []) slot.given++;
    candidates.delete(best);
    chosen.add(best);
    for (const [index, candidate] of candidates) {
      candidate.distance = Math.min(candidate.distance, stepsBetween(index, best, crossword.width));
    }
  }
  return chosen;
}

function stepsBetween(a: number, b: number, width: number): number {
  return Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
}
