// The stored form of the clues, which is searched in place, so opening it costs nothing.
//
//   gridwright-clues 1 <bytes of the index> <bytes of the clue lines>
//   the index, sorted:  ANSWER <tab> references, separated by spaces
//   the clue lines:     text <tab> topics, separated by spaces
//
// A reference is one digit, the place of its mark in `MARKS` (0 for none), then the clue line's offset in base 36.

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

export function encodeReference(offset: number, mark?: Mark): string {
  return `${mark ? MARK_ORDER.indexOf(mark) + 1 : 0}${offset.toString(36)}`;
}

export function decodeReference(reference: string): { offset: number; mark?: Mark } {
  return { offset: Number.parseInt(reference.slice(1), 36), mark: MARK_ORDER[Number(reference[0]) - 1] };
}

/** A clue as the solver reads it. */
export function displayClue(text: string, mark?: Mark): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (mark ? ` (${MARKS[mark]})` : "");
}
