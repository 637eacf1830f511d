import { Alphabet, foldCase, isPalindrome } from "../alphabet.js";
import { Automaton } from "../automaton.js";
import { spareLetters } from "./scripts.js";

/** What a puzzle is made of, each word as its cells. */
export interface Ingredients {
  /** All different, and none the reverse of another. */
  readonly words: readonly (readonly string[])[];
  /** Words that must not appear by chance, in any case. */
  readonly banned: readonly (readonly string[])[];
  readonly message: readonly string[];
}

/** Marks a pattern that belongs to no word of the puzzle. */
export const BANNED = -1;
/** Covers every casing of a word of six letters. Longer ones hardly arise by chance. */
const MOST_CASINGS = 64;

/** The words to hide and the words to keep out, as numbers. It does not change during a search. */
export class WordSet {
  readonly alphabet = new Alphabet();
  readonly count: number;
  /** Every word's letters, one word after another. */
  readonly letters: Int32Array;
  /** Where each word starts in `letters`; one more entry closes the last. */
  readonly offsets: Int32Array;
  readonly lengths: Int32Array;
  readonly longest: number;
  readonly message: readonly number[];
  /** Other letters of the words' script, for cells where none of their own can stand. */
  readonly spare: readonly number[];

  /** Finds the words and the banned words, forwards and backwards, so that one pass along a line is enough. */
  readonly automaton: Automaton;
  /** For each of the automaton's patterns, its word or BANNED. */
  readonly patternWords: readonly number[];
  readonly longestPattern: number;
  /** 1 for each pattern that is part of a longer word. */
  readonly nested: Uint8Array;
  /** The letters that are one letter but for case, by their folded form. */
  private readonly cases = new Map<string, number[]>();

  constructor({ words, banned, message }: Ingredients) {
    const number = (cells: readonly string[]): number[] => cells.map((cell) => this.alphabet.add(cell));
    const spellings = words.map(number);
    this.count = words.length;
    this.letters = Int32Array.from(spellings.flat());
    this.lengths = Int32Array.from(spellings, (spelling) => spelling.length);
    this.offsets = new Int32Array(this.count + 1);
    for (let word = 0; word < this.count; word++) this.offsets[word + 1] = this.offsets[word] + this.lengths[word];
    this.longest = Math.max(...this.lengths);
    this.spare = number(spareLetters(this.alphabet.letters.slice(1)));
    this.message = number(message);

    this.alphabet.letters.forEach((letter, index) => {
      if (index > 0) this.cases.set(foldCase(letter), [...(this.cases.get(foldCase(letter)) ?? []), index]);
    });
    const patterns: number[][] = [];
    const patternWords: number[] = [];
    const addPattern = (spelling: number[], word: number): void => {
      for (const form of isPalindrome(spelling) ? [spelling] : [spelling, spelling.toReversed()]) {
        patterns.push(form);
        patternWords.push(word);
      }
    };
    // Words come first, so that a banned word which the list asks for counts as the list's.
    spellings.forEach(addPattern);
    for (const cells of banned) for (const spelling of this.inEveryCase(cells)) addPattern(spelling, BANNED);

    this.automaton = new Automaton(patterns, this.alphabet.size);
    this.patternWords = patternWords;
    this.longestPattern = patterns.reduce((most, pattern) => Math.max(most, pattern.length), 0);
    this.nested = new Uint8Array(patterns.length);
    for (const spelling of spellings) for (const form of [spelling, spelling.toReversed()]) this.markNested(form);
  }

  /** The ways to write a word with the letters at hand. There is at most one, unless the puzzle mixes cases. */
  private inEveryCase(cells: readonly string[]): number[][] {
    const choices: number[][] = [];
    for (const cell of cells) {
      const forms = this.cases.get(cell) ?? this.cases.get(foldCase(cell));
      if (forms === undefined) return [];
      choices.push(forms);
    }
    if (choices.every((forms) => forms.length === 1)) return [choices.map(([form]) => form)];
    let spellings: number[][] = [[]];
    for (const forms of choices) {
      spellings = spellings.flatMap((start) => forms.map((form) => [...start, form])).slice(0, MOST_CASINGS);
    }
    return spellings;
  }

  private markNested(spelling: readonly number[]): void {
    const { automaton } = this;
    let state = 0;
    for (const letter of spelling) {
      state = automaton.next(state, letter);
      for (let match = automaton.match[state]; match !== 0; match = automaton.shorterMatch(match)) {
        if (automaton.depth[match] < spelling.length) this.nested[automaton.pattern[match]] = 1;
      }
    }
  }
}
