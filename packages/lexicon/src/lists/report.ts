import { excerpt, printable } from "../printable.js";
import type { LayoutOptions } from "./readings.js";

/** A line that could not be used. */
export interface SkippedLine {
  /** From 1. */
  readonly line: number;
  /** The start of the line, safe to print. */
  readonly text: string;
  readonly reason: string;
}

/** Another way to read a list, which came close to the one that was taken. */
export interface Doubt {
  /** What was done: 'took "Animals" on line 1 for an answer'. */
  readonly taken: string;
  /** What may be so instead: "it is a title or header". */
  readonly other: string;
  /** The options that give the other reading. */
  readonly options: LayoutOptions;
  /** Its sentence among the `notes`, which names a command's flag. */
  readonly note: string;
}

/** What a reader left out or had to decide. Show it to the user, as {@link describeReading} words it. */
export interface ReadingReport {
  /** The first lines that could not be used. */
  readonly skipped: readonly SkippedLine[];
  /** How many there were in all. */
  readonly skippedCount: number;
  /** Remarks that are safe to print: a header or title passed over, repeats, how an unclear list was read. */
  readonly notes: readonly string[];
}

/** A report as lines for standard error, each starting with the file's name when there is one. */
export function describeReading(report: ReadingReport, file?: string): string[] {
  const name = file === undefined ? "" : printable(file);
  const general = (note: string): string => (name === "" ? note : `${name}: ${note}`);
  const lines = report.notes.map(general);
  for (const { line, text, reason } of report.skipped) {
    lines.push(`${name === "" ? "" : `${name}, `}line ${line}: skipped "${text}": ${reason}`);
  }
  const more = report.skippedCount - report.skipped.length;
  if (more > 0) lines.push(general(`skipped ${counted(more, "more line")}, ${report.skippedCount} in all`));
  return lines;
}

/** "1 line", "2 lines". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Gathers a report in bounded memory, however many lines are bad. */
export class Reporter {
  readonly doubts: Doubt[] = [];
  readonly #mostNamed: number;
  readonly #skipped: SkippedLine[] = [];
  #skippedCount = 0;
  readonly #notes: string[] = [];
  readonly #tallies = new Map<string, { first: number; count: number }>();

  constructor(mostNamed: number) {
    this.#mostNamed = mostNamed;
  }

  skip(line: number, text: string, reason: string): void {
    if (this.#skippedCount++ < this.#mostNamed) this.#skipped.push({ line, text: excerpt(text.trim()), reason });
  }

  note(...notes: readonly string[]): void {
    this.#notes.push(...notes);
  }

  doubt(taken: string, other: string, options: LayoutOptions): void {
    const flag = options.columns ? `--columns ${options.columns}` : options.header ? "--header" : "--no-header";
    const note = `${taken}; if ${other}, use ${flag}`;
    this.doubts.push({ taken, other, options, note });
    this.note(note);
  }

  /** A remark that may hold for many lines, and is made once with their count. */
  tally(remark: string, line: number): void {
    const tally = this.#tallies.get(remark);
    if (tally) tally.count++;
    else this.#tallies.set(remark, { first: line, count: 1 });
  }

  finish(): ReadingReport {
    const tallies = [...this.#tallies].map(
      ([remark, { first, count }]) => `${remark} (line ${first}${count > 1 ? ` and ${count - 1} more` : ""})`,
    );
    return { skipped: this.#skipped, skippedCount: this.#skippedCount, notes: [...this.#notes, ...tallies] };
  }
}
