import { printable } from "./printable.js";

/** Where a fault lies. Lines and columns count from 1. */
export interface InputPlace {
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

/** The one error for bad input. Its message reads "words.txt, line 3: cause" and is safe to print in a terminal. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  /** What is wrong, without the place. */
  readonly reason: string;
  readonly file: string | undefined;
  readonly line: number | undefined;
  readonly column: number | undefined;

  constructor(reason: string, place: InputPlace = {}) {
    super(describe(reason, place));
    this.reason = reason;
    this.file = place.file;
    this.line = place.line;
    this.column = place.column;
  }

  /** The same error, placed in `file`. An error that already names its file is returned as it is. */
  inFile(file: string | undefined): InputError {
    if (file === undefined || this.file !== undefined) return this;
    return new InputError(this.reason, { file, line: this.line, column: this.column });
  }
}

/** Runs `read`, and names `file` in any {@link InputError} that it throws. */
export function withFile<T>(file: string | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? error.inFile(file) : error;
  }
}

function describe(reason: string, { file, line, column }: InputPlace): string {
  const parts: string[] = [];
  if (file !== undefined) parts.push(printable(file));
  if (line !== undefined) parts.push(`line ${line}`);
  if (column !== undefined) parts.push(`column ${column}`);
  const cause = reason.split("\n").map(printable).join("\n");
  return parts.length > 0 ? `${parts.join(", ")}: ${cause}` : cause;
}
