import { withFile } from "../input-error.js";
import { languageOf, ORTHOGRAPHIES } from "../languages.js";
import { DEFAULT_SCORE, ListBuilder } from "../list-builder.js";
import { excerpt } from "../printable.js";
import { WordList } from "../word-list.js";
import { hasDoubtfulComma, parseScore } from "./fields.js";
import { type Item, type ListOptions, ListReader, nothingUsable } from "./list-reader.js";
import { counted, type ReadingReport, Reporter } from "./report.js";
import { Scanner } from "./scanner.js";

/** Options of {@link parseWordList}. */
export interface WordListOptions extends ListOptions {}

/** A scored list, and what was left out of it. */
export interface ParsedWordList extends ReadingReport {
  readonly list: WordList;
}

const MOST_SKIPS_NAMED = 10;

/**
 * Reads a list of words for filling grids: `WORD`, `WORD;SCORE` or `WORD;SCORE;comment` on each line, or the same
 * from a spreadsheet. An entry with no score has 50, and the last score of a repeated entry counts. An empty file is
 * an empty list.
 * @throws InputError when the input is not text, is past a limit, or has lines but no usable one.
 */
export function parseWordList(input: Uint8Array | string, options: WordListOptions = {}): ParsedWordList {
  return withFile(options.file, () => {
    const reporter = new Reporter(MOST_SKIPS_NAMED);
    const reader = new ListReader(input, "score", options, reporter);
    const builder = new ListBuilder(reader.lines.bytes.length);
    readEntries(reader, builder, reporter);
    const list = WordList.fromData(builder.build());
    const repeats = builder.count - list.size;
    if (repeats > 0) reporter.note(`ignored ${counted(repeats, "repeat")} of an entry; its last score counts`);
    const report = reporter.finish();
    if (list.size === 0 && report.skippedCount > 0) throw nothingUsable(report);
    return { list, ...report };
  });
}

function readEntries(reader: ListReader, builder: ListBuilder, reporter: Reporter): void {
  const { hasClues, columns } = reader.layout;
  if (hasClues && !columns.includes("score"))
    reporter.note(`the list has clues and not scores, so each entry scores ${DEFAULT_SCORE}`);
  const scanner = scannerFor(reader, builder);
  const take = ({ text, cells, score: detail, line, typed }: Item): void => {
    const score = detail === "" ? DEFAULT_SCORE : parseScore(detail);
    if (score === undefined) {
      reporter.skip(line, typed, `the score "${excerpt(detail)}" is not a number`);
      return;
    }
    if (hasDoubtfulComma(detail)) reporter.tally("took the comma in a score to mark thousands", line);
    if (/^[1-9]\d{0,2}\.\d\d0$/.test(detail)) reporter.tally("took the point in a score to mark decimals", line);
    builder.add(cells, score);
    scanner?.learn(text);
  };
  do scanner?.scan();
  while (reader.readRow(take));
}

/** The fast path, when the list is laid out as it expects. */
function scannerFor({ layout, lines, spelling }: ListReader, builder: ListBuilder): Scanner | undefined {
  const { columns, numbering, separator } = layout;
  if (!/^answer,score(?:,skip)*$/.test(columns.join()) || numbering || separator.character === undefined)
    return undefined;
  // The scanner spells one letter at a time.
  if (spelling.lang && (spelling.dropArticles || ORTHOGRAPHIES[languageOf(spelling.lang)].digraphs)) return undefined;
  return new Scanner(lines, builder, separator.character, spelling);
}
