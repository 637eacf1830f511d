import { InputError, someOf } from "@gridwright/lexicon";

const MOST_NAMED = 8;

/** "猫 (U+732B), 犬 (U+72AC) and 3 more". */
export function nameCharacters(characters: readonly string[]): string {
  const code = (character: string): string =>
    `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  return someOf(characters, MOST_NAMED, (cluster) => `${cluster} (${[...cluster].map(code).join(" ")})`);
}

/** A grid holds characters that no font has, so the puzzle could not be solved from the page. */
export class MissingCharactersError extends InputError {
  constructor(readonly characters: readonly string[]) {
    super(`the grid cannot be printed, because the font lacks ${nameCharacters(characters)}`);
  }
}
