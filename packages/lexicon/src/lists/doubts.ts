/** Says what the reading that was taken passes over, and which option gives a reading that came close to it. */
import { excerpt } from "../printable.js";
import { type Column, isRunOfAnswers } from "./columns.js";
import { hasFormLabel } from "./header.js";
import type { LayoutOptions, Reading } from "./readings.js";
import type { Reporter } from "./report.js";
import { type SampleRow, textOf } from "./sample.js";

/** A reading is close when it weighs less than this much more, for each row that it takes in another way. */
const CLOSE_COLUMNS = 0.5;
const CLOSE_TOP = 1.6;

const heightOf = (reading: Reading): number => reading.titles.length + (reading.header ? 1 : 0);

export function reportTop(best: Reading, readings: readonly Reading[], given: LayoutOptions, reporter: Reporter): void {
  const isSure = given.header !== undefined || given.title !== undefined;
  const skipped = (row: SampleRow, kind: string): void => {
    const text = excerpt(textOf(row));
    const taken = `skipped the ${hasFormLabel(text) ? "heading" : kind} on line ${row.line}: "${text}"`;
    const kept = readings.find((reading) => reading.body[0]?.line <= row.line);
    if (isSure || kept === undefined || kept.weight - best.weight > 2.5) reporter.note(taken);
    else reporter.doubt(taken, "it is an answer", { header: false });
  };
  for (const row of best.titles) skipped(row, "title");
  if (best.header) skipped(best.header, "header");
  const rival = readings.find((reading) => heightOf(reading) > heightOf(best));
  if (isSure || best.header || rival === undefined || rival.weight - best.weight >= CLOSE_TOP) return;
  const [{ line, values }] = best.body;
  reporter.doubt(`took "${excerpt(values[0])}" on line ${line} for an answer`, "it is a title or header", {
    header: true,
  });
}

export function reportColumns(best: Reading, readings: readonly Reading[], reporter: Reporter): void {
  const answersOf = ({ taken }: Reading): string[] =>
    taken.map((row) => row.entries.map(({ text }) => text).join("\n"));
  const answers = answersOf(best);
  if (best.separator.isSpace) {
    const at = Math.max(
      0,
      best.body.findIndex((row) => row.values.length > 1),
    );
    reporter.doubt(`read line ${best.body[at].line} as ${describe(best, at)}`, "each line is one phrase", {
      columns: ["answer"],
    });
    return;
  }
  // Any phrase could be cut at its spaces. That is worth saying only of a list of long ones.
  const isLong = best.body.filter((row) => /\S\s+\S+\s+\S/.test(row.text)).length > best.body.length * 0.7;
  for (const rival of readings) {
    if (heightOf(rival) !== heightOf(best) || rival.body.length !== best.body.length) continue;
    const differing = answersOf(rival).flatMap((own, i) => (own === answers[i] ? [] : i));
    // No option could tell two readings with the same columns apart.
    if (differing.length === 0 || columnsOf(rival).join() === columnsOf(best).join()) continue;
    if (rival.separator.isSpace && !isLong) continue;
    const isClose = rival.weight - best.weight < CLOSE_COLUMNS * differing.length;
    if (!isClose && (!best.isUnusual || rival.isUnusual)) continue;
    const taken = `read line ${best.body[differing[0]].line} as ${describe(best, differing[0])}`;
    reporter.doubt(taken, `it is ${describe(rival, differing[0])}`, { columns: columnsOf(rival) });
    return;
  }
}

/** The shortest `columns` option that gives this reading. */
function columnsOf({ columns, taken }: Reading): Column[] {
  if (taken.every((row) => row.entries.every(({ clue, score }) => clue + score === "") && row.entries.length < 2)) {
    return columns.slice(0, columns.indexOf("answer") + 1);
  }
  const end = isRunOfAnswers(columns)
    ? columns.lastIndexOf("skip") + 3
    : columns.findLastIndex((column) => column !== "skip") + 1;
  return columns.slice(0, end);
}

function describe({ taken }: Reading, row: number): string {
  const { entries } = taken[row];
  if (entries.length !== 1) return `${entries.length} answers`;
  const [{ text, clue }] = entries;
  if (clue !== "") return `"${excerpt(text)}" with a clue`;
  return `the ${/\s/.test(text) ? "phrase" : "word"} "${excerpt(text)}"`;
}
