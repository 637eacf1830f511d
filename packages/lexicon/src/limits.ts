/** The largest input that the project accepts. Anything past a limit is refused before work starts. */
export const LIMITS = Object.freeze({
  /** Cells along one side of a crossword or kakuro grid. */
  gridSide: 100,
  /** Cells along one side of a free-form layout whose list is too long for `gridSide`: the most that .puz can hold. */
  layoutSide: 255,
  /** Cells along one side of a word search. */
  wordSearchSide: 2000,
  /** Entries in one word list. */
  listEntries: 5_000_000,
  /** Words in one layout or generated word search. */
  puzzleWords: 2000,
  /** Bytes in one file. */
  fileBytes: 256 * 1024 * 1024,
});
