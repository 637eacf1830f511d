#!/usr/bin/env node
import { type Command, createCommand, runMain } from "@gridwright/cli-kit";
import { addGenCommand } from "./gen-command.js";
import { addSolveCommand } from "./solve-command.js";

const program = createCommand({
  name: "crustword",
  description: "Solves word searches, and makes them. Put watch first to see the search at work.",
  examples: [
    ["crustword puzzle.txt", "find the words listed below the grid"],
    ["crustword watch puzzle.txt", "the same, animated"],
    ["crustword gen OTTER HERON PIKE", "hide three words"],
    ["crustword gen --words list.txt --mask heart -o puzzle.pdf", "a page to hand out, with its answer key"],
    ["crustword gen --help", "all the options for making a puzzle"],
  ],
}).usage("[watch] [solve] FILE [options]\n       crustword [watch] gen WORD... [options]");
const commands = [addSolveCommand(program), addGenCommand(program)];

/** Where the first argument that is neither an option nor its value stands, or -1. */
function firstOperand(args: readonly string[]): number {
  const options = commands.flatMap((command: Command) => command.options);
  const takesValue = (flag: string): boolean =>
    options.some((option) => option.required && (option.long === flag || option.short === flag));
  for (let at = 0; at < args.length; at++) {
    if (!/^-./.test(args[at])) return at;
    if (takesValue(args[at])) at++;
  }
  return -1;
}

/** Rewrites "[watch] [solve] FILE" with the subcommand first and `watch` as its option. */
function withSubcommand(args: readonly string[]): string[] {
  const at = firstOperand(args);
  if (at < 0) return args.every((arg) => /^(-[hV]|--help|--version)$/.test(arg)) ? [...args] : ["solve", ...args];
  const rest = args.toSpliced(at, 1);
  if (args[at] === "watch") {
    const plain = withSubcommand(rest);
    return firstOperand(plain) === 0 && plain.length > 1 ? plain.toSpliced(1, 0, "--watch") : plain;
  }
  return ["solve", "gen", "help"].includes(args[at]) ? [args[at], ...rest] : ["solve", ...args];
}

await runMain(program, withSubcommand(process.argv.slice(2)));
