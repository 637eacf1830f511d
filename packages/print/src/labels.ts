/** Every word that a page adds to the puzzle's own. Replace them to print in another language; "" leaves one out. */
export const LABELS = Object.freeze({
  crossword: "Crossword",
  wordsearch: "Word Search",
  kakuro: "Kakuro",
  book: "Puzzles",
  across: "Across",
  down: "Down",
  name: "Name",
  date: "Date",
  answers: "Answers",
  answerPage: "Answers on page",
  continued: "continued",
  notes: "Notes",
  wordBank: "Word bank",
  letters: "letters",
  rows: "Rows",
  columns: "columns",
  message: "Hidden message",
  secret: "Secret words",
  notFound: "Not in the grid",
  fillInRules: "Fit every word into the grid.",
  wordsearchRules: "Find each word in the grid.",
  messageRules: "The unused letters spell a message.",
  kakuroRules: "Write a digit from 1 to 9 in each white cell. Each run adds up to its clue and repeats no digit.",
});

export type Labels = Record<keyof typeof LABELS, string>;
