import { Budget } from "@gridwright/csp-core";
import { type CellOptions, LIMITS } from "@gridwright/lexicon";
import type { Size } from "./arrangement.js";
import { DEFAULT_WEIGHTS, type Weights } from "./points.js";

/** "greedy" keeps the best of some scored attempts. "tight" goes on to shrink that. */
export const STRATEGIES = Object.freeze(["tight", "greedy"] as const);
export type Strategy = (typeof STRATEGIES)[number];

/** `lang` and `dropArticles` spell the words that are given without `cells`, and count their letters. */
export interface LayoutOptions extends Pick<CellOptions, "lang" | "dropArticles"> {
  /** The largest grid allowed, up to 100x100. The default is 100x100, or more for a list too long to fit that. */
  readonly size?: Size | undefined;
  /** The default is "tight". */
  readonly strategy?: Strategy | undefined;
  /** How many scored attempts to choose from. The default is 3. */
  readonly tries?: number | undefined;
  /** A multiple of the steps that "tight" spends on a layout. The default, 1, takes about a second. */
  readonly effort?: number | undefined;
  /** The default is 1. */
  readonly seed?: number | undefined;
  /** Changes to `DEFAULT_WEIGHTS`. */
  readonly weights?: Partial<Weights> | undefined;
  /** Draw this many of the words at random for each layout, passing over any that cannot be used. */
  readonly pick?: number | undefined;
  /** Write É as E, in words given without `cells`. */
  readonly foldAccents?: boolean | undefined;
  /** Asked for each placed word that has no clue, with the texts of all the placed words. */
  readonly clueFor?: ((text: string, texts: readonly string[]) => string | undefined) | undefined;
  /** For a time limit, cancellation and progress. When it stops, the best layout so far is returned. */
  readonly budget?: Budget | undefined;
}

/** The options, checked and with their defaults. */
export interface Plan extends LayoutOptions {
  readonly strategy: Strategy;
  readonly tries: number;
  readonly effort: number;
  readonly seed: number;
  readonly weights: Weights;
  readonly budget: Budget;
}

export function needWhole(name: string, value: number, most: number = Number.MAX_SAFE_INTEGER): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  const range = most === Number.MAX_SAFE_INTEGER ? "of 1 or more" : `from 1 to ${most}`;
  throw new RangeError(`${name} must be a whole number ${range}, not ${value}`);
}

export function planOf(options: LayoutOptions): Plan {
  const { strategy = "tight", tries = 3, effort = 1, seed = 1, budget = new Budget(), size, pick } = options;
  if (!STRATEGIES.includes(strategy)) throw new RangeError(`strategy must be tight or greedy, not ${strategy}`);
  if (!(effort > 0 && Number.isFinite(effort))) throw new RangeError(`effort must be above 0, not ${effort}`);
  needWhole("tries", tries);
  if (pick !== undefined) needWhole("pick", pick, LIMITS.puzzleWords);
  if (size !== undefined) {
    needWhole("size.width", size.width, LIMITS.gridSide);
    needWhole("size.height", size.height, LIMITS.gridSide);
  }
  return { ...options, strategy, tries, effort, seed, budget, weights: weightsOf(options.weights ?? {}) };
}

function weightsOf(changes: Partial<Weights>): Weights {
  const given = Object.entries(changes).filter(([, weight]) => weight !== undefined);
  for (const [name, weight] of given) {
    if (!Object.hasOwn(DEFAULT_WEIGHTS, name)) throw new RangeError(`there is no weight called ${name}`);
    if (!Number.isFinite(weight)) throw new RangeError(`weights.${name} must be a number, not ${weight}`);
  }
  return { ...DEFAULT_WEIGHTS, ...Object.fromEntries(given) };
}
