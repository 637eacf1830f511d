/** What a solver has written. The lists have an item for each cell, or in a word search for each word. */
export interface Sheet {
  /** A cell's letters or digit, or "". For a word that is found, the index of the place where it was ringed. */
  readonly entries: readonly string[];
  /** A kakuro cell's pencil marks, as "137". Otherwise "1" for a letter in pencil, or a word whose start is shown. */
  readonly marks: readonly string[];
  /** The indices of the entries that were revealed. */
  readonly revealed: readonly number[];
}

/** A game as it stands, as plain data to store. */
export interface Progress extends Sheet {
  readonly version: 1;
  readonly seconds: number;
  readonly solved: boolean;
}

/** Whether a stored value has the shape of a game's progress, with `size` entries. */
export function isProgress(value: unknown, size: number): value is Progress {
  const { version, entries, marks, revealed, seconds } = (value ?? {}) as Progress;
  const texts = (list: unknown): boolean =>
    Array.isArray(list) && list.length === size && list.every((item) => typeof item === "string");
  const upTo = (number: number, end: number): boolean => Number.isInteger(number) && number >= 0 && number < end;
  return (
    version === 1 &&
    texts(entries) &&
    texts(marks) &&
    upTo(seconds, Infinity) &&
    Array.isArray(revealed) &&
    revealed.every((index) => upTo(index, size))
  );
}

/** Where a puzzle's progress is stored: an FNV-1a hash of whatever tells the puzzle from others. */
export function storageKey(identity: unknown): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(identity))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return `gridwright.play.${hash.toString(36)}`;
}
