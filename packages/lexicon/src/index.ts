export { answerCells, type CellOptions, enumeration, foldAccents } from "./cells.js";
export { type DecodeOptions, decodeText, numberedLines, splitLines } from "./decode.js";
export { graphemes, isRightToLeft, withLengthsInOrder } from "./graphemes.js";
export { InputError, type InputPlace, withFile } from "./input-error.js";
export { LANGUAGES, type Language, languageHint, languageOf } from "./languages.js";
export { LIMITS } from "./limits.js";
export { COLUMNS, type Column } from "./lists/columns.js";
export type { ListOptions } from "./lists/list-reader.js";
export {
  type AnswerEntry,
  type AnswerListOptions,
  type ListTable,
  type ParsedAnswerList,
  parseAnswerList,
} from "./lists/parse-answer-list.js";
export { type ParsedWordList, parseWordList, type WordListOptions } from "./lists/parse-word-list.js";
export { counted, type Doubt, describeReading, type ReadingReport, type SkippedLine } from "./lists/report.js";
export { printable, safeJson, someOf } from "./printable.js";
export { unpackSpreadsheet } from "./spreadsheet.js";
export type { WordGroup, WordListData } from "./word-group.js";
export { type ScoredWord, type WordFilter, WordList } from "./word-list.js";
export { type Wording, wordingOf } from "./wording.js";
