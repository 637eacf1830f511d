import { fork } from "node:child_process";
import { clearOverlay, OutputClosed } from "@gridwright/cli-kit/internal";
import { InputError } from "@gridwright/lexicon";

/** Prints a batch of solutions and saves the snapshot that counts them: both or neither, as a later run sees it. */
export interface Printer {
  commit(text: string, snapshot: string): void | Promise<void>;
  close(): void;
}

/** What the scribe is sent, and what it answers. */
export interface ScribeOrder {
  readonly text: string;
  readonly snapshot: string;
}
export interface ScribeAnswer {
  readonly closed?: boolean;
  readonly error?: string;
}

/** A pipe cannot be cut back, so a second process does both steps. It outlives a kill long enough to finish. */
export function standardOutput(path: string): Printer {
  const child = fork(new URL("./scribe.js", import.meta.url), [path], {
    detached: true,
    execArgv: [],
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  let answer: (answer: ScribeAnswer) => void = () => {};
  const lost = { error: `${path}: the process that writes this checkpoint has ended` };
  child.on("message", (message: ScribeAnswer) => answer(message));
  child.on("error", () => answer(lost)).on("exit", () => answer(lost));
  return {
    async commit(text: string, snapshot: string): Promise<void> {
      if (text !== "") clearOverlay();
      const { closed, error } = await new Promise<ScribeAnswer>((resolve) => {
        answer = resolve;
        child.send({ text, snapshot } satisfies ScribeOrder);
      });
      if (closed) throw new OutputClosed();
      if (error !== undefined) throw new InputError(error);
    },
    close(): void {
      if (child.connected) child.disconnect();
    },
  };
}
