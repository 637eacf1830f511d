import { graphemes } from "@gridwright/lexicon";
import type { Answered } from "./anchors.js";
import type { Clue } from "./crossword.js";

/** No word has three digits of letters, so a year is not taken for a length. */
const LENGTHS = String.raw`\d\d?(?:[-,.'’ ]+\d\d?)*`;
const CLOSING = new RegExp(String.raw`\((${LENGTHS})\)$`);
const ONLY_LENGTHS = new RegExp(`^${LENGTHS}$`);

/** "Chill (3,5)" is "Chill" and "3,5". */
export function splitEnumeration(text: string): [text: string, enumeration: string | undefined] {
  const found = CLOSING.exec(text.trimEnd());
  return found ? [text.slice(0, found.index).trimEnd(), found[1]] : [text, undefined];
}

/** What is wrong with the lengths that a clue gives, as a clause. A rebus may count as one letter or as all its own. */
export function enumerationFault(
  { text, enumeration }: Pick<Clue, "text" | "enumeration">,
  parts: readonly Answered[],
): string | undefined {
  const [, closing] = splitEnumeration(text);
  if (closing && enumeration && closing !== enumeration)
    return `has two enumerations, (${closing}) and (${enumeration})`;
  const lengths = enumeration ?? closing ?? "";
  if (!ONLY_LENGTHS.test(lengths)) return undefined;
  const total = lengths.split(/\D+/).reduce((sum, length) => sum + Number(length), 0);
  const letters = graphemes(parts.map(({ answer }) => answer).join("")).length;
  const isRight = total === letters || total === parts.flatMap(({ cells }) => cells).length;
  return isRight ? undefined : `says (${lengths}), but its answer has ${letters} letters`;
}
