export { CROSSWORD_FORMATS } from "@gridwright/crossword";
export type { Printable, PrintableKakuroCell } from "@gridwright/print";
export type { Command } from "commander";
export { addSubcommand, type CommandSpec, createCommand, EXIT, type ExitCode, runMain, setAction } from "./command.js";
export { readCrossword } from "./crossword/file.js";
export { addBlocksOption, addEffortOptions, type BlocksFlags, type EffortFlags } from "./crossword/fill-options.js";
export {
  CROSSWORD_OUTPUTS,
  deliverCrosswords,
  deliverFills,
  type FillView,
  fillJson,
  reportNoFill,
  saveCrosswords,
  showSlots,
} from "./crossword/fill-output.js";
export { renderBlankGrid, renderClues } from "./crossword/view.js";
export { type GridViewOptions, renderGrid } from "./grid-view.js";
export { inputName, readBytes, readText } from "./input-file.js";
export { keepInputs } from "./inputs.js";
export { loadAnswerList, loadTable, loadWordList, noteLanguage, readAnswerList, readWordList } from "./list-file.js";
export { addListOptions, type ListFlags } from "./list-options.js";
export { addCommonOptions, type CommonChoice, type CommonOptions } from "./options.js";
export { numberedPath, type OutputFile, outputFile, type Sink, saveFile, withOutput } from "./output-file.js";
export { percent } from "./progress-bar.js";
export { isPageOutput, outputsOf } from "./puzzles/formats.js";
export { listPaths, titleOfList } from "./puzzles/lists.js";
export { gatherResults, type Made, makePuzzles } from "./puzzles/make.js";
export { addPuzzleOptions, addSavingOptions } from "./puzzles/options.js";
export {
  addPrintOptions,
  isPrintOutput,
  PRINT_FORMATS,
  type PrintChoice,
  type PrintFlags,
} from "./puzzles/print-options.js";
export { readPuzzles } from "./puzzles/read.js";
export type { PuzzleFlags } from "./puzzles/renderer.js";
export { savePuzzles } from "./puzzles/save.js";
export { writeCrosswords, writePrint } from "./released.js";
export { chooseSeed, reportShortfall, type Session, type SessionOptions, withSession } from "./session.js";
export { flush, jsonLine, note, print, printJson, warn, write } from "./streams.js";
export { hasColour, isTerminal, paint, type Style, terminalWidth } from "./terminal.js";
export { textWidth } from "./text-width.js";
export {
  collect,
  commaList,
  integer,
  oneOf,
  parseValue,
  positiveNumber,
  type Size,
  size,
  type ValueParser,
} from "./values.js";
export { addClueOptions, type ClueFlags, ClueSource, wantsClues } from "./words/clues.js";
export { addExcludeOption, excludedWords, namedWords, namesFile, typedWords } from "./words/named-words.js";
export { addTopicOptions, type TopicFlags, topicsOf } from "./words/topics.js";
