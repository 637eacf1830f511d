export { addClues } from "./advice/clues.js";
export { type Suggestion, type Suggestions, type SuggestOptions, suggest } from "./advice/suggest.js";
export { type Survey, surveyGrid } from "./advice/survey.js";
export { type CheckReport, checkFill, type Finding, type GridStatistics } from "./check.js";
export { type CodewordOptions, type CodewordResult, designCodeword, designCodewords } from "./codeword/codeword.js";
export { type DesignOptions, type DesignResult, designPuzzle } from "./design/design.js";
export { designPuzzles } from "./design/design-many.js";
export { GRID_STYLES, type GridStyle } from "./design/styles.js";
export {
  ExhaustiveSearch,
  type ExhaustOptions,
  type StoredPart,
} from "./exhaust.js";
export { differentFills, type FillOptions, fill } from "./fill.js";
export type { FillResult } from "./fills.js";
export { matchWords } from "./match.js";
export { isOwnTranspose } from "./mirror.js";
export type { Obstacle } from "./model.js";
export { type QualityOptions, type SearchOptions, SLOT_ORDERS, type SlotOrder } from "./options.js";
export type { LongMove, LongMoveResult } from "./polish/long-move.js";
export type { ShareMoves } from "./polish/long-moves.js";
export { longMover, polish } from "./polish/polish.js";
