export { checkWordSearch } from "./check.js";
export { DIRECTIONS, type Direction } from "./directions.js";
export { findWords, leftoverOf } from "./find/find.js";
export { type FindOptions, type Matches, placesOf, type ScanEvent, scanGrid } from "./find/scan.js";
export type { CluedWord, LetterCase } from "./generate/entries.js";
export type { GenerateEvent } from "./generate/events.js";
export { type Generated, generateWordSearch, generateWordSearches } from "./generate/generate.js";
export { MASKS, type MaskName, type MaskPicture } from "./generate/masks.js";
export { type GenerateOptions, LEVELS, type Level } from "./generate/options.js";
export {
  cellsOf,
  directionOf,
  type FoundWord,
  type Grid,
  OUTSIDE,
  type Place,
  type Position,
  type WordSearch,
} from "./puzzle.js";
export { parseMask } from "./text/mask-file.js";
export { formatPuzzle, type PuzzleFile, type PuzzleFileOptions, parsePuzzle } from "./text/puzzle-file.js";
