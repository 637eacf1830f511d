// A grid that is its own transpose has its fills in pairs, each the other with across and down swapped. Keeping the
// one that comes first in some order of the mirrored cells halves the search.

import { type Crossword, symmetriesOf, toRows } from "@gridwright/crossword";
import type { Branch, Brancher, TableNetwork, TableRule } from "@gridwright/csp-core";
import type { FillModel } from "./model.js";

/** The variables of two cells that mirror each other. */
type Pair = readonly [number, number];

/** Whether swapping rows for columns leaves a grid's blocks, bars and letters as they were. */
export function isOwnTranspose(grid: Crossword): boolean {
  const rows = toRows(grid);
  return symmetriesOf(grid).includes("diagonal") && rows.every((row, r) => row.every((cell, c) => cell === rows[c][r]));
}

/** The mirrored pairs, in reading order. Checkpoints depend on this order: it decides which of two fills is kept. */
function mirroredPairs(model: FillModel): Pair[] {
  const { width } = model.grid;
  return model.cells
    .toSorted((a, b) => a - b)
    .flatMap((cell): Pair[] => {
      const image = (cell % width) * width + Math.floor(cell / width);
      return cell < image ? [[model.variableOf(cell) as number, model.variableOf(image) as number]] : [];
    });
}

function firstUnequal(network: TableNetwork, pairs: readonly Pair[]): Pair | undefined {
  return pairs.find(([a, b]) => network.isOpen(a) || network.isOpen(b) || network.value(a) !== network.value(b));
}

/** The rule that keeps one of each two mirrored fills, and a way to make any branching settle it first. */
export function mirrorBreaking(model: FillModel): {
  rule: TableRule;
  first(network: TableNetwork, next: Brancher): Brancher;
} {
  const pairs = mirroredPairs(model);
  return {
    rule: {
      revise(network: TableNetwork): boolean {
        const pair = firstUnequal(network, pairs);
        if (pair === undefined) return true;
        const [a, b] = pair;
        if (!network.isOpen(a) && !network.isOpen(b)) return network.value(a) < network.value(b);
        const lowest = network.value(a);
        for (const value of network.values(b)) if (value < lowest) network.exclude(b, value);
        return true;
      },
    },
    first: (network, next) => ({
      choose(branch: Branch): boolean {
        const open = firstUnequal(network, pairs)?.find((variable) => network.isOpen(variable));
        if (open === undefined) return next.choose(branch);
        network.branchOnAll(open, branch);
        return true;
      },
    }),
  };
}
