// The process that prints a checkpointed search's solutions and saves its checkpoint: see journal.ts. An order that
// a kill cuts short never arrives, and one that arrives is carried out whole.

import { flush, saveFile, write } from "@gridwright/cli-kit";
import { OutputClosed } from "@gridwright/cli-kit/internal";
import type { ScribeAnswer, ScribeOrder } from "./journal.js";

function carryOut({ text, path, snapshot }: ScribeOrder): ScribeAnswer {
  try {
    write(text);
    flush();
    saveFile(path, snapshot);
    return {};
  } catch (error) {
    return error instanceof OutputClosed ? { closed: true } : { error: (error as Error).message };
  }
}

// The answer is lost when the search has been killed, which is no error.
process.on("message", (order: ScribeOrder) => process.send?.(carryOut(order), () => {}));
// A shutdown signals every process. This one ends when the search does.
process.on("SIGTERM", () => {});
