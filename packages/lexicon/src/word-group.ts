/** Letter codes: bytes while the alphabet has at most 256 letters. */
export type LetterCodes = Uint8Array | Uint16Array;

/** The words of one length. The arrays are shared between lists, so never write to them. */
export interface WordGroup {
  /** Cells in each word. */
  readonly length: number;
  /** Words in the group. */
  readonly count: number;
  /** `count * length` indexes into the list's alphabet: word `i` starts at `i * length`. */
  readonly letters: LetterCodes;
  /** The score of each word. */
  readonly scores: Float64Array;
}

/** A word list as plain data that survives `structuredClone` and `postMessage`. */
export interface WordListData {
  readonly alphabet: readonly string[];
  /** Shortest first, and none empty. */
  readonly groups: readonly WordGroup[];
}

/** The most letters that 16-bit codes can tell apart. */
export const MAX_LETTERS = 0x10000;

export function allocateCodes(alphabetSize: number, size: number): LetterCodes {
  return alphabetSize <= 256 ? new Uint8Array(size) : new Uint16Array(size);
}

export function allocateGroup(alphabetSize: number, length: number, count: number): WordGroup {
  return { length, count, letters: allocateCodes(alphabetSize, count * length), scores: new Float64Array(count) };
}

/** A to Z come first, so that they keep their codes when a list gains digits or accented letters. */
export function sortAlphabet(letters: Iterable<string>): string[] {
  const sorted = [...letters].sort();
  const isPlain = (letter: string): boolean => letter.length === 1 && letter >= "A" && letter <= "Z";
  return [...sorted.filter(isPlain), ...sorted.filter((letter) => !isPlain(letter))];
}

/** For each letter of `from`, its code in `to`; 0 for a letter that `to` lacks. */
export function codeMap(from: readonly string[], to: readonly string[]): Uint16Array {
  const codes = new Map(to.map((letter, code) => [letter, code]));
  return Uint16Array.from(from, (letter) => codes.get(letter) ?? 0);
}

export function recode(source: LetterCodes, map: Uint16Array, target: LetterCodes): void {
  for (let at = 0; at < source.length; at++) target[at] = map[source[at]];
}

/** The list's groups, spelled in another alphabet that has every letter they use. */
export function respell(list: WordListData, alphabet: readonly string[]): readonly WordGroup[] {
  const sameWidth = alphabet.length <= 256 === list.alphabet.length <= 256;
  const sameCodes = list.alphabet.every((letter, code) => code >= alphabet.length || alphabet[code] === letter);
  if (sameWidth && sameCodes) return list.groups;
  const map = codeMap(list.alphabet, alphabet);
  return list.groups.map((group) => {
    const letters = allocateCodes(alphabet.length, group.letters.length);
    recode(group.letters, map, letters);
    return { ...group, letters };
  });
}

/** The same list, with an alphabet of only the letters that its words use. */
export function trimAlphabet(list: WordListData): WordListData {
  const used = new Uint8Array(list.alphabet.length);
  let unseen = used.length;
  for (const group of list.groups) unseen = markLetters(group.letters, used, unseen);
  const alphabet = list.alphabet.filter((_, code) => used[code] === 1);
  return { alphabet, groups: respell(list, alphabet) };
}

function markLetters(letters: LetterCodes, used: Uint8Array, unseen: number): number {
  let left = unseen;
  for (let at = 0; at < letters.length && left > 0; at++) {
    if (used[letters[at]] !== 0) continue;
    used[letters[at]] = 1;
    left--;
  }
  return left;
}

/** The group without these rows, which must ascend. */
export function dropRows(group: WordGroup, rows: readonly number[]): WordGroup {
  if (rows.length === 0) return group;
  const { length } = group;
  const letters = group.letters.slice();
  const scores = group.scores.slice();
  let count = rows[0];
  for (let i = 0; i < rows.length; i++) {
    const from = rows[i] + 1;
    const end = i + 1 < rows.length ? rows[i + 1] : group.count;
    if (from === end) continue;
    letters.copyWithin(count * length, from * length, end * length);
    scores.copyWithin(count, from, end);
    count += end - from;
  }
  return { length, count, letters: letters.subarray(0, count * length), scores: scores.subarray(0, count) };
}
