export { type Suggestion, type Suggestions, type SuggestOptions, suggest } from "./advice/suggest.js";
export { type Survey, surveyGrid } from "./advice/survey.js";
export { type CheckReport, checkFill, type Finding, type GridStatistics } from "./check.js";
export { ExhaustiveSearch, type ExhaustOptions } from "./exhaust.js";
export { differentFills, type FillOptions, fill, polish } from "./fill.js";
export type { FillResult } from "./fills.js";
export { matchWords } from "./match.js";
export type { Obstacle } from "./model.js";
export { type QualityOptions, type SearchOptions, SLOT_ORDERS, type SlotOrder } from "./options.js";
