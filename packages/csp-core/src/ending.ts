/**
 * How a piece of work ended, in the same words for every engine: the `outcome` of each result. "impossible" is a proof.
 * "gave-up" means that the search reached a limit of its own, and "out-of-budget" that the caller's `Budget` ended it.
 */
export type Ending = "done" | "impossible" | "gave-up" | "out-of-budget";

/** What an engine's check says of a finished puzzle. */
export interface Verdict {
  /** Whether no finding is an error. */
  readonly valid: boolean;
  readonly findings: readonly { readonly severity: "error" | "warning"; readonly message: string }[];
}

/** The verdict on a puzzle with these errors, a sentence each. */
export function verdictOf(errors: readonly string[]): Verdict {
  return { valid: errors.length === 0, findings: errors.map((message) => ({ severity: "error", message })) };
}
