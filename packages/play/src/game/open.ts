import { InputError } from "@gridwright/lexicon";
import type { LetterPuzzle, Puzzle } from "@gridwright/puzzle";
import type { Words } from "../wording.js";
import { CodewordGame } from "./codeword-game.js";
import { FillInGame } from "./fill-in-game.js";
import { KakuroGame } from "./kakuro-game.js";
import { LetterGame } from "./letter-game.js";
import { SearchGame } from "./search-game.js";

export type AnyGame = LetterGame | KakuroGame | SearchGame;

/** @throws InputError or TypeError when the puzzle is damaged */
export function openGame(puzzle: Puzzle, words: Words): AnyGame {
  switch (puzzle.kind) {
    case "crossword":
      return isClueless(puzzle) ? new FillInGame(puzzle, words) : new LetterGame(puzzle, words);
    case "fill-in":
      return new FillInGame(puzzle, words);
    case "codeword":
      return new CodewordGame(puzzle, words);
    case "wordsearch":
      return new SearchGame(puzzle, words);
    case "kakuro":
      return new KakuroGame(puzzle, words);
    default:
      throw new InputError("this is no kind of puzzle that can be played");
  }
}

/** A finished grid with no clues is played as a fill-in, as it is printed. */
function isClueless({ crossword: { cells, clues } }: LetterPuzzle): boolean {
  return clues.every(({ text }) => text.trim() === "") && cells.every((cell) => cell.kind !== "letter" || cell.value);
}

/** What this kind of puzzle is called, and how it is played. */
export function describe(game: AnyGame): { readonly name: string; readonly rules: string } {
  const { words } = game;
  if (game instanceof KakuroGame) return { name: words.kakuro, rules: words.kakuroRules };
  if (game instanceof CodewordGame) return { name: words.codeword, rules: words.codewordRules };
  if (game instanceof FillInGame) return { name: words.fillIn, rules: words.fillInRules };
  if (game instanceof LetterGame) return { name: words.crossword, rules: words.crosswordRules };
  const { listing, message, filler } = game.puzzle;
  const task = listing === "clues" ? words.clueSearchRules : words.wordsearchRules;
  const after = filler ? words.fillerRules.replace("{n}", `${game.messageLength}`) : words.messageRules;
  return { name: words.wordsearch, rules: message ? `${task} ${after}` : task };
}

/** The author and the level, as far as they are known. */
export function bylineOf({ puzzle, words }: AnyGame): string {
  return [puzzle.kind === "kakuro" && puzzle.difficulty && words[puzzle.difficulty], puzzle.author]
    .filter(Boolean)
    .join(" · ");
}
