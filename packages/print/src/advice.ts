/** How to play each kind of puzzle, as a book in English explains it. */
export const ADVICE = {
  crossword: [
    "Write the answer to each clue in the grid, one letter to a square. An answer starts in the square that has its number, and runs across or down. Spaces and hyphens are left out.",
    "Begin with the clues that you are sure of. Each answer gives you letters for the words that cross it, so a clue that beats you now may be easy later.",
  ],
  fillIn: [
    "Fit every listed word into the grid, across or down, one letter to a square. Each word is used once, and spaces and hyphens are left out. There is only one way to do it.",
    "Begin with any letters that are given, or with a length that only one word has. Then try the words that cross it. Tick off each word as you place it.",
  ],
  codeword: [
    "Each number in the grid stands for a letter, and the same number is always the same letter. Every letter of the alphabet is used. Work out the code so that the grid fills with words, across and down.",
    "A few letters are given to start you off. Write each letter that you find wherever its number appears, and in the boxes under the grid, and cross it off the alphabet.",
    "Look for double letters and common endings. The number that you see most often is likely to be E.",
  ],
  wordsearch: [
    "Find each word in the grid and draw a ring around it. Words run in straight lines, and may share letters. Spaces and hyphens are left out.",
    "In an easy puzzle the words run across or down. A medium one adds diagonals, and in a hard one words may run backwards too.",
    "If a word hides well, look for its rarest letter, or for a double letter, and try each direction from there.",
  ],
  kakuro: [
    "Write a digit from 1 to 9 in each white square. Each run of white squares must add up to its clue, and may not use a digit twice. A clue above a diagonal line is for the run to its right. A clue below the line is for the run beneath it.",
    "Begin with the sums that can be made in only one way. In two squares, 3 is 1 and 2, 4 is 1 and 3, 16 is 7 and 9, and 17 is 8 and 9. In three squares, 6 is 1, 2 and 3, and 24 is 7, 8 and 9.",
    "Where two runs cross, the square must suit both. If a 3 and a 4 of two squares cross, they can share only the 1.",
  ],
} as const;
