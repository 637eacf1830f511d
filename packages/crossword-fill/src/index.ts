export { type CheckReport, checkFill, type Finding, type GridStatistics } from "./check.js";
export { ExhaustiveSearch, type ExhaustOptions } from "./exhaust.js";
export { differentFills, type FillOptions, type FillResult, fill } from "./fill.js";
export { matchWords } from "./match.js";
export type { Obstacle } from "./model.js";
export { type SearchOptions, SLOT_ORDERS, type SlotOrder } from "./options.js";
