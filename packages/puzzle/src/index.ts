export { PUZZLE_FORMATS, PUZZLE_KINDS } from "./kinds.js";
export {
  fromCodeword,
  fromCrossword,
  fromKakuro,
  fromLayout,
  fromWordSearch,
  toCrossword,
  withDetails,
} from "./make.js";
export type {
  CodewordPuzzle,
  CrosswordPuzzle,
  CrosswordStyle,
  Details,
  FillInPuzzle,
  KakuroPuzzle,
  LetterPuzzle,
  Puzzle,
  PuzzleKind,
  WordSearchPuzzle,
} from "./puzzle.js";
