import type { CellOptions } from "../cells.js";
import { withFile } from "../input-error.js";
import { DEFAULT_SCORE, ListBuilder } from "../list-builder.js";
import { excerpt } from "../printable.js";
import { WordList } from "../word-list.js";
import { hasDoubtfulComma, parseScore } from "./fields.js";
import { toUtf8 } from "./lines.js";
import { type Item, ListReader, nothingUsable } from "./list-reader.js";
import { counted, type ReadingReport, Reporter } from "./report.js";
import { Scanner } from "./scanner.js";

/** Options of {@link parseWordList}. Turkish capitals are used when the list looks Turkish, unless `turkish` is set. */
export interface WordListOptions extends CellOptions {
  /** The name to give in errors. */
  readonly file?: string | undefined;
}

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
    const bytes = toUtf8(input, reporter);
    const builder = new ListBuilder(bytes.length);
    readEntries(new ListReader(bytes, "score", options, reporter), builder, reporter);
    const list = WordList.fromData(builder.build());
    const repeats = builder.count - list.size;
    if (repeats > 0) reporter.note(`ignored ${counted(repeats, "repeat")} of an entry; its last score counts`);
    const report = reporter.finish();
    if (list.size === 0 && report.skippedCount > 0) throw nothingUsable(report);
    return { list, ...report };
  });
}

function readEntries(reader: ListReader, builder: ListBuilder, reporter: Reporter): void {
  const { hasClues } = reader.layout;
  if (hasClues) reporter.note(`the list has clues and not scores, so each entry scores ${DEFAULT_SCORE}`);
  const scanner = scannerFor(reader, builder);
  const take = ({ text, cells, detail, line, typed }: Item): void => {
    const score = detail === "" || hasClues ? DEFAULT_SCORE : parseScore(detail);
    if (score === undefined) {
      reporter.skip(line, typed, `the score "${excerpt(detail)}" is not a number`);
      return;
    }
    if (!hasClues && hasDoubtfulComma(detail)) reporter.tally("took the comma in a score to mark thousands", line);
    if (!hasClues && /^[1-9]\d{0,2}\.\d\d0$/.test(detail))
      reporter.tally("took the point in a score to mark decimals", line);
    builder.add(cells, score);
    scanner?.learn(text);
  };
  do scanner?.scan();
  while (reader.readRow(take));
}

/** The fast path, when the list is laid out as it expects. */
function scannerFor({ layout, lines, spelling }: ListReader, builder: ListBuilder): Scanner | undefined {
  const { answerColumn, detailColumn, wordsAcross, hasClues, numbering, separator } = layout;
  if (answerColumn !== 0 || detailColumn !== 1 || wordsAcross || hasClues || numbering) return undefined;
  return separator.character === undefined ? undefined : new Scanner(lines, builder, separator.character, spelling);
}
