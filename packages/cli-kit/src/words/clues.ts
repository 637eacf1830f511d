// --clue-level and --clue-file, and the clues that they choose.
import { type Crossword, type Entry, slotName } from "@gridwright/crossword";
import {
  CLUE_LEVELS,
  type ClueBook,
  type ClueLevel,
  type ClueOptions,
  clueCrossword,
  favourClued,
  type OwnClue,
} from "@gridwright/dictionaries";
import { loadCluedWords, loadClues } from "@gridwright/dictionaries/node";
import { someOf, WordList } from "@gridwright/lexicon";
import type { Command } from "commander";
import type { ListFlags } from "../list-options.js";
import { note } from "../streams.js";
import { collect, oneOf } from "../values.js";
import { readOwnAnswers } from "./own-answers.js";

export interface ClueFlags extends ListFlags {
  readonly clues?: boolean;
  readonly clueLevel?: ClueLevel;
  readonly clueFile?: string[];
}

export function addClueOptions(command: Command, usualLevel: string = "a mix"): Command {
  return command
    .option("--clue-level <LEVEL>", `${CLUE_LEVELS.join(", ")} (default: ${usualLevel})`, oneOf(CLUE_LEVELS))
    .option("--clue-file <PATH>", "your own clues, which come first: a list, a puzzle or a folder of them", collect);
}

/** Either option asks for clues, as --clues does. */
export const wantsClues = (flags: ClueFlags): boolean => flags.clues ?? Boolean(flags.clueLevel ?? flags.clueFile);

const named = (entries: readonly Entry[]): string =>
  someOf(entries, 20, (entry) => `${entry.answer} (${slotName(entry)})`);

/** The user's clues and the built-in ones. The built-in ones are read only when they are first needed. */
export class ClueSource {
  private opened: ClueBook | undefined;

  private constructor(
    private readonly own: readonly OwnClue[],
    readonly options: ClueOptions,
  ) {}

  /** @param options `level` is the one to use if the flags name none */
  static async open(flags: ClueFlags, options: ClueOptions = {}): Promise<ClueSource> {
    const own = await readOwnAnswers(flags.clueFile ?? [], flags);
    const ownOnly = options.ownOnly || (flags.lang ?? "en") !== "en";
    return new ClueSource(own, { ...options, ownOnly, level: flags.clueLevel ?? options.level });
  }

  get book(): ClueBook {
    this.opened ??= loadClues().withOwn(this.own);
    return this.opened;
  }

  /** The list to fill from: the words that reach `minScore`, with those that have a good clue scored higher. */
  favour(words: WordList, minScore: number, keepOrder: boolean): WordList {
    const own = WordList.from(this.own.flatMap(({ answer, clue }) => (clue ? answer : [])));
    const clued = this.options.ownOnly ? own : loadCluedWords();
    return favourClued(words, clued, { minScore, level: this.options.level, own, keepOrder });
  }

  /** Clues the entries that have none, and names those that the user should look at. */
  addTo(bare: Crossword): Crossword {
    const { crossword, unclued, fromDictionary } = clueCrossword(bare, this.book, this.options);
    if (fromDictionary.length > 0) note(`Check the dictionary definitions given for ${named(fromDictionary)}`);
    if (unclued.length > 0) note(`No clue for ${named(unclued)}`);
    return crossword;
  }
}
