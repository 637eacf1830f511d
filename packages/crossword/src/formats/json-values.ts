// Reading and writing JSON whose shape cannot be trusted.
import { InputError } from "@gridwright/lexicon";

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** A string or a number, as text. */
export function textOf(value: unknown): string | undefined {
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

/** Parses a JSON object, with or without the ipuz(...) that older .ipuz files have round it. */
export function parseObject(text: string): Fields {
  const bare = /^\s*ipuz\s*\(/.test(text) ? text.slice(0, text.lastIndexOf(")")).replace(/ipuz\s*\(/, "") : text;
  try {
    return fieldsOf(JSON.parse(bare));
  } catch (error) {
    const { message } = error as Error;
    const position = Number(/position (\d+)/.exec(message)?.[1] ?? Number.NaN);
    const line = Number.isNaN(position) ? undefined : bare.slice(0, position).split("\n").length;
    if (/^\s*\{/.test(bare.slice(position || bare.length)) && message.includes("after JSON")) {
      throw new InputError("the file holds several puzzles, one a line; put the one you want in a file of its own", {
        line,
      });
    }
    throw new InputError(
      `the file is not valid JSON: ${message.replace(/(?: in JSON| at position|, (?:\.\.\.)?").*/s, "")}`,
      { line },
    );
  }
}

/** JSON laid out for people: a field a line, and a line for each row of a grid and each clue. */
export function formatObject(fields: Fields, indent = ""): string {
  const inner = `${indent}  `;
  const format = (value: unknown): string => {
    if (Array.isArray(value) && value.some((item) => typeof item === "object")) {
      return `[\n${value.map((item) => `${inner}  ${JSON.stringify(item)}`).join(",\n")}\n${inner}]`;
    }
    return isFields(value) ? formatObject(value, inner) : JSON.stringify(value);
  };
  const present = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `{\n${present.map(([name, value]) => `${inner}${JSON.stringify(name)}: ${format(value)}`).join(",\n")}\n${indent}}`;
}
