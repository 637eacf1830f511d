export { type MadeBook, type MakeOptions, makeBook } from "./book.js";
export { fitLayout } from "./make/layout.js";
export { type Made, type Maker, puzzleMaker } from "./make/maker.js";
export type { ReadData } from "./make/word-data.js";
export { fitWordSearch } from "./make/word-search.js";
export type { Order } from "./orders.js";
export { type PlanFiles, readPlan } from "./plan/read-plan.js";
export { MAKES, type Make, type Plan, type Recipe, type SectionPlan, type WordSource } from "./plan.js";
export { sectionsByKind } from "./saved.js";
