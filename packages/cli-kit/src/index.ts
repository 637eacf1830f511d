export { CROSSWORD_FORMATS } from "@gridwright/crossword";
export type { Printable, PrintableKakuroCell } from "@gridwright/print";
export type { Command } from "commander";
export { addSubcommand, type CommandSpec, createCommand, EXIT, type ExitCode, runMain, setAction } from "./command.js";
export { readCrossword, writeCrosswords } from "./crossword-file.js";
export { renderBlankGrid, renderClues } from "./crossword-view.js";
export { addBlocksOption, addEffortOptions, type EffortFlags } from "./fill-options.js";
export {
  CROSSWORD_OUTPUTS,
  deliverCrosswords,
  deliverFills,
  type FillView,
  fillJson,
  reportNoFill,
  saveCrosswords,
  showSlots,
} from "./fill-output.js";
export { type GridViewOptions, renderGrid } from "./grid-view.js";
export { inputName, readBytes, readText } from "./input-file.js";
export { readAnswerList, readWordList } from "./list-file.js";
export { addCommonOptions, type CommonChoice, type CommonOptions } from "./options.js";
export { numberedPath, type OutputFile, outputFile, type Sink, saveFile, withOutput } from "./output-file.js";
export { writePrint } from "./print-file.js";
export { addPrintOptions, isPrintOutput, PRINT_FORMATS, type PrintChoice, type PrintFlags } from "./print-options.js";
export { percent } from "./progress-bar.js";
export { chooseSeed, reportShortfall, type Session, type SessionOptions, withSession } from "./session.js";
export { flush, jsonLine, note, print, printJson, warn, write } from "./streams.js";
export { hasColour, isTerminal, paint, type Style, terminalWidth } from "./terminal.js";
export { textWidth } from "./text-width.js";
export { commaList, integer, oneOf, parseValue, positiveNumber, type Size, size, type ValueParser } from "./values.js";
