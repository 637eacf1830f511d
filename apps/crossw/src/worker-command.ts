import { availableParallelism } from "node:os";
import {
  addCommonOptions,
  addSubcommand,
  type Command,
  type CommonOptions,
  EXIT,
  type ExitCode,
  integer,
  setAction,
  withSession,
} from "@gridwright/cli-kit";
import { InputError } from "@gridwright/lexicon";
import { EXHAUST_SCRIPT } from "./exhaust-job.js";

interface WorkerFlags extends CommonOptions {
  readonly queue?: string;
  readonly jobs?: number;
}

export function addWorkerCommand(program: Command): void {
  const command = addSubcommand(program, {
    name: "worker",
    description: "Take part in searches that are spread over machines.",
    examples: [
      ["crossw worker --queue redis://localhost:6379", "work on every core until Ctrl-C"],
      ["crossw worker --queue redis://:PASSWORD@server -j 4 --timeout 28800", "lend four threads for eight hours"],
    ],
  })
    .option("--queue <URL>", "the Redis or Valkey server")
    .option("-j, --jobs <N>", "threads (default: every core)", integer(1, 1024));
  setAction(addCommonOptions(command, { timeout: true }), run);
}

async function run(_: [], { queue, timeout, jobs = availableParallelism() }: WorkerFlags): Promise<ExitCode> {
  if (queue === undefined) throw new InputError("a worker needs --queue URL");
  const { workOnQueue } = await import("@gridwright/spread");
  await withSession({ timeout }, (session) => workOnQueue(queue, EXHAUST_SCRIPT, jobs, session));
  return EXIT.done;
}
