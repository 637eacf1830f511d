/**
 * Splits a row into fields. CSV quoting is honoured wherever it is well formed, and anything else is taken as typed,
 * because people write `cat,"Meow" is its cry` by hand and a CSV parser would refuse or mangle that.
 */
import { LIMITS } from "../limits.js";
import { tooManyEntries } from "../list-builder.js";
import type { Lines } from "./lines.js";

/** What stands between the fields of a row. */
export interface Separator {
  /** Has the `g` flag, for searching from a position. */
  readonly pattern: RegExp;
  /** The character, when the separator is always one and the same. */
  readonly character?: string;
  /** Whether spreadsheets write it, so that rows may be padded and quotes are surely CSV's. */
  readonly isCsv?: boolean;
  /** For one that also occurs inside answers: how much it weighs against a reading, for each line. */
  readonly weight?: number;
  /** Whether it is a mere space, which is all that parts the words of a phrase or a title. */
  readonly isSpace?: boolean;
  /** Whether it also closes the last field, as a bracket does. */
  readonly isPair?: boolean;
}

export const TAB: Separator = { pattern: /\t/g, character: "\t", isCsv: true };
export const SEMICOLON: Separator = { pattern: /[;；؛]/g, character: ";", isCsv: true };
/** Not the comma of an enumeration such as (3,5). */
export const COMMA: Separator = {
  pattern: /[,，、،](?!(?<=\([\d, -]{2,20})[\d, -]{1,20}\))/g,
  character: ",",
  isCsv: true,
};
const COLON: Separator = { pattern: /[:：]/g, character: ":" };
const DASH: Separator = { pattern: /-{1,3}>|=>|→|(?<=\s)[-–—]{1,3}|[-–—]{1,3}(?=\s)|—|--/g };
const BAR: Separator = { pattern: /\|/g, character: "|", isCsv: true };
const EQUALS: Separator = { pattern: /=/g, character: "=" };

/** The separators that any row may use, the least likely to be part of an answer first. */
export const SEPARATORS: readonly Separator[] = [TAB, SEMICOLON, BAR, DASH, COLON, EQUALS, COMMA];

/** "Fruits: apple, pear, plum" */
export const LABEL_THEN_COMMAS: Separator = {
  pattern: /(?<=^[^,:]{1,40}):(?=.*,)|,(?<=^[^,:]{1,40}:.{0,500})/g,
  weight: 0.3,
};

/** These part fields only in a list that reads better for it. A function, as their patterns are slow to compile. */
export const weakSeparators = (): readonly Separator[] => [
  // Aligned columns, "1. cat 6. duck", "cat / A pet" and "What purrs? cat"
  { pattern: /(?<=\S) {2,99}(?=\S)/g, weight: 0.1 },
  { pattern: /(?<=\S)\s{1,99}(?=\d{1,3}[.)]\s)/g, weight: 0.1 },
  { pattern: / \/ |(?<=\?) (?=[^?]{1,40}$)/g, weight: 0.1 },
  // "cat (a pet)", "Bees make ____. (honey)" and "cat......a pet"
  { pattern: / \((?=\p{L}[^()]{0,200}\) {0,9}$)|\)(?<= \(\p{L}[^()]{0,200}\)) {0,9}$/gu, weight: 0.1, isPair: true },
  { pattern: /\.{4,99}|…{2,99}/g, weight: 0.1 },
  // "cat-A pet", "gato/cat", "ice cream A cold treat" and any space
  { pattern: /[-–](?=[^\s–-]{1,40} \S)|–/g, weight: 0.3 },
  { pattern: /\//g, weight: 0.35 },
  { pattern: / (?=\p{Lu}\p{Ll}|[AI] )/gu, weight: 0.9, isSpace: true },
  { pattern: /(?<=\S)\s{1,99}/g, weight: 0.9, isSpace: true },
  LABEL_THEN_COMMAS,
];
export const SPACE_BEFORE_SCORE: Separator = { pattern: / (?=-?[\d.]{1,20} {0,9}$)/g, character: " ", weight: 0 };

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

export interface Field {
  /** Trimmed, and without CSV quotes. */
  readonly value: string;
  readonly quoted: boolean;
  /** Where the field lies in its row. */
  readonly start: number;
  readonly end: number;
}

