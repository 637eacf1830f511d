import { type Command, Option } from "./commander.js";
import { type OutputFile, outputFile } from "./output-file.js";
import { integer, positiveNumber } from "./values.js";

/** What the common options parse to. */
export interface CommonOptions {
  readonly seed?: number;
  readonly timeout?: number;
  /** Already checked: its folder exists, and its format is one of those offered. */
  readonly output?: OutputFile;
  readonly json?: boolean;
  /** The value of -n. */
  readonly number?: number;
  /** A multiple of the default effort. */
  readonly effort?: number;
  readonly foldAccents?: boolean;
}

/** Which of the common options a command takes. */
export interface CommonChoice {
  /** A number is the default seed. With `true`, pass the option to `chooseSeed`. */
  readonly seed?: true | number;
  readonly timeout?: true;
  /** The extensions that -o takes, without dots. The first serves for a name that has none. */
  readonly output?: readonly string[];
  readonly json?: true;
  readonly number?: true;
  readonly effort?: true;
  readonly foldAccents?: true;
}

/** Adds options that are spelled and explained alike in every command. Call it after adding the command's own. */
export function addCommonOptions(command: Command, choice: CommonChoice): Command {
  const { seed, output } = choice;
  if (choice.number) command.option("-n, --number <N>", "make N different puzzles", integer(1));
  if (choice.foldAccents) command.option("--fold-accents", "write accented letters as plain ones: É as E");
  if (choice.effort)
    command.option("--effort <N>", "work N times as hard as usual for a better result", positiveNumber);
  if (seed !== undefined) {
    const option = new Option("--seed <N>", "the same seed gives the same result").argParser(integer(0));
    command.addOption(seed === true ? option : option.default(seed));
  }
  if (choice.timeout)
    command.option("--timeout <SECONDS>", "stop after this long, with the best result so far", positiveNumber);
  if (output) {
    const formats = output.map((format) => `.${format}`).join(" ");
    command.option("-o, --output <FILE>", `save to a file: ${formats}`, (path) => outputFile(path, output));
  }
  if (choice.json) command.option("--json", "print JSON, one object a line");
  return command;
}
