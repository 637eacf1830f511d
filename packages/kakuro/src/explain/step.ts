/** The levels of difficulty, easiest first. */
export const DIFFICULTIES = ["easy", "medium", "hard", "expert"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The techniques, easiest first, each with its name, the level of a puzzle that needs it, and what one use adds to a rating. */
export const TECHNIQUES = {
  "last-cell": { name: "Last cell", difficulty: "easy", effort: 1 },
  "unique-combination": { name: "Unique combination", difficulty: "easy", effort: 2 },
  "crossing-candidates": { name: "Crossing candidates", difficulty: "easy", effort: 4 },
  "naked-single": { name: "Naked single", difficulty: "easy", effort: 2 },
  "hidden-single": { name: "Hidden single", difficulty: "medium", effort: 6 },
  "pair-sum": { name: "Pair sum", difficulty: "medium", effort: 5 },
  "sum-limits": { name: "Sum limits", difficulty: "medium", effort: 6 },
  "naked-pair": { name: "Naked pair", difficulty: "medium", effort: 7 },
  "combination-filtering": { name: "Combination filtering", difficulty: "medium", effort: 8 },
  "required-digit": { name: "Required digit", difficulty: "medium", effort: 9 },
  "short-arrangement": { name: "Short arrangement", difficulty: "medium", effort: 10 },
  "naked-subset": { name: "Naked subset", difficulty: "hard", effort: 15 },
  "hidden-subset": { name: "Hidden subset", difficulty: "hard", effort: 15 },
  "long-arrangement": { name: "Long arrangement", difficulty: "hard", effort: 20 },
  "sum-difference": { name: "Sum difference", difficulty: "hard", effort: 25 },
  trial: { name: "Trial", difficulty: "expert", effort: 30 },
  search: { name: "Search", difficulty: "expert", effort: 30 },
} as const satisfies Record<string, { name: string; difficulty: Difficulty; effort: number }>;
export type Technique = keyof typeof TECHNIQUES;

/** One step of reasoning, as plain data. */
export interface Step {
  readonly technique: Technique;
  /** The reason and the conclusion. Cells are named as `cellName` names them. */
  readonly sentence: string;
  /** The cells that the reason speaks of. */
  readonly cells: readonly number[];
  readonly placements: readonly { readonly cell: number; readonly digit: number }[];
  /** The candidates that the step removes from cells that it leaves empty. */
  readonly eliminations: readonly { readonly cell: number; readonly digits: readonly number[] }[];
  /** Only in a trial: the steps that lead from the supposed digit to a contradiction. They are not true of the puzzle. */
  readonly consequences?: readonly Step[];
}
