// The stored form of the clues, which is searched in place, so opening it costs nothing.
//
//   gridwright-clues 2 <bytes of the lines>
//   the lines, sorted:  ANSWER <tab> the answer with its word breaks, if it has any <tab> clue <tab> clue ...
//   and after them:     an American spelling in lower case <tab> the British one
//
// A clue is its kind's place in `KINDS` (one digit), its lag (one digit), its text, then a bar before each of its
// subjects. A subject is its breadth (one digit) and a code.

import { InputError } from "@gridwright/lexicon";

const HEADER = "gridwright-clues 2";
const NEWLINE = 10;

/** For children and learners; an early-week newspaper; wordplay. */
export const CLUE_LEVELS = ["easy", "standard", "tricky"] as const;
export type ClueLevel = (typeof CLUE_LEVELS)[number];

/** After the bank's levels come the clues of the topics, and WordNet's definitions. */
const KINDS = [...CLUE_LEVELS, "topic", "definition"] as const;

/** A subject's breadth is the place of the first of these that its number of members does not pass. */
export const SUBJECT_SIZES = [80, 600, 4500, Infinity];

export interface StoredClue {
  readonly text: string;
  readonly kind: (typeof KINDS)[number];
  /** From 0 to 9: how many times less likely than the answer's everyday sense it is, as a power of two. */
  readonly lag: number;
  /** The classes, fields and topics that its sense belongs to, each starting with its breadth. */
  readonly subjects: readonly string[];
}

export interface StoredAnswer {
  /** Set for a phrase: its words, with spaces and hyphens. */
  readonly phrase?: string | undefined;
  readonly clues: readonly StoredClue[];
}

export function encodeClues(answers: ReadonlyMap<string, StoredAnswer>, british: ReadonlyMap<string, string>): string {
  const field = ({ kind, lag, text, subjects }: StoredClue): string =>
    [`${KINDS.indexOf(kind)}${lag}${text}`, ...subjects].join("|");
  const lines = [
    ...Array.from(answers, ([answer, { phrase = "", clues }]) => [answer, phrase, ...clues.map(field)]),
    ...british,
  ].map((fields) => `${fields.join("\t")}\n`);
  const body = lines.sort().join("");
  return `${HEADER} ${new TextEncoder().encode(body).length}\n${body}`;
}

const decoder = new TextDecoder();

export class ClueFile {
  private readonly lines: Uint8Array;

  constructor(bytes: Uint8Array) {
    const start = bytes.subarray(0, 64).indexOf(NEWLINE) + 1;
    const header = new RegExp(`^${HEADER} (\\d+)\n$`).exec(decoder.decode(bytes.subarray(0, start)));
    if (!header) throw new InputError("not a clue file of this version of Gridwright");
    if (start + Number(header[1]) !== bytes.length) throw new InputError("the clue file is incomplete");
    this.lines = bytes.subarray(start);
  }

  answer(key: string): StoredAnswer {
    const [phrase, ...fields] = this.fieldsOf(key);
    const clues = fields.map((field): StoredClue => {
      const [text, ...subjects] = field.slice(2).split("|");
      return { text, kind: KINDS[Number(field[0])], lag: Number(field[1]), subjects };
    });
    return { phrase: phrase || undefined, clues };
  }

  /** The British spelling of a word in lower case, if it has another. */
  britishSpelling(word: string): string | undefined {
    return this.fieldsOf(word)[0];
  }

  /** A binary search over the lines. */
  private fieldsOf(key: string): string[] {
    const { lines } = this;
    for (let [low, high] = [0, lines.length]; low < high; ) {
      const middle = (low + high) >>> 1;
      const start = middle === 0 ? 0 : lines.lastIndexOf(NEWLINE, middle - 1) + 1;
      const newline = lines.indexOf(NEWLINE, middle);
      const end = newline < 0 ? lines.length : newline;
      const [found, ...fields] = decoder.decode(lines.subarray(start, end)).split("\t");
      if (found === key) return fields;
      if (found < key) low = end + 1;
      else high = start;
    }
    return [];
  }
}
