import { InputError } from "@gridwright/lexicon";

const HEADER = "gridwright-words 1";

export function encodeWords(words: readonly string[]): string {
  return `${HEADER} ${words.length}\n${words.join("\n")}\n`;
}

/** The words in the bytes of `FAMILIAR_WORDS_FILE` or `RUDE_WORDS_FILE`. Throws an `InputError` for any other file. */
export function decodeWords(bytes: Uint8Array): string[] {
  const [header, ...lines] = new TextDecoder().decode(bytes).split("\n");
  const words = lines.slice(0, -1);
  if (header !== `${HEADER} ${words.length}`)
    throw new InputError("not a whole word file of this version of Gridwright");
  return words;
}
