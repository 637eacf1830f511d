import type { Network } from "./network.js";
import type { Propagator } from "./propagator.js";

/**
 * No two of the variables take the same value. A fixed value leaves the other domains, and the constraint fails
 * when fewer values are left than variables.
 */
export function allDifferent(variables: readonly number[]): Propagator {
  const scope = [...variables];
  return { scope, priority: 0, revise: (network) => removeFixed(network, scope) && hasEnoughValues(network, scope) };
}

function removeFixed(network: Network, scope: readonly number[]): boolean {
  for (let i = 0; i < scope.length; i++) {
    if (network.size(scope[i]) !== 1) continue;
    const value = network.value(scope[i]);
    for (let j = 0; j < scope.length; j++) {
      if (j !== i && !network.exclude(scope[j], value)) return false;
    }
  }
  return true;
}

function hasEnoughValues(network: Network, scope: readonly number[]): boolean {
  const seen = new Set<number>();
  for (const variable of scope) {
    if (network.size(variable) >= scope.length) return true;
    for (const value of network.values(variable)) seen.add(value);
  }
  return seen.size >= scope.length;
}
