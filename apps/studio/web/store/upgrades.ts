import type { Part } from "./schemas.js";

/** For each part that changed in a version, how to get there from the version before. */
export type Upgrade = Readonly<Partial<Record<Part, (value: never) => unknown>>>;

interface WordList1 {
  readonly kind: "crossword" | "wordsearch";
  readonly fixedSize: boolean;
  readonly tight: boolean;
  readonly width: number;
  readonly height: number;
}

/** Both kinds shared one size. It stays with the kind that was on show. */
function wordList2({ fixedSize, tight, width, height, ...rest }: WordList1): unknown {
  const chosen = fixedSize && { [rest.kind === "crossword" ? "limit" : "size"]: { width, height } };
  return { ...rest, size: tight ? "tight" : "roomy", ...chosen };
}

/** The first step turns a value of version 1 into one of version 2, and so on. */
export const UPGRADES: readonly Upgrade[] = [{ wordList: wordList2 }];
