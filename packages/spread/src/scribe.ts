// The process that prints a checkpointed search's solutions and saves its checkpoint: see printer.ts. An order that
// a kill cuts short never arrives, and one that arrives is carried out whole or undone.

import { fstatSync, ftruncateSync } from "node:fs";
import { flush, withOutput, write } from "@gridwright/cli-kit";
import { OutputClosed } from "@gridwright/cli-kit/internal";
import { lock } from "./lock.js";
import type { ScribeAnswer, ScribeOrder } from "./printer.js";

const STDOUT = 1;
const path = process.argv[2];

function carryOut({ text, snapshot }: ScribeOrder): ScribeAnswer {
  const before = fstatSync(STDOUT);
  try {
    // The new checkpoint has its room on the disk before anything is printed, and its name only afterwards.
    withOutput(path, (sink) => {
      sink(Buffer.from(snapshot));
      write(text);
      flush();
    });
    return {};
  } catch (error) {
    if (before.isFile() && fstatSync(STDOUT).size > before.size) ftruncateSync(STDOUT, before.size);
    return error instanceof OutputClosed ? { closed: true } : { error: (error as Error).message };
  }
}

// The next run waits for this lock, so that it reads the last checkpoint that this process saves.
const locked = lock(path, "scribe");
// The answer is lost when the search has been killed, which is no error.
process.on("message", (order: ScribeOrder) => locked.then(() => process.send?.(carryOut(order), () => {})));
// A shutdown signals every process. This one ends when the search does.
process.on("SIGTERM", () => {});
