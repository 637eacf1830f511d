/** Numbers the different letters from 1, in the order met. 0 is left for cells that hold none. */
export class Alphabet {
  /** The letter with each number. */
  readonly letters: string[] = [""];
  private readonly numbers = new Map<string, number>();

  /** One more than the highest number. */
  get size(): number {
    return this.letters.length;
  }

  add(letter: string): number {
    let number = this.numbers.get(letter);
    if (number === undefined) {
      number = this.letters.push(letter) - 1;
      this.numbers.set(letter, number);
    }
    return number;
  }

  /** A letter's number, or 0 when it has none. */
  numberOf(letter: string): number {
    return this.numbers.get(letter) ?? 0;
  }
}

/** One form for a letter in either case. Going by way of lower case brings ẞ and ß together. */
export function foldCase(letter: string): string {
  return letter.toLowerCase().toUpperCase();
}

export function isPalindrome(spelling: readonly number[]): boolean {
  return spelling.every((letter, index) => letter === spelling[spelling.length - 1 - index]);
}
