/** The levels of difficulty, easiest first. */
export const DIFFICULTIES = ["easy", "medium", "hard", "expert"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The techniques, easiest first, each with its name and the level of a puzzle that needs it. */
export const TECHNIQUES = {
  "last-cell": { name: "Last cell", difficulty: "easy" },
  "unique-combination": { name: "Unique combination", difficulty: "easy" },
  "crossing-candidates": { name: "Crossing candidates", difficulty: "easy" },
  "naked-single": { name: "Naked single", difficulty: "easy" },
  "hidden-single": { name: "Hidden single", difficulty: "easy" },
  "pair-sum": { name: "Pair sum", difficulty: "easy" },
  "sum-limits": { name: "Sum limits", difficulty: "medium" },
  "naked-pair": { name: "Naked pair", difficulty: "medium" },
  "combination-filtering": { name: "Combination filtering", difficulty: "medium" },
  "required-digit": { name: "Required digit", difficulty: "medium" },
  "short-arrangement": { name: "Short arrangement", difficulty: "medium" },
  "naked-subset": { name: "Naked subset", difficulty: "hard" },
  "hidden-subset": { name: "Hidden subset", difficulty: "hard" },
  "long-arrangement": { name: "Long arrangement", difficulty: "hard" },
  "sum-difference": { name: "Sum difference", difficulty: "hard" },
  trial: { name: "Trial", difficulty: "expert" },
  search: { name: "Search", difficulty: "expert" },
} as const satisfies Record<string, { name: string; difficulty: Difficulty }>;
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
