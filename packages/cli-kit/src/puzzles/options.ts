import type { PuzzleKind } from "@gridwright/puzzle";
import type { Command } from "../commander.js";
import { addLanguageOption } from "../list-options.js";
import { addCommonOptions, type CommonChoice } from "../options.js";
import { outputsOf } from "./formats.js";
import { addPlayOptions } from "./play-file.js";
import { addPrintOptions } from "./print-options.js";

/** Adds the options that `savePuzzles` obeys, but for -o. Without `kind`, those of every kind. */
export function addSavingOptions(command: Command, kind?: PuzzleKind): Command {
  addLanguageOption(command)
    .option("--title <TEXT>", "the title of the puzzle, or of a book of several")
    .option("--author <TEXT>", "the byline");
  addPlayOptions(command);
  if (kind === "kakuro") return addPrintOptions(command);
  return addPrintOptions(command, kind === "wordsearch" ? { wordsearch: true } : { crossword: true });
}

/** Adds the options of a command that makes a kind of puzzle: the common ones chosen, -o, --json, and those for saving. */
export function addPuzzleOptions(command: Command, kind: PuzzleKind, choice: CommonChoice = {}): Command {
  addCommonOptions(command, { timeout: true, output: outputsOf(kind), json: true, ...choice });
  return addSavingOptions(command, kind);
}
