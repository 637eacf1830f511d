import { type Crossword, letterOf } from "@gridwright/crossword";
import { Budget, enumerate, Random } from "@gridwright/csp-core";
import { explain } from "./advice/conflict.js";
import { firstFillNetwork } from "./first-fill.js";
import type { FillModel, Obstacle } from "./model.js";
import type { QualityOptions } from "./options.js";
import { type Polished, polishValues } from "./polish/polisher.js";
import { findFill } from "./sweep.js";

export type FillResult =
  | {
      readonly status: "filled";
      readonly outcome: "done";
      readonly crossword: Crossword;
      /** The lowest score of the answers filled in, if the search proved that no fill has a higher. Scored lists only. */
      readonly bestWorst?: number;
    }
  | ({ readonly status: "impossible"; readonly outcome: "impossible" } & Obstacle)
  | {
      readonly status: "out-of-budget";
      readonly outcome: "gave-up" | "out-of-budget";
      /** A sentence for the user, when there is more to say than that the budget ran out. */
      readonly reason?: string;
    };

export const impossible = (obstacle: Obstacle): FillResult => ({
  ...obstacle,
  status: "impossible",
  outcome: "impossible",
});

/** The result of a search that ended with neither a fill nor a proof. */
export const unfinished = (budget: Budget | undefined): FillResult & { readonly status: "out-of-budget" } => ({
  status: "out-of-budget",
  outcome: budget?.exhausted ? "out-of-budget" : "gave-up",
});

export interface FillsOptions extends QualityOptions {
  /** Fills that must not be given again. */
  readonly seen?: readonly Crossword[] | undefined;
  /** Two fills count as one unless they differ in these cells. The default is all. */
  readonly region?: readonly number[] | undefined;
  readonly onBetter?: ((fill: Crossword) => void) | undefined;
  /** Gives up on a first fill after this many failures. */
  readonly maxFailures?: number;
  /** A first fill that is already known. */
  readonly start?: readonly number[];
}

const NO_MORE: Obstacle = { reason: "there is no other fill", slots: [] };

/** After this many searches in a row end on a fill already seen, fills are few enough to list in order. */
const REPEATS_BEFORE_LISTING = 3;

/** `differentFills` for a model. Each search builds its own network, as polishing and callers use the workspace too. */
export function* fillsOf(model: FillModel, count: number, options: FillsOptions): Generator<FillResult, void> {
  if (model.obstacle !== undefined) return yield impossible(model.obstacle);
  const { budget = new Budget(), region = model.cells } = options;
  const variables = region.flatMap((cell) => model.variableOf(cell) ?? []);
  const keyOf = (values: readonly number[]): string => String.fromCharCode(...variables.map((at) => values[at]));
  const valuesIn = ({ cells }: Crossword): number[] =>
    model.cells.map((cell) => model.stock.list.codeOf((cells[cell] && letterOf(cells[cell])) ?? ""));
  const seen = new Set(options.seen?.map((earlier) => keyOf(valuesIn(earlier))));
  const wanted = seen.size + count;
  // The same search again would end a letter or two from where it did before.
  const seed = ((options.seed ?? 1) + seen.size) % 2 ** 53;
  const random = new Random(seed);
  const isTaken = (values: readonly number[]): boolean => seen.size > 0 && seen.has(keyOf(values));
  const onBest = options.onBetter && ((values: readonly number[]) => options.onBetter?.(model.crossword(values)));
  const polishing = { ...options, budget, isTaken, onBest, random: new Random(seed).fork() };
  const deliver = ({ values, ...proof }: Polished): FillResult => {
    seen.add(keyOf(values));
    return { status: "filled", outcome: "done", crossword: model.crossword(values), ...proof };
  };

  if (options.start !== undefined && !isTaken(options.start))
    yield deliver(polishValues(model, options.start, polishing));
  for (let repeats = 0; seen.size < wanted && repeats < REPEATS_BEFORE_LISTING; ) {
    const found = findFill(model, { ...options, random, budget });
    if (found.status === "out-of-budget") return yield unfinished(budget);
    if (found.status === "impossible") {
      return yield impossible(explain(found.model, found.network, budget, found.nodes));
    }
    repeats = isTaken(found.values) ? repeats + 1 : 0;
    if (repeats === 0) yield deliver(polishValues(model, found.values, polishing));
  }
  if (seen.size === wanted) return;

  const listed: number[][] = [];
  const network = firstFillNetwork(model, random, options);
  const { status } = enumerate(network, () => listed.push(network.solution()), { budget, limit: wanted });
  for (const values of listed) if (seen.size < wanted && !isTaken(values)) yield deliver({ values });
  if (seen.size < wanted) yield status === "out-of-budget" ? unfinished(budget) : impossible(NO_MORE);
}
