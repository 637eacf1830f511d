import type * as commander from "commander";
import { load } from "./lazy.js";

// Importing a CommonJS package makes Node start a parser to find its exports. Requiring it starts every command sooner.
export const { Command, CommanderError, InvalidArgumentError, Option } = load<typeof commander>("commander");
export type Command = commander.Command;
export type Option = commander.Option;
