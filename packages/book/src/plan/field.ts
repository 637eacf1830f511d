// The values of a YAML or JSON file, each with its line, read as what they should be.
import { InputError, type InputPlace } from "@gridwright/lexicon";
import { closest, distance } from "fastest-levenshtein";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";

interface Source {
  readonly file: string | undefined;
  readonly document: Document;
  readonly lines: LineCounter;
}

/** The name of a key or a choice, however it was typed: "Large print", "large_print" and "largePrint" are one. */
const plain = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, "");

function nearest(name: string, names: readonly string[]): string {
  const near = closest(name.toLowerCase(), names);
  return distance(plain(name), plain(near)) <= 2 ? `did you mean ${near}?` : `the choices are ${names.join(", ")}`;
}

export class Field {
  readonly place: InputPlace;
  private readonly node: unknown;

  private constructor(
    readonly name: string,
    node: unknown,
    offset: number,
    private readonly source: Source,
  ) {
    this.node = isAlias(node) ? node.resolve(source.document) : node;
    this.place = { file: source.file, line: source.lines.linePos(offset).line };
  }

  /** Every value is read as text, so that a title such as 1984 or an ISBN stays as it was typed. */
  static of(text: string, file: string | undefined): Field {
    const lines = new LineCounter();
    const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, schema: "failsafe" });
    const [error] = document.errors;
    if (error) {
      const isUnquoted = error.code === "BLOCK_AS_IMPLICIT_KEY";
      const advice = isUnquoted
        ? "check the indentation, and put a text that has a colon in double quotes"
        : error.message;
      throw new InputError(`this is not YAML or JSON: ${advice}`, { file, line: lines.linePos(error.pos[0]).line });
    }
    return new Field("the plan", document.contents, 0, { file, document, lines });
  }

  fail(reason: string): never {
    throw new InputError(reason, this.place);
  }

  /** Blames this field for the bad input that some work finds, such as a file that is not there. */
  async blamed<T>(work: () => T | Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, this.place) : error;
    }
  }

  /** Its keys and their values. */
  entries(whose = this.name): Field[] {
    if (!isMap(this.node)) return this.fail(`${whose} must be keys and values, such as title: Winter Puzzles`);
    return this.node.items.map(({ key, value }) => this.child(String(key), value, key));
  }

  /** Which of the names its key is. */
  keyAmong<T extends string>(names: readonly T[], whose: string): T {
    const found = names.find((name) => plain(name) === plain(this.name));
    return found ?? this.fail(`${whose} has no key "${this.name}"; ${nearest(this.name, names)}`);
  }

  /** The items of a list. One value is a list of one, or with `commas` of what stands between them. */
  items(commas = false): Field[] {
    if (isSeq(this.node)) {
      if (this.node.items.length === 0) this.fail(`${this.name} is an empty list`);
      return this.node.items.map((item) => this.child(this.name, item, item));
    }
    if (!commas) return [this];
    return this.text()
      .split(",")
      .map((value) => this.child(this.name, value.trim(), this.node));
  }

  /** With `mayBeEmpty`, no value is an empty text. */
  text(mayBeEmpty = false): string {
    const value = (isScalar(this.node) ? this.node.value : this.node) ?? "";
    if (typeof value !== "string") return this.fail(`${this.name} takes one value, not a list or keys`);
    return value.trim() || (mayBeEmpty ? "" : this.fail(`${this.name} needs a value`));
  }

  /** A paragraph to a line. Where blank lines part the paragraphs, the lines between them run on. */
  paragraphs(): string {
    const texts = this.items().map((item) => item.text(true));
    const parted = (text: string): string[] => (/\n\s*\n/.test(text) ? text.split(/\n\s*\n/) : text.split("\n"));
    return texts
      .flatMap(parted)
      .map((paragraph) => paragraph.replace(/\s+/g, " "))
      .join("\n");
  }

  oneOf<T extends string>(names: readonly T[]): T {
    const text = this.text();
    const found = names.find((name) => plain(name) === plain(text));
    return found ?? this.fail(`${this.name} cannot be "${text}"; ${nearest(text, names)}`);
  }

  flag(): boolean {
    return ["true", "yes", "on"].includes(this.oneOf(["true", "false", "yes", "no", "on", "off"]));
  }

  integer(least: number, most = Number.MAX_SAFE_INTEGER): number {
    const value = /^\d+$/.test(this.text()) ? Number(this.text()) : Number.NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
    return this.fail(`${this.name} must be a whole number ${range}, not "${this.text()}"`);
  }

  positive(): number {
    const value = Number(this.text());
    return value > 0 && Number.isFinite(value)
      ? value
      : this.fail(`${this.name} must be a number above 0, not "${this.text()}"`);
  }

  private child(name: string, node: unknown, at: unknown): Field {
    return new Field(name, node, (isNode(at) && at.range?.[0]) || 0, this.source);
  }
}
