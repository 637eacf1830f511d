// Parsers for the values of options and arguments. Commander puts the option's name and value before their messages.
import { InputError, LIMITS } from "@gridwright/lexicon";
import { InvalidArgumentError } from "./commander.js";

export type ValueParser<T> = (text: string) => T;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Parses a whole number within a range. */
export function integer(min = 0, max = Number.MAX_SAFE_INTEGER): ValueParser<number> {
  return (text) => {
    const value = /^\s*[+-]?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    const open = max === Number.MAX_SAFE_INTEGER && !(value > max);
    throw new InvalidArgumentError(`Give a whole number ${open ? `of ${min} or more` : `from ${min} to ${max}`}.`);
  };
}

/** Parses a number above 0, such as 2.5. */
export function positiveNumber(text: string): number {
  const value = /^\s*\+?[\d.]+(e[+-]?\d+)?\s*$/i.test(text) ? Number(text) : Number.NaN;
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError("Give a number above 0, such as 5 or 0.5.");
}

/** Parses "15x11" or "15,11" as WIDTHxHEIGHT, and "15" as a square. */
export function size(min = 1, max: number = LIMITS.gridSide): ValueParser<Size> {
  return (text) => {
    const match = /^\s*(\d+)\s*(?:[x×,]\s*(\d+)\s*)?$/i.exec(text);
    if (!match) throw new InvalidArgumentError("Give a size as WIDTHxHEIGHT, such as 15x15.");
    const width = Number(match[1]);
    const height = Number(match[2] ?? match[1]);
    if (Math.min(width, height) >= min && Math.max(width, height) <= max) return { width, height };
    throw new InvalidArgumentError(`Sizes run from ${min}x${min} to ${max}x${max}.`);
  };
}

/** Parses one of a few names, in any case. */
export function oneOf<T extends string>(names: readonly T[]): ValueParser<T> {
  return (text) => {
    const found = names.find((name) => name.toLowerCase() === text.trim().toLowerCase());
    if (found === undefined) throw new InvalidArgumentError(`Choose from ${names.join(", ")}.`);
    return found;
  };
}

/** Parses "A,B,C", each item with `item` (`String` keeps it as it is). A repeated option adds to its list. */
export function commaList<T>(item: ValueParser<T>): (text: string, earlier?: readonly T[]) => T[] {
  const parsed = new WeakSet<readonly T[]>();
  return (text, earlier) => {
    const parts = text
      .split(/[,，、،]/)
      .map((part) => part.trim())
      .filter(Boolean);
    if (parts.length === 0) throw new InvalidArgumentError("Give one or more values, with commas between.");
    // The first time, `earlier` is the option's default, which a given value replaces.
    const list = [...(earlier && parsed.has(earlier) ? earlier : []), ...parts.map((part) => item(part))];
    parsed.add(list);
    return list;
  };
}

/** Applies a parser outside commander, as to the parts of "sum=15 len=3". A bad value is an `InputError`. */
export function parseValue<T>(name: string, text: string, parser: ValueParser<T>): T {
  try {
    return parser(text);
  } catch (error) {
    throw error instanceof InvalidArgumentError
      ? new InputError(`${name} '${text}' is invalid. ${error.message}`)
      : error;
  }
}

/** Collects the values of an option that may be given several times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
