import type { OwnClue } from "@gridwright/dictionaries";
import type { AnswerListOptions, WordList } from "@gridwright/lexicon";
import type { FontFile } from "@gridwright/print";
import type { Puzzle } from "@gridwright/puzzle";
import type { ReadData } from "../make/word-data.js";
import type { WordSource } from "../plan.js";

/** Opens what a plan names. Each path is as the plan has it, and a bad one throws `InputError`. */
export interface PlanFiles {
  /** The plan's own name, for messages. */
  readonly file?: string | undefined;
  readonly readData: ReadData;
  bytes(path: string): Uint8Array | Promise<Uint8Array>;
  font(path: string): FontFile | Promise<FontFile>;
  /** The puzzles of a file or a folder. */
  puzzles(path: string): Promise<readonly Puzzle[]>;
  /** The list in a file, or those in a folder, each with a title. */
  lists(path: string, options: AnswerListOptions): Promise<readonly WordSource[]>;
  /** A scored list, or a built-in one by its name. */
  dictionary(path: string, options: AnswerListOptions): Promise<WordList>;
  /** The answers and clues of a list, a finished puzzle, or a folder of them. */
  answers(path: string, options: AnswerListOptions): Promise<readonly OwnClue[]>;
}
