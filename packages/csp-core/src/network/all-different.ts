import type { Network } from "./network.js";
import type { Propagator } from "./propagator.js";

/**
 * No two of the variables take the same value. A fixed value leaves the other domains, and the constraint fails
 * when fewer values are left than variables. It looks at every variable, so it waits until the arcs are done.
 */
export function allDifferent(variables: readonly number[]): Propagator {
  const scope = [...variables];
  return { scope, priority: 2, revise: (network) => revise(network, scope) };
}

function revise(network: Network, scope: readonly number[]): boolean {
  const open = scope.filter((variable) => network.size(variable) !== 1);
  const taken = new Set<number>();
  for (const variable of scope) if (network.size(variable) === 1) taken.add(network.value(variable));
  if (taken.size + open.length < scope.length) return false;

  const left = new Set<number>();
  const isFree = (value: number): boolean => !taken.has(value) && left.add(value).size > 0;
  return open.every((variable) => network.keep(variable, isFree)) && left.size >= open.length;
}
