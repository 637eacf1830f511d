import { type Board, NONE } from "./board.js";

/** What a placement earns and loses. */
export interface Weights {
  /** Earned for each crossing on a vowel. */
  readonly vowelCrossing: number;
  /** Earned for each crossing in the middle half of the word. */
  readonly middleCrossing: number;
  /** Lost for each letter beside or beyond the empty cell before the word. */
  readonly crowdedStart: number;
  /** Lost for each letter beside or beyond the empty cell after the word. */
  readonly crowdedEnd: number;
}

/** The weights used for whichever a caller leaves out. */
export const DEFAULT_WEIGHTS: Weights = Object.freeze({
  vowelCrossing: 2,
  middleCrossing: 3,
  crowdedStart: 1,
  crowdedEnd: 1,
});

/** The points for `word` at `start`, whether or not it lies there yet. */
export function placementPoints(board: Board, word: number, start: number, weights: Weights): number {
  const { letters, offsets, lengths, vowels } = board.words;
  const length = lengths[word];
  let points = 0;
  for (let i = 0; i < length; i++) {
    if (board.crosserAt(start + i) === NONE) continue;
    if (vowels[letters[offsets[word] + i]]) points += weights.vowelCrossing;
    if (2 * Math.abs(2 * i + 1 - length) < length) points += weights.middleCrossing;
  }
  points -= weights.crowdedStart * crowding(board, start - 1, -1);
  return points - weights.crowdedEnd * crowding(board, start + length, 1);
}

/** The sum of every word's points where it lies, so that the order of placing does not matter. */
export function boardPoints(board: Board, weights: Weights): number {
  return board.starts.reduce(
    (sum, start, word) => (start === NONE ? sum : sum + placementPoints(board, word, start, weights)),
    0,
  );
}

/** The letters on the three far sides of the cell that closes a word. */
function crowding(board: Board, gap: number, onward: number): number {
  if (board.twins[gap] === 0) return 0;
  const beside = Number(board.isFilled(gap - board.stride)) + Number(board.isFilled(gap + board.stride));
  return beside + Number(board.isFilled(gap + onward));
}
