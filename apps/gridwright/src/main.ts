#!/usr/bin/env node
import { createCommand, runMain } from "@gridwright/cli-kit";
import { addBookCommand } from "./book-command.js";
import { addConvertCommand } from "./convert-command.js";
import { addTopicsCommand } from "./topics-command.js";

const OTHER_COMMANDS = `
Each kind of puzzle has commands of its own, and each of them has --help:
  crossw             design, fill, check and convert newspaper crosswords
  cw_gen             fill a small crossword
  gridworld          make free-form crosswords from your own words and clues
  crustword          make and solve word searches
  kakuro-gen         make kakuro
  kakuro-file        solve, explain and grade kakuro
  kakuro-cmd         list the digits that make a sum
  gridwright-studio  do all this in a browser`;

const program = createCommand({
  name: "gridwright",
  description: "Makes books, and works with saved puzzles of any kind.",
  examples: [
    ["gridwright book examples/book.yaml -o book.pdf", "a whole book, from a plan"],
    ["gridwright convert puzzle.json puzzle.pdf", "a page to print, from any saved puzzle"],
  ],
}).addHelpText("after", OTHER_COMMANDS);
addBookCommand(program);
addConvertCommand(program);
addTopicsCommand(program);
await runMain(program, process.argv.length > 2 ? undefined : ["--help"]);
