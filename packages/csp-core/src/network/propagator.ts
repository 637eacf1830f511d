import type { Network } from "./network.js";

/** A constraint, as the rule that removes the values it forbids. */
export interface Propagator {
  /** The variables whose changes wake it. */
  readonly scope: readonly number[];
  /** A small whole number. Lower ones run first, so give cheap propagators 0. The default is 1. */
  readonly priority?: number;
  /** Set when a second revision straight after the first never removes more. Its own changes then do not wake it. */
  readonly idempotent?: boolean;
  /**
   * Narrows domains through `network`, and returns false on a contradiction. It may leave forbidden values in, but
   * must fail when its variables are all fixed to a forbidden combination.
   */
  revise(network: Network): boolean;
}

/**
 * How far a change spreads. "arc" is AC-3: any loss of a value wakes the variable's constraints. "forward" is
 * forward checking: only fixing the variable does.
 */
export type Propagation = "arc" | "forward";
