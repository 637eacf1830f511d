import { InputError } from "@gridwright/lexicon";

const MOST_NAMED = 8;

/** "猫 (U+732B), 犬 (U+72AC) and 3 more". */
export function nameCharacters(characters: readonly string[]): string {
  const code = (character: string): string =>
    `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  const named = characters.slice(0, MOST_NAMED).map((cluster) => `${cluster} (${[...cluster].map(code).join(" ")})`);
  const rest = characters.length - named.length;
  return named.join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

/** A grid holds characters that no font has, so the puzzle could not be solved from the page. */
export class MissingCharactersError extends InputError {
  constructor(readonly characters: readonly string[]) {
    super(`the grid cannot be printed, because the font lacks ${nameCharacters(characters)}`);
  }
}
