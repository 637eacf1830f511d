/** Every way in which a list might be meant: a separator, its columns, and the rows that stand above the entries. */
import { type Column, type Cut, isRunOfAnswers } from "./columns.js";
import { LABEL_THEN_COMMAS, type Separator, TAB } from "./fields.js";
import { isFiller, namedColumns, nameOf } from "./header.js";
import { countsUp } from "./markers.js";
import type { SampleRow } from "./sample.js";
import { asHeader, asTitle, mayStandAbove, type WeighedRow, weighBody, weighRow } from "./weights.js";

/** What a reader wants from the field beside each answer. */
export type Detail = "score" | "clue";

/** What to take as given in a list, in place of any guess. */
export interface LayoutOptions {
  /** What the columns are. Two or more that end in `answer, answer` make every field an answer. */
  readonly columns?: readonly Column[] | undefined;
  /** Whether a header stands above the entries. `false` also rules out a title, unless `title` is set. */
  readonly header?: boolean | undefined;
  /** Whether the first row is a title. */
  readonly title?: boolean | undefined;
}

export interface Reading extends Cut {
  readonly titles: readonly SampleRow[];
  readonly header: SampleRow | undefined;
  /** The rows below those, and how each is taken. */
  readonly body: readonly SampleRow[];
  readonly taken: readonly WeighedRow[];
  /** Whether the user or the header said what the columns are. */
  readonly isNamed: boolean;
  /** Whether few lists are written so. */
  readonly isUnusual: boolean;
  readonly weight: number;
}

/** Titles and a header take at most this many rows. */
const MOST_ABOVE = 7;
/** The answer and its clue are looked for among this many columns. */
const MOST_COLUMNS = 4;

/** Columns, and what they weigh for each row: the less usual, the more. */
type Plan = readonly [columns: readonly Column[], weight: number];

export function readingsOf(
  sample: readonly SampleRow[],
  { separator, numbering }: Omit<Cut, "columns">,
  detail: Detail,
  given: LayoutOptions,
): Reading[] {
  const rows = sample.filter((row) => !isFiller(row.values));
  const weighed = new Map<string, WeighedRow[]>();
  const weighRows = (cut: Cut): WeighedRow[] => {
    const taken = weighed.get(cut.columns.join()) ?? rows.map((row) => weighRow(row, cut));
    weighed.set(cut.columns.join(), taken);
    return taken;
  };
  return topsOf(rows, sample, separator, given).flatMap(({ titles, header, weight: topWeight }) => {
    const above = titles.length + (header ? 1 : 0);
    const body = rows.slice(above);
    const named = header && !given.columns ? headerColumns(header, body, separator, detail) : undefined;
    const plans = named ? [[named, 0] as const] : plansFor(body, separator, detail, given.columns);
    return plans.map(([first, each]): Reading => {
      const hasMore = !named && !isRunOfAnswers(first) && isTable(body, separator, first.length, header);
      const cut = { separator, numbering, columns: hasMore ? [...first, "skip" as const] : first };
      const taken = weighRows(cut).slice(above);
      const oddness = each + (separator.weight ?? 0);
      const weight = topWeight + weighBody(taken) + oddness * (oddness < 0 ? body.length : rows.length);
      const isNamed =
        (named ?? given.columns) !== undefined || (header?.values.length === 2 && header.values.every(nameOf));
      return { ...cut, titles, header, body, taken, isNamed, isUnusual: oddness >= 0.4, weight };
    });
  });
}

type Top = Pick<Reading, "titles" | "header" | "weight">;

/** What may stand above the entries: some titles, and then perhaps a header. */
function topsOf(
  rows: readonly SampleRow[],
  sample: readonly SampleRow[],
  { isSpace }: Separator,
  given: LayoutOptions,
): Top[] {
  const first = rows.slice(0, MOST_ABOVE);
  const asTitles = first.map((row, i) => {
    // A comma and a space, above rows that a spreadsheet wrote, is the title's own.
    const isLone =
      row.values.length === 1 ||
      isSpace === true ||
      (isTyped(row) && rows.length > 2 && !rows.slice(i + 1).some(isTyped));
    return i === rows.length - 1 ? Infinity : asTitle(row, rows.slice(i + 1), gapsFrom(row, sample), isLone);
  });
  const asHeaders = first.map((row, i) => {
    const weight = asHeader(row, rows.slice(i + 1));
    const needsNames = isSpace || i === rows.length - 1;
    return Math.min(needsNames && weight > -3 ? Infinity : weight, given.header ? 4 : Infinity);
  });
  const asked = Number(given.header ?? false) + Number(given.title ?? false);
  const most = first.findLastIndex((row, i) => i < asked || mayStandAbove(row, asTitles[i], asHeaders[i])) + 1;
  const tops: Top[] = [];
  for (let count = 0, weight = 0; count <= most; weight += asTitles[count++]) {
    const titles = rows.slice(0, count);
    tops.push({ titles, header: undefined, weight });
    if (count < most) tops.push({ titles, header: rows[count], weight: weight + asHeaders[count] });
  }
  const { header: hasHeader, title: hasTitle = hasHeader === false ? false : undefined } = given;
  // The header that the user speaks of is the first row that could be one, whatever words stand below it.
  const passesHeader = ({ header, titles }: Top): boolean =>
    hasHeader === true &&
    titles.some((row, i) => i >= asked - 1 && asTitles[i] >= 1 && row.values.length >= (header?.values.length ?? 0));
  return tops.filter(
    (top) =>
      top.weight < Infinity &&
      hasHeader !== (top.header === undefined) &&
      hasTitle !== (top.titles.length === 0) &&
      !passesHeader(top),
  );
}

