import type { Branch } from "../search/search-space.js";
import type { Brancher, TableNetwork } from "./table-network.js";

/** How many open variables are compared at each node. */
const WINDOW = 15;
/** How many rows of each table are counted. */
const SAMPLE = 48;

/**
 * The branching for exhaustive search. Among the first few open variables, those in the widest tables first, it takes
 * the one with the fewest combinations of rows for the most past failures, and tries every value.
 */
export function smallestSubtree(): (network: TableNetwork) => Brancher {
  return (network) => {
    const { occurrences, failures, problem } = network;
    const reach = occurrences.map((places) =>
      places.reduce((sum, { table }) => sum + problem.tables[table].scope.length, 0),
    );
    const order = Int32Array.from(reach.keys()).sort((a, b) => reach[b] - reach[a] || a - b);

    return {
      choose(branch: Branch): boolean {
        let best = -1;
        let lowest = Infinity;
        for (let i = 0, compared = 0; i < order.length && compared < WINDOW; i++) {
          const variable = order[i];
          if (!network.isOpen(variable)) continue;
          compared++;
          const places = occurrences[variable];
          let blame = 1;
          for (let j = 0; j < places.length; j++) blame *= failures[places[j].table];
          const cost = network.combinations(variable, SAMPLE) / Math.sqrt(blame);
          if (best < 0 || cost < lowest) {
            best = variable;
            lowest = cost;
          }
        }
        if (best >= 0) network.branchOnAll(best, SAMPLE, branch);
        return best >= 0;
      },
    };
  };
}
