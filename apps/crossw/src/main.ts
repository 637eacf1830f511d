#!/usr/bin/env node
import { runMain } from "@gridwright/cli-kit";
import { addCheckCommand } from "./check-command.js";
import { addConvertCommand } from "./convert-command.js";
import { createFillCommand } from "./fill-command.js";
import { addMatchCommand } from "./match-command.js";
import { addNewCommand } from "./new-command.js";
import { withLongFlags } from "./original.js";
import { addSuggestCommand } from "./suggest-command.js";
import { addWorkerCommand } from "./worker-command.js";

const program = createFillCommand().helpCommand(true);
addNewCommand(program);
addSuggestCommand(program);
addMatchCommand(program);
addCheckCommand(program);
addConvertCommand(program);
addWorkerCommand(program);
await runMain(program, withLongFlags(process.argv.slice(2)));
