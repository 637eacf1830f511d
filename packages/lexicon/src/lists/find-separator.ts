import { COMMA, firstIndex, firstSeparator, SEMICOLON, SEPARATORS, type Separator, splitRow, TAB } from "./fields.js";
import { parseHeader } from "./header.js";
import type { Lines } from "./lines.js";
import { type Detail, MAX_ROWS_ABOVE } from "./sample.js";

/** These also occur inside answers, so they count only when nearly every row has one. */
const SPACE_BEFORE_SCORE: Separator = { pattern: / (?=-?[\d.]{1,20} {0,9}$)/g, character: " " };
const WIDE_GAP: Separator = { pattern: /(?<=\S) {2,99}(?=\S)/g };
const TIGHT_DASH: Separator = { pattern: /[-–](?=[^\s–-]{1,40} \S)|–/g };

/** Excel's way to name the separator: a first line of `sep=;`. */
export function readDeclaredSeparator(lines: Lines): Separator | undefined {
  const goBack = lines.mark();
  const character = /^"?sep=(.)"?[,;\s]*$/i.exec(lines.next() ?? "")?.[1];
  if (character === undefined) {
    goBack();
    return undefined;
  }
  const pattern = new RegExp(`\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`, "g");
  return SEPARATORS.find((separator) => separator.character === character) ?? { pattern, isCsv: true };
}

/** The separator of a header row, which settles the matter. */
export function headerSeparator(lines: readonly string[]): Separator | undefined {
  for (const line of lines.slice(0, MAX_ROWS_ABOVE)) {
    const separator = firstSeparator(line);
    if (separator === undefined || line.length > 2000) continue;
    const cells = splitRow(line, separator).fields.map((field) => field.value);
    if (cells.length > 1 && parseHeader(cells)) return separator;
  }
  return undefined;
}

/** Clues are full of punctuation and answers have little, so each line votes for the separator that it has first. */
export function voteOnSeparator(lines: readonly string[], detail: Detail): Separator {
  const isUsual = (separator: Separator): boolean =>
    lines.filter((line) => firstIndex(separator, line) >= 0).length >= Math.max(2, lines.length * 0.75);
  if (isUsual(TAB)) return TAB;
  const firsts = lines.map(firstSeparator);
  const votes = SEPARATORS.map((separator) => firsts.filter((first) => first === separator).length);
  const most = Math.max(...votes);
  if (most < lines.length * 0.75) {
    const doubtful = (detail === "score" ? [SPACE_BEFORE_SCORE] : []).concat(WIDE_GAP, TIGHT_DASH).find(isUsual);
    if (doubtful) return doubtful;
  }
  // A separator in the first line alone is likely to be a title's.
  const onlyInFirst = most === 1 && lines.length > 2 && firsts.findLastIndex((first) => first !== undefined) === 0;
  if (most === 0 || (onlyInFirst && !firsts[0]?.isCsv)) return detail === "score" ? SEMICOLON : COMMA;
  const leaders = SEPARATORS.filter((_, i) => votes[i] === most);
  return firsts.findLast((first) => first !== undefined && leaders.includes(first)) ?? leaders[0];
}
