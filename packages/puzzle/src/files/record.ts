// One puzzle's JSON object, whose shape cannot be trusted.
import type { Budget } from "@gridwright/csp-core";
import { InputError, safeJson } from "@gridwright/lexicon";
import type { Details } from "../puzzle.js";

/** The version of the word-search and kakuro records. A crossword's is that of crossword JSON. */
export const VERSION = 1;

export type Fields = Readonly<Record<string, unknown>>;

/** What every reader is given. */
export interface Reading {
  readonly file: string | undefined;
  readonly budget: Budget | undefined;
  readonly only: "crossword" | undefined;
  warn(warning: string): void;
}

/** A test of a field's value, and the words for what passes it. */
export interface Shape<T> {
  readonly name: string;
  fits(value: unknown): value is T;
}

export function shape<T>(name: string, fits: (value: unknown) => boolean): Shape<T> {
  return { name, fits: fits as Shape<T>["fits"] };
}

export const TEXT = shape<string>("text", (value) => typeof value === "string");
export const NUMBER = shape<number>("a number", Number.isFinite);
export const FLAG = shape<boolean>("true or false", (value) => typeof value === "boolean");
export const OBJECT = shape<Fields>(
  "an object",
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
);
export const POSITION = shape<[row: number, col: number]>(
  "[row, column]",
  (value) => Array.isArray(value) && value.length === 2 && value.every(Number.isInteger),
);

export function listOf<T>(item: Shape<T>, name: string): Shape<T[]> {
  return shape(name, (value) => Array.isArray(value) && value.every(item.fits));
}

export function oneOf<const T extends string>(choices: readonly T[]): Shape<T> {
  return shape(`one of ${choices.join(", ")}`, (value) => choices.includes(value as T));
}

export const TEXTS = listOf(TEXT, "a list of text");
export const ROWS = listOf(TEXTS, "rows of cells");

export function required<T>(record: Fields, name: string, wanted: Shape<T>): T {
  const value = record[name];
  if (wanted.fits(value)) return value;
  throw new InputError(`"${name}" ${value === undefined ? "is missing; it " : ""}must be ${wanted.name}`);
}

export function optional<T>(record: Fields, name: string, wanted: Shape<T>): T | undefined {
  return record[name] === undefined || record[name] === null ? undefined : required(record, name, wanted);
}

export function detailsOf(record: Fields): Details {
  const [title, author, lang] = ["title", "author", "lang"].map((name) => optional(record, name, TEXT));
  return { title, author, lang };
}

export function checkVersion(record: Fields): void {
  const version = optional(record, "version", NUMBER) ?? VERSION;
  if (version === VERSION) return;
  throw new InputError(`its format version is ${version}, but this release of Gridwright reads version ${VERSION}`);
}

/** A record as a line of a file. */
export function recordLine(record: Fields): string {
  return `${safeJson({ version: VERSION, ...record })}\n`;
}
