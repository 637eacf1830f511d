export { answerCells, type CellOptions, enumeration, foldAccents } from "./cells.js";
export { decodeText, splitLines } from "./decode.js";
export { graphemes, isRightToLeft } from "./graphemes.js";
export { InputError, type InputPlace, withFile } from "./input-error.js";
export { LIMITS } from "./limits.js";
export { printable } from "./printable.js";
export type { WordGroup, WordListData } from "./word-group.js";
export { type ScoredWord, type WordFilter, WordList } from "./word-list.js";
