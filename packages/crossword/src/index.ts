export type { Cell, Clue, Crossword, Direction, LetterCell, SlotPlace } from "./crossword.js";
export { BLOCK, createCrossword, letterOf, OPEN, VOID, withScriptDirection } from "./crossword.js";
export { CROSSWORD_FORMATS, type CrosswordFormat, isPlainGrid } from "./detect.js";
export { withBar, withBlocks, withBlocksHidden, withCells, withClues, withLetters } from "./edit.js";
export { type ClueDraft, clueDoubts, followAnswers, rewriteClues, type WrittenClue } from "./follow.js";
export type { GridOptions } from "./grid-text.js";
export { formatGrid, parseGrid } from "./grid-text.js";
export { parseRegion } from "./region.js";
export { fromRows, toRows } from "./rows.js";
export type { Symmetry } from "./shape.js";
export { isConnected, mirrorCells, SYMMETRIES, symmetriesOf } from "./shape.js";
export type { ClueLine, Entry, Slot } from "./slots.js";
export {
  answerOf,
  answersOf,
  cellNumbers,
  clueLines,
  entriesOf,
  findSlot,
  givensOf,
  slotName,
  slotsOf,
} from "./slots.js";
