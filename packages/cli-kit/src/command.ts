import { InputError } from "@gridwright/lexicon";
import { Command, CommanderError } from "./commander.js";
import type { CommonOptions } from "./options.js";
import { OutOfTime } from "./session.js";
import { flush, OutputClosed, tell, write } from "./streams.js";
import { hasColour, terminalWidth } from "./terminal.js";

/** Set by the bundler. */
declare const GRIDWRIGHT_VERSION: string | undefined;

/** The exit codes of every command. */
export const EXIT = Object.freeze({
  done: 0,
  /** Proved to have no solution, or some words were not found or not placed. */
  unsolved: 1,
  /** Bad usage or input. Throw an `InputError` to get it. */
  badInput: 2,
  /** Out of time, with no result. */
  outOfTime: 3,
});
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** EX_SOFTWARE. A crash must not exit with 1, which claims a proof. */
const EXIT_BUG = 70;

export interface CommandSpec {
  readonly name: string;
  readonly description: string;
  /** Whole command lines, each with what it does. */
  readonly examples: readonly (readonly [line: string, meaning: string])[];
  /** Set for a command that can run without arguments. Any other prints its help when given none. */
  readonly runsBare?: boolean;
}

const needsArguments = new WeakSet<Command>();

function describe(command: Command, { description, examples, runsBare }: CommandSpec): Command {
  if (!runsBare) needsArguments.add(command);
  const lines = examples.map(([line, meaning]) => `  ${line}\n      ${meaning}`);
  return command.description(description).addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}

/** A commander program with --help, --version and the project's way of reporting bad usage. */
export function createCommand(spec: CommandSpec): Command {
  const version = typeof GRIDWRIGHT_VERSION === "string" ? GRIDWRIGHT_VERSION : "0.0.0-dev";
  return describe(new Command(spec.name), spec)
    .exitOverride()
    .enablePositionalOptions()
    .configureOutput({
      writeOut: write,
      writeErr: (text) => tell(text.trimEnd()),
      outputError: (text) =>
        tell(
          text
            .replace(/^error: /, "")
            .replace(/^command-argument value ('.*') is invalid for argument '(\w+)'/s, "$2 $1 is invalid")
            .trimEnd()
            .replace(/\n\(/, " ("),
          "error",
          "red",
        ),
      getOutHelpWidth: terminalWidth,
      getOutHasColors: () => hasColour(),
    })
    .helpOption("-h, --help", "show this help")
    .version(version, "-V, --version", "show the version");
}

/** Adds a subcommand and returns it. It may have options of the same names as its parent's. */
export function addSubcommand(parent: Command, spec: CommandSpec): Command {
  return describe(parent.command(spec.name), spec);
}

/**
 * Sets what a command does. The handler gets the declared arguments, parsed and in order, and the options.
 * Options typed before a subcommand's name count as the subcommand's, and `-o -` is the same as no `-o`.
 */
export function setAction<Arguments extends unknown[], Options>(
  command: Command,
  handler: (args: Arguments, options: Options) => ExitCode | Promise<ExitCode>,
): Command {
  return command.action(async () => {
    const { parent } = command;
    const typed = Object.entries(parent?.opts() ?? {}).filter(([name]) => parent?.getOptionValueSource(name) === "cli");
    const options: { output?: CommonOptions["output"] } = { ...command.opts(), ...Object.fromEntries(typed) };
    if (options.output?.path === "-") delete options.output;
    process.exitCode = await handler(command.processedArgs as Arguments, options as Options);
  });
}

/** Commander reads "-s=10" as the value "=10". */
function splitShortOptions(program: Command, args: readonly string[]): string[] {
  const options = [program, ...program.commands].flatMap((command) => command.options);
  const takesValue = (flag: string): boolean => options.some((option) => option.short === flag && option.required);
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  return args.flatMap((arg, index) =>
    index < end && arg[2] === "=" && takesValue(arg.slice(0, 2)) ? [arg.slice(0, 2), arg.slice(3)] : [arg],
  );
}

function report(error: unknown): number {
  if (error instanceof OutputClosed) return EXIT.done;
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof OutOfTime) {
    tell(error.message);
    return EXIT.outOfTime;
  }
  if (error instanceof InputError) {
    tell(error.message, "error", "red");
    return EXIT.badInput;
  }
  const detail = error instanceof Error ? (process.env.GRIDWRIGHT_DEBUG ? error.stack : error.message) : error;
  tell(`${detail}\nThis is a bug in Gridwright. Set GRIDWRIGHT_DEBUG=1 to see where.`, "internal error", "red");
  return EXIT_BUG;
}

/** Runs a program as the process's main job: it parses, calls the action, flushes output and sets the exit code. */
export async function runMain(program: Command, args: readonly string[] = process.argv.slice(2)): Promise<void> {
  try {
    try {
      const named = args.length === 1 ? program.commands.find((command) => command.name() === args[0]) : undefined;
      const bare = args.length === 0 ? program : named;
      if (bare && needsArguments.has(bare)) {
        bare.outputHelp();
        process.exitCode = EXIT.badInput;
      } else await program.parseAsync(splitShortOptions(program, args), { from: "user" });
    } finally {
      flush();
    }
  } catch (error) {
    // Threads and connections that the failed work left open must not keep the process alive.
    process.exit(report(error));
  }
}
