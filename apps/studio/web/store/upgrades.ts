import { type Crossword, entriesOf } from "@gridwright/crossword";
import { keyOf } from "../crossword/draft.js";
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

interface Crossword1 {
  readonly crossword: Crossword;
  /** By slot, the answer that its clue was written for, once that answer had changed. */
  readonly writtenFor: Readonly<Record<string, string>>;
}

function crossword2({ writtenFor, ...rest }: Crossword1): unknown {
  const entries = new Map(entriesOf(rest.crossword).map((entry) => [keyOf(entry), entry]));
  const remembered = rest.crossword.clues.flatMap((clue) => {
    const answer = writtenFor[keyOf(clue)];
    const later = (clue.continued ?? []).flatMap((place) => entries.get(keyOf(place)) ?? []);
    return answer === undefined ? [] : { ...clue, parts: [{ ...clue, answer }, ...later], shownAt: clue };
  });
  return { ...rest, remembered };
}

/** The first step turns a value of version 1 into one of version 2, and so on. */
export const UPGRADES: readonly Upgrade[] = [{ crossword: crossword2, wordList: wordList2 }];