/** The lines, from this row's on, that have a blank line between them and the next row. */
function gapsFrom({ line }: SampleRow, rows: readonly SampleRow[]): number[] {
  const isGap = (row: SampleRow, i: number): boolean => rows[i + 1]?.line > row.line + row.text.split("\n").length;
  return rows.filter((row, i) => row.line >= line && isGap(row, i)).map((row) => row.line);
}

function headerColumns(
  header: SampleRow,
  body: readonly SampleRow[],
  separator: Separator,
  detail: Detail,
): Column[] | undefined {
  const columns = namedColumns(header.cells, detail);
  // The "1." of a numbered table has been taken off its row already.
  const lostNumbers = separator === TAB && body.every((row) => row.isMarked && row.width < header.width);
  return lostNumbers && columns?.[0] === "skip" ? columns.slice(1) : columns;
}

/** People type a space after a comma, and spreadsheets do not. */
function isTyped({ fields, text }: SampleRow): boolean {
  return text[fields[1]?.start] === " ";
}

/** Whether more columns follow the first `count`. Otherwise the last of those runs to the end of the line. */
function isTable(rows: readonly SampleRow[], separator: Separator, count: number, header?: SampleRow): boolean {
  if (separator.isSpace) return false;
  if (header !== undefined && header.cells.length > count) return true;
  if (separator === TAB) return rows.some((row) => row.cells.slice(count - 1).filter((cell) => cell !== "").length > 1);
  const isRegular = rows.length > 1 && rows.every((row) => row.width > count);
  return separator.isCsv === true && isRegular && (!rows.some(isTyped) || separator.character === "|");
}

function plansFor(rows: readonly SampleRow[], separator: Separator, detail: Detail, given?: readonly Column[]): Plan[] {
  const column = (i: number): string[] => rows.map((row) => row.cells[i] ?? "").filter((cell) => cell !== "");
  const width = Math.min(50, Math.max(0, ...rows.map((row) => row.cells.length)));
  const filled = [...Array(width).keys()].filter((i) => column(i).length > 0);
  const place = (...kinds: (readonly [number, Column])[]): Column[] => {
    const columns = new Array<Column>(Math.max(...kinds.map(([i]) => i)) + 1).fill("skip");
    for (const [i, kind] of kinds) columns[i] = kind;
    return columns;
  };
  if (separator === LABEL_THEN_COMMAS) {
    const isAsked = given?.[0] === "skip" && isRunOfAnswers(given);
    return given && !isAsked ? [] : [[["skip", "answer", "answer"], isAsked ? -1 : 0]];
  }
  if (given !== undefined) {
    // Empty columns at the left need not be named, and a list that has fewer columns than those named is misread.
    const shifted = place(...given.map((kind, i) => [(filled[0] ?? 0) + i, kind] as const));
    const lack = filled.length < given.filter((kind) => kind !== "skip").length ? 3 : 0;
    return [
      [given, lack],
      [shifted, lack],
    ];
  }
  const numbered = filled.filter((i) => i < width - 1 && countsUp(column(i)));
  const used = filled.filter((i) => !numbered.includes(i));
  const [first = 0, second = first + 1] = used;
  const plans: Plan[] = [];
  const add = (answer: number, other: number, weight: number): void => {
    if (detail === "score") plans.push([place([answer, "answer"], [other, "score"]), weight]);
    plans.push([place([answer, "answer"], [other, "clue"]), weight + (detail === "score" ? 0.1 : 0)]);
  };
  add(first, second, 0);
  if (used.length < 2) return plans;
  // Only a mark can show where a clue ends and its answer begins.
  if ((separator.weight ?? 0) <= 0.1) add(second, first, 0.72);
  const candidates = isTable(rows, separator, second + 1) ? used.slice(0, MOST_COLUMNS) : [];
  for (const answer of candidates) {
    for (const other of candidates) {
      if (answer !== other && Math.max(answer, other) > second) add(answer, other, answer === first ? 0.3 : 0.7);
    }
  }
  // Each number opens another list, side by side with the first.
  const heads = used.filter(
    (i) =>
      i === first ||
      numbered.includes(i - 1) ||
      countsUp(column(i).map((cell) => /^\d+(?=[.)]?\s)/.exec(cell)?.[0] ?? "")),
  );
  const beside = heads
    .filter((i) => used.includes(i + 1) && !heads.includes(i + 1))
    .map((i) => [i + 1, "clue"] as const);
  if (heads.length > 1) plans.push([place(...heads.map((i) => [i, "answer"] as const), ...beside), -0.6]);
  const run = place(...used.map((i) => [i, "answer"] as const), [used[used.length - 1] + 1, "answer"]);
  plans.push([
    isRunOfAnswers(run.slice(0, -1)) ? run.slice(0, -1) : run,
    separator.isSpace ? -0.05 : rows.length === 1 ? -0.6 : 0.4,
  ]);
  return plans;
}
