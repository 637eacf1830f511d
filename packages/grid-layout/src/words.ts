import { foldAccents } from "@gridwright/lexicon";

/** Latin, Greek and Cyrillic. In other scripts no cell counts as a vowel. */
const VOWEL = /^[AEIOUΑΕΗΙΟΥΩАЕИОУЫЭЮЯІЇЄ]/;

/** The words of one puzzle with their letters numbered from 0, packed for the search. */
export class Words {
  readonly count: number;
  /** Every word's letters, one word after another. */
  readonly letters: Int32Array;
  /** Where each word begins in `letters`. */
  readonly offsets: Int32Array;
  readonly lengths: Int32Array;
  /** For each letter, whether it is a vowel. */
  readonly vowels: readonly boolean[];
  /** For each letter, the indices in `letters` where it occurs. */
  readonly occurrences: readonly (readonly number[])[];
  /** For each index in `letters`, the word that it belongs to. */
  readonly wordAt: Int32Array;

  constructor(spellings: readonly (readonly string[])[]) {
    const cells = spellings.flat();
    const alphabet = [...new Set(cells)];
    const numbers = new Map(alphabet.map((letter, number) => [letter, number]));
    this.count = spellings.length;
    this.letters = Int32Array.from(cells, (cell) => numbers.get(cell) ?? 0);
    this.lengths = Int32Array.from(spellings, (spelling) => spelling.length);
    this.offsets = new Int32Array(this.count);
    for (let word = 1; word < this.count; word++) this.offsets[word] = this.offsets[word - 1] + this.lengths[word - 1];
    this.vowels = alphabet.map((letter) => VOWEL.test(foldAccents(letter)));
    this.wordAt = Int32Array.from(spellings.flatMap((spelling, word) => spelling.map(() => word)));
    const occurrences = alphabet.map((): number[] => []);
    for (const [index, letter] of this.letters.entries()) occurrences[letter].push(index);
    this.occurrences = occurrences;
  }

  /** The numbers of all the words. */
  all(): number[] {
    return Array.from({ length: this.count }, (_, word) => word);
  }
}
