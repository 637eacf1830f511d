// Chooses among an answer's senses by the other answers of a themed list.
import type { StoredClue } from "./clue-file.js";

interface ThemeWord {
  answer: string;
  clues: readonly StoredClue[];
}

/** What a shared subject says, by its breadth: both being planets says more than both being things made by people. */
const SUBJECT_LIKENESS = [1, 0.6, 0.2, 0.1];
const SHARED_WORD_LIKENESS = 0.35;
const MENTION_LIKENESS = 0.7;
/** The lag that a sense makes up for when it is closely like the whole theme. */
const THEME_PULL = 16;
const EMPTY_WORD =
  /^(?:that|with|which|from|into|used|having|being|some\w*|usually|especially|often|other|various|several|numerous|made|large|small|more|than|part|kind)$/;

function tellingWords(text: string): string[] {
  const words = text.toLowerCase().match(/[a-z]{4,}/g) ?? [];
  return words.filter((word) => !EMPTY_WORD.test(word)).map(singular);
}

function singular(word: string): string {
  return word.replace(/s$/, "");
}

/** From 0 to 1: how alike a clue, whose telling words are given, and the nearest sense of a theme word are. */
function likeness({ subjects }: StoredClue, words: string[], { answer, clues }: ThemeWord): number {
  let best = words.includes(singular(answer.toLowerCase())) ? MENTION_LIKENESS : 0;
  for (const other of clues) {
    const shared = other.subjects.filter((subject) => subjects.includes(subject));
    const bySubject = Math.max(0, ...shared.map((subject) => SUBJECT_LIKENESS[Number(subject[0])] ?? 0));
    const byWords = tellingWords(other.text).some((word) => words.includes(word)) ? SHARED_WORD_LIKENESS : 0;
    best = Math.max(best, Math.min(1, bySubject + byWords) / (1 + other.lag / 4));
  }
  return best;
}

/** The clues, best first. With no theme they keep their order. */
export function sortByTheme(clues: StoredClue[], theme: ThemeWord[]): StoredClue[] {
  const merit = (clue: StoredClue): number => {
    const words = tellingWords(clue.text);
    const sum = theme.reduce((total, other) => total + likeness(clue, words, other), 0);
    // A long list has several subthemes, so its pull grows faster than its share of likenesses. The added 3 keeps
    // one chance likeness in a very short list from deciding.
    return (THEME_PULL * sum) / (3 + Math.min(theme.length, 10 + theme.length / 3)) - clue.lag;
  };
  return clues
    .map((clue) => ({ clue, merit: merit(clue) }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ clue }) => clue);
}
