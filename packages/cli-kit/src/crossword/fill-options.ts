// The options that the fillers, crossw and cw_gen, share.

import { SYMMETRIES, type Symmetry } from "@gridwright/crossword";
import { InputError } from "@gridwright/lexicon";
import { type Command, InvalidArgumentError, Option } from "../commander.js";
import { integer, oneOf, positiveNumber } from "../values.js";

export interface EffortFlags {
  readonly quick?: boolean;
  /** A multiple of the default effort. Infinity for "max". */
  readonly effort?: number;
}

function effort(text: string): number {
  if (text.trim().toLowerCase() === "max") return Infinity;
  try {
    return text.trim() === "0" ? 0 : positiveNumber(text);
  } catch {
    throw new InvalidArgumentError("Give a number, such as 5 or 0.5, or max.");
  }
}

/** Adds --quick and --effort. */
export function addEffortOptions(command: Command): Command {
  return command
    .addOption(new Option("--quick", "stop at the first fill").conflicts("effort"))
    .option("--effort <N>", "work N times as hard as usual on the fill; max goes on until --timeout or Ctrl-C", effort)
    .hook("preAction", () => {
      const flags = command.opts();
      if (flags.effort === Infinity && flags.number > 1) {
        throw new InputError("--effort max would spend all the time on the first puzzle; with -n, give it a number");
      }
    });
}

export interface BlocksFlags {
  readonly addBlocks?: number;
  readonly symmetry?: Symmetry;
}

/** Adds --add-blocks and --symmetry. */
export function addBlocksOption(command: Command): Command {
  return command
    .option("--add-blocks <N>", "if the grid will not fill, add up to N blocks, keeping its symmetry", integer(0))
    .option("--symmetry <KIND>", `the symmetry of the added blocks: ${SYMMETRIES.join(", ")}`, oneOf(SYMMETRIES))
    .hook("preAction", () => {
      const { symmetry, addBlocks } = command.opts();
      if (symmetry !== undefined && addBlocks === undefined) throw new InputError("--symmetry needs --add-blocks");
    });
}
