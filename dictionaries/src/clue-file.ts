// The stored form of the clues, which is searched in place, so opening it costs nothing.
//
//   gridwright-clues 1 <bytes of the index> <bytes of the clue lines>
//   the index, sorted:  ANSWER <tab> references, separated by spaces
//   the clue lines:     text <tab> topics, separated by spaces
//
// A reference is the place of its mark in `MARKS` (one digit, 0 for none), its lag (one digit), then the clue line's
// offset in base 36. A topic is its breadth (one digit) and a code.

export const CLUE_FILE_HEADER = "gridwright-clues 1";

/** What a clue says after its text when the answer is an inflection. */
export const MARKS = {
  plural: "plural",
  present: "third person",
  past: "past tense",
  participle: "past participle",
  gerund: "-ing form",
  comparative: "comparative",
  superlative: "superlative",
} as const;
export type Mark = keyof typeof MARKS;

const MARK_ORDER = Object.keys(MARKS) as Mark[];

export interface Reference {
  offset: number;
  mark?: Mark;
  /** From 0 to 9: how many times less likely than the answer's best clue it is, as a power of two. */
  lag: number;
}

export function encodeReference({ offset, mark, lag }: Reference): string {
  return `${mark ? MARK_ORDER.indexOf(mark) + 1 : 0}${lag}${offset.toString(36)}`;
}

export function decodeReference(text: string): Reference {
  return { mark: MARK_ORDER[Number(text[0]) - 1], lag: Number(text[1]), offset: Number.parseInt(text.slice(2), 36) };
}

/** A topic's breadth is the place of the first of these that its number of members does not pass. */
export const TOPIC_SIZES = [80, 600, 4500, Infinity];

/** A clue as the solver reads it. */
export function displayClue(text: string, mark?: Mark): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (mark ? ` (${MARKS[mark]})` : "");
}
