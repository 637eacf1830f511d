export { bitCount, lowestBit } from "./bits.js";
export { Budget, type BudgetOptions, type Progress } from "./budget.js";
export { type Ending, type Verdict, verdictOf } from "./ending.js";
export { allDifferent } from "./network/all-different.js";
export { arc } from "./network/arc.js";
export { Network, type NetworkOptions } from "./network/network.js";
export {
  failureWeighted,
  fewestCandidates,
  lowestRank,
  mostCrossings,
  shuffledValues,
  type ValueOrder,
  type VariableOrder,
} from "./network/ordering.js";
export type { Propagation, Propagator } from "./network/propagator.js";
export { table } from "./network/table.js";
export { Trail } from "./network/trail.js";
export { exp, ln } from "./portable-math.js";
export { Random } from "./random.js";
export { type Relation, relation } from "./relation.js";
export { type Annealable, type Annealed, type AnnealOptions, anneal, type LocalState } from "./search/annealing.js";
export { Backtracking } from "./search/backtracking.js";
export { type CoordinateOptions, Coordinator, type Frontier, type Runner } from "./search/coordinator.js";
export { smallestHittingSet } from "./search/hitting-set.js";
export { type Rebuildable, ruinAndRecreate } from "./search/ruin-and-recreate.js";
export { Branch, type Decision, type Part, type SearchSpace, type Status, WHOLE } from "./search/search-space.js";
export { runSlice, type Slice, type SliceResult } from "./search/slice.js";
export {
  type Effort,
  type EnumerateOptions,
  type Enumeration,
  enumerate,
  type Outcome,
  type Restarts,
  type SolveOptions,
  solve,
} from "./search/solve.js";
export { type SeriesOptions, series } from "./series.js";
export { distinctRows } from "./tables/distinct-rows.js";
export { type FirstSolutionOptions, firstSolution, type TableOrder, tableOrders } from "./tables/first-solution.js";
export { GuidedSearch, type GuidedSearchOptions } from "./tables/guided-search.js";
export type { Table, TableProblem } from "./tables/kernel.js";
export { project, RelationIndex } from "./tables/relation-index.js";
export { smallestSubtree } from "./tables/smallest-subtree.js";
export {
  type Brancher,
  type Occurrence,
  TableNetwork,
  type TableNetworkOptions,
  type TableRule,
} from "./tables/table-network.js";
export { TableWorkspace } from "./tables/workspace.js";
