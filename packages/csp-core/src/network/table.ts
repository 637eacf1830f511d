import { checkScope, type Relation, rowCount } from "../relation.js";
import { type Domain, SetDomain } from "./domain.js";
import type { Network } from "./network.js";
import type { Propagator } from "./propagator.js";

/**
 * The variables of `scope` take the values of some row of `allowed`. It filters by simple tabular reduction (Ullmann,
 * 2007), and belongs to one network. A problem made of tables alone runs much faster as a `TableNetwork`.
 */
export function table(scope: readonly number[], allowed: Relation): Propagator {
  checkScope(scope, allowed);
  const { arity, values } = allowed;
  const supported = scope.map(() => new Set<number>());
  let liveRows: Domain | undefined;

  function admit(network: Network, row: number): boolean {
    const start = row * arity;
    if (!scope.every((variable, column) => network.has(variable, values[start + column]))) return false;
    for (let column = 0; column < arity; column++) supported[column].add(values[start + column]);
    return true;
  }

  return {
    scope,
    priority: 2,
    idempotent: true,
    revise(network: Network): boolean {
      liveRows ??= new SetDomain(network.trail, rowCount(allowed));
      for (const seen of supported) seen.clear();
      liveRows.keep((row) => admit(network, row));
      return scope.every((variable, column) => network.keep(variable, (value) => supported[column].has(value)));
    },
  };
}
