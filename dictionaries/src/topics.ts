import { InputError } from "@gridwright/lexicon";

/** A themed list. */
export interface Topic {
  /** Fit to be a puzzle's title. */
  readonly name: string;
  /** Such as "Nature" or "History". */
  readonly group: string;
  /** Other names that find it. */
  readonly synonyms: readonly string[];
  /** Each as it is written, with an easy clue in the topic's sense. */
  readonly words: readonly { readonly text: string; readonly clue: string }[];
}

const FORMAT = "gridwright-topics 1";

export function encodeTopics(topics: readonly Topic[]): string {
  return JSON.stringify({ format: FORMAT, topics });
}

/** The topics in the bytes of `TOPICS_FILE`. Throws an `InputError` for any other file. */
export function decodeTopics(bytes: Uint8Array): Topic[] {
  const text = new TextDecoder().decode(bytes);
  if (!text.startsWith(`{"format":"${FORMAT}"`) || !text.endsWith("]}]}")) {
    throw new InputError("not a whole topics file of this version of Gridwright");
  }
  return JSON.parse(text).topics;
}
