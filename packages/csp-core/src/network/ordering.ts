import type { Random } from "../random.js";
import type { Network } from "./network.js";

/** Picks the variable to branch on: an open one, or -1 when the state is a solution. */
export type VariableOrder = (network: Network) => number;

/**
 * Rearranges `values`, which come in ascending order, into the order to try them. It may cut the array short, to no
 * fewer than one: the others are tried after those have been banned and the variable order has been asked again.
 */
export type ValueOrder = (values: number[], variable: number, network: Network) => void;

/** The order that picks the open variable of lowest `rank`, and the first of equals. */
export function lowestRank(rank: (network: Network, variable: number) => number): VariableOrder {
  return (network) => {
    let best = -1;
    let bestRank = Infinity;
    for (let variable = 0; variable < network.variableCount; variable++) {
      if (network.size(variable) <= 1) continue;
      const own = rank(network, variable);
      if (best < 0 || own < bestRank) {
        best = variable;
        bestRank = own;
      }
    }
    return best;
  };
}

/** The variable with the fewest values left. */
export const fewestCandidates: VariableOrder = lowestRank((network, variable) => network.size(variable));

/** The variable that the most constraints join to other open ones; among equals, the one with the fewest values. */
export const mostCrossings: VariableOrder = lowestRank(
  (network, variable) => -network.degree(variable) - 1 / network.size(variable),
);

/** The fewest values for the most past failures: dom/wdeg (Boussemart and others, 2004). */
export const failureWeighted: VariableOrder = lowestRank(
  (network, variable) => network.size(variable) / network.weightedDegree(variable),
);

/** Tries values in a random order. */
export function shuffledValues(random: Random): ValueOrder {
  return (values) => {
    random.shuffle(values);
  };
}
