import { LANGUAGES, languageOf } from "@gridwright/lexicon";
import { phrasesOf } from "../phrasebook.js";
import { SCRIPT } from "./assets.generated.js";

/**
 * The script that defines `<gridwright-puzzle>`, for a site with no bundler to serve as a file.
 * @param languages those that it can speak; a puzzle in another gets the first
 */
export function playerScript(languages: readonly string[] = LANGUAGES): string {
  const phrasebook = Object.fromEntries(languages.map(languageOf).map((lang) => [lang, phrasesOf(lang)]));
  return `{const PHRASEBOOK=${JSON.stringify(phrasebook)};\n${SCRIPT}}`;
}
