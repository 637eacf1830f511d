/**
 * How much it tells against a reading to take a text for an answer, a clue, a title or a header. A plain word as an
 * answer weighs nothing, and something that is out of the ordinary but happens, such as a missing clue, weighs 1.
 */
import { type Cut, cellsOf, type Entry, entriesOf, isRunOfAnswers, ownSeparator } from "./columns.js";
import { parseScore } from "./fields.js";
import { hasFormLabel, isDirection, isFullHeader, isSeries, nameOf } from "./header.js";
import { stripMarker } from "./markers.js";
import type { SampleRow } from "./sample.js";

/** A line that the reading cannot use at all. */
const UNEXPLAINED = 2.2;
/** Dropping a line that could be an answer, when nothing speaks for it. */
const DROPPED = 2.5;

/** The small words that hold a phrase together, and that a row of separate answers lacks. */
const GLUE =
  /(?:^|\s)(?:an?|the|of|and|or|in|on|at|to|for|with|by|as|than|from|out|off|not?|my|is|it|you|your|up|el|l[aeo]s?|une?|una|de[lrs]?|d[iu]e?|das?|het|et|und|y)(?:\s|$)/i;

const PART_OF_SPEECH = /^\(?(?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)?$/i;

const wordCount = (text: string): number => text.split(/\s+/, 50).length;
const isNumber = (text: string): boolean => /\d/.test(text) && parseScore(text) !== undefined;

/** How a text uses capitals. A title or a header tends to differ in this from what stands below it. */
function caseOf(text: string): "lower" | "upper" | "Title Case" | "Sentence" {
  if (!/^\P{L}*\p{Lu}/u.test(text)) return "lower";
  if (!/\p{Ll}/u.test(text)) return "upper";
  return /\s\p{Lu}\S*$/u.test(text.slice(-40)) ? "Title Case" : "Sentence";
}

/** A word or two in brackets is a remark, as in "run (verb)". More is likelier a clue. */
function asAnswer(typed: string): number {
  const [text, remark = ""] = typed.slice(0, 200).split(/(?<=\S) {0,3}\(([^()]*)\)$/);
  return asBareAnswer(text) + (/\p{L} \S+ \p{L}/u.test(remark) ? 0.6 : 0);
}

function asBareAnswer(text: string): number {
  if (/^[A-Za-z]{4,20}$/.test(text) && !GLUE.test(text)) return 0;
  if (isNumber(text)) return 0.9;
  const words = wordCount(text);
  // Words with nothing to hold them together may be several answers.
  const own = caseOf(text);
  const isHeld = GLUE.test(text) || (words > 2 && own === "Sentence");
  const spaces = isHeld
    ? Math.min(words - 1, 3) * 0.25
    : (words - 1) * (own === "Title Case" ? 0.3 : words > 3 ? 0.6 : 0.4);
  return (
    spaces +
    Math.max(0, text.length - 25) / 10 +
    (text === "" || /[:;=|/&@#$%*+<>()[\]{}\\]|__|\.{4}|……/.test(text) ? UNEXPLAINED : 0) +
    (/[,\t，、،]|\S {2}|\s[-–—]+\s|\s\d+[.)]\s/.test(text) ? 1.2 : 0) +
    // These begin or end as sentences do, or have a sentence begin inside them.
    (/^(?:an?|it|you|to) \p{Ll}|^(?:An?|It|You|To) \p{Ll}|\s\p{Ll}+[.?!]$/u.test(text) ? 0.6 : 0) +
    (words > 2 && own === "Sentence" ? 0.4 : 0) +
    (/^\S+ (?:an?|to|it) \S+ \S/.test(text) ? 0.7 : 0) +
    (/\p{L}[ -](?:\p{Lu}\p{Ll}+|A) \p{Ll}+(?:\.?$| \p{Ll})|^\p{Lu}{3,} \p{Lu}?\p{Ll}+ /u.test(text) ? 1 : 0)
  );
}

function asEntry({ text, clue, score }: Entry, { separator, columns }: Cut): number {
  // A small word on its own, or a better place to cut within the clue, shows that a space was the wrong place.
  const isSplitPhrase =
    separator.isSpace && ((wordCount(text) === 1 && GLUE.test(text)) || /^\p{Ll}+ \p{Lu}|\S[,;\t]\S/u.test(clue));
  const isRunOn =
    separator.isSpace && /^\p{Ll}/u.test(clue) && caseOf(text) !== "upper" && !/^(?:an?|to|it) /.test(clue);
  return (
    asAnswer(text) +
    (isSplitPhrase ? 1 : 0) +
    (isRunOn ? 0.6 : 0) +
    (PART_OF_SPEECH.test(clue) ? 0.5 : 0) +
    (isRunOfAnswers(columns) && isNumber(text) ? 1 : 0) +
    (score !== "" && !isNumber(score) ? UNEXPLAINED : 0) +
    (isNumber(clue) ? 0.3 : 0) +
    (/^\p{Lu}{3,}$/u.test(clue) && wordCount(text) > 1 && caseOf(text) === "Sentence" ? 0.5 : 0) +
    (/^\d/.test(clue) && stripMarker(clue) !== clue && separator.character !== "," ? 1 : 0) +
    (/^\p{Ll}/u.test(clue) && caseOf(text) === "Sentence" ? 0.3 : 0)
  );
}

/** A row as a reading takes it. */
export interface WeighedRow {
  readonly entries: readonly Entry[];
  readonly weight: number;
}

export function weighRow(row: SampleRow, cut: Cut): WeighedRow {
  const { separator } = cut;
  const entries = entriesOf(cellsOf(row, cut), cut).slice(0, 50);
  // A heading has no clue, whichever column the clues are in.
  if (row.values.length === 1 && isDirection(row.values[0])) return { entries, weight: 0 };
  let weight = entries.reduce((sum, entry) => sum + asEntry(entry, cut), ownSeparator(row, cut) ? 1 : 0);
  // Answers that share a line are written alike.
  const styleOf = ({ text }: Entry): string =>
    [caseOf(text) === "lower", /^\p{Lu}{3,}$/u.test(text), /[^\0-\u024f]/.test(text)].join();
  const styles = new Set(entries.map(styleOf));
  if (styles.size > 1) weight += separator.isSpace ? 1 : 0.3;
  // Several words beside the answer may be answers too, though people also type synonyms so.
  const others = row.values.slice(0, 50).filter((value) => value !== entries[0]?.text && !isNumber(value));
  const weights = entries.length === 1 && others.length > 1 && !separator.isSpace ? others.map(asAnswer) : [];
  if (weights.length > 0 && weights.every((own) => own < 0.8)) {
    const isTyped = separator.character === "," && /, .*[^,\s]\s*$/.test(row.text);
    weight += weights.reduce((sum, own) => sum + own, (others.length - 1) * (isTyped ? 0.35 : 0.45));
  }
  return { entries, weight };
}

/** The rows together: each one's weight, and more where answers or clues repeat, or only some have a clue. */
export function weighBody(rows: readonly WeighedRow[]): number {
  const entries = rows.flatMap((row) => row.entries);
  const repeats = (texts: string[]): number => texts.length - new Set(texts).size;
  const clues = entries.map(({ clue }) => clue).filter((clue) => clue !== "");
  const lacking = entries.filter(({ clue, score }) => clue === "" && score === "").length;
  return (
    rows.reduce((sum, row) => sum + row.weight, 0) +
    repeats(entries.map(({ text }) => text)) * 1.5 +
    repeats(clues) * 0.7 +
    Math.min(lacking, entries.length - lacking, 1 + lacking / 8)
  );
}

/** Whether a text has capitals in a way that few of these have. */
function standsOut(text: string, below: readonly string[]): boolean {
  const own = caseOf(text);
  if (own === "lower") return false;
  const cases = below.filter((other) => /\p{L}/u.test(other)).map(caseOf);
  const alike = cases.filter((other) => other === own || (own === "Sentence" && other === "Title Case"));
  return cases.length > 0 && alike.length * 3 <= cases.length;
}

/** @param gaps the lines, from this row's on, that have a blank line after them */
export function asTitle(row: SampleRow, below: readonly SampleRow[], gaps: readonly number[], isLone: boolean): number {
  const text = row.text.trim().replace(/[,;\t]+$/, "");
  if (hasFormLabel(text) && !text.endsWith(":")) return 0.3;
  if (row.isMarked) return 3 * DROPPED;
  const isCapital = caseOf(text) !== "lower";
  if (isCapital && /\b(?:week|unit|lesson|chapter|grade|year|list) #?\d/i.test(isLone ? text : row.values[0]))
    return isLone ? -1 : 0.4;
  const namesList = isCapital && /\s(?:words|list|vocab|vocabulary|crossword|search)$/i.test(text);
  if (isLone && (text.endsWith(":") || namesList) && !/[,;\t]\S/.test(text)) return -1;
  const answers = below.map(({ values }) => values[0]);
  const isApart = gaps[0] === row.line && below.length > 1 && gaps.length * 2 <= below.length;
  const isUnmarked = below.filter(({ isMarked }) => isMarked).length >= Math.max(2, below.length - 2);
  // That a short phrase is a phrase does not make it a title. A title of one word is mostly a plural.
  return (
    (isLone ? DROPPED + Math.min(asAnswer(text), 1.6) : DROPPED + 1) -
    (isApart ? (isCapital && gaps.length <= 2 ? 2.6 : 2) : 0) -
    (isUnmarked ? 3 : 0) -
    (isLone && standsOut(text, answers) ? (/\s|s$/i.test(text) ? 1.7 : 1.2) : 0) -
    (isLone && wordCount(text) > 1 && answers.every((answer) => wordCount(answer) === 1) ? 0.6 : 0)
  );
}

/** Whether anything speaks for a row of these weights standing above the entries. */
export function mayStandAbove(row: SampleRow, title: number, header: number): boolean {
  return Math.min(title, header) < DROPPED || (row.values.length === 1 && asAnswer(row.values[0]) > DROPPED);
}

/** Infinite when nothing speaks for it. */
export function asHeader({ text, cells, values, isMarked }: SampleRow, body: readonly SampleRow[]): number {
  const isProse = values.some((value) => wordCount(value) > 4);
  if (isMarked || isProse || (values.length === 1 && text.endsWith(":")) || values.length > 50 || values.some(isNumber))
    return Infinity;
  // In a list of languages, or of words about words, such a name is no sign of a header.
  const firsts = body.map((row) => row.values[0]);
  const isTheme = firsts.filter((first) => nameOf(first) === nameOf(values[0])).length > Math.max(1, body.length / 2);
  const names = values.map((value) => (isTheme ? undefined : nameOf(value)));
  const isCapital = caseOf(values[0]) !== "lower";
  if (values.length > 1 && !names.includes(undefined)) return isCapital && isFullHeader(values) ? -8 : -3;
  if (isSeries(values) && !firsts.some((first) => /\d/.test(first))) return -3;
  const isName = names[0] === "answer" || names.slice(1).some((name) => name !== undefined);
  const namesDetail = names.slice(1).some((name) => name === "clue" || name === "score" || name === "answer");
  const isSorted = (texts: string[]): boolean => texts.every((text, i) => i === 0 || texts[i - 1] <= text);
  // "Words" above a list, or "word" above one that it would put out of order, is hardly one of them.
  const isStray =
    !isSorted([values[0], ...firsts]) &&
    ((firsts.length > 2 && isSorted(firsts)) || /^W(?:ord|ORD)$|s$/.test(values[0]));
  const isUnlike = (cell: string, i: number): boolean =>
    wordCount(cell) <= 2 &&
    standsOut(
      cell,
      body.map((row) => row.cells[i] ?? ""),
    );
  const isTypedRun = values.length > 2 && text.includes(", ");
  const unlike = isCapital && !isTypedRun && (values.length > 1 || isName) ? cells.filter(isUnlike).length : 0;
  const signs = Number(isName) + Number(namesDetail) + Number(isName && isStray) + Math.min(unlike, 2);
  return signs === 0 ? Infinity : DROPPED + asAnswer(values[0]) - 1.55 * signs;
}
