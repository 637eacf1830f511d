/**
 * How a piece of work ended, in the same words for every engine: the `outcome` of each result. "impossible" is a proof.
 * "gave-up" means that the search reached a limit of its own, and "out-of-budget" that the caller's `Budget` ended it.
 */
export type Ending = "done" | "impossible" | "gave-up" | "out-of-budget";
