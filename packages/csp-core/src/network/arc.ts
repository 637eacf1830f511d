import type { Network } from "./network.js";
import type { Propagator } from "./propagator.js";

/**
 * A constraint between two variables: each keeps the values that some value of the other `allows`. The last support
 * found for a value is tried first next time (Lecoutre and Hemery, 2007).
 */
export function arc(first: number, second: number, allows: (first: number, second: number) => boolean): Propagator {
  if (first === second) throw new RangeError(`an arc needs two variables, but both ends are ${first}`);
  const forward = direction(first, second, allows);
  const backward = direction(second, first, (value, other) => allows(other, value));
  return { scope: [first, second], idempotent: true, revise: (network) => forward(network) && backward(network) };
}

/** The revision of `variable` against `other`. */
function direction(
  variable: number,
  other: number,
  allows: (value: number, support: number) => boolean,
): (network: Network) => boolean {
  const lastSupports = new Map<number, number>();
  return (network) => {
    let candidates: number[] | undefined;
    return network.keep(variable, (value) => {
      if (network.has(other, lastSupports.get(value) ?? -1)) return true;
      candidates ??= network.values(other);
      const support = candidates.find((candidate) => allows(value, candidate));
      if (support !== undefined) lastSupports.set(value, support);
      return support !== undefined;
    });
  };
}