export interface Row {
  readonly text: string;
  /** Without the empty fields at the end. */
  readonly fields: readonly Field[];
  /** How many fields there are with those. */
  readonly width: number;
  /** The first field that opens a quotation which the text does not close. */
  readonly unclosed: number | undefined;
}

/** A quoted clue may go on for this many more lines. Past that, its quote is taken for a stray one. */
const MAX_CONTINUATIONS = 30;

function find(separator: Separator, text: string, from: number): RegExpExecArray | null {
  separator.pattern.lastIndex = from;
  return separator.pattern.exec(text);
}

/** Where the separator first occurs after the quotation that may open the text, or -1. */
export function firstIndex(separator: Separator, text: string): number {
  return find(separator, text, text[0] === '"' ? closingQuote(text, 0) + 1 : 0)?.index ?? -1;
}

/** The separator that comes first in the text. */
export function firstSeparator(text: string): Separator | undefined {
  let first: Separator | undefined;
  let least = text.length;
  for (const separator of SEPARATORS) {
    const index = firstIndex(separator, text);
    if (index < 0 || index >= least) continue;
    first = separator;
    least = index;
  }
  return first;
}

function closingQuote(text: string, open: number): number {
  let at = text.indexOf('"', open + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** Counts the fields of a huge line before any is made. */
function checkFieldCount(text: string, { pattern }: Separator): void {
  if (text.length <= LIMITS.listEntries) return;
  pattern.lastIndex = 0;
  for (let count = 1; pattern.test(text); count++) if (count > LIMITS.listEntries) throw tooManyEntries();
}

export function splitRow(text: string, separator: Separator): Row {
  checkFieldCount(text, separator);
  const fields: Field[] = [];
  let unclosed: number | undefined;
  for (let start = 0; start <= text.length; ) {
    let open = start;
    while (text[open] === " ") open++;
    const close = text[open] === '"' ? closingQuote(text, open) : undefined;
    if (close === -1) unclosed ??= fields.length;
    const afterQuote = close !== undefined && close >= 0 ? find(separator, text, close + 1) : undefined;
    const quoted = afterQuote !== undefined && text.slice((close ?? 0) + 1, afterQuote?.index).trim() === "";
    const next = quoted ? afterQuote : find(separator, text, start);
    const end = next?.index ?? text.length;
    const value = quoted ? text.slice(open + 1, close).replaceAll('""', '"') : text.slice(start, end);
    fields.push({ value: value.trim(), quoted, start, end });
    start = end + (next?.[0].length ?? 1);
  }
  const width = fields.length;
  while (fields.at(-1)?.value === "") fields.pop();
  return { text, fields, width, unclosed };
}

/** Splits a line just read from `lines`, reading on when a quoted field runs over several. */
export function readRow(line: string, separator: Separator, lines: Lines): Row {
  const single = splitRow(line, separator);
  if (single.unclosed === undefined) return single;
  const goBack = lines.mark();
  let text = line;
  for (let count = 0; count < MAX_CONTINUATIONS; count++) {
    const more = lines.next();
    if (more === undefined) break;
    text += `\n${more}`;
    if (!more.includes('"')) continue;
    const row = splitRow(text, separator);
    const closed = row.fields.slice(0, row.unclosed);
    if (closed.some((field) => !field.quoted && row.text.slice(field.start, field.end).includes("\n"))) break;
    if (row.unclosed === undefined) return row;
  }
  goBack();
  return single;
}

/** 1,250 is read as a whole number, though in much of the world it is 1.25. */
export function hasDoubtfulComma(text: string): boolean {
  return /^[1-9]\d{0,2},\d{3}$/.test(text);
}

/** A score as people and spreadsheets write one: 50, -5, 47.5, 47,5, 5E+01 or 1,250,000. Undefined for other text. */
export function parseScore(typed: string): number | undefined {
  if (typed.length > 32) return undefined;
  const text = typed.normalize("NFKC");
  const isGrouped = hasDoubtfulComma(text) || /^\d{1,3}(?:(?:[,.]\d{3}){2,}|(?:[\s'’]\d{3})+)$/.test(text);
  const plain = isGrouped ? text.replace(/\D/g, "") : text.replace("\u2212", "-").replace(",", ".");
  if (!/^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,2})?%?$/i.test(plain)) return undefined;
  return Number.parseFloat(plain) + 0;
}
